// Package jsonfile writes the chart's generated JSON.
package jsonfile

import (
	"bytes"
	"os"
	"regexp"
)

// JSON has no raw line break in a string, so none of these matches inside one.
var (
	innermostList   = regexp.MustCompile(`\[\n(?:.*[^{\[\n]\n)+? *\]`)
	innermostObject = regexp.MustCompile(`\{\n(?:.*[^{\[\n]\n){1,4}? *\}`)
	lineBreak       = regexp.MustCompile(`\n *`)
)

// Write takes indented JSON, and puts each list of scalars and each small object on one line.
func Write(path string, text []byte) error {
	join := func(lines []byte) []byte {
		return lineBreak.ReplaceAll(bytes.ReplaceAll(lines, []byte(",\n"), []byte(", \n")), nil)
	}
	return os.WriteFile(path, innermostObject.ReplaceAllFunc(innermostList.ReplaceAllFunc(text, join), join), 0o644)
}
