package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// Unlike a time, the size is the same on every machine.
func TestTheDefaultReleaseMeetsItsSizeGoal(t *testing.T) {
	t.Chdir("../../..")
	for _, kilobytes := range defaultKilobytes() {
		assert.Positive(t, kilobytes)
		assert.LessOrEqual(t, kilobytes, float64(goalKilobytes))
	}
}
