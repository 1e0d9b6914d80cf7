//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/internal/cli"
	"example.com/argo-cd-chart/test/harness"
)

// The plan knows which fields Kubernetes lets nobody change, so this needs the charts but no cluster.
func TestMigrationFromAnyVersionChangesNoFixedField(t *testing.T) {
	const withMetrics = `
crds: {install: false}
controller: &metrics {metrics: {enabled: true}}
server: *metrics
repoServer: *metrics
applicationSet: *metrics
notifications: *metrics
dex: *metrics
`
	variants := map[string]string{
		"single Redis": "redis: {metrics: {enabled: true}, exporter: {enabled: true}}",
		"Redis HA":     "redis-ha: {enabled: true, persistentVolume: {enabled: true}}",
	}
	for version, hasOldSelector := range map[string]bool{"5.55.0": true, "6.11.1": true, "7.9.1": true, "8.6.4": true, "9.7.1": false, "10.1.1": false} {
		for name, variant := range variants {
			t.Run(version+" "+name, func(t *testing.T) {
				chart, dir := communityChart(t, version, ""), t.TempDir()
				documents, err := harness.Template(harness.Chart(chart), harness.Values(withMetrics+variant))
				require.NoError(t, err)
				var manifest string
				for _, document := range documents {
					manifest += "\n---\n" + document.Text
				}
				values, running := filepath.Join(dir, "values.yaml"), filepath.Join(dir, "running.yaml")
				require.NoError(t, os.WriteFile(values, []byte(withMetrics+variant), 0o644))
				require.NoError(t, os.WriteFile(running, []byte(manifest), 0o644))

				assert.NotContains(t, chartPlan(t, "--values", values, "--from", running), "\nRefused:\n")
				withoutLookup := chartPlan(t, "--values", values, "--from-values", values, "--from-chart", chart)
				if hasOldSelector && name == "Redis HA" {
					assert.Contains(t, withoutLookup, "kubectl delete deployment argocd-redis-ha-haproxy -n argocd")
					assert.Equal(t, 1, strings.Count(withoutLookup, "kubectl delete"), withoutLookup)
				} else {
					assert.NotContains(t, withoutLookup, "\nRefused:\n")
				}
			})
		}
	}
}

// chartPlan runs that command, and returns its report.
func chartPlan(t *testing.T, args ...string) string {
	var output strings.Builder
	command := cli.ChartPlan()
	command.SetArgs(args)
	command.SetOut(&output)
	command.SilenceErrors, command.SilenceUsage = true, true
	err := command.Execute() // An error is also how it exits with 2.
	require.NotEmpty(t, output.String(), "%v", err)
	return output.String()
}
