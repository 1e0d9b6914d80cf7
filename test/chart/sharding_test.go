package chart_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
)

const (
	replicasVariable = "ARGOCD_CONTROLLER_REPLICAS"
	dynamicVariable  = "ARGOCD_ENABLE_DYNAMIC_CLUSTER_DISTRIBUTION"
)

func renderDynamic(t *testing.T, values string, options ...harness.Option) *harness.Release {
	t.Helper()
	return render(t, values, append(options, harness.Values(dynamicSharding))...)
}

func TestTheControllerIsAStatefulSetThatKnowsItsShardCount(t *testing.T) {
	t.Parallel()
	for values, replicas := range map[string]int32{"": 1, "controller: {replicas: 3}": 3, "controller: {replicas: 0}": 0} {
		release := render(t, values)
		set := harness.Get[appsv1.StatefulSet](release, "argocd-application-controller")
		assert.Equal(t, replicas, *set.Spec.Replicas)
		assert.Equal(t, corev1.ClusterIPNone, harness.Get[corev1.Service](release, set.Spec.ServiceName).Spec.ClusterIP)
		assert.Equal(t, fmt.Sprint(replicas), release.Pod(harness.Controller).Env(replicasVariable))
		assert.Empty(t, release.Pod(harness.Controller).Env(dynamicVariable))
		assert.False(t, release.Has("Deployment", set.Name))
	}
}

func TestDynamicDistributionMakesTheControllerADeployment(t *testing.T) {
	t.Parallel()
	release := renderDynamic(t, `controller: {replicas: 3, heartbeatTime: 20}`)
	assert.EqualValues(t, 3, *harness.Get[appsv1.Deployment](release, "argocd-application-controller").Spec.Replicas)
	assert.Empty(t, release.Names("StatefulSet"))
	environment := release.Pod(harness.Controller).Environment("application-controller")
	assert.Subset(t, environment, map[string]string{dynamicVariable: "true", "ARGOCD_CONTROLLER_HEARTBEAT_TIME": "20"})
	assert.NotContains(t, environment, replicasVariable)
	assert.NotContains(t, environment, "ARGOCD_CONTROLLER_SHARD")
	assertHolds(t, `{readinessProbe: {httpGet: {path: /healthz}}, livenessProbe: null}`, release.Pod(harness.Controller).Main())
}

func TestTheDynamicControllerKnowsItsDeploymentsName(t *testing.T) {
	t.Parallel()
	for name, values := range map[string]string{
		"platform":              "nameOverride: cd",
		"argocd":                "{fullnameOverride: gitops, controller: {name: sync}}",
		strings.Repeat("a", 53): "",
	} {
		controller := renderDynamic(t, values, harness.ReleaseName(name)).Pod(harness.Controller)
		assert.Equal(t, controller.Workload.GetName(), controller.Env("ARGOCD_APPLICATION_CONTROLLER_NAME"))
	}
}

func TestBothControllerKindsRunTheSamePod(t *testing.T) {
	t.Parallel()
	shared := func(release *harness.Release) corev1.PodSpec {
		pod := release.Pod(harness.Controller).Spec
		pod.Tolerations = nil
		pod.Containers[0].Env = slices.DeleteFunc(pod.Containers[0].Env, func(e corev1.EnvVar) bool {
			return slices.Contains([]string{replicasVariable, dynamicVariable, "ARGOCD_CONTROLLER_HEARTBEAT_TIME"}, e.Name)
		})
		return pod
	}
	const samePeriod = `controller: {readinessProbe: {periodSeconds: 7}}`
	assert.Equal(t, shared(render(t, samePeriod)), shared(renderDynamic(t, samePeriod)))
}

// The probe claims a free shard, so its period adds to every hand-over.
func TestADynamicControllerIsProbedTwiceAsOften(t *testing.T) {
	t.Parallel()
	period := func(release *harness.Release) int32 {
		return release.Pod(harness.Controller).Spec.Containers[0].ReadinessProbe.PeriodSeconds
	}
	assert.EqualValues(t, 10, period(render(t, "")))
	assert.EqualValues(t, 5, period(renderDynamic(t, "")))
}

// A controller reads the shard count once, so pods that outlive a change leave clusters unserved.
func TestScalingDynamicShardsReplacesThemAllAtOnce(t *testing.T) {
	t.Parallel()
	three := renderDynamic(t, `controller: {replicas: 3}`)
	two := renderDynamic(t, `{controller: {replicas: 2}, global: {deploymentStrategy: {type: RollingUpdate}}}`)
	assert.Equal(t, []harness.Component{harness.Controller}, two.Restarts(three))
	for _, release := range []*harness.Release{two, three} {
		assertYAML(t, `{type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 100%}}`, fieldOf(release.Pod(harness.Controller).Workload, "spec.strategy"))
	}
}

func TestDynamicShardsCanRollOneAtATimeOrBeRecreated(t *testing.T) {
	t.Parallel()
	for strategy, want := range map[string]string{
		`{type: RollingUpdate}`: `{type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}`,
		`{type: Recreate}`:      `{type: Recreate}`,
	} {
		release := renderDynamic(t, `controller: {replicas: 3, deploymentStrategy: `+strategy+`}`)
		assertYAML(t, want, fieldOf(release.Pod(harness.Controller).Workload, "spec.strategy"))
	}
}

func TestADynamicShardLeavesALostNodeSoon(t *testing.T) {
	t.Parallel()
	assertHolds(t, `
- {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 20}
- {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 20}`,
		renderDynamic(t, "").Pod(harness.Controller).Spec.Tolerations)
	assert.Empty(t, render(t, "").Pod(harness.Controller).Spec.Tolerations)

	own := renderDynamic(t, `controller: {nodeFailureTolerationSeconds: 0, tolerations: [{key: dedicated, operator: Exists}]}`)
	assertHolds(t, `[{key: dedicated}, {key: node.kubernetes.io/unreachable, tolerationSeconds: 0}]`, own.Pod(harness.Controller).Spec.Tolerations)
}

func TestADynamicShardMayClaimItsSlotWhateverTheRoles(t *testing.T) {
	t.Parallel()
	const narrow = `[{apiGroups: [argoproj.io], resources: [applications], verbs: [get]}]`
	for _, values := range []string{
		`createClusterRoles: false`,
		`{createClusterRoles: false, controller: {roleRules: ` + narrow + `}}`,
		`controller: {clusterRoleRules: {enabled: true, rules: ` + narrow + `}}`,
	} {
		assert.Empty(t, notCovered(rulesOf(renderDynamic(t, values), harness.Controller, inOwnNamespace), parseRules(t, shardRules+`
- {apiGroups: [apps], resources: [deployments], verbs: [get, list, watch]}`)), values)
	}
}

func TestShardingThatCannotWorkIsRefused(t *testing.T) {
	t.Parallel()
	const theSwitch, dynamic = "controller.dynamicClusterDistribution", "dynamicClusterDistribution: true"
	for values, words := range map[string][]string{
		`controller: {env: [{name: ` + dynamicVariable + `, value: "true"}]}`:      {dynamicVariable, theSwitch},
		`global: {env: [{name: ` + dynamicVariable + `, value: "TRUE"}]}`:          {dynamicVariable, theSwitch},
		`controller: {extraArgs: [--dynamic-cluster-distribution-enabled]}`:        {"--dynamic-cluster-distribution-enabled", theSwitch},
		`controller: {extraArgs: [--dynamic-cluster-distribution-enabled=true]}`:   {"--dynamic-cluster-distribution-enabled", theSwitch},
		`{controller: {` + dynamic + `}, global: {image: {tag: v2.9.22}}}`:         {"v2.9.22", "v2.10.0"},
		`controller: {` + dynamic + `, image: {tag: v2.10.0-rc5}}`:                 {"v2.10.0-rc5"},
		`controller: {` + dynamic + `, heartbeatTime: 9}`:                          {"controller.heartbeatTime", "10", "60"},
		`controller: {` + dynamic + `, heartbeatTime: 61}`:                         {"controller.heartbeatTime", "10", "60"},
		`controller: {` + dynamic + `, readinessProbe: {periodSeconds: 30}}`:       {"controller.readinessProbe.periodSeconds", "heartbeat"},
		`controller: {` + dynamic + `, readinessProbe: {enabled: false}}`:          {"controller.readinessProbe", "heartbeat"},
		`configs: {params: {controller.sharding.algorithm: roundrobin}}`:           {"controller.sharding.algorithm", "round-robin", "legacy", "consistent-hashing"},
		`controller: {extraArgs: [--sharding-method, random]}`:                     {"--sharding-method", "round-robin"},
		`controller: {env: {ARGOCD_CONTROLLER_SHARDING_ALGORITHM: {value: best}}}`: {"ARGOCD_CONTROLLER_SHARDING_ALGORITHM", "round-robin"},
	} {
		t.Run(values, func(t *testing.T) {
			t.Parallel()
			assertRefuses(t, values, words...)
		})
	}
}

func TestShardingAtTheEdgeOfWhatWorksIsAccepted(t *testing.T) {
	t.Parallel()
	for _, values := range []string{
		`{global: {image: {tag: v2.10.0}}, controller: {heartbeatTime: 60, readinessProbe: {periodSeconds: 179}}, configs: {params: {controller.sharding.algorithm: consistent-hashing}}}`,
		`{global: {image: {tag: latest}}, controller: {readinessProbe: {periodSeconds: 29}}}`,
		`global: {image: {tag: "2024.1-company"}}`,
	} {
		assert.Equal(t, "true", renderDynamic(t, values).Pod(harness.Controller).Env(dynamicVariable), values)
	}
	static := render(t, `{global: {image: {tag: v2.9.22}}, controller: {readinessProbe: {periodSeconds: 60}, env: [{name: `+dynamicVariable+`, value: "false"}]}}`)
	assert.Equal(t, "StatefulSet", static.Pod(harness.Controller).Workload.GetKind())
}

func TestShardsThatDoNotAddUpGetAWarning(t *testing.T) {
	t.Parallel()
	const values = `
controller: {replicas: %d, env: [{name: ` + replicasVariable + `, value: "3"}]}
configs: {clusterCredentials: {prod: {server: "https://prod.example.com", shard: 2, config: {bearerToken: t}}}}`
	warnings := render(t, fmt.Sprintf(values, 2)).Warnings()
	assertMentions(t, warnings, replicasVariable, "controller.replicas")
	assertMentions(t, warnings, "configs.clusterCredentials.prod.shard")
	assert.Empty(t, render(t, fmt.Sprintf(values, 3)).Warnings())
}
