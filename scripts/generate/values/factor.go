package main

import (
	"maps"
	"reflect"
	"slices"
	"strings"
)

// factor moves properties that several definitions have in common, such as the pod options, into a definition of
// their own. Helm compiles the schema on every render, at a cost that grows with the number of properties.
func (s schema) factor() {
	names := slices.Sorted(maps.Keys(s.Definitions))
	groups := map[string]map[string]schema{}
	for _, name := range names {
		for key, property := range s.Definitions[name].Properties {
			owners := strings.Join(slices.DeleteFunc(slices.Clone(names), func(other string) bool {
				return !reflect.DeepEqual(s.Definitions[other].Properties[key], property)
			}), " ")
			if groups[owners] == nil {
				groups[owners] = map[string]schema{}
			}
			groups[owners][key] = property
		}
	}

	for _, group := range slices.Sorted(maps.Keys(groups)) {
		owners, properties := strings.Fields(group), groups[group]
		if saved, added := len(properties)*(len(owners)-1), len(owners)+1; saved <= added {
			continue
		}
		common := s.define("common", schema{Properties: properties})
		for _, name := range owners {
			owner := s.Definitions[name]
			owner.AllOf = append(owner.AllOf, common)
			for key := range properties {
				delete(owner.Properties, key)
			}
			s.Definitions[name] = owner
		}
	}
}
