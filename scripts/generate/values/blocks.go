package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// The blocks are copied as lines, since a YAML library would reformat the hand-written rest of values.yaml.

const (
	beginMarker = "# BEGIN %s (generated: edit " + blocksFile + ")"
	endMarker   = "# END %s"
)

var marker = regexp.MustCompile(`^ *# (BEGIN|END) (\w+)`)

// A region is a pair of markers in values.yaml, by the indexes of their lines.
type region struct {
	block      string
	begin, end int
}

// An entry is a key's lines: the blank lines and comments above it, the key, and all that is nested in it.
type entry struct {
	name  string
	lines []string
}

// fillBlocks rewrites what stands between the markers of values.yaml. A key that a section has outside its markers is
// left out of its copy of the block. Each line that is lost on the way gets a notice, since it may be a hand edit.
func fillBlocks(values, blocksText string) (filled string, notices []string, err error) {
	blocks := map[string][]entry{}
	for _, block := range entries(strings.Split(blocksText, "\n"), 0) {
		body := block.lines[slices.IndexFunc(block.lines, isContent)+1:]
		blocks[block.name] = entries(body, 2)
	}

	lines := strings.Split(values, "\n")
	regions, err := findRegions(lines)
	if err != nil {
		return "", nil, err
	}
	handWritten := slices.Clone(lines)
	for _, r := range regions {
		clear(handWritten[r.begin : r.end+1])
	}

	var result []string
	next := 0
	for _, r := range regions {
		block, known := blocks[r.block]
		if !known {
			return "", nil, fmt.Errorf("%s:%d: %s has no block %q. It has %v",
				valuesFile, r.begin+1, blocksFile, r.block, slices.Sorted(maps.Keys(blocks)))
		}
		depth := indentOf(lines[r.begin])
		copied := copyOf(r.block, block, depth, keysBeside(handWritten, r.begin, depth))
		for i := r.begin + 1; i < r.end; i++ {
			if line := strings.TrimSpace(lines[i]); line != "" && !slices.Contains(copied, lines[i]) {
				notices = append(notices, fmt.Sprintf("%s:%d: dropped from block %s: %s", valuesFile, i+1, r.block, line))
			}
		}
		result = append(append(result, lines[next:r.begin]...), copied...)
		next = r.end + 1
	}
	return strings.Join(append(result, lines[next:]...), "\n"), notices, nil
}

func findRegions(lines []string) ([]region, error) {
	var regions []region
	var open *region
	for i, line := range lines {
		switch found := marker.FindStringSubmatch(line); {
		case found == nil:
		case found[1] == "BEGIN" && open == nil:
			open = &region{block: found[2], begin: i}
		case open == nil:
			return nil, fmt.Errorf(`%s:%d: add "# BEGIN %s" above this marker`, valuesFile, i+1, found[2])
		case found[1] == "END" && found[2] == open.block:
			regions = append(regions, region{open.block, open.begin, i})
			open = nil
		default:
			return nil, open.unclosed()
		}
	}
	if open != nil {
		return nil, open.unclosed()
	}
	return regions, nil
}

func (r region) unclosed() error {
	return fmt.Errorf(`%s:%d: add "# END %s" below this marker`, valuesFile, r.begin+1, r.block)
}

// copyOf is a block with its markers, indented to depth, without the keys that the section has written itself.
func copyOf(name string, block []entry, depth int, ownKeys []string) []string {
	copied := []string{fmt.Sprintf(beginMarker, name)}
	for _, e := range block {
		if !slices.Contains(ownKeys, e.name) {
			copied = append(copied, e.lines...)
		}
	}
	copied = append(copied, fmt.Sprintf(endMarker, name))
	for i, line := range copied {
		if line != "" {
			copied[i] = strings.Repeat(" ", depth) + line
		}
	}
	return copied
}

// keysBeside names the keys of the section that holds a line. They are indented to depth.
func keysBeside(lines []string, line, depth int) (names []string) {
	inSection := func(i int) bool {
		return i >= 0 && i < len(lines) && (!isContent(lines[i]) || indentOf(lines[i]) >= depth)
	}
	first, last := line, line
	for inSection(first - 1) {
		first--
	}
	for inSection(last + 1) {
		last++
	}
	for _, e := range entries(lines[first:last+1], depth) {
		names = append(names, e.name)
	}
	return names
}

// entries splits the lines of a mapping whose keys are indented to depth, and removes that indentation.
func entries(lines []string, depth int) []entry {
	var found []entry
	var pending []string
	for _, line := range lines {
		pending = append(pending, strings.TrimPrefix(line, strings.Repeat(" ", depth)))
		if !isContent(line) {
			continue
		}
		if indentOf(line) == depth || found == nil {
			name, _, _ := strings.Cut(strings.TrimSpace(line), ":")
			found = append(found, entry{name: name})
		}
		last := &found[len(found)-1]
		last.lines, pending = append(last.lines, pending...), nil
	}
	return found
}

// withoutMarkers blanks the markers, which would otherwise become part of the next key's description.
func withoutMarkers(values string) string {
	lines := strings.Split(values, "\n")
	for i, line := range lines {
		if marker.MatchString(line) {
			lines[i] = ""
		}
	}
	return strings.Join(lines, "\n")
}

// isContent is false for a blank line and for a comment.
func isContent(line string) bool {
	text := strings.TrimSpace(line)
	return text != "" && !strings.HasPrefix(text, "#")
}

func indentOf(line string) int {
	return len(line) - len(strings.TrimLeft(line, " "))
}
