package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// Unlike a time, the size is the same on every machine.
func TestTheDefaultReleaseMeetsItsSizeGoal(t *testing.T) {
	t.Chdir("../../..")
	for _, bytes := range underEachHelm(func(size sizer) int { return size("") }) {
		assert.Positive(t, bytes)
		assert.LessOrEqual(t, int(bytes), goalKilobytes*1000)
	}
}
