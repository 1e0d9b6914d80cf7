package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/scripts/bench/internal/load"
	"example.com/argo-cd-chart/test/harness"
)

func warnsOfItsSize(t *testing.T, chart, values string) bool {
	t.Helper()
	return strings.Contains(strings.Join(harness.Render(t, values, harness.Chart(chart)).Warnings(), ""), "storedByHelm")
}

// Unlike a time, the size is the same on every machine.
func TestADefaultReleaseLeavesRoomForItsClusters(t *testing.T) {
	t.Parallel()
	for _, bytes := range underEachHelm(harness.ChartDir(), func(size sizer) int { return size("") }) {
		assert.Positive(t, bytes)
		assert.LessOrEqual(t, bytes, mostKilobytes*1000.0)
	}
	fleet := load.Fleet(fewestClusters, 0, load.Keys)
	for _, bytes := range underEachHelm(harness.ChartDir(), func(size sizer) int { return size(fleet) }) {
		assert.LessOrEqual(t, bytes, float64(corev1.MaxSecretSize))
	}
	assert.False(t, warnsOfItsSize(t, harness.ChartDir(), fleet))
}

// The chart cannot know its own size, so the figures of its estimate must follow as it grows.
func TestTheWarningComesBeforeTheLimitAndNotLongBefore(t *testing.T) {
	t.Parallel()
	parent := t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(parent, "charts", "argo-cd"), os.DirFS(harness.ChartDir())))
	require.NoError(t, os.WriteFile(filepath.Join(parent, "Chart.yaml"), []byte("{apiVersion: v2, name: platform, version: 0.1.0}"), 0o644))
	clusters := func(n int) string { return load.Fleet(n, 0, load.Keys) }

	for name, c := range map[string]struct {
		chart  string
		values func(n int) string
	}{
		"clusters":      {harness.ChartDir(), clusters},
		"SSH keys":      {harness.ChartDir(), func(n int) string { return load.Fleet(0, 5*n, load.Keys) }},
		"SealedSecrets": {harness.ChartDir(), load.SealedSecrets},
		"below a parent": {parent, func(n int) string {
			return "argo-cd:\n  " + strings.ReplaceAll(clusters(n), "\n", "\n  ")
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			size := func(n int) int {
				var stored secrets
				require.NoError(t, storeWithHelm4(c.chart, c.values(n), &stored))
				return stored.bytes
			}
			one, hundred := size(1), size(101)
			tooMany := 2 + 100*(corev1.MaxSecretSize-one)/(hundred-one)
			for size(tooMany) <= corev1.MaxSecretSize {
				tooMany++
			}
			assert.True(t, warnsOfItsSize(t, c.chart, c.values(tooMany)), "with %d", tooMany)
			assert.False(t, warnsOfItsSize(t, c.chart, c.values(tooMany*9/10)), "with nine tenths of %d", tooMany)
		})
	}
}

func TestWhatCompressesWellGetsNoWarning(t *testing.T) {
	t.Parallel()
	_, spec, _ := strings.Cut(load.SealedSecrets(1), "spec: ")
	values := "rawObjects:\n"
	for i := range 200 {
		values += fmt.Sprintf("  - {apiVersion: bitnami.com/v1alpha1, kind: SealedSecret, metadata: {name: copy-%d}, spec: %s", i, spec)
	}
	var stored secrets
	require.NoError(t, storeWithHelm4(harness.ChartDir(), values, &stored))
	assert.Less(t, stored.bytes, corev1.MaxSecretSize/2)
	assert.False(t, warnsOfItsSize(t, harness.ChartDir(), values))
}
