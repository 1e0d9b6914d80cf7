package yamledit

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// An entry is a key of a map in block style, with its value. The file itself is an entry with no key.
type entry struct {
	key, value *yaml.Node
	start, end int // its lines, with the comments that are indented below it
}

func (e entry) isBlockMap() bool {
	return e.value.Kind == yaml.MappingNode && e.value.Style&yaml.FlowStyle == 0
}

var documentMark = regexp.MustCompile(`^(---|\.\.\.)\s*(#.*)?$`)

func (t text) children(parent entry) (children []entry) {
	if !parent.isBlockMap() {
		return nil
	}
	nodes := parent.value.Content
	for i := 0; i < len(nodes); i += 2 {
		child := entry{nodes[i], nodes[i+1], nodes[i].Line - 1, parent.end}
		if i+2 < len(nodes) {
			child.end = nodes[i+2].Line - 1
		}
		for child.end > child.start+1 {
			last := t.lines[child.end-1]
			isOfTheNext := t.isComment(child.end-1) && indentOf(last) < child.key.Column
			if !isBlank(last) && !isOfTheNext && !documentMark.MatchString(last) {
				break
			}
			child.end--
		}
		children = append(children, child)
	}
	return children
}

// find gives the file and then the entries along a path, as far as maps in block style have them.
func (t text) find(path Path) []entry {
	chain := []entry{{value: t.root, end: len(t.lines)}}
	for _, name := range path {
		named := t.named(chain[len(chain)-1], name)
		if named == nil {
			break
		}
		chain = append(chain, named[len(named)-1])
	}
	return chain
}

// named gives several entries if a map repeats a key. Helm takes the last.
func (t text) named(parent entry, name string) (named []entry) {
	for _, child := range t.children(parent) {
		if child.key.Value == name {
			named = append(named, child)
		}
	}
	return named
}

// heading is the first line of the comment that stands right above an entry.
func (t text) heading(e entry) int {
	first := e.start
	for first > 0 && t.isComment(first-1) && indentOf(t.lines[first-1]) == e.key.Column-1 {
		first--
	}
	return first
}

// step is by how much the file indents.
func (t text) step() int {
	for _, top := range t.children(t.find(nil)[0]) {
		if children := t.children(top); children != nil {
			return children[0].key.Column - top.key.Column
		}
	}
	return 2
}

func (t text) isComment(line int) bool {
	return !t.inBlock[line] && strings.HasPrefix(strings.TrimSpace(t.lines[line]), "#")
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }
func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// shifted indents lines further, or less if the number is negative.
func shifted(lines []string, by int) []string {
	lines = slices.Clone(lines)
	for i, line := range lines {
		if line != "" {
			lines[i] = strings.Repeat(" ", max(indentOf(line)+by, 0)) + strings.TrimLeft(line, " ")
		}
	}
	return lines
}
