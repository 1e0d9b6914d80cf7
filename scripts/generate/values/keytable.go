package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
)

// keyTable is files/keys.json. Templates cannot read values.yaml itself, so the defaults are repeated here.
type keyTable struct {
	Defaults any                     `json:"defaults"`
	Sections shared[map[string]rule] `json:"sections"`
}

func buildKeyTable(root key) keyTable {
	table := keyTable{Defaults: defaults(root), Sections: shared[map[string]rule]{}}
	rules := table.Sections[table.addSection(root)]
	for _, child := range root.children {
		if top := rules[child.name]; top.Kind == sectionKind {
			top.Untouched = slices.Compact([]string{digest(asGiven(child, true)), digest(asGiven(child, false))})
			rules[child.name] = top
		}
	}
	return table
}

func (t keyTable) addSection(section key) string {
	rules := map[string]rule{}
	for _, child := range section.children {
		if child.rule.Kind == sectionKind {
			child.rule.Section = t.addSection(child)
		}
		rules[child.name] = child.rule
	}
	return t.Sections.add(section.name, rules)
}

// defaults are in the form that templates read, where a list or map by name is always a list.
func defaults(k key) any {
	switch k.rule.Kind {
	case namedKind:
		return []any{}
	case sectionKind:
		values := map[string]any{}
		for _, child := range k.children {
			values[child.name] = defaults(child)
		}
		return values
	}
	return k.value
}

// asGiven is what Helm passes for a key that the user left alone. Helm 4 drops the nulls.
// Its digest lets templates skip the section, which those nulls keep from being equal to its defaults.
func asGiven(k key, keepNulls bool) any {
	if k.rule.Kind != sectionKind {
		return k.value
	}
	values := map[string]any{}
	for _, child := range k.children {
		if value := asGiven(child, keepNulls); value != nil || keepNulls {
			values[child.name] = value
		}
	}
	return values
}

func digest(value any) string {
	text, _ := json.Marshal(value) // It was read from YAML, so it has a JSON form.
	return fmt.Sprintf("%x", sha256.Sum256(text))
}
