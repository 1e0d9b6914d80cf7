package chart_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"example.com/argo-cd-chart/test/harness"
)

func TestEachServiceMonitorFindsItsComponentsMetricsPort(t *testing.T) {
	t.Parallel()
	release := renderScenario(t, "monitoring")
	for component, number := range map[harness.Component]int32{
		harness.Controller: 8082, harness.Server: 8083, harness.RepoServer: 8084, harness.ApplicationSet: 8080,
		harness.Notifications: 9001, harness.Dex: 5558, harness.CommitServer: 8087, harness.Redis: 9121,
	} {
		monitor := release.Object("ServiceMonitor", plainComponents[component])
		selector, _, err := unstructured.NestedStringMap(monitor.Object, "spec", "selector", "matchLabels")
		require.NoError(t, err)
		portName := fieldOf(monitor, "spec.endpoints").([]any)[0].(map[string]any)["port"]

		pod := release.Pod(component)
		var scraped []int32
		for _, service := range harness.All[corev1.Service](release) {
			for _, port := range service.Spec.Ports {
				if port.Name == portName && labels.SelectorFromSet(selector).Matches(labels.Set(service.Labels)) {
					assert.Subset(t, pod.Labels, service.Spec.Selector)
					scraped = append(scraped, containerPort(pod, port))
				}
			}
		}
		assert.Equal(t, []int32{number}, scraped, component)
	}
}

func containerPort(pod *harness.Pod, port corev1.ServicePort) int32 {
	for _, container := range pod.Spec.Containers {
		for _, own := range container.Ports {
			if own.Name == port.TargetPort.StrVal {
				return own.ContainerPort
			}
		}
	}
	return port.TargetPort.IntVal
}

func TestEveryServiceMonitorTakesTheSameOptions(t *testing.T) {
	t.Parallel()
	const endpoint = `interval: 1m, scrapeTimeout: 20s, scheme: https, honorLabels: true, tlsConfig: {serverName: <key>},
    relabelings: [{targetLabel: a, replacement: <key>}], metricRelabelings: [{targetLabel: b, replacement: <key>}]`
	release := render(t, `redis: {exporter: {enabled: true}}`, harness.Values(withCommits), harness.APIVersions(monitoringAPI), onEach(`
metrics:
  enabled: true
  serviceMonitor: {enabled: true, namespace: monitoring, selector: {a: <key>}, additionalLabels: {b: <key>}, annotations: {c: <key>}, `+endpoint+`}`,
		slices.Collect(maps.Keys(plainComponents))...))
	for component, name := range plainComponents {
		assertHolds(t, forComponent(`
metadata: {namespace: monitoring, labels: {a: <key>, b: <key>}, annotations: {c: <key>}}
spec: {namespaceSelector: {matchNames: [argocd]}, endpoints: [{`+endpoint+`}]}`, component), release.Object("ServiceMonitor", name), component)
	}
}

func TestMonitoringObjectsWaitForTheirAPIUnlessForcedIn(t *testing.T) {
	t.Parallel()
	const values = `controller: {metrics: {enabled: true, scrapeTimeout: 7s, serviceMonitor: {enabled: true}, rules: {enabled: true, spec: [{alert: Down, expr: up == 0}]}}}`
	unknown := render(t, values)
	added := []string{"+ PrometheusRule/argocd-application-controller", "+ ServiceMonitor/argocd-application-controller"}
	assert.Subset(t, render(t, values, harness.APIVersions(monitoringAPI)).Changes(unknown), added)
	forced := render(t, values, harness.Values(`global: {assumeMonitoringAPI: true}`))
	assert.Subset(t, forced.Changes(unknown), added)
	assertHolds(t, `[{scrapeTimeout: 7s}]`, fieldOf(forced.Object("ServiceMonitor", "argocd-application-controller"), "spec.endpoints"))
}

func TestAlertsKeepPrometheusBracesAndApplicationLabelsBecomeAFlag(t *testing.T) {
	t.Parallel()
	release := renderScenario(t, "monitoring")
	assertHolds(t, `[{rules: [{alert: ApplicationOutOfSync, annotations: {summary: "{{ $labels.name }} is out of sync"}}]}]`,
		fieldOf(release.Object("PrometheusRule", "argocd-application-controller"), "spec.groups"))
	args := release.Pod(harness.Controller).Args()
	assert.Equal(t, "team", args[slices.Index(args, "--metrics-application-labels")+1])
}

func TestPrometheusAnnotationsNameTheMetricsPort(t *testing.T) {
	t.Parallel()
	release := render(t, `{global: {addPrometheusAnnotations: true}, server: {metrics: {enabled: true}}}`)
	assert.Subset(t, harness.Get[corev1.Service](release, "argocd-server-metrics").Annotations, map[string]string{"prometheus.io/scrape": "true", "prometheus.io/port": "8083"})
}
