package live

import (
	"context"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

var argoResources = []string{"applicationsets", "applications", "appprojects"}

func argoResource(name string) schema.GroupVersionResource {
	return schema.GroupVersionResource{Group: "argoproj.io", Version: "v1alpha1", Resource: name}
}

// purge removes what any live test has left: namespaces, and the cluster-wide objects that would clash with the next release.
// It does not go through Helm, since a test may have broken the release or never made one.
func (e *Env) purge() {
	e.t.Helper()
	namespaces := strings.Fields(e.Kubectl("get", "namespaces", "--selector", TestLabel, "--output=jsonpath={.items[*].metadata.name}"))
	for _, resource := range argoResources {
		for _, object := range e.listEverywhere(resource) {
			require.Contains(e.t, namespaces, object.GetNamespace(),
				"this cluster has an Argo CD of its own, whose CRDs the tests would delete: use an empty cluster")
		}
	}
	if len(namespaces) == 0 {
		return
	}
	// The controllers go first, or they would put finalizers back.
	for _, namespace := range namespaces {
		e.Kubectl("delete", "deployments,statefulsets,replicasets,jobs,pods", "--namespace", namespace, "--all", "--now", "--wait=false")
	}
	e.Kubectl("delete", "clusterroles,clusterrolebindings,validatingadmissionpolicies,validatingadmissionpolicybindings",
		"--selector", "app.kubernetes.io/part-of=argocd", "--wait=false")
	crds := []string{"delete", "customresourcedefinitions", "--ignore-not-found"}
	for _, resource := range argoResources {
		crds = append(crds, resource+".argoproj.io")
	}
	e.Eventually("the CRDs are gone", func() error {
		e.dropFinalizers()
		_, err := e.TryKubectl(slices.Concat(crds, []string{"--timeout=5s"})...)
		return err
	})
	e.Kubectl("delete", "namespaces", "--selector", TestLabel, "--wait=false")
}

func (e *Env) dropFinalizers() {
	for _, resource := range argoResources {
		for _, object := range e.listEverywhere(resource) {
			// A failure shows in the CRD that stays.
			_, _ = e.Dynamic.Resource(argoResource(resource)).Namespace(object.GetNamespace()).Patch(context.Background(),
				object.GetName(), types.MergePatchType, []byte(`{"metadata": {"finalizers": null}}`), metav1.PatchOptions{})
		}
	}
}

func (e *Env) listEverywhere(resource string) []unstructured.Unstructured {
	list, err := e.Dynamic.Resource(argoResource(resource)).List(context.Background(), metav1.ListOptions{})
	if apierrors.IsNotFound(err) {
		return nil
	}
	require.NoError(e.t, err)
	return list.Items
}
