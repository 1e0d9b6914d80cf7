package yamledit

import (
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	helmyaml "sigs.k8s.io/yaml"
)

// Node gives a value as it is written, so that Set can put it or its parts elsewhere with their quotes and comments.
// It is nil if there is no such value.
func (f *File) Node(path Path) *yaml.Node {
	node := f.root
	for _, name := range path {
		if node = Child(node, name); node == nil {
			return nil
		}
	}
	return node
}

// Child gives the value of a map's key, or nil.
func Child(node *yaml.Node, name string) (value *yaml.Node) {
	pairs := Pairs(node)
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i].Value == name {
			value = pairs[i+1]
		}
	}
	return value
}

// Items gives those of a list.
func Items(node *yaml.Node) []*yaml.Node {
	if node == nil || target(node).Kind != yaml.SequenceNode {
		return nil
	}
	return target(node).Content
}

// Pairs gives each key of a map and then its value, with those that `<<` merges in.
func Pairs(node *yaml.Node) (pairs []*yaml.Node) {
	if node == nil || target(node).Kind != yaml.MappingNode {
		return nil
	}
	node = target(node)
	for i := 0; i < len(node.Content); i += 2 {
		if key, value := node.Content[i], node.Content[i+1]; key.Value == mergeKey {
			pairs = append(pairs, merged(node, value)...)
		} else {
			pairs = append(pairs, key, value)
		}
	}
	return pairs
}

const mergeKey = "<<"

// merged gives copies of the pairs that a map gets from the value of its `<<`.
func merged(parent, sources *yaml.Node) (pairs []*yaml.Node) {
	taken := map[string]bool{}
	for i := 0; i < len(parent.Content); i += 2 {
		taken[parent.Content[i].Value] = true
	}
	for _, source := range append([]*yaml.Node{sources}, Items(sources)...) {
		for pair := range slices.Chunk(Pairs(source), 2) {
			if !taken[pair[0].Value] {
				taken[pair[0].Value] = true
				pairs = append(pairs, spelledOut(pair[0]), spelledOut(pair[1]))
			}
		}
	}
	return pairs
}

func target(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func visit(node *yaml.Node, do func(*yaml.Node)) {
	do(node)
	for _, child := range node.Content {
		visit(child, do)
	}
}

// copied gives a deep copy, with each node replaced by what `replace` gives for it.
func copied(node *yaml.Node, replace func(*yaml.Node) *yaml.Node) *yaml.Node {
	duplicate := *replace(node)
	duplicate.Content = slices.Clone(duplicate.Content)
	for i, child := range duplicate.Content {
		duplicate.Content[i] = copied(child, replace)
	}
	return &duplicate
}

// spelledOut gives a copy with no anchor and no alias.
func spelledOut(node *yaml.Node) *yaml.Node {
	return copied(node, func(node *yaml.Node) *yaml.Node {
		plain := *target(node)
		plain.Anchor, plain.HeadComment, plain.LineComment = "", node.HeadComment, node.LineComment
		return &plain
	})
}

// toNode takes what JSON has, and nodes anywhere within it.
func toNode(value any) *yaml.Node {
	node := &yaml.Node{}
	switch value := value.(type) {
	case *yaml.Node:
		return value
	case []any:
		node.Kind = yaml.SequenceNode
		for _, item := range value {
			node.Content = append(node.Content, toNode(item))
		}
	case map[string]any:
		node.Kind = yaml.MappingNode
		for _, name := range slices.Sorted(maps.Keys(value)) {
			node.Content = append(node.Content, toNode(name), toNode(value[name]))
		}
	default:
		_ = node.Encode(value) // Only channels and functions fail.
	}
	return node
}

// meaning is what Helm reads from a node.
func meaning(node *yaml.Node) (value any, err error) {
	written, err := yaml.Marshal(spelledOut(node))
	if err == nil {
		err = helmyaml.Unmarshal(written, &value)
	}
	return value, err
}

// print gives the lines of keys and their values, from the first column.
func (t text) print(pairs ...*yaml.Node) []string {
	return t.printMap(&yaml.Node{Kind: yaml.MappingNode, Content: pairs})
}

func (t text) printMap(node *yaml.Node) []string {
	node = copied(node, func(node *yaml.Node) *yaml.Node { return node })
	visit(node, func(node *yaml.Node) {
		node.FootComment = "" // The parser takes it from lines that may not be the node's.
		if node.Tag == "!!merge" {
			node.Tag = ""
		}
	})
	if len(node.Content) == 0 {
		return nil
	}
	// A comment above a value's first line would stand between the key and the value.
	node.HeadComment, node.Content[0].HeadComment, node.Content[1].HeadComment = "", "", ""
	var written strings.Builder
	encoder := yaml.NewEncoder(&written)
	encoder.SetIndent(t.step())
	_ = encoder.Encode(node) // What it could not write does not pass adopt.
	return strings.Split(strings.TrimSuffix(written.String(), "\n"), "\n")
}
