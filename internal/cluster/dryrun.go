package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"

	jsonpatch "github.com/evanphx/json-patch/v5"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"k8s.io/client-go/kubernetes/scheme"
)

// An Upgrade says how Helm will write.
type Upgrade struct {
	Release                                   string
	ServerSide, ForceConflicts, TakeOwnership bool
	Replaces                                  bool // each object whole, as with --force
}

// ImportProblem says why Helm will not take an object that exists into a release, or is empty.
func (c *Client) ImportProblem(upgrade Upgrade, live *unstructured.Unstructured) string {
	marks := live.GetAnnotations()
	release, namespace := marks["meta.helm.sh/release-name"], marks["meta.helm.sh/release-namespace"]
	switch {
	case upgrade.TakeOwnership:
	case release == "" || live.GetLabels()["app.kubernetes.io/managed-by"] != "Helm":
		return "exists, and Helm cannot import it since it did not make it"
	case release != upgrade.Release || namespace != c.Namespace:
		return fmt.Sprintf("exists, and Helm cannot import it since it belongs to the release %s in %s", release, namespace)
	}
	return ""
}

// DryRun sends the request that Helm will send for an object, and returns what the API server would store.
// The earlier manifest and the live object may be nil.
func (c *Client) DryRun(ctx context.Context, upgrade Upgrade, earlier, later, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	resource, _, err := c.resourceOf(later)
	if err != nil {
		return nil, err
	}
	dryRun, later := []string{metav1.DryRunAll}, c.withOwner(upgrade, later)
	switch {
	case live == nil && upgrade.ServerSide:
		return resource.Apply(ctx, later.GetName(), later, metav1.ApplyOptions{DryRun: dryRun, FieldManager: "helm"})
	case live == nil:
		return resource.Create(ctx, later, metav1.CreateOptions{DryRun: dryRun})
	case upgrade.ServerSide:
		return resource.Apply(ctx, later.GetName(), later, metav1.ApplyOptions{DryRun: dryRun, FieldManager: helmsName(live), Force: upgrade.ForceConflicts})
	case upgrade.Replaces:
		later.SetResourceVersion(live.GetResourceVersion())
		return resource.Update(ctx, later, metav1.UpdateOptions{DryRun: dryRun})
	case earlier == nil:
		earlier = later
	}
	patch, kind, err := clientSidePatch(earlier, later, live)
	if err != nil {
		return nil, err
	}
	return resource.Patch(ctx, later.GetName(), kind, patch, metav1.PatchOptions{DryRun: dryRun})
}

// withOwner adds the marks by which Helm knows its objects.
func (c *Client) withOwner(upgrade Upgrade, object *unstructured.Unstructured) *unstructured.Unstructured {
	labels := map[string]string{}
	maps.Copy(labels, object.GetLabels())
	labels["app.kubernetes.io/managed-by"] = "Helm"
	annotations := map[string]string{"meta.helm.sh/release-name": upgrade.Release, "meta.helm.sh/release-namespace": c.Namespace}
	maps.Copy(annotations, object.GetAnnotations())

	object = object.DeepCopy()
	object.SetLabels(labels)
	object.SetAnnotations(annotations)
	return object
}

// clientSidePatch is a three-way merge for Kubernetes' own kinds. For others, Helm compares only its two manifests.
func clientSidePatch(earlier, later, live *unstructured.Unstructured) ([]byte, types.PatchType, error) {
	was, earlierErr := json.Marshal(earlier)
	wanted, laterErr := json.Marshal(later)
	is, liveErr := json.Marshal(live)
	if err := errors.Join(earlierErr, laterErr, liveErr); err != nil {
		return nil, "", err
	}
	typed, err := scheme.Scheme.New(later.GroupVersionKind())
	if err != nil {
		patch, err := jsonpatch.CreateMergePatch(was, wanted)
		return patch, types.MergePatchType, err
	}
	rules, err := strategicpatch.NewPatchMetaFromStruct(typed)
	if err != nil {
		return nil, "", err
	}
	patch, err := strategicpatch.CreateThreeWayMergePatch(was, wanted, is, rules, true)
	return patch, types.StrategicMergePatchType, err
}
