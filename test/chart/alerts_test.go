//go:build slow

package chart_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/dev/upstream"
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

func TestPromtoolSeesTheStandbysAlertFireAndStayQuiet(t *testing.T) {
	t.Parallel()
	release := render(t, `
global: {assumeMonitoringAPI: true}
controller: {dynamicClusterDistribution: true, replicas: 2, standby: 1, metrics: {enabled: true, rules: {enabled: true, defaults: true}}}`)
	promtool(t, fieldOf(release.Object("PrometheusRule", "argocd-application-controller"), "spec"), "test", "rules", "standby.yaml")
}

func TestPromtoolSeesTheBackupAlertFireAndStayQuiet(t *testing.T) {
	t.Parallel()
	release := render(t, `{backup: {enabled: true, maxAgeHours: 2}, global: {assumeMonitoringAPI: true}, controller: {metrics: {enabled: true, rules: {enabled: true}}}}`)
	rules := fieldOf(release.Object("PrometheusRule", "argocd-application-controller"), "spec")
	promtool(t, rules, "test", "rules", "backup.yaml")

	// The local cluster does not run the program that exports these.
	source, err := upstream.DirOf("k8s.io/kube-state-metrics/v2@v2.20.0")
	require.NoError(t, err)
	exporter, err := os.ReadFile(filepath.Join(source, "internal/store/cronjob.go"))
	require.NoError(t, err)
	metrics := regexp.MustCompile(`kube_\w+`).FindAllString(fmt.Sprint(rules), -1)
	require.NotEmpty(t, metrics)
	for _, metric := range metrics {
		require.Contains(t, string(exporter), `"`+metric+`"`)
	}
}

func TestPromtoolAcceptsTheDashboardsQueries(t *testing.T) {
	t.Parallel()
	var rules []any
	for title, query := range dashboardQueries(t, renderScenario(t, "monitoring-defaults")) {
		rules = append(rules, map[string]any{"record": "panel", "labels": map[string]string{"title": title}, "expr": strings.ReplaceAll(query, "$__rate_interval", "5m")})
	}
	promtool(t, map[string]any{"groups": []any{map[string]any{"name": "dashboard", "rules": rules}}}, "check", "rules", "rules.yaml")
}
