package main

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A subtree with fewer nodes is repeated, because an alias would save little.
const smallestShared = 8

// withAnchors prints YAML with a line for each field, in which a repeated subtree is an alias of its first copy.
// A change to one of Argo CD's types then shows once, and Helm has a fraction of the text to split and store.
func withAnchors(value any) ([]byte, error) {
	var root yaml.Node
	if err := root.Encode(value); err != nil {
		return nil, err
	}
	copies := sharer{byFingerprint: map[string]*original{}}
	copies.share(&root, nil)
	copies.nameAnchors()
	inlineShort(&root)

	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(&root); err != nil {
		return nil, err
	}
	err := encoder.Close()
	return text.Bytes(), err
}

// inlineShort prints `{type: string}` and `[group, kind]` on their key's line, since Helm searches indentation slowly
// for document breaks.
func inlineShort(node *yaml.Node) {
	const longest = 40
	length, nested := 0, false
	for _, child := range node.Content {
		inlineShort(child)
		length, nested = length+len(child.Value), nested || child.Kind != yaml.ScalarNode
	}
	if node.Content != nil && !nested && length <= longest {
		node.Style = yaml.FlowStyle
	}
}

// An original is the first copy of a subtree.
type original struct {
	node    *yaml.Node
	path    []string
	aliases []*yaml.Node
}

type sharer struct {
	byFingerprint map[string]*original
	anchored      []*original
}

// share visits in document order, so that an anchor precedes its aliases.
func (s *sharer) share(parent *yaml.Node, parentPath []string) {
	for i, node := range parent.Content {
		var fingerprint strings.Builder
		if size := describe(node, &fingerprint); size < smallestShared {
			continue
		}
		if parent.Kind != yaml.MappingNode {
			s.share(node, below(parentPath, strconv.Itoa(i)))
			continue
		}
		first, seen := s.byFingerprint[fingerprint.String()]
		if !seen {
			path := below(parentPath, parent.Content[i-1].Value)
			s.byFingerprint[fingerprint.String()] = &original{node: node, path: path}
			s.share(node, path)
			continue
		}
		if first.aliases == nil {
			s.anchored = append(s.anchored, first)
		}
		parent.Content[i] = &yaml.Node{Kind: yaml.AliasNode, Alias: first.node}
		first.aliases = append(first.aliases, parent.Content[i])
	}
}

// below extends a path. The `properties` between a field and its parent would only lengthen the anchors.
func below(path []string, key string) []string {
	if len(path) > 0 && path[len(path)-1] == "properties" {
		path = path[:len(path)-1]
	}
	return append(slices.Clone(path), key)
}

// nameAnchors gives each anchor the shortest end of its path that no other has. Numbers would shift with a new field.
func (s *sharer) nameAnchors() {
	for _, first := range s.anchored {
		length := 1
		for length < len(first.path) && slices.ContainsFunc(s.anchored, func(other *original) bool {
			return other != first && other.name(length) == first.name(length)
		}) {
			length++
		}
		first.node.Anchor = first.name(length)
		for _, alias := range first.aliases {
			alias.Value = first.node.Anchor
		}
	}
}

func (o *original) name(length int) string {
	return strings.Join(o.path[max(0, len(o.path)-length):], "-")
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
