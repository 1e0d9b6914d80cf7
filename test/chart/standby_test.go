package chart_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

const (
	standbyName  = "argocd-application-controller-standby"
	standbyLabel = "argo-cd-chart/standby"
)

var withStandby = harness.Values(`controller: {dynamicClusterDistribution: true, standby: 1}`)

func standbyOf(release *harness.Release) appsv1.DeploymentSpec {
	return harness.Get[appsv1.Deployment](release, standbyName).Spec
}

func TestTheStandbyHasTheControllersFinishedPod(t *testing.T) {
	t.Parallel()
	release := render(t, `
sizing: {applications: 500}
controller:
  replicas: 3
  standby: 2
  extraContainers: [{name: beside, image: a}]
  patches: [{target: workload, patch: {spec: {minReadySeconds: 3, template: {spec: {containers: [{name: application-controller, tty: true}]}}}}}]`, withStandby)
	first, second := harness.Get[appsv1.Deployment](release, "argocd-application-controller").Spec, standbyOf(release)
	assert.EqualValues(t, 2, *second.Replicas)
	assert.Equal(t, "true", second.Selector.MatchLabels[standbyLabel])
	assert.Contains(t, release.Notes(), " 3+2 ")

	delete(second.Selector.MatchLabels, standbyLabel)
	delete(second.Template.Labels, standbyLabel)
	second.Replicas, second.Template.Spec.Affinity = first.Replicas, first.Template.Spec.Affinity
	assert.Equal(t, first, second)
}

func TestAStandbyRestartsNoShardAndFollowsTheirCount(t *testing.T) {
	t.Parallel()
	one := render(t, "", withStandby)
	assert.Empty(t, one.Restarts(render(t, dynamicSharding)))
	assert.NotEqual(t, standbyOf(one).Template, standbyOf(render(t, "controller: {replicas: 2}", withStandby)).Template)
	assert.Zero(t, *standbyOf(render(t, "controller: {replicas: 0}", withStandby)).Replicas, "it would serve every cluster")
}

func TestTheStandbyPrefersAnotherNodeAndZoneBesideAnyRules(t *testing.T) {
	t.Parallel()
	const away = `{weight: 100, podAffinityTerm: {topologyKey: %s, labelSelector: {matchLabels: {app.kubernetes.io/instance: argocd, app.kubernetes.io/name: argocd-application-controller}}}}`
	const own = `{weight: 7, podAffinityTerm: {topologyKey: rack}}`
	for values, kept := range map[string]string{
		`controller: {podAntiAffinity: none}`: "",
		`controller: {affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [` + own + `]}}}`: own,
	} {
		assertHolds(t, fmt.Sprintf("["+away+", "+away+", %s]", "kubernetes.io/hostname", "topology.kubernetes.io/zone", kept),
			standbyOf(render(t, values, withStandby)).Template.Spec.Affinity.PodAntiAffinity.PreferredDuringSchedulingIgnoredDuringExecution, values)
	}
}

func TestHardAntiAffinityKeepsTheStandbyFromASingleShard(t *testing.T) {
	t.Parallel()
	assertHolds(t, `[{topologyKey: kubernetes.io/hostname, matchLabelKeys: null, labelSelector: {matchExpressions: [{key: `+standbyLabel+`, operator: DoesNotExist}]}}]`,
		standbyOf(render(t, `controller: {podAntiAffinity: hard}`, withStandby)).Template.Spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution)
}

func TestAPatchOfTheStandbyLeavesTheShardsAlone(t *testing.T) {
	t.Parallel()
	patched := render(t, `{server: {enabled: false}, controller: {patches: [{target: standby, patch: {spec: {template: {spec: {nodeSelector: {pool: spare}}}}}}]}}`, withStandby)
	assert.Equal(t, []string{`Deployment/` + standbyName + ` spec.template.spec.nodeSelector.pool: <none> -> "spare"`},
		patched.Changes(render(t, `server: {enabled: false}`, withStandby)))
}

func TestWhatAStandbyCannotDoIsNamed(t *testing.T) {
	t.Parallel()
	assertRefuses(t, `controller: {standby: 1}`, "controller.standby", "Set controller.dynamicClusterDistribution to true")
	said.Mentions(t, render(t, `controller: {vpa: {enabled: true}}`, withStandby).Warnings(), "controller.vpa", "does not resize the standby")
	assert.Empty(t, render(t, `controller: {vpa: {enabled: true, updateMode: "Off"}}`, withStandby).Warnings())
	said.Mentions(t, render(t, `controller: {env: {ARGOCD_CONTROLLER_SHARD: "0"}}`, withStandby).Warnings(), "gives every pod the same shard")
}

func TestABudgetCountsTheStandby(t *testing.T) {
	t.Parallel()
	const budget = `controller: {replicas: 3, pdb: {enabled: true, minAvailable: %d}}`
	assert.Empty(t, render(t, fmt.Sprintf(budget, 3), withStandby).Warnings())
	said.Mentions(t, render(t, fmt.Sprintf(budget, 4), withStandby).Warnings(), "allows no eviction with 4 running")
}

func TestTheHealthTaskSaysWhichPodServesEachShard(t *testing.T) {
	t.Parallel()
	test := harness.Get[corev1.Pod](render(t, `controller: {replicas: 4}`, withStandby), "argocd-test").Spec.Containers[0]
	deployment := func(name, labels string) string {
		return fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: %s}, spec: {selector: {matchLabels: {app: a, %s}}}}`, name, labels)
	}
	beat := func(from time.Duration) string { return time.Now().Add(from).UTC().Format(time.RFC3339) }
	done := runTask(t, test, deployment("argocd-application-controller", ""), deployment(standbyName, standbyLabel+`: "true"`),
		`{apiVersion: v1, kind: Pod, metadata: {name: hung, labels: {app: a, `+standbyLabel+`: "true"}}, status: {phase: Running, containerStatuses: [{name: main, state: {}}]}}`,
		fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-app-controller-shard-cm}, data: {shardControllerMapping: '[
		  {"ShardNumber": 0, "ControllerName": "spare", "HeartbeatTime": %[1]q}, {"ShardNumber": 1, "ControllerName": "hung", "HeartbeatTime": %[2]q},
		  {"ShardNumber": 2, "ControllerName": "", "HeartbeatTime": %[1]q}, {"ShardNumber": 3, "ControllerName": "", "HeartbeatTime": null}]'}}`,
			beat(time.Hour), beat(-31*time.Second)))
	assert.Equal(t, []string{
		"Deployment/argocd-application-controller: FAILED, 0 ready and 0 up to date of 1",
		"Deployment/" + standbyName + ": FAILED, 0 ready and 0 up to date of 1",
		"  Pod/hung: Running, main is running, and not ready",
	}, done.report[:3])
	assert.Equal(t, []string{
		"Shard 0: ok, spare serves it", "Shard 1: FAILED, no pod serves it", "Shard 2: FAILED, no pod serves it", "Shard 3: FAILED, no pod serves it",
	}, done.report[len(done.report)-4:])
}
