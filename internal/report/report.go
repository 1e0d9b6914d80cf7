// Package report prints a verdict and its reasons for a terminal, a pull request or a program.
package report

import (
	"encoding/json"
	"fmt"
	"strings"

	"sigs.k8s.io/yaml"
)

// A Report is a verdict, and sections in the order in which they are printed.
type Report struct {
	Verdict  string
	Sections []Section
	Footer   string // a last line, for people
}

// An empty Section is left out, but for JSON, where its Key has an empty list.
type Section struct {
	Key, Title string
	Findings   []Finding
	Lines      []string
}

// Formats are the ways to print a report, by name.
var Formats = map[string]func(Report) string{
	"text": Report.Text, "markdown": Report.Markdown, "json": Report.JSON,
	"table": Report.Text, "yaml": Report.YAML, // as Helm's own commands take them
}

// Text is for a terminal.
func (r Report) Text() string {
	var text strings.Builder
	fmt.Fprintln(&text, r.Verdict)
	for _, s := range r.Sections {
		if body := strings.Join(s.texts(), "\n"); body != "" {
			fmt.Fprintf(&text, "\n%s:\n  %s\n", s.Title, strings.ReplaceAll(body, "\n", "\n  "))
		}
	}
	r.addFooter(&text)
	return text.String()
}

// Markdown is for a pull request. Code blocks keep users' text from becoming markup or mentions.
func (r Report) Markdown() string {
	var text strings.Builder
	fmt.Fprintf(&text, "**%s**\n", r.Verdict)
	for _, s := range r.Sections {
		body, fence := strings.Join(s.texts(), "\n"), "```"
		for strings.Contains(body, fence) {
			fence += "`"
		}
		if body != "" {
			fmt.Fprintf(&text, "\n### %s\n\n%stext\n%s\n%s\n", s.Title, fence, body, fence)
		}
	}
	r.addFooter(&text)
	return text.String()
}

func (r Report) addFooter(text *strings.Builder) {
	if r.Footer != "" {
		fmt.Fprintf(text, "\n%s\n", r.Footer)
	}
}

// JSON is one object, with the verdict, a list of texts for each section, and the findings as data.
func (r Report) JSON() string {
	fields := map[string]any{"verdict": r.Verdict, "findings": r.findings()}
	for _, s := range r.Sections {
		fields[s.Key] = s.texts()
	}
	return JSON(fields)
}

// YAML has the fields of JSON.
func (r Report) YAML() string {
	text, _ := yaml.JSONToYAML([]byte(r.JSON())) // JSON is YAML.
	return string(text)
}

// JSON prints a value for people as well as programs.
func JSON(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(value) // Reports hold only texts, lists and maps.
	return text.String()
}
