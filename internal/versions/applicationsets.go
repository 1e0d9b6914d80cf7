package versions

import (
	"fmt"
	"regexp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/argo-cd-chart/internal/argocd"
)

// forSets gives nil for no ApplicationSet. The problem has %s for their names.
func (c change) forSets(isHit func(argocd.ApplicationSet) bool, problem, remedy string) *Hit {
	sets, applications := c.setsThat(isHit)
	if sets == nil {
		return nil
	}
	return newHit(fmt.Sprintf(problem, some(sets)), remedy, ofKind("ApplicationSet", sets)...).affecting(applications)
}

// nestedSelectors looks two levels down. The selectors above have always applied.
func nestedSelectors(c change) *Hit {
	selects := func(g argocd.Generator) bool {
		return g.Selector != nil && len(g.Selector.MatchLabels)+len(g.Selector.MatchExpressions) > 0
	}
	return c.forSets(func(set argocd.ApplicationSet) bool {
		return !set.Spec.ApplyNestedSelectors && slices.ContainsFunc(inside(inside(set.Spec.Generators)), selects)
	}, "the selectors of nested generators always apply, so the ApplicationSet %s deletes the Applications that they leave out",
		"Remove those selectors. If you want them, set applyNestedSelectors: true first.")
}

func inside(generators []argocd.Generator) (inner []argocd.Generator) {
	for _, generator := range generators {
		if generator.Matrix != nil {
			inner = append(inner, generator.Matrix.Generators...)
		}
		if generator.Merge != nil {
			inner = append(inner, generator.Merge.Generators...)
		}
	}
	return inner
}

const versionLabel = "argocd.argoproj.io/kubernetes-version"

// kubernetesVersionLabel is silent where Argo CD writes the label of no cluster.
func kubernetesVersionLabel(c change) *Hit {
	isLabelled := func(cluster argocd.Cluster) bool {
		return cluster.Labels["argocd.argoproj.io/auto-label-cluster-info"] == "true"
	}
	if c.after.IsWhole && !slices.ContainsFunc(c.after.Clusters, isLabelled) {
		return nil
	}
	return c.forSets(func(set argocd.ApplicationSet) bool {
		return slices.ContainsFunc(set.AllGenerators(), func(g argocd.Generator) bool { return g.Clusters != nil && selectsAMinor(g.Clusters.Selector) })
	}, "a cluster's kubernetes-version is vMAJOR.MINOR.PATCH, so the ApplicationSet %s selects other clusters and may delete Applications",
		"Select both forms, with matchExpressions.")
}

var minorOnly, wholeVersion = regexp.MustCompile(`^\d+\.\d+$`), regexp.MustCompile(`^v\d+\.\d+\.\d+$`)

func selectsAMinor(selector metav1.LabelSelector) bool {
	return minorOnly.MatchString(selector.MatchLabels[versionLabel]) ||
		slices.ContainsFunc(selector.MatchExpressions, func(e metav1.LabelSelectorRequirement) bool {
			return e.Key == versionLabel && slices.ContainsFunc(e.Values, minorOnly.MatchString) && !slices.ContainsFunc(e.Values, wholeVersion.MatchString)
		})
}

// applicationSetPolicy is a change of the community chart, which set the policy until its version 9.
func applicationSetPolicy(c change) *Hit {
	policy := argocd.Option{Program: argocd.ApplicationSetController, Flag: "--policy",
		Variable: "ARGOCD_APPLICATIONSET_CONTROLLER_POLICY", Param: "applicationsetcontroller.policy"}
	override := argocd.Option{Program: argocd.ApplicationSetController, Flag: "--enable-policy-override",
		Variable: "ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_POLICY_OVERRIDE", Param: "applicationsetcontroller.enable.policy.override"}
	if c.before.Option(policy) != "sync" || c.before.Option(override) == "true" || c.after.Option(policy) != "" || c.after.Option(override) != "" {
		return nil
	}
	return c.forSets(func(set argocd.ApplicationSet) bool {
		return set.Spec.SyncPolicy.ApplicationsSync != "" && set.Spec.SyncPolicy.ApplicationsSync != "sync"
	}, "The controller's policy is no longer set, so the ApplicationSet %s follows its own applicationsSync and stops updating or deleting Applications",
		addThis).keptBy(inConfigs("params", policy.Param, "sync"))
}
