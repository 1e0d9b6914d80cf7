package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A key is one key of values.yaml: a section of further keys, or a value with a default.
type key struct {
	name        string
	description string
	rule        rule
	value       any
	children    []key
}

// parse reads values.yaml, or the blocks that are copied into it. The file's name is for messages.
func parse(file, source string) (key, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(withoutMarkers(source)), &document); err != nil {
		return key{}, fmt.Errorf("%s: %w", file, err)
	}
	if len(document.Content) == 0 {
		return key{}, fmt.Errorf("%s is empty", file)
	}
	children, err := parseSection(file, document.Content[0])
	return key{name: "root", rule: rule{Kind: sectionKind}, children: children}, err
}

func parseSection(file string, mapping *yaml.Node) ([]key, error) {
	var keys []key
	for pair := range slices.Chunk(mapping.Content, 2) {
		parsed, err := parseKey(file, pair[0], pair[1])
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(keys, func(k key) bool { return k.name == parsed.name }) {
			return nil, fmt.Errorf("%s:%d: %s: the section has this key already. Remove one of the two", file, pair[0].Line, parsed.name)
		}
		keys = append(keys, parsed)
	}
	return keys, nil
}

// parseKey follows helm-docs: "# --" describes a value, even one that is a map. "##" describes a section.
func parseKey(file string, name, value *yaml.Node) (key, error) {
	fail := func(err error) (key, error) {
		return key{}, fmt.Errorf("%s:%d: %s: %w", file, name.Line, name.Value, err)
	}
	parsed := key{name: name.Value, description: description(name.HeadComment)}
	switch {
	case strings.HasPrefix(name.HeadComment, "# -- "):
		if err := value.Decode(&parsed.value); err != nil {
			return fail(err)
		}
		parsed.rule = ruleFor(parsed.value)
	case strings.HasPrefix(name.HeadComment, "## ") && value.Kind == yaml.MappingNode:
		children, err := parseSection(file, value)
		if err != nil {
			return key{}, err
		}
		parsed.children, parsed.rule = children, rule{Kind: sectionKind}
	default:
		return fail(errors.New(`describe it in the line above: "# -- text" for a value, "## text" for a section`))
	}
	if err := parsed.rule.applyHints(name.LineComment + value.LineComment); err != nil {
		return fail(err)
	}
	if parsed.rule.Unused {
		reason, saysWhy := strings.CutPrefix(parsed.description, "No effect: ")
		if !saysWhy {
			return fail(errors.New(`start its description with "No effect: " and the reason, which its warning repeats`))
		}
		parsed.rule.Advice = strings.TrimSuffix(reason, ".")
	}
	return parsed, nil
}

func description(comment string) string {
	var words []string
	for line := range strings.Lines(comment) {
		if !strings.HasPrefix(line, "# @") {
			words = append(words, strings.Fields(strings.TrimPrefix(strings.TrimLeft(line, "#"), " --"))...)
		}
	}
	return strings.Join(words, " ")
}
