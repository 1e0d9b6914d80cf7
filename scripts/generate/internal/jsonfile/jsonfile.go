// Package jsonfile writes the chart's generated JSON. Helm stores these files in every release, where they take room
// from the user's credentials.
package jsonfile

import (
	"os"
	"regexp"
)

// JSON has no raw line break in a string, so none of these matches inside one.
var (
	innermostList   = regexp.MustCompile(`\[\n(?:.*[^{\[\n]\n)+? *\]`)
	innermostObject = regexp.MustCompile(`\{\n(?:.*[^{\[\n]\n){1,4}? *\}`)
	lineBreak       = regexp.MustCompile(`\n *`)
)

// Write takes indented JSON. It puts each list of scalars and each small object on one line, and drops the indentation.
// The other line breaks stay, for git to merge by.
func Write(path string, text []byte) error {
	join := func(lines []byte) []byte { return lineBreak.ReplaceAll(lines, nil) }
	text = innermostObject.ReplaceAllFunc(innermostList.ReplaceAllFunc(text, join), join)
	return os.WriteFile(path, lineBreak.ReplaceAllLiteral(text, []byte("\n")), 0o644)
}
