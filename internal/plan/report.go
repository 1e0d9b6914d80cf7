package plan

import (
	"fmt"
	"slices"
	"strings"
)

type section struct {
	title string
	lines []string
}

// sections returns those that have something to say, the gravest first.
func (p *Plan) sections() []section {
	return slices.DeleteFunc([]section{
		{"Refused by the API server", p.Refused},
		{"Deleted", p.Deleted},
		{"Pods that restart", p.Restarts},
		{"Rights", p.Rights},
		{"Warnings", p.Warnings},
		{"Other changes", p.Changes},
	}, func(s section) bool { return len(s.lines) == 0 })
}

func (p *Plan) verdict() string {
	switch {
	case len(p.Refused) > 0:
		return "The upgrade will fail part way: the API server refuses a change."
	case p.deletesWorkload:
		return "The upgrade deletes something that runs."
	case p.Empty():
		return "No changes."
	}
	return "The upgrade makes changes. None is refused, and no workload is deleted."
}

// Text is the plan for a terminal.
func (p *Plan) Text() string {
	var text strings.Builder
	for _, s := range p.sections() {
		fmt.Fprintf(&text, "%s:\n  %s\n\n", s.title, strings.Join(s.lines, "\n  "))
	}
	return text.String() + p.verdict() + "\n"
}

// Markdown is the plan for a pull request. Code blocks keep users' text from becoming markup or mentions.
func (p *Plan) Markdown() string {
	var text strings.Builder
	fmt.Fprintf(&text, "**%s**\n", p.verdict())
	for _, s := range p.sections() {
		body, fence := strings.Join(s.lines, "\n"), "```"
		for strings.Contains(body, fence) {
			fence += "`"
		}
		fmt.Fprintf(&text, "\n### %s\n\n%stext\n%s\n%s\n", s.title, fence, body, fence)
	}
	return text.String()
}
