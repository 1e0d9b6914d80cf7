package plan

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// An object is one Kubernetes object of a manifest.
type object struct {
	unstructured.Unstructured
	kind      string
	namespace string // "" for a cluster-wide object
	key       string // tells it from every other object
	isWritten bool   // by the teams' Job, and not by Helm
	id        string // Kind/name, with the namespace if that is not the release's
}

var clusterWide = regexp.MustCompile(`^(Cluster\w+|CustomResourceDefinition|Namespace|PersistentVolume|APIService|` +
	`(Priority|Storage|Ingress|Gateway|Runtime)Class|\w+WebhookConfiguration|\w+AdmissionPolicy(Binding)?)$`)

func newObject(fields map[string]any, releaseNamespace string) *object {
	o := &object{Unstructured: unstructured.Unstructured{Object: fields}}
	o.kind = o.GetKind()
	o.id = o.kind + "/" + o.GetName()
	if o.GetName() == "" {
		o.id += o.GetGenerateName()
	}
	if !clusterWide.MatchString(o.kind) {
		o.namespace = releaseNamespace
		if own := o.GetNamespace(); own != "" && own != releaseNamespace {
			o.namespace = own
			o.id += " in " + own
		}
	}
	o.key = o.id + " " + o.GroupVersionKind().Group
	return o
}

func sorted(objects map[string]*object) []*object {
	return slices.SortedFunc(maps.Values(objects), func(a, b *object) int { return strings.Compare(a.key, b.key) })
}

// field returns nil for a field that is absent.
func (o *object) field(path ...string) any {
	value, _, _ := unstructured.NestedFieldNoCopy(o.Object, path...)
	return value
}

func (o *object) text(path ...string) string {
	text, _ := o.field(path...).(string)
	return text
}

func (o *object) annotation(name string) string { return o.text("metadata", "annotations", name) }

func (o *object) isKept() bool { return o.annotation("helm.sh/resource-policy") == "keep" }

func (o *object) isWorkload() bool {
	return slices.Contains([]string{"Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "CronJob", "Job", "Pod"}, o.kind)
}

// within tells whether a path is this field, or a part of it.
func within(path, field string) bool {
	return path == field || strings.HasPrefix(path, field+".") || strings.HasPrefix(path, field+"[")
}
