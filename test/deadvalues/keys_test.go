//go:build deadvalues

package deadvalues

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/engine"
)

// A rule is what files/keys.json, which is generated from values.yaml, says of a key.
type rule struct {
	Kind, Section, Items, Format string
	Choices, ID                  []string
	Max                          int
	Unused                       bool
}

type key struct {
	rule
	path     []string
	sentinel int // five digits that no other key has
}

func (k key) String() string { return strings.Join(k.path, ".") }

var patterns engine.Memo[string, *regexp.Regexp]

func (k key) matches(pattern string) bool {
	compiled, _ := patterns.Get(pattern, func() (*regexp.Regexp, error) { return regexp.MustCompile(pattern), nil })
	return compiled.MatchString(k.String())
}

func documentedKeys(t *testing.T) []key {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(harness.ChartDir(), "files", "keys.json"))
	require.NoError(t, err)
	var table struct{ Sections map[string]map[string]rule }
	require.NoError(t, json.Unmarshal(text, &table))

	var keys []key
	var walk func(section string, path []string)
	walk = func(section string, path []string) {
		for _, name := range slices.Sorted(maps.Keys(table.Sections[section])) {
			rule, path := table.Sections[section][name], append(slices.Clone(path), name)
			if rule.Kind == "section" {
				walk(rule.Section, path)
			} else {
				keys = append(keys, key{rule, path, 41000 + len(keys)})
			}
		}
	}
	walk("root", nil)
	require.Greater(t, len(keys), 1000)
	return keys
}

// setting returns a values file that sets the key alone.
func (k key) setting(value any) string {
	for _, name := range slices.Backward(k.path) {
		value = map[string]any{name: value}
	}
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func (k key) valueIn(values map[string]any) any {
	value, _, _ := unstructured.NestedFieldNoCopy(values, k.path...)
	return value
}

func chartDefaults(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(harness.ChartDir(), "values.yaml"))
	require.NoError(t, err)
	return string(text)
}
