package main

import (
	"reflect"
	"strconv"
)

// shared stores each distinct definition once, since most sections recur in every component.
type shared[T any] map[string]T

// add returns the name under which the definition is stored: the given one, numbered if it is taken.
func (s shared[T]) add(name string, definition T) string {
	candidate := name
	for number := 2; ; number++ {
		stored, taken := s[candidate]
		if !taken || reflect.DeepEqual(stored, definition) {
			s[candidate] = definition
			return candidate
		}
		candidate = name + strconv.Itoa(number)
	}
}
