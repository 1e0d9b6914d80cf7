package chart_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	batchv1 "k8s.io/api/batch/v1"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/test/harness"
)

func TestABudgetThatAPatchSetsIsTheOnlyOne(t *testing.T) {
	t.Parallel()
	release := render(t, `server: {pdb: {enabled: true}, patches: [{target: pdb, patch: {spec: {maxUnavailable: 1}}}]}`)
	assertHolds(t, `{maxUnavailable: 1, minAvailable: null}`, fieldOf(release.Object("PodDisruptionBudget", "argocd-server"), "spec"))
	assert.Empty(t, release.Warnings())
}

func TestChecksSeeWhatAPatchDoes(t *testing.T) {
	t.Parallel()
	const onServer = `patches: [{target: workload, patch: {spec: {template: {spec: {containers: [{name: server, resources: %s}]}}}}}]`
	assertRefuses(t, fmt.Sprintf(`server: {resources: {requests: {memory: 1Gi}}, `+onServer+`}`, `{limits: {memory: 128Mi}}`),
		"server.resources.requests.memory", "above its limit of 128Mi")
	assertRefuses(t, `controller: {replicas: 2, patches: [{target: workload, patch: {spec: {replicas: 4}}}]}`, "controller", "replicas")

	const autoscaled = `server: {autoscaling: {enabled: true}, ` + onServer + `}`
	assertMentions(t, render(t, fmt.Sprintf(autoscaled, `{requests: {cpu: 1}}`)).Warnings(), "server.resources.requests.memory")
	assert.Empty(t, render(t, fmt.Sprintf(autoscaled, `{requests: {cpu: 1, memory: 1Gi}}`)).Warnings())
}

func TestAWordInAPatchOfAServiceLeavesThePodAlone(t *testing.T) {
	t.Parallel()
	patched := render(t, `server: {patches: [{target: service, patch: {metadata: {annotations: {note: securityContext}}}}]}`)
	assert.Equal(t, render(t, "").Pod(harness.Server).PodTemplateSpec, patched.Pod(harness.Server).PodTemplateSpec)
}

func TestTheUpgradeCheckFollowsTheServersFinishedPod(t *testing.T) {
	t.Parallel()
	release := render(t, `server: {patches: [{target: workload, patch: {spec: {template: {spec: {nodeSelector: {pool: system}}}}}}]}`, withUpgradeCheck)
	assertHolds(t, `{pool: system}`, harness.Get[batchv1.Job](release, checkName).Spec.Template.Spec.NodeSelector)
}

func TestTwoSpellingsThatDisagreeGetAWarning(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile(filepath.Join(harness.EngineDir(), "files", "spellings.yaml"))
	require.NoError(t, err)
	var pairs map[string]string
	require.NoError(t, yaml.Unmarshal(text, &pairs))
	require.Contains(t, pairs, "redis-ha.resources")
	set := func(key, value string) harness.Option {
		return harness.Values("{" + strings.ReplaceAll(key, ".", ": {") + ": " + value + strings.Repeat("}", strings.Count(key, ".")+1))
	}
	for loser, winner := range pairs {
		one, other := "7s", "8s"
		if strings.HasSuffix(loser, "resources") {
			one, other = "{limits: {cpu: 1}}", "{limits: {cpu: 2}}"
		} else if strings.HasSuffix(loser, "AntiAffinity") {
			one, other = "false", "hard"
		}
		assertMentions(t, render(t, redisHA, set(loser, one), set(winner, other)).Warnings(), loser, winner+" wins")
	}
}

func TestAnExtraObjectMayNotTakeTheNameOfOneOfTheCharts(t *testing.T) {
	t.Parallel()
	for _, key := range []string{"extraObjects", "rawObjects"} {
		assertRefuses(t, key+`: [{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm}}]`, key, "argocd-cm")
		render(t, key+`: [{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm, namespace: other}}]`)
	}
}

func TestSizingReadsWhatTheOtherValuesSay(t *testing.T) {
	t.Parallel()
	const large = "sizing: {applications: 5000, clusters: 100}\n"
	const algorithm = "controller.sharding.algorithm"
	assert.Equal(t, "round-robin", render(t, large).ConfigMap("argocd-cmd-params-cm")[algorithm])
	assert.NotEqual(t, "round-robin", render(t, large+`controller: {extraArgs: [--sharding-method=legacy]}`).ConfigMap("argocd-cmd-params-cm")[algorithm])

	const small = "sizing: {applications: 100, clusters: 1}\n"
	assertMentions(t, render(t, small+`controller: {env: {GOMEMLIMIT: 4GiB}}`).Warnings(), "controller.resources", "GOMEMLIMIT")
	assertMentions(t, render(t, small+`redis: {extraArgs: [--maxmemory, 2gb]}`).Warnings(), "redis.resources", "maxmemory")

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
