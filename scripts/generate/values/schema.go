package main

import "strings"

// A schema is a JSON Schema of draft 7, the newest that every Helm 3 reads.
// It holds types alone: choices and ranges are checked in templates, which can name the remedy.
type schema struct {
	Dialect     string            `json:"$schema,omitempty"`
	Ref         string            `json:"$ref,omitempty"`
	Description string            `json:"description,omitempty"`
	Type        []string          `json:"type,omitempty"`
	Examples    []string          `json:"examples,omitempty"`
	Enum        []any             `json:"enum,omitempty"`
	AllOf       []schema          `json:"allOf,omitempty"`
	If          *schema           `json:"if,omitempty"`
	Else        *schema           `json:"else,omitempty"`
	Properties  map[string]schema `json:"properties,omitempty"`
	Definitions shared[schema]    `json:"definitions,omitempty"`
}

func buildSchema(root key) schema {
	document := schema{
		Dialect:     "http://json-schema.org/draft-07/schema#",
		Description: "Values of the argo-cd chart.",
		Definitions: shared[schema]{},
	}
	document.Properties = document.properties(root)
	document.factor()
	return document
}

func (s schema) properties(section key) map[string]schema {
	properties := map[string]schema{}
	for _, child := range section.children {
		property := s.typed(child.rule)
		if child.rule.Kind == sectionKind {
			// With allOf in place of if and else, Helm's message would gain a line that says nothing.
			typed := property
			property = s.define(child.name, schema{If: &schema{Type: []string{"object"}}, Else: &typed, Properties: s.properties(child)})
		}
		property.Description, property.Examples = child.description, child.rule.Choices
		properties[child.name] = property
	}
	return properties
}

func (s schema) define(name string, definition schema) schema {
	return schema{Ref: "#/definitions/" + s.Definitions.add(name, definition)}
}

// typed accepts the types of a rule, and any empty value: files in use have `tolerations: {}` and `resources: []`.
func (s schema) typed(r rule) schema {
	types := jsonTypes(r)
	if types == nil {
		return schema{}
	}
	empty := s.define("empty", schema{Enum: []any{nil, "", false, []any{}, map[string]any{}}})
	// The type comes first, since it is the quicker test and nearly always passes.
	wanted := &schema{Type: types}
	return s.define(strings.Join(types, "-or-"), schema{If: wanted, Else: &schema{If: &empty, Else: wanted}})
}

// jsonTypes is nil where a template gives the better message, or where anything goes.
func jsonTypes(r rule) []string {
	switch {
	case r.Kind == anyKind, r.Choices != nil, r.Truthy, r.Unused:
		return nil
	case r.Kind == namedKind, r.OrList, r.OrMap:
		return []string{"array", "object"}
	}
	return map[kind][]string{
		sectionKind:     {"object"},
		mapKind:         {"object"},
		listKind:        {"array"},
		booleanKind:     {"boolean", "string"},
		integerKind:     {"integer", "string"},
		countOrTextKind: {"integer", "string"},
		textKind:        {"string", "number", "boolean"},
		mapOrTextKind:   {"object", "string"},
	}[r.Kind]
}
