package chart_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/scenarios"
)

// renderScenario renders under `strict: true`, on a cluster that has the Prometheus Operator.
func renderScenario(t *testing.T, name string) *harness.Release {
	t.Helper()
	all, err := scenarios.In(scenarios.Dirs...)
	require.NoError(t, err)
	index := slices.IndexFunc(all, func(s scenarios.Scenario) bool { return s.Name == name })
	require.NotEqual(t, -1, index, "no scenario is named %s", name)
	return render(t, "strict: true", harness.ValuesFiles(all[index].Path), harness.Existing(all[index].Needs...), harness.APIVersions(monitoringAPI))
}

func TestEveryScenarioRendersWithoutAWarning(t *testing.T) {
	t.Parallel()
	all, err := scenarios.In(scenarios.Dirs...)
	require.NoError(t, err)
	var names []string
	for _, scenario := range all {
		assert.NotContains(t, names, scenario.Name, "two scenarios share a name")
		names = append(names, scenario.Name)
		t.Run(scenario.Name, func(t *testing.T) {
			t.Parallel()
			assert.Empty(t, renderScenario(t, scenario.Name).Warnings())
		})
	}
	assert.Subset(t, names, []string{"default", "dynamic-sharding", "static-sharding", "hard-anti-affinity"})
}

func TestAScenarioWithAnotherEndingIsAnError(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"ha.yaml", "ha-values.yml", "ha_values.yaml"} {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), nil, 0o644))
		_, err := scenarios.In(dir)
		assert.ErrorContains(t, err, name+" must end in -values.yaml")
	}
}

// chart-testing installs each under a new release name, which could not adopt the CRDs that an earlier one kept.
func TestInstallableScenariosTakeTheirCRDsWithThem(t *testing.T) {
	t.Parallel()
	installable, err := scenarios.In(filepath.Join(harness.ChartDir(), "ci"))
	require.NoError(t, err)
	for _, scenario := range installable {
		text, err := os.ReadFile(scenario.Path)
		require.NoError(t, err)
		assertHolds(t, `crds: {keep: false}`, parseYAML(t, string(text)), scenario.Name)
	}
}
