//go:build slow

package deadvalues

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/internal/render"
	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/keytable"
)

type key struct {
	keytable.Key
	sentinel int // five digits that no other key has
}

func documentedKeys(t *testing.T) (keys []key) {
	t.Helper()
	for _, k := range keytable.All(t) {
		if k.Kind != "section" {
			keys = append(keys, key{k, 41000 + len(keys)})
		}
	}
	require.Greater(t, len(keys), 1000)
	return keys
}

var patterns render.Memo[string, *regexp.Regexp]

func (k key) matches(pattern string) bool {
	compiled, _ := patterns.Get(pattern, func() (*regexp.Regexp, error) { return regexp.MustCompile(pattern), nil })
	return compiled.MatchString(k.String())
}

// setting returns a values file that sets the key alone.
func (k key) setting(value any) string {
	for _, name := range slices.Backward(k.Path) {
		value = map[string]any{name: value}
	}
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func (k key) valueIn(values map[string]any) any {
	value, _, _ := unstructured.NestedFieldNoCopy(values, k.Path...)
	return value
}

func chartDefaults(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(harness.ChartDir(), "values.yaml"))
	require.NoError(t, err)
	return string(text)
}
