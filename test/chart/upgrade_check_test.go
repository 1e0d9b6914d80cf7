package chart_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/test/harness"
)

const checkName = "argocd-upgrade-check"

var withUpgradeCheck = harness.Values(`upgradeCheck: {enabled: true}`)

// trialPods are by the name of their workload.
func trialPods(t *testing.T, release *harness.Release) map[string]corev1.Pod {
	var trials struct {
		Pods               map[string]corev1.Pod `json:"pods"`
		ServiceAccountName string                `json:"serviceAccountName"`
	}
	require.NoError(t, yaml.UnmarshalStrict([]byte(release.ConfigMap(checkName)["trials"]), &trials))
	return trials.Pods
}

func imagesOf(pod corev1.PodSpec) (images []string) {
	for _, container := range slices.Concat(pod.Containers, pod.InitContainers) {
		images = append(images, container.Image)
	}
	slices.Sort(images)
	return slices.Compact(images)
}

func TestTheUpgradeCheckIsOffUnlessAskedForAndThenComesFirst(t *testing.T) {
	t.Parallel()
	assert.False(t, render(t, "").Has("Job", checkName))
	release := render(t, "", withUpgradeCheck)
	for _, kind := range []string{"Job", "ConfigMap", "Role", "RoleBinding", "ServiceAccount"} {
		assertHolds(t, `{helm.sh/hook: pre-upgrade, helm.sh/hook-weight: "-1", helm.sh/hook-output-log-policy: hook-failed}`,
			release.Object(kind, checkName).GetAnnotations(), kind)
	}
}

func TestTheUpgradeCheckTriesEveryImageOfEveryWorkload(t *testing.T) {
	t.Parallel()
	for _, redis := range []string{`redis: {exporter: {enabled: true}}`, `redis-ha: {enabled: true, exporter: {enabled: true}}`} {
		release := render(t, `
commitServer: {enabled: true}
server: {extensions: {enabled: true, extensionList: [{name: rollouts}]}}
repoServer: {extraContainers: [{name: plugin, image: "plugin:{{ .Release.Name }}"}], initContainers: [{name: tools, image: "tools:1"}]}
dex: {patches: [{target: workload, patch: {spec: {template: {spec: {containers: [{name: dex-server, image: "patched:1"}]}}}}}]}`, withUpgradeCheck, harness.Values(redis))
		trials := trialPods(t, release)
		workloads := []string{"argocd-health", backupName} // The hooks name images too.
		for _, component := range release.Components() {
			pod := release.Pod(component)
			workloads = append(workloads, pod.Workload.GetName())
			trial := trials[pod.Workload.GetName()]
			assert.Equal(t, imagesOf(pod.Spec), imagesOf(trial.Spec), component)
			assert.Len(t, trial.Spec.Containers, len(imagesOf(pod.Spec)), "%s tries each image once", component)
			for _, service := range harness.All[corev1.Service](release) {
				assert.False(t, labels.SelectorFromSet(service.Spec.Selector).Matches(labels.Set(trial.Labels)), "%s selects a trial pod", service.Name)
			}
		}
		assert.ElementsMatch(t, workloads, slices.Collect(maps.Keys(trials)))
	}
}

func TestATrialPodIsPlacedAndPulledLikeItsWorkload(t *testing.T) {
	t.Parallel()
	release := render(t, `
global: {affinity: {podAntiAffinity: hard, nodeAffinity: {type: hard, matchExpressions: [{key: zone, operator: Exists}]}}, priorityClassName: high}
upgradeCheck: {resources: {requests: {cpu: 10m}}}
dex:
  image: {imagePullPolicy: Always}
  imagePullSecrets: [{name: pull}]
  nodeSelector: {pool: login}
  tolerations: [{key: login, operator: Exists}]
  resources: {requests: {cpu: 4}}`, withUpgradeCheck, harness.Existing("Secret/pull"))
	assertHolds(t, `
imagePullSecrets: [{name: pull}]
nodeSelector: {pool: login}
tolerations: [{key: login}]
affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {}}, podAntiAffinity: null}
priorityClassName: null
serviceAccountName: argocd-dex-server
automountServiceAccountToken: false
volumes: null
containers:
  - {name: dex-server, command: [dex, version], imagePullPolicy: Always, resources: {requests: {cpu: 10m}}, securityContext: {runAsNonRoot: true}, env: null}
  - {name: copyutil, command: [sh, -c, ":"]}`, trialPods(t, release)["argocd-dex-server"].Spec)
}

func TestTheUpgradeCheckReportsFromAnImageThatAWrongTagDoesNotReach(t *testing.T) {
	t.Parallel()
	usual := render(t, "").Pod(harness.Server).Main().Image
	for values, image := range map[string]string{
		`global: {image: {tag: v3.6.999}}`:                                                                usual,
		`global: {image: {tag: own, repository: example.com/argocd}}`:                                     "example.com/argocd:own",
		`global: {image: {tag: v3.6.1, registry: example.com}}`:                                           "example.com/argoproj/argocd:v3.6.1",
		`{global: {image: {tag: v3.6.999, registry: example.com}}, upgradeCheck: {image: {tag: v3.6.1}}}`: "example.com/argoproj/argocd:v3.6.1",
	} {
		assert.Equal(t, image, harness.Get[batchv1.Job](render(t, values, withUpgradeCheck), checkName).Spec.Template.Spec.Containers[0].Image, values)
	}
}

func TestTheControllersPodManagementPolicyChangesNoPod(t *testing.T) {
	t.Parallel()
	statefulSet := func(values string) appsv1.StatefulSetSpec {
		return harness.Get[appsv1.StatefulSet](render(t, values), "argocd-application-controller").Spec
	}
	parallel := statefulSet(`controller: {podManagementPolicy: Parallel}`)
	assert.Equal(t, appsv1.ParallelPodManagement, parallel.PodManagementPolicy)
	assert.Equal(t, statefulSet("").Template, parallel.Template)
	assertRefuses(t, `controller: {podManagementPolicy: Sometimes}`, "controller.podManagementPolicy", "Parallel")
	assertMentions(t, render(t, `controller: {podManagementPolicy: Parallel, dynamicClusterDistribution: true}`).Warnings(), "controller.podManagementPolicy", "StatefulSet")
}
