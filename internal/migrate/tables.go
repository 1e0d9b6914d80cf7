package migrate

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/charts"
)

func table[Table any](path string) func() Table {
	return sync.OnceValue(func() (table Table) {
		text, _ := charts.Files.ReadFile("argo-cd/" + path)
		_ = yaml.Unmarshal(text, &table) // Every render reads the same file.
		return table
	})
}

// A rule is what the chart knows of one of its keys.
type rule struct {
	Kind, Section, Advice string
	Open, Unused          bool
}

// A removedKey is an entry of removed-keys.yaml, which describes the fields.
type removedKey struct {
	To, Advice, Until, Holds string
	Parts                    map[string]string
	Rewrite                  bool
}

var (
	thisChart = table[struct{ AppVersion string }]("Chart.yaml")
	traits    = table[map[string]any]("charts/engine/files/traits.yaml")
	keys      = table[struct {
		Defaults map[string]any
		Sections map[string]map[string]rule
	}]("charts/engine/files/keys.json")
)

func components() []string { return slices.Sorted(maps.Keys(traits())) }

// removedKeys has "*." spelt out for each component, unless the component has an entry of its own.
var removedKeys = sync.OnceValue(func() map[string]removedKey {
	all := table[map[string]removedKey]("charts/engine/files/removed-keys.yaml")()
	for pattern, entry := range maps.Clone(all) {
		if !strings.HasPrefix(pattern, "*.") {
			continue
		}
		delete(all, pattern)
		for _, component := range components() {
			key, own := component+pattern[1:], entry
			if _, hasOwn := all[key]; !hasOwn {
				own.To = strings.Replace(entry.To, "*", component, 1)
				all[key] = own
			}
		}
	}
	return all
})

func defaultOf(key string) any {
	value, _ := lookUp(keys().Defaults, key)
	return value
}

// ruleOf has no Kind for a key that the chart does not read.
func ruleOf(key string) rule {
	found := rule{Kind: "section", Section: "root"}
	for _, name := range pathOf(key) {
		child := keys().Sections[found.Section][name]
		if child.Kind == "" && found.Open {
			return rule{Kind: "any"}
		}
		found = child
	}
	return found
}

// canHold tells whether a value is a map, a list or a single value, as the rule wants.
func (r rule) canHold(value any) bool {
	kinds := []string{"any", "boolean", "integer", "text", "countOrText", "mapOrText"}
	switch value.(type) {
	case map[string]any:
		kinds = []string{"any", "section", "map", "named", "mapOrText"}
	case []any:
		kinds = []string{"any", "list", "named"}
	}
	return slices.Contains(kinds, r.Kind)
}

// eachKey visits the keys that the chart's sections have among some values, but not the sections themselves.
func eachKey(values map[string]any, section string, visit func(key string, value any)) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		key := strings.TrimPrefix(section+"."+keyOf(name), ".")
		children, isMap := values[name].(map[string]any)
		switch kind := ruleOf(key).Kind; {
		case kind == "section" && isMap:
			eachKey(children, key, visit)
		case kind != "":
			visit(key, values[name])
		}
	}
}
