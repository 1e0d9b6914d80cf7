package engine

import (
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/fake"
	"sigs.k8s.io/yaml"
)

// A cluster answers `lookup` for either Helm. Its objects all have a namespace.
type cluster []runtime.Object

// cluster reads the request's live objects. Those that name no namespace are in the release's.
func (r Request) cluster() (objects cluster, err error) {
	for _, file := range r.Live {
		for _, text := range split(r.sdk(), file) {
			object := &unstructured.Unstructured{}
			if err := yaml.Unmarshal([]byte(text), object); err != nil {
				return nil, fmt.Errorf("reading a live object: %w", err)
			}
			if object.GetNamespace() == "" {
				object.SetNamespace(r.Namespace)
			}
			objects = append(objects, object)
		}
	}
	return objects, nil
}

func (c cluster) GetClientFor(apiVersion, kind string) (client dynamic.NamespaceableResourceInterface, namespaced bool, err error) {
	resource, _ := meta.UnsafeGuessKindToResource(schema.FromAPIVersionAndKind(apiVersion, kind))
	lists := map[schema.GroupVersionResource]string{resource: kind + "List"}
	return fake.NewSimpleDynamicClientWithCustomListKinds(runtime.NewScheme(), lists, c...).Resource(resource), true, nil
}
