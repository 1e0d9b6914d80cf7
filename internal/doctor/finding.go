package doctor

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/argo-cd-chart/internal/report"
)

// A finding is one cause, lines that show it, and what to do.
type finding struct {
	id           string   // keeps its name in later releases, and has a row in the manual
	problem      string   // one sentence, without its full stop
	objects      []string // as Kind/name
	applications []string
	messages     []string // as others have written them
	changes      []string // safe to print as they are
	remedy       string   // a step on each line, with its command at the end
	values       []string // lines of YAML that the remedy adds
	follows      []string // if a finding that is as grave names one of these objects, this is its symptom
}

func (d *Diagnosis) broken(f finding) *report.Finding { return d.add(&d.Broken, f) }
func (d *Diagnosis) atRisk(f finding) *report.Finding { return d.add(&d.AtRisk, f) }

// add gives the finding that now holds f. The pointer serves until the next is added.
func (d *Diagnosis) add(section *[]report.Finding, f finding) *report.Finding {
	if causes := append(d.brokenAmong(f.follows...), among(*section, f.follows)...); len(causes) > 0 {
		d.join(causes[0], f)
		return causes[0]
	}
	*section = append(*section, report.Finding{ID: f.id, Problem: f.problem, Objects: f.objects, Applications: f.applications,
		Evidence: d.evidence(f), Remedy: f.remedy, Values: f.values})
	return &(*section)[len(*section)-1]
}

// brokenAmong gives the findings so far that say that one of these objects is broken.
func (d *Diagnosis) brokenAmong(objects ...string) []*report.Finding { return among(d.Broken, objects) }

func among(findings []report.Finding, objects []string) (found []*report.Finding) {
	for i, f := range findings {
		if slices.ContainsFunc(f.Objects, func(object string) bool { return slices.Contains(objects, object) }) {
			found = append(found, &findings[i])
		}
	}
	return found
}

// join makes a symptom a part of its cause, whose remedy serves both.
func (d *Diagnosis) join(cause *report.Finding, symptom finding) {
	if symptom.problem != cause.Problem {
		cause.Evidence = withNew(cause.Evidence, append([]string{symptom.problem + "."}, d.evidence(symptom)...))
	}
	cause.Objects = withNew(cause.Objects, symptom.objects)
	cause.Applications = withNew(cause.Applications, symptom.applications)
}

var stepsThatLook = regexp.MustCompile(`^((Read|See) .*(\n|$))*`)

// withFirstStep puts a step before a remedy's others, but after those that look at a pod, which the step may delete.
func withFirstStep(step, remedy string) string {
	looks := stepsThatLook.FindString(remedy)
	return strings.Join(slices.DeleteFunc([]string{strings.TrimSpace(looks), step, remedy[len(looks):]}, func(s string) bool { return s == "" }), "\n")
}

func withNew(list, more []string) []string {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(slices.Clip(list), item)
		}
	}
	return list
}

// evidence takes the credentials out of a finding's messages, and shortens them.
func (d *Diagnosis) evidence(f finding) (lines []string) {
	for _, message := range f.messages {
		if strings.TrimSpace(message) != "" {
			lines = append(lines, d.quote(message))
		}
	}
	lines = append(lines, f.changes...)
	for i, line := range lines {
		shown := []rune(strings.Join(strings.Fields(line), " "))
		if len(shown) > 360 { // The cause of a long error is at its end.
			shown = slices.Concat(shown[:140], []rune(" … "), shown[len(shown)-200:])
		}
		lines[i] = string(shown)
	}
	return lines
}

func (d *Diagnosis) checked(format string, args ...any) {
	d.Checked = append(d.Checked, fmt.Sprintf(format, args...))
}

// kubectl spells a command for the release's namespace.
func (d *Diagnosis) kubectl(args ...string) string {
	return fmt.Sprintf("kubectl -n %s %s", d.Namespace, strings.Join(args, " "))
}

func (d *Diagnosis) restart(workloads ...string) string {
	return d.kubectl("rollout restart", strings.ToLower(strings.Join(workloads, " ")))
}

// count gives "1 cluster" or "2 clusters".
func count(number int, thing string) string {
	if number != 1 {
		thing += "s"
	}
	return fmt.Sprint(number, " ", thing)
}
