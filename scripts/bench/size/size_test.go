package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/scripts/bench/internal/load"
)

// Unlike a time, the size is the same on every machine.
func TestAHundredClustersWithTheirCAsFitInARelease(t *testing.T) {
	t.Chdir("../../..")
	for _, bytes := range underEachHelm(func(size sizer) int { return size(load.Fleet(100, 0, load.Keys)) }) {
		assert.Positive(t, bytes)
		assert.LessOrEqual(t, bytes, float64(corev1.MaxSecretSize))
	}
}
