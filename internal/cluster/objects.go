package cluster

import (
	"context"
	"fmt"
	"slices"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"
)

// NoReleases leaves Helm's own records, which are large, out of a list of Secrets.
const NoReleases = "type!=helm.sh/release.v1"

// A Sighting is what the cluster has under an object's name.
type Sighting struct {
	Live *unstructured.Unstructured // nil if there is none, or if it cannot be seen
	Err  error
}

// resourceOf also gives the namespace that the object is in: its own, the client's, or none.
func (c *Client) resourceOf(object *unstructured.Unstructured) (_ dynamic.ResourceInterface, namespace string, _ error) {
	resource, isNamespaced, err := c.GetClientFor(object.GetAPIVersion(), object.GetKind())
	if err != nil || !isNamespaced {
		return resource, "", err
	}
	if namespace = object.GetNamespace(); namespace == "" {
		namespace = c.Namespace
	}
	return resource.Namespace(namespace), namespace, nil
}

// Find looks up the objects of a manifest. It makes one request for each kind and namespace, however many objects that
// has, and one for each cluster-wide object.
func (c *Client) Find(ctx context.Context, objects []*unstructured.Unstructured) []Sighting {
	sightings := make([]Sighting, len(objects))
	lists := map[string]func() (*unstructured.UnstructuredList, error){}
	var group sync.WaitGroup
	for i, object := range objects {
		resource, namespace, err := c.resourceOf(object)
		key := fmt.Sprint(object.GroupVersionKind(), namespace)
		switch {
		case err != nil:
			sightings[i].Err = err
		case namespace == "":
			group.Go(func() { sightings[i] = get(ctx, resource, object.GetName()) })
		default:
			if lists[key] == nil {
				options := listOptions(object.GetKind())
				lists[key] = sync.OnceValues(func() (*unstructured.UnstructuredList, error) { return resource.List(ctx, options) })
			}
			list := lists[key]
			group.Go(func() { sightings[i] = among(list, object.GetName()) })
		}
	}
	group.Wait()
	return sightings
}

// List reads the objects of a kind in one namespace, or in all.
func (c *Client) List(ctx context.Context, apiVersion, kind, namespace string) ([]unstructured.Unstructured, error) {
	resource, _, err := c.GetClientFor(apiVersion, kind)
	if err != nil {
		return nil, err
	}
	list, err := resource.Namespace(namespace).List(ctx, listOptions(kind))
	if err != nil {
		return nil, err
	}
	return list.Items, nil
}

func listOptions(kind string) metav1.ListOptions {
	if kind == "Secret" {
		return metav1.ListOptions{FieldSelector: NoReleases}
	}
	return metav1.ListOptions{}
}

func get(ctx context.Context, resource dynamic.ResourceInterface, name string) Sighting {
	live, err := resource.Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return Sighting{}
	}
	return Sighting{live, err}
}

func among(list func() (*unstructured.UnstructuredList, error), name string) Sighting {
	all, err := list()
	if err != nil {
		return Sighting{Err: err}
	}
	if i := slices.IndexFunc(all.Items, func(o unstructured.Unstructured) bool { return o.GetName() == name }); i >= 0 {
		return Sighting{Live: &all.Items[i]}
	}
	return Sighting{}
}

// IsUnknownKind tells whether an error says that the cluster has no such kind.
func IsUnknownKind(err error) bool { return meta.IsNoMatchError(err) }
