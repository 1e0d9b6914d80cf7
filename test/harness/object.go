package harness

import (
	"errors"
	"fmt"
	"regexp"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	clientscheme "k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/json"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/render"
)

// An object is a decoded document and the template that made it.
type object struct {
	*content
	source string
}

// content is shared by every render that prints the same document.
type content struct {
	unstructured.Unstructured
	text  string
	json  []byte
	typed runtime.Object // nil for other projects' kinds
}

var (
	contents render.Memo[string, *content]
	scheme   = runtime.NewScheme()
)

func init() {
	utilruntime.Must(clientscheme.AddToScheme(scheme))
	utilruntime.Must(apiextensionsv1.AddToScheme(scheme))
}

// decode returns nil for a document that holds only comments.
func decode(text string) (*content, error) {
	return contents.Get(text, func() (*content, error) {
		encoded, err := yaml.YAMLToJSONStrict([]byte(text))
		if err != nil || string(encoded) == "null" {
			return nil, err
		}
		c := &content{text: text, json: encoded}
		if err := c.UnmarshalJSON(encoded); err != nil {
			return nil, err
		}
		kind := c.GroupVersionKind()
		if kind.Version == "" {
			return nil, fmt.Errorf("%s has no apiVersion", c.id())
		}
		if !scheme.IsGroupRegistered(kind.Group) {
			return c, nil
		}
		if c.typed, err = scheme.New(kind); err != nil {
			return nil, fmt.Errorf("%s: Kubernetes has no kind %s", c.id(), kind)
		}
		return c, c.decodeStrictly(c.typed)
	})
}

func (c *content) decodeStrictly(into any) error {
	unknownFields, err := json.UnmarshalStrict(c.json, into)
	if err = errors.Join(append(unknownFields, err)...); err != nil {
		return fmt.Errorf("%s: %w", c.id(), err)
	}
	return nil
}

func (c *content) id() string { return c.GetKind() + "/" + c.GetName() }

// podTemplate is nil for an object that makes no pods.
func (c *content) podTemplate() *corev1.PodTemplateSpec {
	switch typed := c.typed.(type) {
	case *appsv1.Deployment:
		return &typed.Spec.Template
	case *appsv1.StatefulSet:
		return &typed.Spec.Template
	case *batchv1.Job:
		return &typed.Spec.Template
	case *batchv1.CronJob:
		return &typed.Spec.JobTemplate.Spec.Template
	case *corev1.Pod:
		return &corev1.PodTemplateSpec{ObjectMeta: typed.ObjectMeta, Spec: typed.Spec}
	}
	return nil
}

// entries returns the data of a ConfigMap or Secret as a pod would read it.
func (c *content) entries() map[string]string {
	entries := map[string]string{}
	var binary map[string][]byte
	var text map[string]string
	switch typed := c.typed.(type) {
	case *corev1.ConfigMap:
		binary, text = typed.BinaryData, typed.Data
	case *corev1.Secret:
		binary, text = typed.Data, typed.StringData
	}
	for key, value := range binary {
		entries[key] = string(value)
	}
	for key, value := range text {
		entries[key] = value
	}
	return entries
}

var usersTemplates = regexp.MustCompile(`/(extra|raw)-objects\.yaml$`)

// isUsers tells whether the user wrote the object. It may then refer to anything in the cluster.
func (o object) isUsers() bool { return usersTemplates.MatchString(o.source) }

func (r *rendered) namespaceOf(o object) string {
	if namespace := o.GetNamespace(); namespace != "" {
		return namespace
	}
	return r.request.Namespace
}

// lookup finds the object that a reference from this namespace leads to.
func (r *rendered) lookup(kind, namespace, name string) (object, bool) {
	for _, o := range r.objects {
		if o.GetKind() == kind && o.GetName() == name && (kind == "ClusterRole" || r.namespaceOf(o) == namespace) {
			return o, true
		}
	}
	return object{}, false
}
