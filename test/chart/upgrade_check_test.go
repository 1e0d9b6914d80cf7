package chart_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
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

// upgradeOf renders the upgrade of a release that is running with the earlier values.
func upgradeOf(t *testing.T, earlier, values string, options ...harness.Option) *harness.Release {
	running := strings.ReplaceAll(render(t, earlier, harness.Existing("Secret/*")).Manifest(), "\nkind: Deployment\n",
		"\nkind: Deployment\nstatus: {replicas: 1, updatedReplicas: 1, readyReplicas: 1}\n")
	return render(t, values, append(options, harness.Upgrade(), harness.Live(running), harness.Existing("Secret/*"))...)
}

func triedWorkloads(t *testing.T, release *harness.Release) []string {
	if !release.Has("Job", checkName) {
		return nil
	}
	return slices.Sorted(maps.Keys(trialPods(t, release)))
}

func TestAnUpgradeTriesTheImagesThatItChanges(t *testing.T) {
	t.Parallel()
	const privateDex = `dex: {image: {tag: new}, imagePullSecrets: [{name: pull}]}`
	for values, tried := range map[string][]string{
		``: nil,
		`{commitServer: {enabled: true}, server: {replicas: 2}}`:      nil,
		`dex: {image: {tag: new}}`:                                    {"argocd-dex-server"},
		`controller: {initContainers: [{name: a, image: "new:1"}]}`:   {"argocd-application-controller"},
		`{dex: {image: {tag: new}}, upgradeCheck: {enabled: false}}`:  nil,
		`upgradeCheck: {patches: [{target: job, patch: {spec: {}}}]}`: nil,
		privateDex: nil, // The same upgrade may bring the pull Secret.
	} {
		assert.Equal(t, tried, triedWorkloads(t, upgradeOf(t, "", values)), values)
	}
	assert.Len(t, triedWorkloads(t, upgradeOf(t, "", privateDex, harness.Live(liveObject("Secret", "pull", "")))), 1)
	assert.Empty(t, triedWorkloads(t, render(t, `global: {image: {tag: new}}`, harness.Live())), "an install")

	release := upgradeOf(t, "", `global: {image: {tag: new}}`)
	assert.Contains(t, triedWorkloads(t, release), "argocd-application-controller")
	for _, kind := range []string{"Job", "ConfigMap", "Role", "RoleBinding", "ServiceAccount"} {
		assertHolds(t, `{helm.sh/hook: pre-upgrade, helm.sh/hook-output-log-policy: hook-failed}`, release.Object(kind, checkName).GetAnnotations(), kind)
	}
}

func TestUnderArgoCDOnlyAnImageOfTheControllerThatTheValuesChooseIsTried(t *testing.T) {
	t.Parallel()
	underArgoCD := harness.APIVersions("argoproj.io/v1alpha1")
	assert.Empty(t, triedWorkloads(t, render(t, `dex: {image: {tag: new}}`, underArgoCD)))
	assert.Empty(t, triedWorkloads(t, render(t, `global: {image: {tag: new}}`)), "kubectl would apply the hook for good")
	assert.Equal(t, []string{"argocd-application-controller"}, triedWorkloads(t, render(t, `global: {image: {tag: new}}`, underArgoCD)))
}

func TestTheUpgradeCheckRunsWhereAndAsTheServerDoesNow(t *testing.T) {
	t.Parallel()
	const server = `
global: {image: {repository: example.com/argocd, tag: %s}}
server:
  nodeSelector: {pool: system}
  tolerations: [{key: system, operator: Exists}]
  resources: {requests: {cpu: 50m}}
  containerSecurityContext: {runAsUser: 2000}
  affinity:
    nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: Exists}]}]}}
    podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {}}]}`
	assertHolds(t, `
metadata: {labels: {sidecar.istio.io/inject: "false"}, annotations: {linkerd.io/inject: disabled}}
spec:
  nodeSelector: {pool: system}
  tolerations: [{key: system}]
  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {}}, podAntiAffinity: null}
  containers: [{image: "example.com/argocd:running", resources: {requests: {cpu: 50m}}, securityContext: {runAsUser: 2000, runAsNonRoot: true}}]`,
		harness.Get[batchv1.Job](upgradeOf(t, fmt.Sprintf(server, "running"), fmt.Sprintf(server, "wrong")), checkName).Spec.Template)
}

func TestTheCheckGoesWithoutAClassThatTheUpgradeMayBring(t *testing.T) {
	t.Parallel()
	const classes = "global: {priorityClassName: high, runtimeClassName: safe, schedulerName: own}"
	const newImage = "\ndex: {image: {tag: new}}"
	pod := func(release *harness.Release) corev1.PodSpec {
		return harness.Get[batchv1.Job](release, checkName).Spec.Template.Spec
	}
	assertHolds(t, `{priorityClassName: null, runtimeClassName: null, schedulerName: null}`, pod(upgradeOf(t, "", classes+newImage)))
	assertHolds(t, `{priorityClassName: high, runtimeClassName: safe, schedulerName: own}`, pod(upgradeOf(t, classes, classes+newImage)))
	withoutCluster := render(t, classes+"\nrawObjects: [{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1}]", withUpgradeCheck)
	assertHolds(t, `{priorityClassName: null, runtimeClassName: safe}`, pod(withoutCluster))
}

func TestAnUpgradeRemovesTheAccountOfAHookThatAKilledHelmLeft(t *testing.T) {
	t.Parallel()
	for _, name := range []string{checkName, bootstrapName} {
		left := harness.Live(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: ` + name + `}}`)
		assert.False(t, upgradeOf(t, "", "").Has("ServiceAccount", name))
		for _, values := range []string{"", "upgradeCheck: {enabled: false}"} {
			release := upgradeOf(t, "", values, left)
			for _, kind := range []string{"ServiceAccount", "Role", "RoleBinding"} {
				assertYAML(t, `{helm.sh/hook: pre-upgrade, helm.sh/hook-delete-policy: "before-hook-creation,hook-succeeded"}`, release.Object(kind, name).GetAnnotations())
			}
			assert.Nil(t, fieldOf(release.Object("Role", name), "rules"))
			assert.False(t, release.Has("Job", name))
		}
	}
	left := harness.Live(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: ` + checkName + `}}`)
	assert.NotNil(t, fieldOf(upgradeOf(t, "", "dex: {image: {tag: new}}", left).Object("Role", checkName), "rules"), "the check itself replaces it")
}

func TestOnlyAStatefulSetThatIsKnownToBeNewGetsParallel(t *testing.T) {
	t.Parallel()
	const managesItself = `bootstrap: {objects: [{kind: Application, spec: {project: default},
	  metadata: {name: self, annotations: {argocd.argoproj.io/client-side-apply-migration-manager: helm}}}]}`
	for _, name := range []string{"argocd-application-controller", "argocd-redis-ha-server"} {
		policy := func(values string, options ...harness.Option) any {
			return fieldOf(render(t, values, append(options, harness.Values(redisHA))...).Object("StatefulSet", name), "spec.podManagementPolicy")
		}
		assert.Nil(t, policy(""), "with no cluster, any release may exist")
		assert.Equal(t, "Parallel", policy("", harness.Live()))
		assert.Nil(t, policy(managesItself, harness.Live()), "Argo CD will render it with no cluster")
		for _, existing := range []string{"OrderedReady", "Parallel"} {
			assert.Equal(t, existing, policy("", harness.Live(fmt.Sprintf(`{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: %s}, spec: {podManagementPolicy: %s}}`, name, existing))))
		}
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
		workloads := []string{"argocd-health"} // The hooks name images too.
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
	said.Mentions(t, render(t, `controller: {podManagementPolicy: Parallel, dynamicClusterDistribution: true}`).Warnings(), "controller.podManagementPolicy", "StatefulSet")
}
