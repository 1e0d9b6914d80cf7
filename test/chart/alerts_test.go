//go:build promtool

package chart_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"
)

// promtool runs Prometheus's own tool in a directory that holds the rules as rules.yaml, and testdata/alerts.
func promtool(t *testing.T, rules any, args ...string) {
	dir := t.TempDir()
	text, err := yaml.Marshal(rules)
	require.NoError(t, err)
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/alerts")))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "rules.yaml"), text, 0o644))
	cmd := exec.Command("promtool", args...)
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", output)
}

func TestPromtoolSeesEachAlertFireAndStayQuiet(t *testing.T) {
	t.Parallel()
	rule := renderScenario(t, "monitoring-defaults").Object("PrometheusRule", "argocd-application-controller")
	promtool(t, fieldOf(rule, "spec"), "test", "rules", "cases.yaml")
}

func TestPromtoolSeesTheBackupAlertFireAndStayQuiet(t *testing.T) {
	t.Parallel()
	release := render(t, `{backup: {enabled: true, maxAgeHours: 2}, global: {assumeMonitoringAPI: true}, controller: {metrics: {enabled: true, rules: {enabled: true}}}}`)
	promtool(t, fieldOf(release.Object("PrometheusRule", "argocd-application-controller"), "spec"), "test", "rules", "backup.yaml")
}

func TestPromtoolAcceptsTheDashboardsQueries(t *testing.T) {
	t.Parallel()
	var rules []any
	for title, query := range dashboardQueries(t, renderScenario(t, "monitoring-defaults")) {
		rules = append(rules, map[string]any{"record": "panel", "labels": map[string]string{"title": title}, "expr": strings.ReplaceAll(query, "$__rate_interval", "5m")})
	}
	promtool(t, map[string]any{"groups": []any{map[string]any{"name": "dashboard", "rules": rules}}}, "check", "rules", "rules.yaml")
}
