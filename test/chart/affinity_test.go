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
)

const hardSpread = `{global: {affinity: {podAntiAffinity: hard}}, commitServer: {enabled: true}}`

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

// With a replica on every node, a rollout must be able to stop an old pod first, or to share a node with it.
func TestARolloutUnderHardAntiAffinityNeedsNoSpareNode(t *testing.T) {
	t.Parallel()
	release := render(t, hardSpread)
	for _, deployment := range harness.All[appsv1.Deployment](release) {
		strategy := deployment.Spec.Strategy
		term := deployment.Spec.Template.Spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution[0]
		if strategy.Type == appsv1.RecreateDeploymentStrategyType || len(term.MatchLabelKeys) > 0 {
			continue
		}
		require.NotNil(t, strategy.RollingUpdate, deployment.Name)
		for replicas := 1; replicas <= 3; replicas++ {
			unavailable, err := intstr.GetScaledValueFromIntOrPercent(strategy.RollingUpdate.MaxUnavailable, replicas, false)
			require.NoError(t, err, deployment.Name)
			assert.Positive(t, unavailable, deployment.Name)
		}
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
		assertMentions(t, refusal, key, "soft", "hard")
	}
}
