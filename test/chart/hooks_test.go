package chart_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"

	"example.com/argo-cd-chart/test/harness"
)

func TestHookPodsAreRestrictedAndFollowGlobalSettingsAndPatches(t *testing.T) {
	t.Parallel()
	release := render(t, `
global:
  image: {registry: mirror.example.com, tag: v3.6.1}
  imagePullSecrets: [{name: pull}]
  nodeSelector: {pool: system}
  tolerations: [{key: system, operator: Exists}]
  affinity: {nodeAffinity: {type: hard, matchExpressions: [{key: zone, operator: Exists}]}}
  priorityClassName: high
  securityContext: {runAsUser: 2000}
  podLabels: {team: platform}
bootstrap:
  objects: [{kind: AppProject, metadata: {name: a}, spec: {}}]
  patches: [{target: job, patch: {spec: {template: {spec: {containers: [{name: bootstrap, resources: {limits: {cpu: 1}}}]}}}}}]
tests:
  patches: [{target: pod, patch: {spec: {containers: [{name: test, resources: {limits: {cpu: 1}}}]}}}]`, harness.Existing("Secret/pull"))
	for _, pod := range []any{harness.Get[batchv1.Job](release, bootstrapName).Spec.Template, harness.Get[corev1.Pod](release, "argocd-test")} {
		assertHolds(t, `
metadata: {labels: {team: platform}}
spec:
  imagePullSecrets: [{name: pull}]
  nodeSelector: {pool: system}
  tolerations: [{key: system}]
  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {}}, podAntiAffinity: null}
  priorityClassName: high
  securityContext: {runAsUser: 2000}
  containers:
    - image: mirror.example.com/argoproj/argocd:v3.6.1
      resources: {limits: {cpu: "1"}}
      securityContext:
        {runAsNonRoot: true, readOnlyRootFilesystem: true, allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}, seccompProfile: {type: RuntimeDefault}}`, pod)
	}
}

func TestHelmTestChecksEveryWorkloadThatShouldRun(t *testing.T) {
	t.Parallel()
	targets := func(release *harness.Release) []string {
		container := harness.Get[corev1.Pod](release, "argocd-test").Spec.Containers[0]
		var input struct{ Workloads map[string]string }
		require.NoError(t, json.Unmarshal([]byte(variableOf(container, "TASK_INPUT")), &input))
		var found []string
		for name, kind := range input.Workloads {
			found = append(found, kind+"/"+name)
		}
		for _, address := range container.Args[4:] {
			found = append(found, "Service/"+address)
		}
		return found
	}
	release := render(t, `
controller: {dynamicClusterDistribution: true}
applicationSet: {replicas: 0}
notifications: {enabled: false}
redis-ha: {enabled: true}
server: {service: {servicePortHttps: 8443}}`)
	assert.ElementsMatch(t, []string{"Deployment/argocd-application-controller", "Deployment/argocd-dex-server", "Deployment/argocd-redis-ha-haproxy",
		"StatefulSet/argocd-redis-ha-server", "Deployment/argocd-repo-server", "Deployment/argocd-server", "Service/argocd-server:8443"}, targets(release))
	assertYAML(t, `
- apiGroups: [apps]
  resources: [deployments, statefulsets]
  resourceNames: [argocd-application-controller, argocd-dex-server, argocd-redis-ha-haproxy, argocd-redis-ha-server, argocd-repo-server, argocd-server]
  verbs: [get]
- {apiGroups: [""], resources: [pods], verbs: [list]}
- {apiGroups: [""], resources: [configmaps], resourceNames: [argocd-app-controller-shard-cm], verbs: [get]}`, harness.Get[rbacv1.Role](release, "argocd-health").Rules)
	var testHooks []string
	for _, object := range release.Objects() {
		if object.GetAnnotations()["helm.sh/hook"] == "test" {
			testHooks = append(testHooks, object.GetKind())
		}
	}
	assert.Equal(t, []string{"Pod"}, testHooks, "Helm 3 prints the pod's log once for each")
	assert.NotContains(t, targets(renderScenario(t, "network-rules")), "Service/argocd-server:443", "the user's ingress rules keep the pod out")
}

func TestAPatchOfAHookPodIsFinishedLikeAnyOther(t *testing.T) {
	t.Parallel()
	release := render(t, `tests: {patches: [{target: pod, patch: {spec: {containers: [{name: test, env: [{name: LIMIT, value: 1000000}], volumeMounts: [{name: tmp, mountPath: /scratch}]}]}}}]}`)
	assertHolds(t, `[{name: LIMIT, value: "1000000"}]`, harness.Get[corev1.Pod](release, "argocd-test").Spec.Containers[0].Env)
	assertRefuses(t, `
bootstrap:
  objects: [{kind: AppProject, metadata: {name: a}, spec: {}}]
  patches: [{target: job, patch: {spec: {template: {metadata: {labels: {team: a b}}}}}}]`, "bootstrap", `the label "team"`)
}
