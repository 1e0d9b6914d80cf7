package main

// keyTable is the engine's files/keys.json. Templates cannot read values.yaml itself, so the defaults are repeated here.
type keyTable struct {
	Generated string `json:"generated"`
	Defaults  any    `json:"defaults"`
	// Sections are named by their path, such as "server.pdb", so that no new key renames one.
	Sections map[string]object[rule] `json:"sections"`
	// Entries hold the defaults of each block that describes the entries of a map. Its rules are the section "each.<block>".
	Entries map[string]any `json:"entries"`
	// Needs say, by whole key, what must hold for the key to have an effect.
	Needs  object[[]need] `json:"needs"`
	blocks []key
}

func buildKeyTable(root, blocks key) (keyTable, error) {
	table := keyTable{Generated: generatedMark, Defaults: defaults(root), Sections: map[string]object[rule]{},
		Entries: map[string]any{}, blocks: blocks.children}
	table.Sections[root.name] = table.rules(root, "")
	err := scope{section: root}.collectNeeds(nil, &table.Needs)
	return table, err
}

// rules are those of a section's keys. The sections among them are added to the table.
func (t keyTable) rules(section key, prefix string) object[rule] {
	var rules object[rule]
	for _, child := range section.children {
		if child.rule.Kind == sectionKind {
			path := prefix + child.name
			child.rule.Section, t.Sections[path] = path, t.rules(child, path+".")
		}
		for _, block := range t.blocks {
			if block.name == child.rule.Each || block.name == child.rule.Typed {
				path := "each." + block.name
				t.Entries[block.name], t.Sections[path] = defaults(block), t.rules(block, path+".")
			}
		}
		rules.add(child.name, child.rule)
	}
	return rules
}

// defaults are in the form that templates read, where a list or map by name is always a list.
func defaults(k key) any {
	switch k.rule.Kind {
	case namedKind:
		return []any{}
	case sectionKind:
		var values object[any]
		for _, child := range k.children {
			values.add(child.name, defaults(child))
		}
		return values
	}
	return k.value
}
