package doctor

import (
	"fmt"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/release/common"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/internal/diff"
	"example.com/argo-cd-chart/internal/report"
)

// checkLeftovers finds what a failed revision has added, and an upgrade with no rollback before it has left in place.
// No later revision knows of it, so neither an upgrade nor a rollback removes it now.
func (d *Diagnosis) checkLeftovers() {
	var failures []map[string]*unstructured.Unstructured
	for _, revision := range d.History {
		if revision.Info.Status == common.StatusFailed && revision != d.History.Last() {
			failures = append(failures, objectsOf(revision))
		}
	}
	for _, object := range d.Objects {
		var left []string
		for _, objects := range failures {
			left = withNew(left, d.leftOf(objects[object.id()], object))
		}
		if len(left) == 0 {
			continue
		}
		f := finding{id: "revision-leftover", objects: []string{object.id()},
			problem: fmt.Sprintf("%s still has what a failed revision added, and the values lack: %s", object.id(), report.Some(left)),
			remedy:  "Helm will not remove that. Remove it with: " + d.kubectl("edit", strings.ToLower(object.id()))}
		if ill := d.brokenAmong(object.id()); len(ill) > 0 {
			d.join(ill[0], f)
			ill[0].Remedy = withFirstStep(f.remedy, ill[0].Remedy)
		} else {
			d.atRisk(f)
		}
	}
}

func (d *Diagnosis) leftOf(failed *unstructured.Unstructured, object Object) []string {
	live, ofLastRevision := additions(object.Manifest, object.Live), []string(nil)
	if i := slices.IndexFunc(d.objectsOfFailure(), func(o *unstructured.Unstructured) bool { return idOf(o) == object.id() }); i >= 0 {
		ofLastRevision = additions(object.Manifest, d.objectsOfFailure()[i]) // A rollback removes these.
	}
	return slices.DeleteFunc(additions(object.Manifest, failed), func(path string) bool {
		return !slices.Contains(live, path) || slices.Contains(ofLastRevision, path)
	})
}

// additions names the containers, variables, volumes and settings that only the second object has. Any other field may
// be a default of the API server's.
func additions(object, other *unstructured.Unstructured) (paths []string) {
	if other == nil || !slices.Contains([]string{"Deployment", "StatefulSet", "ConfigMap"}, object.GetKind()) {
		return nil
	}
	for _, change := range diff.Between(object.Object, other.Object) {
		_, isList := change.After.([]any)
		isOfPods := strings.HasPrefix(change.Path, "spec.template.spec.") && (isList || strings.HasSuffix(change.Path, "]"))
		if change.Before == nil && (isOfPods || strings.HasPrefix(change.Path, "data.")) {
			paths = append(paths, change.Path)
		}
	}
	return paths
}
