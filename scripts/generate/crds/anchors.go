package main

import (
	"bytes"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A subtree with fewer nodes is repeated, because an alias would save little.
const smallestShared = 8

// withAnchors prints YAML in which a repeated subtree is an alias of its first copy.
// That keeps the CRDs small, in the chart and in Helm's release Secret, and quick to render.
func withAnchors(value any) ([]byte, error) {
	var root yaml.Node
	if err := root.Encode(value); err != nil {
		return nil, err
	}
	(&sharer{first: map[string]entry{}, anchors: map[string]int{}}).share(&root)
	flowSchemas(&root)

	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(&root); err != nil {
		return nil, err
	}
	err := encoder.Close()
	return text.Bytes(), err
}

// flowSchemas puts each schema on one line. Indented, it is mostly spaces, which Helm searches slowly for document breaks.
func flowSchemas(parent *yaml.Node) {
	for i, node := range parent.Content {
		if i > 0 && parent.Content[i-1].Value == "openAPIV3Schema" {
			node.Style = yaml.FlowStyle
		} else {
			flowSchemas(node)
		}
	}
}

type entry struct{ key, value *yaml.Node }

type sharer struct {
	first   map[string]entry // by fingerprint
	anchors map[string]int   // how many took their name from a key
}

// share visits in document order, so that an anchor precedes its aliases.
func (s *sharer) share(parent *yaml.Node) {
	for i, node := range parent.Content {
		if node.Kind == yaml.ScalarNode {
			continue
		}
		var fingerprint strings.Builder
		if size := describe(node, &fingerprint); size < smallestShared {
			continue
		}
		if parent.Kind != yaml.MappingNode {
			s.share(node)
			continue
		}
		original, seen := s.first[fingerprint.String()]
		if !seen {
			s.first[fingerprint.String()] = entry{parent.Content[i-1], node}
			s.share(node)
			continue
		}
		if original.value.Anchor == "" {
			original.value.Anchor = s.anchorFor(original.key.Value)
		}
		parent.Content[i] = &yaml.Node{Kind: yaml.AliasNode, Value: original.value.Anchor, Alias: original.value}
	}
}

func (s *sharer) anchorFor(key string) string {
	s.anchors[key]++
	if s.anchors[key] == 1 {
		return key
	}
	return fmt.Sprint(key, "-", s.anchors[key])
}

// describe writes a text that only equal subtrees share, and returns the number of nodes.
func describe(node *yaml.Node, text *strings.Builder) int {
	fmt.Fprintf(text, "%s%q%d", node.Tag, node.Value, len(node.Content))
	size := 1
	for _, child := range node.Content {
		size += describe(child, text)
	}
	return size
}
