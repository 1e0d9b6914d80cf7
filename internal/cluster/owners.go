package cluster

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
	"sigs.k8s.io/structured-merge-diff/v6/value"
)

// An Edit is a field of a manifest to which someone else has given another value in the cluster.
type Edit struct{ Field, Manager string }

var managedBy = fieldpath.MakePathOrDie("metadata", "labels", "app.kubernetes.io/managed-by")

func fieldsOf(writer metav1.ManagedFieldsEntry) *fieldpath.Set {
	fields := &fieldpath.Set{}
	if writer.FieldsV1 != nil {
		_ = fields.FromJSON(bytes.NewReader(writer.FieldsV1.GetRawBytes())) // The API server wrote it.
	}
	return fields
}

// helmsName is the name under which Helm has written an object. That is the name of its program, which may be any.
func helmsName(live *unstructured.Unstructured) string {
	for _, writer := range live.GetManagedFields() {
		if fieldsOf(writer).Has(managedBy) {
			return writer.Manager
		}
	}
	return "helm"
}

// Edits finds the fields that Helm 4 reports as conflicts, and that Helm 3 sets back.
func Edits(manifest, live *unstructured.Unstructured) (edits []Edit) {
	helm := helmsName(live)
	for _, writer := range live.GetManagedFields() {
		if writer.Manager == helm || writer.Subresource == "status" {
			continue
		}
		for path := range fieldsOf(writer).Leaves().All() {
			wanted, actual := resolve(manifest.Object, path), resolve(live.Object, path)
			if text, isText := wanted.(string); isText && manifest.GetKind() == "Secret" && text == "" {
				continue // It stands beside an entry of stringData.
			}
			if wanted != nil && !covers(actual, wanted) {
				edits = append(edits, Edit{strings.TrimPrefix(path.String(), "."), writer.Manager})
			}
		}
	}
	return edits
}

// covers tells whether a live value has all that a manifest gives it. The API server may have added defaults.
func covers(actual, wanted any) bool {
	switch wanted := wanted.(type) {
	case map[string]any:
		fields, _ := actual.(map[string]any)
		for name, field := range wanted {
			if !covers(fields[name], field) {
				return false
			}
		}
		return true
	case []any:
		items, _ := actual.([]any)
		return slices.EqualFunc(items, wanted, covers)
	}
	return fmt.Sprint(actual) == fmt.Sprint(wanted)
}

// resolve returns nil where an object has no such field.
func resolve(node any, path fieldpath.Path) any {
	for _, step := range path {
		fields, _ := node.(map[string]any)
		items, _ := node.([]any)
		node = nil
		if step.FieldName != nil {
			node = fields[*step.FieldName]
		} else if i := slices.IndexFunc(items, func(item any) bool { return hasKey(item, step.Key) }); i >= 0 {
			node = items[i]
		}
	}
	return node
}

// hasKey takes a field of the key that a manifest leaves out, such as a port's protocol, for its default.
func hasKey(item any, key *value.FieldList) bool {
	fields, isMap := item.(map[string]any)
	return isMap && key != nil && !slices.ContainsFunc(*key, func(part value.Field) bool {
		return fields[part.Name] != nil && !covers(fields[part.Name], part.Value.Unstructured())
	})
}
