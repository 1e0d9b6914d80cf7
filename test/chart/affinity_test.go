package chart_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

var hardSpread = withCommits + "\nglobal: {affinity: {podAntiAffinity: hard}}"

// selectedBy returns the components whose pods a term is about.
func selectedBy(t *testing.T, release *harness.Release, term corev1.PodAffinityTerm) (selected []harness.Component) {
	t.Helper()
	selector, err := metav1.LabelSelectorAsSelector(term.LabelSelector)
	require.NoError(t, err)
	for _, component := range release.Components() {
		if selector.Matches(labels.Set(release.Pod(component).Labels)) {
			selected = append(selected, component)
		}
	}
	return selected
}

func TestSoftAntiAffinityHasBothTermsOfArgoCDsOwnManifests(t *testing.T) {
	t.Parallel()
	release := render(t, withCommits)
	for component, name := range plainComponents {
		assertYAML(t, fmt.Sprintf(`
podAntiAffinity:
  preferredDuringSchedulingIgnoredDuringExecution:
    - {weight: 100, podAffinityTerm: {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app.kubernetes.io/name: %s}}}}
    - {weight: 5, podAffinityTerm: {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app.kubernetes.io/part-of: argocd}}}}`, name),
			release.Pod(component).Spec.Affinity, component)
	}
}

func TestHardAntiAffinityRequiresDistinctNodesAndPrefersDistinctZones(t *testing.T) {
	t.Parallel()
	release := render(t, hardSpread)
	for component := range plainComponents {
		anti := release.Pod(component).Spec.Affinity.PodAntiAffinity
		require.Len(t, anti.RequiredDuringSchedulingIgnoredDuringExecution, 1, component)
		required, preferred := anti.RequiredDuringSchedulingIgnoredDuringExecution[0], anti.PreferredDuringSchedulingIgnoredDuringExecution[0].PodAffinityTerm
		assert.Equal(t, corev1.LabelHostname, required.TopologyKey)
		assert.Equal(t, corev1.LabelTopologyZone, preferred.TopologyKey)
		assert.Equal(t, []harness.Component{component}, selectedBy(t, release, required))
		assert.Equal(t, []harness.Component{component}, selectedBy(t, release, preferred))
	}
}

// mayStopFirst is how many of so many pods a Deployment's rolling update stops before a new one is Ready.
func mayStopFirst(t *testing.T, release *harness.Release, component harness.Component, replicas int) int {
	t.Helper()
	given := intstr.FromString("25%") // Kubernetes' default
	deployment := harness.Get[appsv1.Deployment](release, release.Pod(component).Workload.GetName())
	require.NotEqual(t, appsv1.RecreateDeploymentStrategyType, deployment.Spec.Strategy.Type)
	if update := deployment.Spec.Strategy.RollingUpdate; update != nil && update.MaxUnavailable != nil {
		given = *update.MaxUnavailable
	}
	pods, err := intstr.GetScaledValueFromIntOrPercent(&given, replicas, false)
	require.NoError(t, err)
	return pods
}

func TestHardAntiAffinityTakesNoSingleReplicaDown(t *testing.T) {
	t.Parallel()
	for _, version := range []string{"1.28.0", "1.34.0"} {
		release := renderDynamic(t, hardSpread, harness.KubeVersion(version))
		for component := range plainComponents {
			if component != harness.Notifications { // It is recreated, since two would send everything twice.
				assert.Zero(t, mayStopFirst(t, release, component, 1), "%s on %s", component, version)
			}
		}
	}
}

// The running pods may repel their successors, whatever the new ones allow.
func TestARolloutOfPodsThatNeedANodeEachNeedsNoSpareNode(t *testing.T) {
	t.Parallel()
	for _, apart := range []string{"podAntiAffinity: hard", "hostNetwork: true"} {
		for _, count := range []string{"replicas: 3", "autoscaling: {enabled: true, minReplicas: 2}", "autoscaling: {enabled: true, minReplicas: 1}"} {
			release := render(t, fmt.Sprintf(`server: {%s, %s}`, apart, count))
			assert.Equal(t, 1, mayStopFirst(t, release, harness.Server, 2), "%s, %s", apart, count)
			assert.Equal(t, 1, mayStopFirst(t, release, harness.Server, 3), "%s, %s", apart, count)
		}
		fromOne := render(t, fmt.Sprintf(`server: {%s, autoscaling: {enabled: true, minReplicas: 1}}`, apart))
		assert.Zero(t, mayStopFirst(t, fromOne, harness.Server, 1), apart)
	}
}

func TestANewPodMayJoinItsPredecessorWhereKubernetesAllowsIt(t *testing.T) {
	t.Parallel()
	keys := func(release *harness.Release, component harness.Component) []string {
		return release.Pod(component).Spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution[0].MatchLabelKeys
	}
	const keepAll = `server: {replicas: 3, deploymentStrategy: {rollingUpdate: {maxUnavailable: 0}}}`

	recent := render(t, hardSpread, harness.Values(keepAll), harness.KubeVersion("1.31.0-eks-1"))
	assert.Equal(t, []string{appsv1.DefaultDeploymentUniqueLabelKey}, keys(recent, harness.Server))
	assert.Empty(t, keys(recent, harness.Controller), "a StatefulSet never has two pods for one")
	assert.Empty(t, recent.Warnings())

	older := render(t, hardSpread, harness.Values(keepAll), harness.KubeVersion("1.30.9"))
	assert.Empty(t, keys(older, harness.Server))
	said.Mentions(t, older.Warnings(), "server.deploymentStrategy", "maxUnavailable")
}

// Where a new pod waits for an old one to go, it must repel that one, or the scheduler leaves it waiting for five minutes.
func TestWhoRepelsWhomInARollout(t *testing.T) {
	t.Parallel()
	repels := func(pod *harness.Pod, other map[string]string) bool {
		term := pod.Spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution[0]
		selector, err := metav1.LabelSelectorAsSelector(term.LabelSelector)
		require.NoError(t, err)
		return len(term.MatchLabelKeys) == 0 && selector.Matches(labels.Set(other))
	}
	server := func(values string) *harness.Pod {
		return render(t, "server: {podAntiAffinity: hard, "+values+"}", harness.KubeVersion("1.34.0")).Pod(harness.Server)
	}
	several := server("replicas: 3")
	assert.True(t, repels(several, several.Labels))
	ofAnEarlierChart := map[string]string{"app.kubernetes.io/name": "argocd-server"}
	assert.True(t, repels(several, ofAnEarlierChart))
	assert.True(t, repels(server("replicas: 1, deploymentStrategy: {rollingUpdate: {maxUnavailable: 1}}"), ofAnEarlierChart))
	for _, stopsNone := range []string{
		"replicas: 1",
		"replicas: 3, autoscaling: {enabled: true, minReplicas: 1}",
		"replicas: 3, deploymentStrategy: {rollingUpdate: {maxUnavailable: 0}}",
		"replicas: 3, deploymentStrategy: {rollingUpdate: {maxUnavailable: 25%}}",
	} {
		successor := server(stopsNone)
		assert.False(t, repels(several, successor.Labels), stopsNone)
		assert.False(t, repels(successor, several.Labels), stopsNone)
	}
}

func TestAComponentChoosesItsOwnPresetOrAffinity(t *testing.T) {
	t.Parallel()
	const own = `{nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: Exists}]}]}}}`
	release := render(t, `
global: {affinity: {podAntiAffinity: none}}
controller: {podAntiAffinity: hard}
server: {podAntiAffinity: soft}
dex: {podAntiAffinity: hard, affinity: `+own+`}`)
	assert.Equal(t, render(t, hardSpread).Pod(harness.Controller).Spec.Affinity, release.Pod(harness.Controller).Spec.Affinity)
	assert.Equal(t, render(t, "").Pod(harness.Server).Spec.Affinity, release.Pod(harness.Server).Spec.Affinity)
	assertYAML(t, own, release.Pod(harness.Dex).Spec.Affinity)
	assert.Nil(t, release.Pod(harness.RepoServer).Spec.Affinity)
}

func TestNodeAndPodAffinityPresetsAreSoftOrHard(t *testing.T) {
	t.Parallel()
	const expressions = `[{key: pool, operator: In, values: [system]}]`
	const values = `global: {affinity: {podAffinity: %[1]s, nodeAffinity: {type: %[1]s, matchExpressions: ` + expressions + `}}}`
	hard, soft := render(t, fmt.Sprintf(values, "hard")), render(t, fmt.Sprintf(values, "soft"))
	for _, component := range hard.Components() {
		required, preferred := hard.Pod(component).Spec.Affinity, soft.Pod(component).Spec.Affinity
		assertYAML(t, `requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: `+expressions+`}]}`, required.NodeAffinity)
		assertYAML(t, `preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: `+expressions+`}}]`, preferred.NodeAffinity)
		assert.Empty(t, preferred.PodAffinity.RequiredDuringSchedulingIgnoredDuringExecution)
		for _, term := range []corev1.PodAffinityTerm{
			required.PodAffinity.RequiredDuringSchedulingIgnoredDuringExecution[0],
			preferred.PodAffinity.PreferredDuringSchedulingIgnoredDuringExecution[0].PodAffinityTerm,
		} {
			assert.Equal(t, corev1.LabelTopologyZone, term.TopologyKey)
			assert.Equal(t, hard.Components(), selectedBy(t, hard, term))
		}
		assert.NotNil(t, required.PodAntiAffinity, "the presets work side by side")
	}
}

func TestAnUnknownPresetIsRefusedWithTheChoices(t *testing.T) {
	t.Parallel()
	refusal := []string{harness.Refusal(t, `{global: {affinity: {podAntiAffinity: strict, podAffinity: zone, nodeAffinity: {type: must}}}, server: {podAntiAffinity: required}}`)}
	for _, key := range []string{"global.affinity.podAntiAffinity", "global.affinity.podAffinity", "global.affinity.nodeAffinity.type", "server.podAntiAffinity"} {
		said.Mentions(t, refusal, key, "soft", "hard")
	}
}
