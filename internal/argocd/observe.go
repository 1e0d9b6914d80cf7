package argocd

import (
	"context"
	"slices"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/internal/cluster"
)

// An Unread kind is one that the cluster would not list.
type Unread struct {
	Kind string
	Why  error
}

const apiVersion = "argoproj.io/v1alpha1"

type kind struct{ apiVersion, name, namespace string }

// Observe reads the installation in a namespace, with one request for each kind.
func Observe(ctx context.Context, client *cluster.Client, namespace string) *Installation {
	objects, unread := list(ctx, client, kind{"v1", "ConfigMap", namespace}, kind{"v1", "Secret", namespace},
		kind{"apps/v1", "Deployment", namespace}, kind{"apps/v1", "StatefulSet", namespace}, kind{apiVersion, "AppProject", namespace})

	settings := Read(namespace, objects)
	scope := func(namespaces Option) string {
		if settings.Option(namespaces) != "" {
			return metav1.NamespaceAll
		}
		return namespace
	}
	more, moreUnread := list(ctx, client, kind{apiVersion, "Application", scope(applicationNamespaces)},
		kind{apiVersion, "ApplicationSet", scope(applicationSetNamespaces)})

	in := Read(namespace, slices.Concat(objects, more))
	in.Unread = slices.Concat(unread, moreUnread)
	in.IsWhole = len(in.Unread) == 0
	return in
}

func list(ctx context.Context, client *cluster.Client, kinds ...kind) (objects []*unstructured.Unstructured, unread []Unread) {
	lists, errs := make([][]unstructured.Unstructured, len(kinds)), make([]error, len(kinds))
	var group sync.WaitGroup
	for i, k := range kinds {
		group.Go(func() { lists[i], errs[i] = client.List(ctx, k.apiVersion, k.name, k.namespace) })
	}
	group.Wait()
	for i, k := range kinds {
		if errs[i] != nil && !cluster.IsUnknownKind(errs[i]) { // Before the first install, there is no CRD.
			unread = append(unread, Unread{k.name, errs[i]})
		}
		for _, object := range lists[i] {
			objects = append(objects, &object)
		}
	}
	return objects, unread
}
