package chart_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/test/harness"
)

var withEveryPod = withCommits + `
backup: {enabled: true}
upgradeCheck: {enabled: true}
bootstrap: {objects: [{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: a}, spec: {description: a}}]}
server: {extensions: {enabled: true, extensionList: [{name: extension, env: [{name: EXTENSION_URL, value: "https://example.com"}]}]}}
configs: {cmp: {plugins: {cat: {generate: {command: [cat]}}}, sidecars: {cat: {}}}}
`

// everyContainer includes those of the pods that the upgrade check starts.
func everyContainer(t *testing.T, release *harness.Release) (all []corev1.Container) {
	add := func(pod corev1.PodSpec) { all = slices.Concat(all, pod.InitContainers, pod.Containers) }
	for _, object := range harness.All[appsv1.Deployment](release) {
		add(object.Spec.Template.Spec)
	}
	for _, object := range harness.All[appsv1.StatefulSet](release) {
		add(object.Spec.Template.Spec)
	}
	for _, object := range harness.All[batchv1.Job](release) {
		add(object.Spec.Template.Spec)
	}
	for _, object := range harness.All[batchv1.CronJob](release) {
		add(object.Spec.JobTemplate.Spec.Template.Spec)
	}
	for _, object := range harness.All[corev1.Pod](release) {
		add(object.Spec)
	}
	for _, text := range release.ConfigMap("argocd-upgrade-check") {
		var trial corev1.Pod
		require.NoError(t, yaml.Unmarshal([]byte(text), &trial))
		add(trial.Spec)
	}
	return all
}

func TestSizingReachesEveryContainerOfTheChart(t *testing.T) {
	t.Parallel()
	for redis, names := range map[string][]string{
		`redis: {exporter: {enabled: true}}`:                   {"redis", "metrics"},
		`redis-ha: {enabled: true, exporter: {enabled: true}}`: {"redis", "sentinel", "haproxy", "redis-exporter"},
	} {
		var seen []string
		for _, container := range everyContainer(t, render(t, sized+withEveryPod+redis, harness.Upgrade())) {
			seen = append(seen, container.Name)
			requests, limits := container.Resources.Requests, container.Resources.Limits
			assert.Positive(t, requests.Cpu().MilliValue(), container.Name)
			assert.Positive(t, requests.Memory().Value(), container.Name)
			assert.Greater(t, limits.Memory().Value(), requests.Memory().Value(), container.Name)
			assert.NotContains(t, limits, corev1.ResourceCPU, container.Name)
		}
		assert.Subset(t, seen, append(names, "copyutil", "extension", "cat"))

		for _, container := range everyContainer(t, render(t, withEveryPod+redis, harness.Upgrade())) {
			assert.Zero(t, container.Resources, "%s, without sizing", container.Name)
			assert.Empty(t, goLimits(container), "%s, without sizing", container.Name)
		}
	}
}

func goLimits(container corev1.Container) (values []string) {
	for _, variable := range container.Env {
		if variable.Name == "GOMEMLIMIT" {
			values = append(values, variable.Value)
		}
	}
	return values
}

func TestGoIsToldOfTheMemoryLimit(t *testing.T) {
	t.Parallel()
	shares := map[harness.Component]float64{
		harness.Controller: 0.85, harness.Server: 0.85, harness.ApplicationSet: 0.85, harness.Notifications: 0.85, harness.Dex: 0.85,
		harness.RepoServer: 0.5, harness.CommitServer: 0.5,
	}
	for component, share := range shares {
		for _, own := range []string{
			`{resources: {}}`,
			`{resources: {limits: {memory: 7G}}}`,
			`{resources: {limits: {memory: 7516192768}}}`,
			`{resources: {requests: {memory: 20Gi}}}`,
		} {
			container := render(t, sized+withCommits, onEach(own, component)).Pod(component).Main()
			limit := container.Resources.Limits.Memory()
			assert.Equal(t, []string{fmt.Sprintf("%dMiB", int(float64(limit.Value()>>20)*share))}, goLimits(container), "%s with %s", component, own)
			assert.LessOrEqual(t, container.Resources.Requests.Memory().Cmp(*limit), 0, "%s with %s", component, own)
		}
	}
}

func TestSizingKeepsWhatTheUserSetOnAContainer(t *testing.T) {
	t.Parallel()
	release := render(t, sized+`
controller:
  resources: {limits: {cpu: 100m, memory: 200Mi}}
  env: {GOMEMLIMIT: 123MiB}
server:
  patches: [{target: workload, patch: {spec: {template: {spec: {containers: [{name: server, resources: {limits: {memory: 2000Mi}}}]}}}}}]
repoServer:
  resources: {requests: {cpu: 3}}
  extraContainers: [{name: mine, image: busybox}]
  initContainers: [{name: first, image: busybox}]`)
	controller := release.Pod(harness.Controller).Main()
	assertYAML(t, `{limits: {cpu: 100m, memory: 200Mi}, requests: {cpu: 100m, memory: 200Mi}}`, controller.Resources)
	assert.Equal(t, []string{"123MiB"}, goLimits(controller))
	assert.Equal(t, []string{"1700MiB"}, goLimits(release.Pod(harness.Server).Main()))
	repoServer := release.Pod(harness.RepoServer)
	assertHolds(t, `{requests: {cpu: "3"}}`, repoServer.Main().Resources)
	assert.Zero(t, repoServer.Container("mine").Resources)
	assert.Zero(t, repoServer.Container("first").Resources)
}

// Among its entries are the sessions that have been revoked.
func TestRedisStaysBelowItsLimitAndEvictsNothing(t *testing.T) {
	t.Parallel()
	args := func(component harness.Component, values string) string {
		return strings.Join(render(t, sized+values).Pod(component).Args(), " ")
	}
	const limit = "resources: {limits: {memory: 1Gi}}"
	assert.Contains(t, args(harness.Redis, "redis: {"+limit+"}"), "--maxmemory 512mb")
	assert.NotContains(t, args(harness.Redis, ""), "--maxmemory-policy", "Redis's own default is noeviction")
	assert.Contains(t, render(t, redisHA).ConfigMap("argocd-redis-ha-config")["redis.conf"], "\nmaxmemory-policy noeviction\n")
	assert.Contains(t, args(harness.RedisHA, "redis-ha: {enabled: true, redis: {"+limit+"}}"), "--maxmemory 512mb")
	assert.Equal(t, 1, strings.Count(args(harness.Redis, "redis: {extraArgs: [--maxmemory, 1gb]}"), "--maxmemory"))
	assert.NotContains(t, args(harness.RedisHA, `redis-ha: {enabled: true, redis: {config: {maxmemory: "0"}}}`), "--maxmemory")
}
