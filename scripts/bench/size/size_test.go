package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/scripts/bench/internal/load"
	"example.com/argo-cd-chart/test/harness"
)

// Unlike a time, the size is the same on every machine.
func TestAHundredClustersWithTheirCAsFitInARelease(t *testing.T) {
	t.Chdir("../../..")
	for _, bytes := range underEachHelm(func(size sizer) int { return size(load.Fleet(100, 0, load.Keys)) }) {
		assert.Positive(t, bytes)
		assert.LessOrEqual(t, bytes, float64(corev1.MaxSecretSize))
	}
}

// The chart cannot know its own size, so its threshold must follow as it grows.
func TestTheFirstClusterThatDoesNotFitGetsTheWarning(t *testing.T) {
	t.Chdir("../../..")
	counts := underEachHelm(func(size sizer) int {
		clusters := 101
		for size(load.Fleet(clusters, 0, load.Keys)) <= corev1.MaxSecretSize {
			clusters++
		}
		return clusters
	})
	release := harness.Render(t, load.Fleet(int(min(counts[0], counts[1])), 0, load.Keys))
	assert.Contains(t, release.Notes(), "release-size")
}
