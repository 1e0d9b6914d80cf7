package chart_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
)

var everyGlobal = withCommits + `
controller: {dynamicClusterDistribution: true}
global:
  additionalLabels: {team: platform}
  image: {tag: v3.6.1, imagePullPolicy: Always}
  imagePullSecrets: [{name: global}]
  revisionHistoryLimit: 7
  deploymentLabels: {a: global, b: global}
  deploymentAnnotations: {a: global, b: global}
  deploymentStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 7}}
  podLabels: {a: global, b: global}
  podAnnotations: {a: global, b: global}
  securityContext: {fsGroup: 7}
  hostAliases: [{ip: 192.0.2.1, hostnames: [global]}]
  hostUsers: true
  priorityClassName: global
  runtimeClassName: global
  schedulerName: global
  nodeSelector: {pool: global}
  tolerations: [{key: global}]
  topologySpreadConstraints: [{maxSkew: 1, topologyKey: global, whenUnsatisfiable: DoNotSchedule}]
  env: [{name: A, value: global}, {name: B, value: global}]
  extraVolumes: [{name: shared, emptyDir: {}}]
  extraVolumeMounts: [{name: shared, mountPath: /shared-by-all}]
  dualStack: {ipFamilyPolicy: PreferDualStack, ipFamilies: [IPv6, IPv4]}`

func TestGlobalValuesReachEveryComponent(t *testing.T) {
	t.Parallel()
	release := render(t, everyGlobal)
	for component := range plainComponents {
		pod := release.Pod(component)
		assertHolds(t, `{labels: {a: global}, annotations: {a: global}}`, fieldOf(pod.Workload, "metadata"), component)
		assertHolds(t, `
metadata: {labels: {a: global, team: platform}, annotations: {a: global}}
spec:
  imagePullSecrets: [{name: global}]
  hostAliases: [{hostnames: [global]}]
  hostUsers: true
  priorityClassName: global
  runtimeClassName: global
  schedulerName: global
  nodeSelector: {pool: global, kubernetes.io/os: linux}
  tolerations: [{key: global}]
  topologySpreadConstraints: [{topologyKey: global}]
  containers: [{imagePullPolicy: Always, env: [{name: A, value: global}]}]`, pod.PodTemplateSpec, component)
	}
	for _, object := range release.Objects() {
		assert.Equal(t, "platform", object.GetLabels()["team"], "%s/%s", object.GetKind(), object.GetName())
	}
	for _, name := range []string{"argocd-server", "argocd-repo-server", "argocd-applicationset-controller", "argocd-dex-server", "argocd-redis"} {
		assertHolds(t, `{ipFamilyPolicy: PreferDualStack, ipFamilies: [IPv6, IPv4]}`, harness.Get[corev1.Service](release, name).Spec, name)
	}
}

func TestSomeGlobalValuesPassRedisAndTheControllerBy(t *testing.T) {
	t.Parallel()
	release := render(t, everyGlobal)
	for component := range plainComponents {
		pod := release.Pod(component)
		hasVolume := slices.ContainsFunc(pod.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == "shared" })
		assert.Equal(t, component != harness.Redis, hasVolume, component)
		assert.Equal(t, component != harness.Redis, pod.Spec.SecurityContext.FSGroup != nil, component)
		// The notifications controller has no leader election, so its own default is Recreate.
		rolls := !slices.Contains([]harness.Component{harness.Redis, harness.Controller, harness.Notifications}, component)
		assert.Equal(t, rolls, fieldOf(pod.Workload, "spec.strategy.rollingUpdate.maxSurge") == int64(7), component)
	}
}

func TestAComponentsValueReplacesMergesOrAppends(t *testing.T) {
	t.Parallel()
	release := render(t, `
server:
  image: {tag: v3.6.2}
  nodeSelector: {disk: ssd}
  tolerations: [{key: own}]
  imagePullSecrets: [{name: own}]
  priorityClassName: own
  revisionHistoryLimit: 0
  hostUsers: false
  podLabels: {b: own}
  deploymentAnnotations: {b: own}
  deploymentStrategy: {type: Recreate}
  env: [{name: B, value: own}, {name: REDIS_SERVER, value: "cache:6379"}]
  volumes: [{name: shared, emptyDir: {medium: Memory}}]
repoServer: {nodeSelector: {}, tolerations: [], priorityClassName: "", revisionHistoryLimit: null, image: {tag: ""}, deploymentStrategy: {rollingUpdate: {maxUnavailable: 2}}}`,
		harness.Values(everyGlobal))

	server := release.Pod(harness.Server)
	assertHolds(t, `{image: "quay.io/argoproj/argocd:v3.6.2", imagePullPolicy: Always}`, server.Main())
	assert.Equal(t, map[string]string{"disk": "ssd"}, server.Spec.NodeSelector)
	assertYAML(t, `[{key: own}]`, server.Spec.Tolerations)
	assertYAML(t, `[{name: own}]`, server.Spec.ImagePullSecrets)
	assertHolds(t, `{metadata: {labels: {a: global, b: own}}, spec: {priorityClassName: own, hostUsers: false}}`, server.PodTemplateSpec)
	assertHolds(t, `{metadata: {annotations: {a: global, b: own}}, spec: {revisionHistoryLimit: 0, strategy: {type: Recreate, rollingUpdate: null}}}`, server.Workload)
	assert.Subset(t, server.Environment("server"), map[string]string{"A": "global", "B": "own", "REDIS_SERVER": "cache:6379"})
	assert.Equal(t, corev1.StorageMediumMemory, server.Volume("shared").EmptyDir.Medium)

	assert.Equal(t, render(t, everyGlobal).Pod(harness.RepoServer).Spec, release.Pod(harness.RepoServer).Spec, "empty values inherit")
	assertHolds(t, `{revisionHistoryLimit: 7, strategy: {rollingUpdate: {maxSurge: 7, maxUnavailable: 2}}}`, fieldOf(release.Pod(harness.RepoServer).Workload, "spec"))
}
