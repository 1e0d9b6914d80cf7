package yamledit

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func at(key string) Path { return strings.Split(key, ".") }

type editor = func(*File) error

func move(from, to string) editor { return func(f *File) error { return f.Move(at(from), at(to)) } }
func remove(key string) editor    { return func(f *File) error { return f.Delete(at(key)) } }
func set(key string, value any, comment string) editor {
	return func(f *File) error { return f.Set(at(key), value, comment) }
}

func TestAnEditChangesOnlyItsOwnLines(t *testing.T) {
	for name, c := range map[string]struct {
		edit          editor
		before, after string
	}{
		"a move takes its comments and its spelling along": {move("a.old", "b.c.new"),
			"a:\n  keep:   'x'   # why\n\n  # about old\n  old: |  # note\n    # text\n    ${X}\n\nb:\n  other: [1,2]\n",
			"a:\n  keep:   'x'   # why\n\nb:\n  other: [1,2]\n  c:\n    # about old\n    new: |  # note\n      # text\n      ${X}\n"},
		"a rename stays in place": {move("a.old", "a.new"),
			"a:\n  \"old\":\n  - x\n  z: 1\n", "a:\n  new:\n  - x\n  z: 1\n"},
		"a new section follows the section that it came from, in the file's indentation": {move("a.old", "b.new"),
			"a:\n    old: 1\n    x: 2\n\nz: 3\n", "a:\n    x: 2\n\nb:\n    new: 1\n\nz: 3\n"},
		"an emptied map goes, and its comments stay": {remove("a.b.c"),
			"x: 1\n\na:\n  # mine\n  b:\n    c: 1\n\nz: 2\n", "x: 1\n\n# mine\n\nz: 2\n"},
		"an empty map takes a key": {set("a.b", "on", "Why."),
			"a: {}  # nothing yet\nz: 1\n", "# nothing yet\na:\n  # Why.\n  b: \"on\"\nz: 1\n"},
		"a file of comments takes a key":     {set("a.b", 1, ""), "# nothing yet", "# nothing yet\na:\n  b: 1\n"},
		"marks of a document stay around it": {set("b", 2, ""), "---\na: 1\n...\n", "---\na: 1\nb: 2\n...\n"},
		"only the braces on the way open": {move("a.old", "a.new"),
			"a: {old: {x: 1}, y: [2]}\nb: {z: 3}\n", "a:\n  new: {x: 1}\n  y: [2]\nb: {z: 3}\n"},
		"an anchor moves with its value": {move("a.old", "a.new"),
			"a:\n  old: &x 1\nb: *x\n", "a:\n  new: &x 1\nb: *x\n"},
		"an alias outlives its anchor": {remove("a"), "a: &x {k: 1}\nb: [*x]\n", "b: [{k: 1}]\n"},
		"an edit below an anchor does not reach its aliases": {set("a.k", 2, ""),
			"a: &x\n  k: 1\nb: *x\n", "a: &x\n  k: 2\nb:\n  k: 1\n"},
		"a merged key can go": {remove("b.k"),
			"a: &x\n  k: 1\n  l: 2\nb:\n  <<: *x\n  m: 3\n", "a: &x\n  k: 1\n  l: 2\nb:\n  l: 2\n  m: 3\n"},
		"a key that another hid does not come to light": {remove("a"), "a: 1\nb: 2\na: 3\n", "# a: 1\nb: 2\n"},
		"Windows' line ends and mark stay":              {set("b", 2, ""), "\ufeffa: 1\r\n", "\ufeffa: 1\r\nb: 2\r\n"},
		"no change leaves every byte":                   {set("a", 1, "Why."), "\ufeffa:  1\r\nb: 2", "\ufeffa:  1\r\nb: 2"},
	} {
		t.Run(name, func(t *testing.T) {
			file, err := Parse([]byte(c.before))
			require.NoError(t, err)
			require.NoError(t, c.edit(file))
			assert.Equal(t, c.after, string(file.Bytes()))
		})
	}
}

func TestUTF16IsRead(t *testing.T) {
	saved, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte("a: ü\r\n"))
	require.NoError(t, err)
	file, err := Parse(saved)
	require.NoError(t, err)
	assert.Equal(t, map[string]any{"a": "ü"}, file.Values())
}

func TestErrorsNameTheCauseAndQuoteNothing(t *testing.T) {
	for saved, cause := range map[string]string{
		"a: 1\nb: hunter2: x\n":    "line 2",
		"a: *hunter2\n":            "quote any text",
		"a: {{ hunter2 }}\n":       "quote any text",
		"- hunter2\n":              "not a YAML map",
		"a: 1\n---\nb: hunter2\n":  "second YAML document begins at line 2",
		"a: &hunter2 [*hunter2]\n": "invalid YAML",
	} {
		_, err := Parse([]byte(saved))
		require.ErrorContains(t, err, cause)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}

var names = rapid.SampledFrom([]string{"a", "b", "c.d"})

// anyNode draws maps in each style, with comments, anchors, aliases and merges.
func anyNode(t *rapid.T, depth int, anchors *[]*yaml.Node) *yaml.Node {
	chance := func(oneIn int) bool { return rapid.IntRange(1, oneIn).Draw(t, "chance") == oneIn }
	var node *yaml.Node
	switch {
	case depth > 0 && len(*anchors) > 0 && chance(5):
		anchor := rapid.SampledFrom(*anchors).Draw(t, "anchor")
		return &yaml.Node{Kind: yaml.AliasNode, Alias: anchor, Value: anchor.Anchor}
	case depth > 2 || depth > 0 && chance(2):
		node = toNode(rapid.SampledFrom([]any{1, "${X}", "# no comment\n\n  text\n", nil, []any{"x", "y"}, map[string]any{}}).Draw(t, "value"))
	default:
		node = &yaml.Node{Kind: yaml.MappingNode}
		if last := len(*anchors) - 1; last >= 0 && (*anchors)[last].Kind == yaml.MappingNode && chance(3) {
			node.Content = append(node.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: mergeKey},
				&yaml.Node{Kind: yaml.AliasNode, Alias: (*anchors)[last], Value: (*anchors)[last].Anchor})
		}
		for _, name := range rapid.SliceOfNDistinct(names, 1, 3, rapid.ID).Draw(t, "names") {
			node.Content = append(node.Content, toNode(name), anyNode(t, depth+1, anchors))
		}
		if chance(4) {
			node.Style = yaml.FlowStyle
		}
	}
	if depth > 0 && chance(4) {
		node.Anchor = "x" + strings.Repeat("x", len(*anchors))
		*anchors = append(*anchors, node)
	}
	return node
}

// Each edit checks its own result, so this test is about edits that are refused, and about comments.
func TestAnyEditOfAnyFileSucceeds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		written, err := yaml.Marshal(anyNode(t, 0, &[]*yaml.Node{}))
		require.NoError(t, err)
		file, err := Parse([]byte("# first\n" + string(written) + "# last\n"))
		require.NoError(t, err)
		paths := rapid.SliceOfN(names, 1, 3)
		for range 3 {
			path, old := paths.Draw(t, "path"), string(file.Bytes())
			value, isFound := Get(file.Values(), path)
			switch to := append(paths.Draw(t, "to"), "new"); rapid.IntRange(0, 2).Draw(t, "edit") {
			case 0:
				require.NoError(t, file.Delete(path), old)
				_, isFound = Get(file.Values(), path)
				assert.False(t, isFound)
			case 1:
				if slices.ContainsFunc([]Path{path[:len(path)/2], path[:len(path)-1]}, func(above Path) bool {
					parent, _ := Get(file.Values(), above)
					_, isMap := parent.(map[string]any)
					return parent != nil && !isMap
				}) {
					assert.ErrorIs(t, file.Set(path, 1, ""), ErrForm, "a value is not replaced in passing")
					continue
				}
				require.NoError(t, file.Set(path, "two\nlines", "Why."), old)
				value, _ = Get(file.Values(), path)
				assert.Equal(t, "two\nlines", value)
			case 2:
				if parent, _ := Get(file.Values(), to[:1]); isFound && to[0] != path[0] && parent == nil {
					require.NoError(t, file.Move(path, to), old)
					moved, _ := Get(file.Values(), to)
					assert.Equal(t, value, moved)
				}
			}
			assert.Equal(t, 1, strings.Count(string(file.Bytes()), "# first"), old)
			assert.Equal(t, 1, strings.Count(string(file.Bytes()), "# last"), old)
		}
	})
}
