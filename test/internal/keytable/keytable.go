// Package keytable reads the engine's files/keys.json, which is generated from values.yaml.
package keytable

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
)

// A Key is a section or a value, with its rule.
type Key struct {
	Path                         []string
	Default                      any
	Kind, Section, Format, Items string
	Choices, ID                  []string
	Max                          int
	Unused, Truthy               bool
	Decides, PassedOn            bool
}

func (k Key) String() string { return strings.Join(k.Path, ".") }

// All lists every key, in a fixed order.
func All(t *testing.T) []Key {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(harness.EngineDir(), "files", "keys.json"))
	require.NoError(t, err)
	var table struct {
		Defaults map[string]any
		Sections map[string]map[string]Key
	}
	require.NoError(t, json.Unmarshal(text, &table))

	var keys []Key
	var walk func(parent Key)
	walk = func(parent Key) {
		for _, name := range slices.Sorted(maps.Keys(table.Sections[parent.Section])) {
			k := table.Sections[parent.Section][name]
			k.Path, k.Default = append(slices.Clone(parent.Path), name), parent.Default.(map[string]any)[name]
			keys = append(keys, k)
			walk(k)
		}
	}
	walk(Key{Section: "root", Default: table.Defaults})
	return keys
}
