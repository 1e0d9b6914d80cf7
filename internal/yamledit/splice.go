package yamledit

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A splice is lines to cut out of a text, and lines to put in.
type splice struct {
	text
	isCut    map[int]bool
	inserted map[int][]string // before the line of that number
}

func (t text) splice() splice { return splice{t, map[int]bool{}, map[int][]string{}} }

func (s splice) cut(start, end int) {
	for line := start; line < end; line++ {
		s.isCut[line] = true
	}
}

func (s splice) insert(before int, lines ...string) {
	s.inserted[before] = append(s.inserted[before], lines...)
}

// result leaves out the blank lines that a cut has made needless.
func (s splice) result() (lines []string) {
	followsCut := false
	for i := range len(s.lines) + 1 {
		if len(s.inserted[i]) > 0 {
			lines, followsCut = append(lines, s.inserted[i]...), false
		}
		isAtAStart := len(lines) == 0 || isBlank(lines[len(lines)-1]) || strings.HasSuffix(lines[len(lines)-1], ":")
		switch {
		case i == len(s.lines):
		case s.isCut[i]:
			followsCut = true
		case !isBlank(s.lines[i]):
			lines, followsCut = append(lines, s.lines[i]), false
		case !followsCut || !isAtAStart:
			lines = append(lines, s.lines[i])
		}
	}
	for followsCut && len(lines) > 0 && isBlank(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// remove cuts the entry at a path, or the highest above it that the wanted values lack too. Of the comments within and
// above that entry, those stay that `keeps` wants.
func (s splice) remove(path Path, wanted map[string]any, keeps func(comment string) bool) {
	for depth, e := range s.find(path) {
		if _, stays := Get(wanted, path[:depth]); stays {
			continue
		}
		if s.isCut[e.start] {
			return
		}
		first := e.start
		for first > 0 && (isBlank(s.lines[first-1]) || s.isComment(first-1) && indentOf(s.lines[first-1]) < e.key.Column) {
			first--
		}
		for line := first; line < e.end; line++ {
			if s.isCut[line] || line < e.start && isBlank(s.lines[line]) {
				continue
			}
			if s.isCut[line] = true; s.isComment(line) && keeps(s.lines[line]) {
				// Any deeper, it might become part of a text above it.
				s.insert(line, shifted(s.lines[line:line+1], min(0, e.key.Column-1-indentOf(s.lines[line])))...)
			}
		}
		return
	}
}

// replace puts lines, given from the first column, in the place of an entry. A comment of the entry that they lack
// goes above them.
func (s splice) replace(e entry, lines []string) {
	indent := indentOf(s.lines[e.start])
	old, fresh := join(s.lines[e.start:e.end]), join(lines)
	var comments []string
	for line := e.start; line < e.end; line++ {
		if s.isComment(line) {
			comments = append(comments, strings.TrimSpace(s.lines[line]))
		}
	}
	for _, node := range []*yaml.Node{e.key, e.value} {
		if node != nil {
			visit(node, func(node *yaml.Node) { comments = append(comments, node.LineComment) })
		}
	}
	comments = slices.DeleteFunc(comments, func(c string) bool { return strings.Contains(fresh, c) || !strings.Contains(old, c) })
	s.cut(e.start, e.end)
	s.insert(e.start, shifted(slices.Concat(comments, lines), indent)...)
}

// add puts the lines of a new entry, given from the first column, at a path, and makes the maps above it. The entry
// follows whatever holds the path `near`, or else comes last.
func (s splice) add(path, near Path, lines []string) {
	chain := s.find(path[:len(path)-1])
	depth := len(chain) - 1
	for _, name := range slices.Backward(path[depth : len(path)-1]) {
		lines = append([]string{s.spelling(name) + ":"}, shifted(lines, s.step())...)
	}
	parent := chain[depth]
	siblings := s.children(parent)
	switch {
	case siblings == nil && depth == 0:
		s.insert(parent.end, lines...)
	case siblings == nil: // null or {}
		s.replace(parent, append([]string{s.spelling(parent.key.Value) + ":"}, shifted(lines, s.step())...))
	default:
		previous := siblings[len(siblings)-1]
		if beside := s.find(near); len(beside) > depth+1 && beside[depth].value == parent.value {
			previous = beside[depth+1]
		}
		lines = shifted(lines, previous.key.Column-1)
		if depth == 0 && !s.isCut[previous.start] && s.isSpaced(siblings) {
			lines = append([]string{""}, lines...)
		}
		s.insert(previous.end, lines...)
	}
}

func (t text) isSpaced(siblings []entry) bool {
	return slices.ContainsFunc(siblings[1:], func(e entry) bool { return isBlank(t.lines[t.heading(e)-1]) })
}

// spelling is a key with quotes if it needs them.
func (t text) spelling(name string) string {
	return strings.TrimSuffix(t.print(toNode(name), toNode(0))[0], ": 0")
}
