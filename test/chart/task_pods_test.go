package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
)

// withEveryTask renders each pod that the chart adds by itself, and gives them by name.
func withEveryTask(t *testing.T, values string) (*harness.Release, map[string]corev1.PodSpec) {
	release := render(t, values, likeTeams, withUpgradeCheck, harness.Live(), harness.Existing("Secret/*", "ConfigMap/*"),
		harness.Values(withBackup, withToken, "bootstrap: {objects: [{kind: AppProject, metadata: {name: own}, spec: {}}]}"))
	pods := map[string]corev1.PodSpec{"test": harness.Get[corev1.Pod](release, "argocd-test").Spec, "backup": backupPod(release)}
	for _, job := range harness.All[batchv1.Job](release) {
		pods[job.Name] = job.Spec.Template.Spec
	}
	require.Len(t, pods, 7)
	return release, pods
}

func TestEveryPodThatTheChartAddsFollowsTheServer(t *testing.T) {
	t.Parallel()
	release, pods := withEveryTask(t, `
strict: true
global: {env: [{name: OPENSSL_FORCE_FIPS_MODE, value: "0"}]}
server:
  image: {repository: example.com/argocd}
  env:
    - {name: HTTPS_PROXY, value: "http://proxy:3128"}
    - {name: NO_PROXY, value: ".svc,.cluster.local,10.0.0.0/8,argocd-repo-server,argocd-dex-server,argocd-redis"}
    - {name: GOMEMLIMIT, value: 100MiB}
    - {name: LATE, valueFrom: {secretKeyRef: {name: late, key: a}}}
    - {name: GOMAXPROCS, valueFrom: {resourceFieldRef: {containerName: server, resource: limits.cpu}}}
  envFrom: [{configMapRef: {name: shared}}]
  resources: {requests: {cpu: 50m}, limits: {cpu: 1, memory: 128Mi}}
  emptyDir: {sizeLimit: 1Gi}
  nodeSelector: {pool: system}
  priorityClassName: high
  imagePullSecrets: [{name: pull}]
  securityContext: {runAsUser: 2000}
  patches: [{target: workload, patch: {spec: {template: {spec: {tolerations: [{key: patched, operator: Exists}]}}}}}]`)
	containers := map[string]corev1.Container{"setup": setupOf(release)}
	for name, pod := range pods {
		containers[name] = pod.Containers[0]
		assertHolds(t, `{nodeSelector: {pool: system}, priorityClassName: high, imagePullSecrets: [{name: pull}], tolerations: [{key: patched}],
		  securityContext: {runAsUser: 2000}, volumes: [{name: tmp, emptyDir: {sizeLimit: 1Gi}}]}`, pod, name)
	}
	for name, container := range containers {
		assertHolds(t, `
resources: {requests: {cpu: 50m}, limits: {cpu: "1", memory: 128Mi}}
envFrom: [{configMapRef: {name: shared, optional: true}}]
env:
  - {name: OPENSSL_FORCE_FIPS_MODE, value: "0"}
  - {name: HTTPS_PROXY}
  - {name: LATE, valueFrom: {secretKeyRef: {name: late, optional: true}}}
  - {name: GOMAXPROCS, valueFrom: {resourceFieldRef: {containerName: null}}}`, container, name)
		assert.Contains(t, container.Image, "example.com/argocd:", name)
		assert.Empty(t, variableOf(container, "GOMEMLIMIT"), name)
	}
	assertHolds(t, `[{name: LATE, valueFrom: {secretKeyRef: {optional: null}}}]`, release.Pod(harness.Server).Main().Env, "the server itself still waits")
	assertHolds(t, `[{name: HTTPS_PROXY}]`, trialPods(t, release)["argocd-redis"].Spec.Containers[0].Env)

	secretInit := release.Pod(harness.Redis).Container("secret-init")
	assertHolds(t, `[{name: OPENSSL_FORCE_FIPS_MODE}, {name: HTTPS_PROXY}, {name: NO_PROXY}]`, secretInit.Env)
	assert.Len(t, secretInit.Env, 3, "no other variable of the server's restarts Redis")
}

func TestOneKeyRunsEveryTaskInAnotherImage(t *testing.T) {
	t.Parallel()
	official := render(t, "").Pod(harness.Server).Main().Image
	release, pods := withEveryTask(t, `
global: {image: {repository: example.com/hardened, tag: 3.6.7-r1}}
taskImage: {repository: quay.io/argoproj/argocd}`)
	assert.Equal(t, "example.com/hardened:3.6.7-r1", release.Pod(harness.Server).Main().Image)
	assert.Equal(t, official, setupOf(release).Image)
	for name, pod := range pods {
		assert.Equal(t, official, pod.Containers[0].Image, name)
	}

	const hardened = "{global: {image: {repository: example.com/hardened}}, taskImage: {repository: example.com/tools, tag: "
	check := harness.Get[batchv1.Job](upgradeOf(t, hardened+"running}}", hardened+"wrong}}"), checkName)
	assert.Equal(t, "example.com/tools:running", check.Spec.Template.Spec.Containers[0].Image)
}

func TestAFaultOfTheServerIsNotRepeatedForEachHook(t *testing.T) {
	t.Parallel()
	refusal := harness.Refusal(t, "server: {resources: {requests: {cpu: 2}, limits: {cpu: 1}}}", withUpgradeCheck)
	assert.Contains(t, refusal, "server.resources")
	assert.NotRegexp(t, `tests\.|upgradeCheck\.`, refusal)
}
