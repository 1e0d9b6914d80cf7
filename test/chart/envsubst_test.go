package chart_test

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/scenarios"
)

func TestTheChartGivesEnvsubstAndFluxNothingToFillIn(t *testing.T) {
	t.Parallel()
	variable := regexp.MustCompile(`\$[A-Za-z_{]\w*`)
	all, err := scenarios.In(scenarios.Dirs...)
	require.NoError(t, err)
	for _, scenario := range all {
		values, err := os.ReadFile(scenario.Path)
		require.NoError(t, err)
		assert.Subset(t, variable.FindAllString(string(values), -1), variable.FindAllString(renderScenario(t, scenario.Name).Manifest(), -1), scenario.Name)
	}
	for _, redis := range []string{"", redisHA} {
		release := render(t, `
{backup: {enabled: true}, upgradeCheck: {enabled: true}, redis: {livenessProbe: {enabled: true}, tls: {enabled: true, secretName: a}}}`,
			harness.Values(redis), harness.Existing("Secret/a"))
		assert.Empty(t, variable.FindAllString(release.Manifest(), -1))
	}
}
