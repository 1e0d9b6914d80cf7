package yamledit

import (
	"errors"
	"reflect"
	"slices"
	"strings"
)

// ErrForm is the error of an edit that the file's form does not allow. The file is then unchanged.
var ErrForm = errors.New("its YAML has a form that cannot be edited safely")

// edit makes a splice. If that has another effect than the wanted one, it untangles the paths and tries once more.
func (f *File) edit(wanted map[string]any, paths []Path, plan func(s splice, isUntangled bool)) error {
	if reflect.DeepEqual(wanted, f.values) {
		return nil
	}
	trial := *f
	for _, isUntangled := range []bool{false, true} {
		for _, path := range paths {
			if isUntangled {
				trial.untangle(path)
			}
		}
		s := trial.splice()
		if plan(s, isUntangled); trial.adopt(s.result(), wanted) {
			*f = trial
			return nil
		}
	}
	return ErrForm
}

// Set gives a key a value, under a comment if there is one. The value may hold nodes of the file.
func (f *File) Set(path Path, value any, comment string) error {
	node := toNode(value)
	meant, err := meaning(node)
	if err != nil {
		return ErrForm
	}
	return f.edit(with(f.values, path, meant), []Path{path}, func(s splice, isUntangled bool) {
		if isUntangled {
			node = spelledOut(node)
		}
		lines := slices.Concat(commentLines(comment), s.print(toNode(path[len(path)-1]), node))
		if chain := s.find(path); len(chain) > len(path) {
			s.replace(chain[len(path)], lines)
		} else if s.canHold(path) {
			s.add(path, nil, lines)
		}
	})
}

// Delete removes keys, and the maps that they leave empty. Comments on lines of their own stay.
func (f *File) Delete(paths ...Path) error { return f.Trim(paths, keepsAll) }

func keepsAll(string) bool { return true }

// Trim does the same, but of the comments within and above those keys only those stay that `keeps` wants.
func (f *File) Trim(paths []Path, keeps func(comment string) bool) error {
	wanted := f.values
	for _, path := range paths {
		wanted = without(wanted, path)
	}
	return f.edit(wanted, paths, func(s splice, _ bool) {
		for _, path := range paths {
			s.remove(path, wanted, keeps)
		}
	})
}

// Move takes a key's lines to another path, with the comment above them. It replaces what is there.
func (f *File) Move(from, to Path) error {
	value, isFound := Get(f.values, from)
	if !isFound {
		return nil
	}
	wanted := without(with(f.values, to, value), from)
	return f.edit(wanted, []Path{from, to}, func(s splice, _ bool) {
		chain := s.find(from)
		if len(chain) <= len(from) {
			return
		}
		source := chain[len(from)]
		first := s.heading(source)
		lines := shifted(s.lines[first:source.end], 1-source.key.Column)
		if name := to[len(to)-1]; name != source.key.Value {
			_, rest, _ := strings.Cut(lines[source.start-first], source.key.Value)
			lines[source.start-first] = s.spelling(name) + strings.TrimLeft(rest, `"'`)
		}
		s.cut(first, source.end)
		s.remove(from, wanted, keepsAll)
		if chain := s.find(to); len(chain) > len(to) {
			s.replace(chain[len(to)], lines)
		} else if s.canHold(to) {
			s.add(to, from, lines)
		}
	})
}

// canHold tells whether the nearest key above a path is a map in block style, or has nothing in it.
func (t text) canHold(path Path) bool {
	chain := t.find(path)
	last := chain[len(chain)-1]
	value := target(last.value)
	return last.isBlockMap() || last.key != nil && len(value.Content) == 0 && (value.Value == "" || value.Tag == "!!null")
}

func commentLines(comment string) (lines []string) {
	const width = 110
	for word := range strings.FieldsSeq(comment) {
		if lines == nil || len(lines[len(lines)-1])+len(word) >= width {
			lines = append(lines, "#")
		}
		lines[len(lines)-1] += " " + word
	}
	return lines
}
