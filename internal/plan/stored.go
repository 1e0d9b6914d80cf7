package plan

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/scheme"
	strictjson "sigs.k8s.io/json"
)

// asStored returns copies of two versions of an object, in which two spellings of the same thing are equal.
func asStored(before, after *object) (earlier, later map[string]any) {
	earlier, earlierFits := throughItsType(before)
	later, laterFits := throughItsType(after)
	if !earlierFits || !laterFits { // another project's kind, an unknown field or a ${PLACEHOLDER}
		earlier, later = before.DeepCopy().Object, after.DeepCopy().Object
	}
	for _, fields := range []map[string]any{earlier, later} {
		dropBookkeeping(fields)
		if before.kind == "Secret" {
			fields["data"] = secretEntries(fields)
			delete(fields, "stringData")
		}
		dropDefaults(before.kind, fields)
	}
	return earlier, later
}

// throughItsType drops what Kubernetes takes for absent, such as `hostNetwork: false`, and spells 0.5 CPUs as 500m.
func throughItsType(o *object) (fields map[string]any, fits bool) {
	typed, err := scheme.Scheme.New(o.GroupVersionKind())
	if err != nil {
		return nil, false
	}
	text, _ := json.Marshal(o.Object) // decoded JSON always encodes
	if unknown, err := strictjson.UnmarshalStrict(text, typed); err != nil || len(unknown) > 0 {
		return nil, false
	}
	fields, err = runtime.DefaultUnstructuredConverter.ToUnstructured(typed)
	return fields, err == nil
}

// dropBookkeeping removes what the cluster and its clients add. The namespace is part of an object's key.
func dropBookkeeping(fields map[string]any) {
	delete(fields, "status")
	for _, name := range []string{"namespace", "uid", "resourceVersion", "generation", "creationTimestamp", "managedFields"} {
		unstructured.RemoveNestedField(fields, "metadata", name)
	}
	for _, name := range []string{"kubectl.kubernetes.io/last-applied-configuration", "deployment.kubernetes.io/revision",
		"meta.helm.sh/release-name", "meta.helm.sh/release-namespace"} {
		unstructured.RemoveNestedField(fields, "metadata", "annotations", name)
	}
}

// secretEntries returns a Secret's data and stringData together, as plain text.
func secretEntries(secret map[string]any) map[string]any {
	entries := map[string]any{}
	for _, field := range []string{"data", "stringData"} {
		switch content := secret[field].(type) {
		case nil:
		case map[string]any:
			maps.Copy(entries, content)
			for key, value := range content {
				encoded, isText := value.(string)
				if plain, err := base64.StdEncoding.DecodeString(encoded); field == "data" && isText && err == nil {
					entries[key] = string(plain)
				}
			}
		default: // malformed, but no less secret
			entries[field] = fmt.Sprint(content)
		}
	}
	return entries
}
