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
	"example.com/argo-cd-chart/test/internal/said"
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
		pod.Containers[0].Lifecycle = nil
		pod.Containers[0].Env = slices.DeleteFunc(pod.Containers[0].Env, func(e corev1.EnvVar) bool {
			return slices.Contains([]string{replicasVariable, dynamicVariable, "ARGOCD_CONTROLLER_HEARTBEAT_TIME"}, e.Name)
		})
		return pod
	}
	const sameProbe = `controller: {readinessProbe: {initialDelaySeconds: 0, periodSeconds: 7, timeoutSeconds: 3}}`
	assert.Equal(t, shared(render(t, sameProbe)), shared(renderDynamic(t, sameProbe)))
}

// The probe claims a free shard, so its period adds to every hand-over.
func TestADynamicControllerIsProbedEarlyAndOften(t *testing.T) {
	t.Parallel()
	probe := func(release *harness.Release) *corev1.Probe {
		return release.Pod(harness.Controller).Main().ReadinessProbe
	}
	assertHolds(t, `{initialDelaySeconds: 10, periodSeconds: 10, timeoutSeconds: 1}`, probe(render(t, "")))
	assertHolds(t, `{initialDelaySeconds: 1, periodSeconds: 2, timeoutSeconds: 5}`, probe(renderDynamic(t, "")))
	assertHolds(t, `{periodSeconds: 5}`, probe(renderDynamic(t, `controller: {replicas: 6}`)), "many heartbeats would collide")
	assert.Zero(t, probe(renderDynamic(t, `controller: {readinessProbe: {initialDelaySeconds: 0}}`)).InitialDelaySeconds)
}

// A controller reads the shard count once, so pods that outlive a change leave clusters unserved.
func TestScalingDynamicShardsReplacesThemAll(t *testing.T) {
	t.Parallel()
	three, two := renderDynamic(t, `controller: {replicas: 3}`), renderDynamic(t, `controller: {replicas: 2}`)
	assert.Equal(t, []harness.Component{harness.Controller}, two.Restarts(three))
}

func rolling(maxSurge, maxUnavailable string) string {
	return fmt.Sprintf(`{type: RollingUpdate, rollingUpdate: {maxSurge: %s, maxUnavailable: %s}}`, maxSurge, maxUnavailable)
}

func assertControllerStrategies(t *testing.T, strategies map[string]string) {
	t.Helper()
	for controller, want := range strategies {
		release := renderDynamic(t, `{global: {deploymentStrategy: {type: Recreate}}, controller: {`+controller+`}}`)
		assertYAML(t, want, fieldOf(release.Pod(harness.Controller).Workload, "spec.strategy"), controller)
	}
}

func TestNewShardsStartBeforeTheOldOnesStop(t *testing.T) {
	t.Parallel()
	assertControllerStrategies(t, map[string]string{
		`replicas: 1`:                        rolling("100%", "0"),
		`replicas: 3`:                        rolling("100%", "0"),
		`replicas: 1, podAntiAffinity: hard`: rolling("100%", "0"),
	})
}

// Helm 3 waits only for the pods that a rolling update keeps available, so that must never be none.
func TestShardsThatNeedANodeEachMakeRoomOneAtATime(t *testing.T) {
	t.Parallel()
	const ownAffinity = `affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [
  {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app.kubernetes.io/name: argocd-application-controller}}}]}}`
	assertControllerStrategies(t, map[string]string{
		`replicas: 3, podAntiAffinity: hard`: rolling("100%", "1"),
		`replicas: 3, hostNetwork: true`:     rolling("100%", "1"),
		`replicas: 3, ` + ownAffinity:        rolling("100%", "1"),
		`replicas: 1, hostNetwork: true`:     `{type: Recreate}`,
	})
}

func TestDynamicShardsFollowTheUsersStrategy(t *testing.T) {
	t.Parallel()
	assertControllerStrategies(t, map[string]string{
		`replicas: 3, deploymentStrategy: {type: Recreate}`:                             `{type: Recreate}`,
		`replicas: 3, deploymentStrategy: {type: RollingUpdate}`:                        rolling("0", "1"),
		`replicas: 1, deploymentStrategy: {type: RollingUpdate}`:                        rolling("1", "0"),
		`replicas: 1, deploymentStrategy: {type: RollingUpdate}, hostNetwork: true`:     rolling("0", "1"),
		`replicas: 1, deploymentStrategy: {rollingUpdate: {maxSurge: 0}}`:               rolling("0", "1"),
		`replicas: 3, deploymentStrategy: {rollingUpdate: {maxUnavailable: 0}}`:         rolling("1", "0"),
		`replicas: 3, podAntiAffinity: hard, deploymentStrategy: ` + rolling("3", "0%"): rolling("3", "0%"),
	})
}

func TestTheUsersLifecycleWorksBesideTheReleaseOfTheSlot(t *testing.T) {
	t.Parallel()
	lifecycle := func(release *harness.Release) *corev1.Lifecycle {
		return release.Pod(harness.Controller).Main().Lifecycle
	}
	assert.Nil(t, lifecycle(render(t, "")), "a StatefulSet has no slots")
	releaseSlot := lifecycle(renderDynamic(t, "")).PreStop.Exec.Command

	for preStop, runsFirst := range map[string][]string{
		`{}`:                            nil,
		`{exec: {command: [flush, 5]}}`: {"flush", "5"},
		`{sleep: {seconds: 5}}`:         {"sleep", "5"},
	} {
		release := renderDynamic(t, `controller: {lifecycle: {postStart: {exec: {command: [greet]}}, preStop: `+preStop+`}}`)
		assert.Equal(t, &corev1.Lifecycle{
			PostStart: &corev1.LifecycleHandler{Exec: &corev1.ExecAction{Command: []string{"greet"}}},
			PreStop:   &corev1.LifecycleHandler{Exec: &corev1.ExecAction{Command: slices.Concat(releaseSlot, runsFirst)}},
		}, lifecycle(release), preStop)
		assert.Empty(t, release.Warnings(), preStop)
	}

	const request = `{preStop: {httpGet: {port: 9000}}}`
	release := renderDynamic(t, `controller: {lifecycle: `+request+`}`)
	assertYAML(t, request, lifecycle(release))
	said.Mentions(t, release.Warnings(), "controller.lifecycle.preStop", "three times", "exec")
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
		`{controller: {heartbeatTime: 60, readinessProbe: {periodSeconds: 179}}, configs: {params: {controller.sharding.algorithm: consistent-hashing}}}`,
		`{controller: {readinessProbe: {periodSeconds: 29}}}`,
	} {
		assert.Equal(t, "true", renderDynamic(t, values).Pod(harness.Controller).Env(dynamicVariable), values)
	}
	static := render(t, `{controller: {readinessProbe: {periodSeconds: 60}, env: [{name: `+dynamicVariable+`, value: "false"}]}}`)
	assert.Equal(t, "StatefulSet", static.Pod(harness.Controller).Workload.GetKind())
}
