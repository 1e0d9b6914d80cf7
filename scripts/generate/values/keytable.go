package main

// keyTable is files/keys.json. Templates cannot read values.yaml itself, so the defaults are repeated here.
type keyTable struct {
	Defaults any                     `json:"defaults"`
	Sections shared[map[string]rule] `json:"sections"`
}

func buildKeyTable(root key) keyTable {
	table := keyTable{Defaults: defaults(root), Sections: shared[map[string]rule]{}}
	table.addSection(root)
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
