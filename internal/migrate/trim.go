package migrate

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"example.com/argo-cd-chart/internal/yamledit"
)

// trim takes out of a pasted values.yaml what its owner did not change.
func (m *migration) trim() {
	if m.Old.Defaults == nil {
		if isPasted(m.values(), keys().Defaults) {
			m.account.leave("The file", "it looks like a pasted values.yaml. Pass its chart with --from-chart, to trim it to what you changed")
		}
		return
	}
	if !isPasted(m.values(), m.Old.Defaults) {
		return
	}
	var paths [][]string
	for _, path := range restated(m.values(), m.Old.Defaults, nil) {
		if path = slices.Concat(m.prefix, path); !m.file.IsShared(path) {
			paths = append(paths, path)
		}
	}
	m.change("The pasted defaults", func() {
		if m.failure = m.file.Trim(paths, m.isOwnersComment); len(paths) > 0 {
			m.account.Removed = append(m.account.Removed, fmt.Sprintf("%d keys that only repeat the defaults of %s", len(paths), m.Old))
		}
	})
}

func (m *migration) isOwnersComment(line string) bool {
	return m.Old.DefaultsText != "" && !strings.Contains(m.Old.DefaultsText, strings.TrimSpace(line))
}

// isPasted goes by empty defaults, such as `podLabels: {}`. People repeat other defaults on purpose, but never many of these.
func isPasted(values, defaults map[string]any) bool {
	const many = 20
	empty := 0
	for _, path := range restated(values, defaults, nil) {
		if value, _ := yamledit.Get(values, path); isEmpty(value) {
			empty++
		}
	}
	return empty >= many
}

// restated finds the values that equal their defaults. Helm merges maps, and takes a list as a whole.
func restated(values, defaults map[string]any, above []string) (paths [][]string) {
	for name, value := range values {
		path := append(slices.Clone(above), name)
		byDefault, hasDefault := defaults[name]
		children, _ := value.(map[string]any)
		if theirDefaults, isMap := byDefault.(map[string]any); isMap && len(children) > 0 {
			paths = append(paths, restated(children, theirDefaults, path)...)
		} else if hasDefault && reflect.DeepEqual(value, byDefault) {
			paths = append(paths, path)
		}
	}
	return paths
}
