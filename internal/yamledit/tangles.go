package yamledit

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// IsShared tells whether an anchor ties the value at a path to another place, so that an edit would have to undo that.
func (f *File) IsShared(path Path) bool {
	chain := f.find(path)
	last := chain[len(chain)-1]
	isBorrowed := len(chain) <= len(path) && (last.value.Kind == yaml.AliasNode || f.named(last, mergeKey) != nil)
	return isBorrowed || len(anchorsOf(chain, path)) > 0
}

// anchorsOf gives the nodes with an anchor that are above a path or within its value.
func anchorsOf(chain []entry, path Path) map[*yaml.Node]bool {
	anchors := map[*yaml.Node]bool{}
	note := func(node *yaml.Node) {
		if node.Anchor != "" {
			anchors[node] = true
		}
	}
	for _, e := range chain {
		note(e.value)
	}
	if len(chain) > len(path) {
		visit(chain[len(path)].value, note)
	}
	return anchors
}

// untangle rewrites what keeps the lines of a path from being edited alone. The values stay the same.
func (f *File) untangle(path Path) {
	for {
		s := f.splice()
		if !s.untangleOne(path) || slices.Equal(s.result(), f.lines) || !f.adopt(s.result(), f.values) {
			return
		}
	}
}

func (s splice) untangleOne(path Path) (hasFound bool) {
	chain := s.find(path)
	for depth, name := range path[:min(len(path), len(chain))] {
		parent := chain[depth]
		merges, named := s.named(parent, mergeKey), s.named(parent, name)
		switch {
		case len(named) > 1:
			s.commentOut(named[0])
		case !parent.isBlockMap() && target(parent.value).Kind == yaml.MappingNode && (depth == 0 || Pairs(parent.value) != nil):
			s.unfold(parent)
		case merges != nil && Child(&yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{merges[0].key, merges[0].value}}, name) != nil:
			s.replace(merges[0], s.print(merged(parent.value, merges[0].value)...))
		default:
			continue
		}
		return true
	}
	return s.spellOutAliases(chain[0], anchorsOf(chain, path))
}

// commentOut is for a key that a later key of the same name hides.
func (s splice) commentOut(e entry) {
	s.cut(e.start, e.end)
	indent := strings.Repeat(" ", e.key.Column-1)
	for _, line := range s.lines[e.start:e.end] {
		s.insert(e.start, strings.TrimRight(indent+"# "+strings.TrimPrefix(line, indent), " "))
	}
}

// unfold writes a map in block style that is an alias, or stands in braces.
func (s splice) unfold(e entry) {
	block := *e.value
	if block.Kind == yaml.AliasNode {
		block = *spelledOut(e.value)
	}
	block.Style, block.LineComment = 0, ""
	if e.key == nil {
		s.replace(e, s.printMap(&block))
	} else {
		s.replace(e, s.print(e.key, &block))
	}
}

// spellOutAliases puts a copy in the place of each alias of these anchors.
func (s splice) spellOutAliases(parent entry, anchors map[*yaml.Node]bool) (hasFound bool) {
	for _, child := range s.children(parent) {
		if child.isBlockMap() {
			hasFound = s.spellOutAliases(child, anchors) || hasFound
			continue
		}
		hasAlias := false
		value := copied(child.value, func(node *yaml.Node) *yaml.Node {
			if !anchors[node.Alias] {
				return node
			}
			hasAlias = true
			return spelledOut(node)
		})
		switch {
		case !hasAlias:
			continue
		case child.key.Value == mergeKey:
			s.replace(child, s.print(merged(parent.value, child.value)...))
		default:
			s.replace(child, s.print(child.key, value))
		}
		hasFound = true
	}
	return hasFound
}
