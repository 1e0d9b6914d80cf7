package plan

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"
)

// A document is one map of a YAML file, and the line that it starts on.
type document struct {
	fields map[string]any
	line   int
}

var (
	separator = regexp.MustCompile(`(?m)^---([ \t]|$)`)
	lineEnds  = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	// Of the parser's errors, only these are fixed sentences. The others quote the input, which may be a password.
	syntaxError = regexp.MustCompile(`^yaml: line (\d+): (.*)$`)
)

// parseFile returns the documents that are not empty. Its errors never quote the file.
func parseFile(file []byte) (documents []document, err error) {
	whole, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(file))
	if err != nil {
		return nil, err
	}
	line := 1
	for _, text := range separator.Split(lineEnds.Replace(whole), -1) {
		fields, err := parseDocument(text, line)
		if err != nil {
			return nil, err
		}
		if len(fields) > 0 {
			documents = append(documents, document{fields, line})
		}
		line += strings.Count(text, "\n")
	}
	return documents, nil
}

func parseDocument(text string, firstLine int) (fields map[string]any, err error) {
	// Helm ends each document with one newline, which matters to a block of text at its end.
	encoded, err := yaml.YAMLToJSON([]byte(strings.TrimRight(text, " \t\n") + "\n"))
	if err != nil {
		if match := syntaxError.FindStringSubmatch(err.Error()); match != nil {
			line, _ := strconv.Atoi(match[1])
			return nil, fmt.Errorf("invalid YAML at line %d: %s", firstLine+line-1, match[2])
		}
		return nil, fmt.Errorf("invalid YAML in the document from line %d. Save it as UTF-8, and quote any text that begins with *, ! or {", firstLine)
	}
	if json.Unmarshal(encoded, &fields) != nil {
		return nil, fmt.Errorf("the document from line %d is not a YAML map", firstLine)
	}
	return fields, nil
}
