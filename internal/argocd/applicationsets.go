package argocd

import (
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// An ApplicationSet has the fields that decide which Applications it makes.
type ApplicationSet struct {
	Name, Namespace string
	Title           string // as an Application's
	Spec            ApplicationSetSpec
	Object          *unstructured.Unstructured
}

// An ApplicationSetSpec leaves out most of the template.
type ApplicationSetSpec struct {
	Generators           []Generator
	ApplyNestedSelectors bool
	SyncPolicy           struct{ ApplicationsSync string }
	Template             struct{ Spec struct{ Project string } }
}

// A Generator has one of its fields set, beside the Selector.
type Generator struct {
	Clusters      *struct{ Selector metav1.LabelSelector }
	Git           *struct{ RepoURL string }
	SCMProvider   map[string]any
	PullRequest   map[string]any
	Matrix, Merge *struct{ Generators []Generator }
	Selector      *metav1.LabelSelector
}

func (in *Installation) readApplicationSet(object *unstructured.Unstructured) ApplicationSet {
	return ApplicationSet{object.GetName(), in.namespaceOf(object), in.titleOf(object), decode[ApplicationSetSpec](object, "spec"), object}
}

// AllGenerators includes those inside others.
func (set ApplicationSet) AllGenerators() []Generator { return withNested(set.Spec.Generators) }

func withNested(generators []Generator) (all []Generator) {
	for _, generator := range generators {
		all = append(all, generator)
		if generator.Matrix != nil {
			all = append(all, withNested(generator.Matrix.Generators)...)
		}
		if generator.Merge != nil {
			all = append(all, withNested(generator.Merge.Generators)...)
		}
	}
	return all
}

var (
	scmProviders = Option{ApplicationSetController, "--enable-scm-providers",
		"ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_SCM_PROVIDERS", "applicationsetcontroller.enable.scm.providers"}
	strictTokenRefs = Option{ApplicationSetController, "--token-ref-strict-mode",
		"ARGOCD_APPLICATIONSET_CONTROLLER_TOKENREF_STRICT_MODE", "applicationsetcontroller.enable.tokenref.strict.mode"}
	allowedSCMProviders = Option{ApplicationSetController, "--allowed-scm-providers",
		"ARGOCD_APPLICATIONSET_CONTROLLER_ALLOWED_SCM_PROVIDERS", "applicationsetcontroller.allowed.scm.providers"}
)

// SetObstacle names the part of an ApplicationSet that a parameter of its controller rules out, or is empty.
func (in *Installation) SetObstacle(set ApplicationSet) string {
	if !in.WatchesSets(set.Namespace) {
		return "the namespace " + set.Namespace + " (" + applicationSetNamespaces.Param + ")"
	}
	for _, generator := range set.AllGenerators() {
		for _, provider := range slices.Concat(slices.Collect(maps.Values(generator.SCMProvider)), slices.Collect(maps.Values(generator.PullRequest))) {
			if fields, isMap := provider.(map[string]any); isMap {
				if obstacle := in.providerObstacle(fields); obstacle != "" {
					return obstacle
				}
			}
		}
	}
	return ""
}

func (in *Installation) providerObstacle(provider map[string]any) string {
	address, _ := provider["api"].(string)
	secret, _, _ := unstructured.NestedString(provider, "tokenRef", "secretName")
	allowed, token := commaList(in.Option(allowedSCMProviders)), in.Object("Secret", secret)
	switch {
	case in.Option(scmProviders) == "false":
		return "generators for SCM providers and pull requests (" + scmProviders.Param + ")"
	case address != "" && allowed != nil && !slices.Contains(allowed, address):
		return "the provider " + address + " (" + allowedSCMProviders.Param + ")"
	case token != nil && token.GetLabels()[SecretTypeLabel] != "scm-creds" && in.Option(strictTokenRefs) == "true":
		return "the Secret " + secret + " without the label " + SecretTypeLabel + "=scm-creds (" + strictTokenRefs.Param + ")"
	}
	return ""
}
