package chart_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
)

// dashboardQueries returns each panel's query, by its title.
func dashboardQueries(t *testing.T, release *harness.Release) map[string]string {
	var dashboard struct {
		Panels []struct {
			Title   string
			Targets []struct{ Expr string }
		}
	}
	require.NoError(t, json.Unmarshal([]byte(release.ConfigMap("argocd-application-controller-dashboard")["argocd-argocd-shards.json"]), &dashboard))
	queries := map[string]string{}
	for _, panel := range dashboard.Panels {
		require.Len(t, panel.Targets, 1)
		queries[panel.Title] = panel.Targets[0].Expr
	}
	require.NotEmpty(t, queries)
	return queries
}

func TestTheDashboardShowsThisReleasesLoadByShard(t *testing.T) {
	t.Parallel()
	release := renderScenario(t, "monitoring-defaults")
	assert.Equal(t, "1", harness.Get[corev1.ConfigMap](release, "argocd-application-controller-dashboard").Labels["grafana_dashboard"])
	assert.True(t, release.Has("Service", "argocd-application-controller-metrics"))
	for title, query := range dashboardQueries(t, release) {
		assert.Contains(t, query, `{namespace="argocd", service="argocd-application-controller-metrics"}`, title)
		assert.Contains(t, query, "by (pod", title)
	}
}

func TestDefaultAlertsJoinTheUsersOwnAndFollowHonorLabels(t *testing.T) {
	t.Parallel()
	release := render(t, `
global: {assumeMonitoringAPI: true}
controller:
  metrics:
    enabled: true
    serviceMonitor: {enabled: true, honorLabels: true}
    rules: {enabled: true, defaults: true, spec: [{alert: Mine, expr: "vector(1)"}]}
    dashboard: {enabled: true, namespace: grafana, annotations: {grafana_folder: CD}}`)
	assertHolds(t, `
- {name: argocd, rules: [{alert: Mine}]}
- {name: argocd-defaults, rules: [{alert: ArgoCDClusterUnserved}, {alert: ArgoCDShardMissing}, {alert: ArgoCDSyncFailing}, {alert: ArgoCDClusterUnreachable}]}`,
		fieldOf(release.Object("PrometheusRule", "argocd-application-controller"), "spec.groups"))
	assertHolds(t, `{namespace: grafana, annotations: {grafana_folder: CD}}`, harness.Get[corev1.ConfigMap](release, "argocd-application-controller-dashboard").ObjectMeta)
	assert.NotContains(t, dashboardQueries(t, release)["Applications"], "namespace=", "that label is now the Application's")
}
