package plan

import (
	stdjson "encoding/json"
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

// CheckValues says where a values file is not YAML. Its error, unlike Helm's, never quotes the file.
func CheckValues(file []byte) error {
	text, err := asText(file)
	if err == nil {
		_, err = parseFile(text)
	}
	return err
}

func asText(file []byte) (string, error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(file))
	return lineEnds.Replace(text), err
}

// What `helm get all` prints around the hooks and the manifest.
var helmsReport = regexp.MustCompile(`(?ms)\ANAME: .*?^HOOKS:$|^MANIFEST:$|^NOTES:$.*`)

// withoutReport blanks those lines, so that the others keep their numbers.
func withoutReport(text string) (objects string, wasReport bool) {
	if !strings.HasPrefix(text, "NAME: ") {
		return text, false
	}
	return helmsReport.ReplaceAllStringFunc(text, func(part string) string { return strings.Repeat("\n", strings.Count(part, "\n")) }), true
}

// split cuts a stream of JSON objects or of YAML documents into those.
func split(whole string) []string {
	var texts []string
	decoder, start := stdjson.NewDecoder(strings.NewReader(whole)), int64(0)
	for decoder.More() {
		if decoder.Decode(new(map[string]stdjson.RawMessage)) != nil {
			return separator.Split(whole, -1)
		}
		texts, start = append(texts, whole[start:decoder.InputOffset()]), decoder.InputOffset()
	}
	return texts
}

// parseFile returns the documents that are not empty. Its errors never quote the file.
func parseFile(whole string) (documents []document, err error) {
	line := 1
	for _, text := range split(whole) {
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
