package main

import (
	"reflect"
	"slices"
	"strings"
)

// A schema is a JSON Schema of draft 7, the newest that every Helm 3 reads.
// It holds types alone: choices and ranges are checked in templates, which can name the remedy.
type schema struct {
	Dialect     string            `json:"$schema,omitempty"`
	Comment     string            `json:"$comment,omitempty"`
	Description string            `json:"description,omitempty"`
	Ref         string            `json:"$ref,omitempty"`
	Type        []string          `json:"type,omitempty"`
	Examples    []string          `json:"examples,omitempty"`
	Enum        []any             `json:"enum,omitempty"`
	If          any               `json:"if,omitempty"` // a schema, or true
	Then        *schema           `json:"then,omitempty"`
	Else        *schema           `json:"else,omitempty"`
	Properties  object[schema]    `json:"properties,omitempty"`
	Definitions map[string]schema `json:"definitions,omitempty"`
}

// A schemaBuilder names each definition after the types or the blocks that it holds, so that no new key renames one.
type schemaBuilder struct {
	definitions map[string]schema
	blocks      object[object[schema]] // the properties of each block
}

func buildSchema(root, blocks key) schema {
	builder := schemaBuilder{definitions: map[string]schema{}}
	for _, block := range blocks.children {
		builder.blocks.add(block.name, builder.properties(block))
	}
	return schema{
		Dialect:     "http://json-schema.org/draft-07/schema#",
		Comment:     generatedMark,
		Description: "Values of the argo-cd chart.",
		Properties:  builder.properties(root),
		Definitions: builder.definitions,
	}
}

func (b schemaBuilder) properties(section key) object[schema] {
	var properties object[schema]
	for _, child := range section.children {
		property := b.typed(child.rule)
		if child.rule.Kind == sectionKind {
			property = b.section(property, b.properties(child))
		}
		property.Description, property.Examples = child.description, child.rule.Choices
		properties.add(child.name, property)
	}
	return properties
}

// section refers to one definition for the blocks that it holds unchanged. Helm compiles the schema on every render,
// and with every copy spelled out, that would add a tenth to the render's work.
func (b schemaBuilder) section(typed schema, properties object[schema]) schema {
	var names []string
	var shared object[schema]
	for _, block := range b.blocks {
		if rest := without(properties, block.value); len(rest)+len(block.value) == len(properties) {
			names, shared, properties = append(names, block.name), append(shared, block.value...), rest
		}
	}
	if names != nil {
		// The name holds the type too, since a section that may be a list must not share with one that may not.
		name := strings.Join(names, "-and-") + "-" + strings.TrimPrefix(typed.Ref, definitionsPath)
		typed = b.define(name, extend(typed, shared))
	}
	return extend(typed, properties)
}

func without(properties, others object[schema]) object[schema] {
	return slices.DeleteFunc(slices.Clone(properties), func(property member[schema]) bool {
		return slices.ContainsFunc(others, func(other member[schema]) bool { return reflect.DeepEqual(property, other) })
	})
}

// extend adds properties to a reference. Draft 7 ignores what stands beside $ref, and with allOf in place of an `if`
// that always holds, Helm's message would gain a line that says nothing.
func extend(base schema, properties object[schema]) schema {
	if len(properties) == 0 {
		return base
	}
	return schema{If: true, Then: &base, Properties: properties}
}

const definitionsPath = "#/definitions/"

func (b schemaBuilder) define(name string, definition schema) schema {
	b.definitions[name] = definition
	return schema{Ref: definitionsPath + name}
}

// typed accepts the types of a rule, and any empty value: files in use have `tolerations: {}` and `resources: []`.
func (b schemaBuilder) typed(r rule) schema {
	types := jsonTypes(r)
	if types == nil {
		return schema{}
	}
	empty := b.define("empty", schema{Enum: []any{nil, "", false, []any{}, map[string]any{}}})
	// The type comes first, since it is the quicker test and nearly always passes.
	wanted := &schema{Type: types}
	return b.define(strings.Join(types, "-or-"), schema{If: wanted, Else: &schema{If: &empty, Else: wanted}})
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
