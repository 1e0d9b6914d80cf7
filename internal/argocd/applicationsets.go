package argocd

import (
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
	SCMProvider   map[string]any `json:"scmProvider"`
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
