package render

import (
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/fake"
)

// A Lookup answers `lookup` for either Helm.
type Lookup interface {
	GetClientFor(apiVersion, kind string) (client dynamic.NamespaceableResourceInterface, isNamespaced bool, err error)
}

// A cluster is a Lookup whose objects all have a namespace, but for the Namespaces.
type cluster []unstructured.Unstructured

// cluster reads the request's live objects. Those that name no namespace are in the release's.
func (r Request) cluster() (Lookup, error) {
	if r.Lookup != nil {
		return r.Lookup, nil
	}
	var objects cluster
	for _, file := range r.Live {
		for _, text := range split(r.sdk(), file) {
			var document unstructured.Unstructured
			if err := yaml.Unmarshal([]byte(text), &document.Object); err != nil {
				return nil, fmt.Errorf("reading a live object: %w", err)
			}
			if list, err := document.ToList(); err == nil && document.IsList() {
				objects = append(objects, list.Items...)
			} else if document.Object != nil {
				objects = append(objects, document)
			}
		}
	}
	for i := range objects {
		if objects[i].GetNamespace() == "" && objects[i].GetKind() != "Namespace" {
			objects[i].SetNamespace(r.Namespace)
		}
	}
	return objects, nil
}

func (c cluster) GetClientFor(apiVersion, kind string) (dynamic.NamespaceableResourceInterface, bool, error) {
	resource, _ := meta.UnsafeGuessKindToResource(schema.FromAPIVersionAndKind(apiVersion, kind))
	client := fake.NewSimpleDynamicClientWithCustomListKinds(runtime.NewScheme(), map[schema.GroupVersionResource]string{resource: kind + "List"})
	for _, object := range c {
		if object.GetAPIVersion() == apiVersion && object.GetKind() == kind {
			if err := client.Tracker().Add(&object); err != nil {
				return nil, false, fmt.Errorf("the live %s %s: %w", kind, object.GetName(), err)
			}
		}
	}
	return client.Resource(resource), kind != "Namespace", nil
}
