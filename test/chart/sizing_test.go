package chart_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

const sized = "sizing: {applications: 2000, clusters: 50}\n"

func replicasOf(t *testing.T, release *harness.Release, component harness.Component) int64 {
	t.Helper()
	replicas, found, err := unstructured.NestedFieldNoCopy(release.Pod(component).Workload.Object, "spec", "replicas")
	require.NoError(t, err)
	require.True(t, found)
	return int64(asPlain(t, replicas).(float64))
}

func TestSizingChoosesShardsAndRates(t *testing.T) {
	t.Parallel()
	for _, fleet := range []struct {
		applications, clusters int
		shards, repoServers    int64
		qps, burst, resync     string
	}{
		{1, 1, 1, 1, "50", "100", "120s"},
		{1000, 1, 1, 1, "100", "200", "120s"},
		{2000, 50, 2, 2, "100", "200", "120s"},
		{1000, 100, 3, 1, "100", "200", "120s"},
		{10000, 1, 1, 10, "150", "300", "360s"},
		{20000, 4, 4, 20, "150", "300", "360s"},
		{50000, 1000, 25, 50, "150", "300", "180s"},
	} {
		release := render(t, fmt.Sprintf("sizing: {applications: %d, clusters: %d}", fleet.applications, fleet.clusters))
		params := release.ConfigMap(paramsConfigMap)
		assert.Equal(t, fleet.shards, replicasOf(t, release, harness.Controller), fleet)
		assert.Equal(t, fleet.repoServers, replicasOf(t, release, harness.RepoServer), fleet)
		assert.Equal(t, fleet.shards > 1, params["controller.sharding.algorithm"] == "round-robin", fleet)
		assert.Equal(t, fleet.qps, params["controller.k8s.client.qps"], fleet)
		assert.Equal(t, fleet.burst, params["controller.k8s.client.burst"], fleet)
		assert.Equal(t, fleet.resync, release.ConfigMap("argocd-cm")["timeout.reconciliation"], fleet)
	}
}

func TestSizingYieldsToValuesThatEqualTheOldDefaults(t *testing.T) {
	t.Parallel()
	for _, helm := range []harness.Option{harness.Helm3(), harness.Helm4()} {
		release := render(t, `
sizing: {applications: 20000, clusters: 50}
controller: {replicas: 1}
repoServer: {replicas: 1}
configs:
  cm: {timeout.reconciliation: 120s}
  params: {controller.k8s.client.qps: 50, controller.status.processors: 20, reposerver.parallelism.limit: 0}`, helm)
		assert.EqualValues(t, 1, replicasOf(t, release, harness.Controller))
		assert.EqualValues(t, 1, replicasOf(t, release, harness.RepoServer))
		assertHolds(t, `{timeout.reconciliation: 120s, timeout.reconciliation.jitter: 60s}`, release.ConfigMap("argocd-cm"))
		assertHolds(t, `{controller.k8s.client.qps: "50", controller.k8s.client.burst: "100", controller.status.processors: "20",
  controller.operation.processors: "50", reposerver.parallelism.limit: "0"}`, release.ConfigMap(paramsConfigMap))
	}
}

func TestAShardIsSizedForWhatItMayBeDealt(t *testing.T) {
	t.Parallel()
	request := func(values string) int64 {
		container := render(t, sized+values).Pod(harness.Controller).Main()
		return container.Resources.Requests.Memory().Value()
	}
	even := request("controller: {replicas: 5}")
	uneven := request("controller: {replicas: 5}\nconfigs: {params: {controller.sharding.algorithm: legacy}}")
	assert.Less(t, even, uneven)
	assert.Less(t, uneven, request("controller: {replicas: 1}"))
}

func TestTenMoreApplicationsChangeNothing(t *testing.T) {
	t.Parallel()
	for _, applications := range []int{10, 100, 200, 500, 1000, 2000, 5000, 50000} {
		with := func(more int) *harness.Release {
			return render(t, fmt.Sprintf("sizing: {applications: %d, clusters: 50}", applications+more))
		}
		assert.Empty(t, with(10).Changes(with(0)), applications)
	}
}

func TestTemplatedValuesReadWhatAutoCameTo(t *testing.T) {
	t.Parallel()
	const reader = `extraObjects:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: reader}, data: {
      shards: "{{ .Values.controller.replicas }}", resync: '{{ index .Values.configs.cm "timeout.reconciliation" }}'}}`
	assertYAML(t, `{shards: "1", resync: 120s}`, render(t, reader).ConfigMap("reader"))
	assertYAML(t, `{shards: "2", resync: 120s}`, render(t, sized+reader).ConfigMap("reader"))
}

func TestTheNotesSayWhatSizingChose(t *testing.T) {
	t.Parallel()
	release := render(t, sized+"controller: {resources: {limits: {memory: 9Gi}}}\nconfigs: {params: {controller.k8s.client.qps: 70}}")
	requests := release.Pod(harness.Controller).Main().Resources.Requests
	assert.Contains(t, release.Notes(), "Sized for 2000 Applications, 20000 objects and 50 clusters")
	assert.Regexp(t, fmt.Sprintf(`controller +2 +%dm +%dMi +9Gi\n`, requests.Cpu().MilliValue(), requests.Memory().Value()>>20), release.Notes())
	assert.Contains(t, release.Notes(), "controller.k8s.client.qps: 70\n")
	assert.NotContains(t, render(t, "").Notes(), "Sized for")
}

func TestSizingReadsWhatTheOtherValuesSay(t *testing.T) {
	t.Parallel()
	const large = "sizing: {applications: 5000, clusters: 100}\n"
	const algorithm = "controller.sharding.algorithm"
	assert.Equal(t, "round-robin", render(t, large).ConfigMap("argocd-cmd-params-cm")[algorithm])
	assert.NotEqual(t, "round-robin", render(t, large+`controller: {extraArgs: [--sharding-method=legacy]}`).ConfigMap("argocd-cmd-params-cm")[algorithm])

	const small = "sizing: {applications: 100, clusters: 1}\n"
	said.Mentions(t, render(t, small+`controller: {env: {GOMEMLIMIT: 4GiB}}`).Warnings(), "controller.resources", "GOMEMLIMIT")
	said.Mentions(t, render(t, small+`redis: {extraArgs: [--maxmemory, 2gb]}`).Warnings(), "redis.resources", "maxmemory")

	clusters := "configs:\n  clusterCredentials:\n"
	for i := range 60 {
		clusters += fmt.Sprintf("    c%d: {server: 'https://c%[1]d', config: {}}\n", i)
	}
	resources := func(values string) any { return render(t, values).Pod(harness.Controller).Main().Resources }
	assert.NotEqual(t, resources(small), resources(small+clusters))
	assert.Equal(t, resources("sizing: {applications: 100, clusters: 60}\n"+clusters), resources(small+clusters))
}

func TestASizedServerThatIsIdleStaysBelowItsAutoscalersTarget(t *testing.T) {
	t.Parallel()
	const sized = "sizing: {applications: 100, clusters: 1}\n"
	expectedUse := render(t, sized).Pod(harness.Server).Main().Resources.Requests["memory"]
	release := render(t, sized+`server: {autoscaling: {enabled: true}}`)
	request := release.Pod(harness.Server).Main().Resources.Requests["memory"]
	targets := map[string]int64{}
	for _, metric := range harness.All[autoscalingv2.HorizontalPodAutoscaler](release)[0].Spec.Metrics {
		targets[string(metric.Resource.Name)] = int64(*metric.Resource.Target.AverageUtilization)
	}
	assert.LessOrEqual(t, expectedUse.Value(), request.Value()*targets["memory"]/100)
}
