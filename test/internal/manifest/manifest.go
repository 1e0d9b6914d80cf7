// Package manifest reads the output of other programs, such as the Helm binaries and kustomize.
package manifest

import (
	"errors"
	"io"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"

	"example.com/argo-cd-chart/dev/upstream"
)

// Objects holds decoded objects by "Kind/name".
type Objects map[string]map[string]any

// Decode reads a YAML stream with kubectl's decoder.
func Decode(t *testing.T, stream io.Reader) Objects {
	t.Helper()
	objects := Objects{}
	decoder := utilyaml.NewYAMLOrJSONDecoder(stream, 4096)
	for {
		var object map[string]any
		err := decoder.Decode(&object)
		if errors.Is(err, io.EOF) {
			return objects
		}
		require.NoError(t, err)
		if object != nil {
			objects[object["kind"].(string)+"/"+object["metadata"].(map[string]any)["name"].(string)] = object
		}
	}
}

// AssertArgoCDsOwnCRDs compares the CRDs among the objects with those that Argo CD publishes, descriptions aside.
func AssertArgoCDsOwnCRDs(t *testing.T, objects Objects) {
	t.Helper()
	for _, singular := range []string{"application", "applicationset", "appproject"} {
		var theirs map[string]any
		require.NoError(t, upstream.ReadYAML("manifests/crds/"+singular+"-crd.yaml", &theirs))
		dropDescriptions(theirs)
		id := "CustomResourceDefinition/" + singular + "s.argoproj.io"
		assert.True(t, reflect.DeepEqual(theirs["spec"], objects[id]["spec"]), "%s differs from Argo CD's own; run `make generate`", id)
	}
}

// dropDescriptions spares the schemas of fields that are named description.
func dropDescriptions(node any) {
	switch node := node.(type) {
	case []any:
		for _, item := range node {
			dropDescriptions(item)
		}
	case map[string]any:
		if _, isText := node["description"].(string); isText {
			delete(node, "description")
		}
		for _, child := range node {
			dropDescriptions(child)
		}
	}
}
