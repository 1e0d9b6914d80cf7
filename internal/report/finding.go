package report

import (
	"fmt"
	"slices"
	"strings"
)

// A Finding is one cause, with all that it touches and what to do. Its texts hold no credential.
type Finding struct {
	ID           string   `json:"id"`                     // its kind, which keeps its name in later releases
	Problem      string   `json:"problem"`                // one sentence, without its full stop
	Objects      []string `json:"objects"`                // where the cause is, as Kind/name
	Applications []string `json:"applications,omitempty"` // those that it affects
	Evidence     []string `json:"evidence,omitempty"`
	Remedy       string   `json:"remedy"`
	Values       []string `json:"values,omitempty"` // lines of YAML that the remedy adds to the values
}

// Text names only the first few Applications. JSON has them all.
func (f Finding) Text() string {
	lines := []string{f.Problem + "."}
	for _, line := range f.Evidence {
		lines = append(lines, "  | "+line)
	}
	if len(f.Applications) > 0 {
		lines = append(lines, "  Applications: "+Some(f.Applications))
	}
	lines = append(lines, "  "+strings.ReplaceAll(f.Remedy, "\n", "\n  "))
	for _, line := range f.Values {
		lines = append(lines, "    "+line)
	}
	return strings.Join(lines, "\n")
}

// Some names the first few of many.
func Some(names []string) string {
	const most = 8
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}

// texts gives a section's findings, and then its lines.
func (s Section) texts() []string {
	texts := []string{}
	for _, finding := range s.Findings {
		texts = append(texts, finding.Text())
	}
	return append(texts, s.Lines...)
}

// A placedFinding is a finding as JSON has it.
type placedFinding struct {
	Section string `json:"section"`
	Finding
}

func (r Report) findings() []placedFinding {
	all := []placedFinding{}
	for _, s := range r.Sections {
		for _, finding := range s.Findings {
			finding.Objects = append([]string{}, finding.Objects...) // a list, and not null
			all = append(all, placedFinding{s.Key, finding})
		}
	}
	return all
}

// Distinct gives the names of all the lists, sorted, and each once.
func Distinct(lists ...[]string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(lists...))))
}
