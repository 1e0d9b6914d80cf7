package harness

import (
	"reflect"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// A Release is the result of a render, hooks included. Asking it for something that was not
// rendered fails the test that rendered it, with a list of what was. All it returns are copies.
type Release struct {
	t T
	*rendered
}

// Get returns an object as its Go type, whose name must be the kind: Get[corev1.Service](release, "argocd-server").
// The types of other projects work too. A field that the type lacks fails the test.
func Get[Kind any](r *Release, name string) *Kind {
	r.t.Helper()
	return as[Kind](r.t, r.find(reflect.TypeFor[Kind]().Name(), name))
}

// All returns every object of a kind, as Get does.
func All[Kind any](r *Release) []*Kind {
	r.t.Helper()
	var all []*Kind
	for _, o := range r.objects {
		if o.GetKind() == reflect.TypeFor[Kind]().Name() {
			all = append(all, as[Kind](r.t, o))
		}
	}
	return all
}

func as[Kind any](t T, o object) *Kind {
	t.Helper()
	typed := new(Kind)
	if err := o.decodeStrictly(typed); err != nil {
		t.Fatalf("%v", err)
	}
	return typed
}

// Object returns an object whose Go type is not at hand.
func (r *Release) Object(kind, name string) *unstructured.Unstructured {
	r.t.Helper()
	return r.find(kind, name).DeepCopy()
}

// Objects returns everything that was rendered.
func (r *Release) Objects() []*unstructured.Unstructured {
	var all []*unstructured.Unstructured
	for _, o := range r.objects {
		all = append(all, o.DeepCopy())
	}
	return all
}

// IsHook tells a Helm hook from an object that belongs to the release.
func IsHook(object metav1.Object) bool { return object.GetAnnotations()["helm.sh/hook"] != "" }

// Names returns the sorted names of a kind's objects.
func (r *Release) Names(kind string) []string {
	var names []string
	for _, o := range r.objects {
		if o.GetKind() == kind {
			names = append(names, o.GetName())
		}
	}
	slices.Sort(names)
	return names
}

// Has tells whether an object was rendered.
func (r *Release) Has(kind, name string) bool { return slices.Contains(r.Names(kind), name) }

// ConfigMap returns a ConfigMap's data.
func (r *Release) ConfigMap(name string) map[string]string {
	r.t.Helper()
	return r.find("ConfigMap", name).entries()
}

// Secret returns a Secret's data and stringData, as plain text.
func (r *Release) Secret(name string) map[string]string {
	r.t.Helper()
	return r.find("Secret", name).entries()
}

// Warnings returns the chart's warnings about the values.
func (r *Release) Warnings() []string {
	var warnings []string
	for _, o := range r.objects {
		if o.GetKind() == "ConfigMap" && strings.HasSuffix(o.GetName(), "-chart-warnings") {
			warnings = append(warnings, strings.Split(strings.TrimSpace(o.entries()["warnings"]), "\n")...)
		}
	}
	return warnings
}

// Notes returns what Helm prints after an install.
func (r *Release) Notes() string { return r.notes }

// Manifest returns the objects as one YAML stream, for tools that take text.
func (r *Release) Manifest() string {
	var manifest strings.Builder
	for _, o := range r.objects {
		manifest.WriteString("---\n# Source: " + o.source + "\n" + o.text)
	}
	return manifest.String()
}

func (r *Release) find(kind, name string) object {
	r.t.Helper()
	found := slices.DeleteFunc(slices.Clone(r.objects), func(o object) bool { return o.GetKind() != kind || o.GetName() != name })
	if len(found) != 1 {
		r.t.Fatalf("found %d of %s/%s; the release has:\n  %s", len(found), kind, name, r.inventory())
	}
	return found[0]
}

func (r *Release) inventory() string {
	var ids []string
	for _, o := range r.objects {
		ids = append(ids, o.id())
	}
	slices.Sort(ids)
	return strings.Join(ids, "\n  ")
}
