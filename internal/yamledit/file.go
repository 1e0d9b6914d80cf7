// Package yamledit changes keys of a YAML file, and leaves every other line as it is. The parser gives the places, the
// edit is made in the text, and the result is read again as Helm reads it. An edit that has any other effect is refused.
package yamledit

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	helmyaml "sigs.k8s.io/yaml"
)

// A Path is the keys from the top of the file down to a value.
type Path = []string

// A File is one YAML map. A copy of it is a snapshot.
type File struct {
	text
	saved    []byte
	isEdited bool
}

// A text is the lines of a file, and what they mean. It never changes.
type text struct {
	lines   []string
	root    *yaml.Node
	values  map[string]any
	inBlock map[int]bool // the lines of block scalars
}

const byteOrderMark = "\ufeff"

// Parse reads a file. Its errors never quote the file, which may hold a password.
func Parse(saved []byte) (*File, error) {
	whole, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(saved))
	if err != nil {
		return nil, err
	}
	var lines []string
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(whole)) {
		lines = append(lines, strings.TrimSuffix(line, "\n"))
	}
	parsed, err := parse(lines)
	return &File{text: parsed, saved: saved}, err
}

// Bytes gives the file with the line ends and the byte order mark that it came with.
func (f *File) Bytes() []byte {
	if !f.isEdited {
		return f.saved
	}
	whole := join(f.lines)
	if bytes.Contains(f.saved, []byte("\r\n")) {
		whole = strings.ReplaceAll(whole, "\n", "\r\n")
	}
	if bytes.HasPrefix(f.saved, []byte(byteOrderMark)) {
		whole = byteOrderMark + whole
	}
	return []byte(whole)
}

// Values gives what Helm reads. The caller must not change it.
func (f *File) Values() map[string]any { return f.values }

func join(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return strings.Join(lines, "\n") + "\n"
}

// Of the parser's errors, only these are fixed sentences.
var syntaxError = regexp.MustCompile(`^yaml: (line \d+: .*)$`)

func parse(lines []string) (text, error) {
	t := text{lines: lines, root: &yaml.Node{Kind: yaml.MappingNode, Column: 1}, inBlock: map[int]bool{}}
	whole := []byte(join(lines))
	decoder := yaml.NewDecoder(bytes.NewReader(whole))
	for isFirst := true; ; isFirst = false {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return t, invalid(err)
		}
		switch top := document.Content[0]; {
		case top.Tag == "!!null":
		case !isFirst:
			return t, fmt.Errorf("a second YAML document begins at line %d, and Helm 3 reads only the first. Make them one", document.Line)
		case top.Kind != yaml.MappingNode:
			return t, errors.New("it is not a YAML map")
		default:
			t.root = top
		}
	}
	if err := helmyaml.Unmarshal(whole, &t.values); err != nil {
		return t, invalid(err)
	}
	if t.values == nil {
		t.values = map[string]any{}
	}
	visit(t.root, t.markBlock)
	return t, nil
}

func invalid(err error) error {
	if match := syntaxError.FindStringSubmatch(err.Error()); match != nil {
		return errors.New("invalid YAML at " + match[1])
	}
	return errors.New("invalid YAML. Save it as UTF-8, and quote any text that begins with *, ! or {")
}

func (t text) markBlock(node *yaml.Node) {
	if node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) == 0 || isBlank(node.Value) {
		return
	}
	depth := 0
	for i := node.Line; i < len(t.lines); i++ {
		if isBlank(t.lines[i]) {
			continue
		}
		if depth == 0 { // The first line may have spaces of its own.
			depth = indentOf(t.lines[i]) - indentOf(strings.TrimLeft(node.Value, "\n"))
		}
		if indentOf(t.lines[i]) < depth {
			return
		}
		t.inBlock[i] = true
	}
}

// adopt takes the lines if they mean exactly what is wanted.
func (f *File) adopt(lines []string, wanted map[string]any) bool {
	edited, err := parse(lines)
	if err != nil || !reflect.DeepEqual(edited.values, wanted) {
		return false
	}
	f.text, f.isEdited = edited, true
	return true
}
