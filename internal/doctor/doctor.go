// Package doctor says what is wrong with a running release.
package doctor

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/argo-cd-chart/internal/hide"
	"example.com/argo-cd-chart/internal/report"
)

// A Diagnosis has findings, each with its remedy, in which no credential appears.
type Diagnosis struct {
	Broken, AtRisk, Unseen, Checked []string

	*Patient
	now      time.Time
	filter   *hide.Filter
	hasNoted bool
}

// Diagnose runs every check. Their order is that of the findings: causes come before what follows from them.
func Diagnose(patient *Patient, filter *hide.Filter, now time.Time) *Diagnosis {
	d := &Diagnosis{Patient: patient, filter: filter, now: now, Unseen: patient.Unseen}

	d.checkStuckStatefulSets()
	d.checkWorkloads()
	d.checkRevision()
	d.checkShards()
	d.checkSecretReferences()
	d.checkCertificates()
	d.checkTeams()
	d.checkApplications()
	d.checkVersion()
	d.checkAccounts()
	d.checkEdits()
	return d
}

// A finding is a problem, lines that show it, and what to do.
type finding struct {
	problem  string
	messages []string // as others have written them
	changes  []string // from a plan, and so safe to print
	remedy   string
}

func (d *Diagnosis) text(f finding) string {
	var evidence []string
	for _, message := range f.messages {
		evidence = append(evidence, d.quote(message))
	}
	lines := []string{f.problem + "."}
	for _, line := range append(evidence, f.changes...) {
		shown := []rune(strings.Join(strings.Fields(line), " "))
		if len(shown) > 360 { // The cause of a long error is at its end.
			shown = slices.Concat(shown[:140], []rune(" … "), shown[len(shown)-200:])
		}
		lines = append(lines, "  | "+string(shown))
	}
	return strings.Join(append(lines, "  "+f.remedy), "\n")
}

func (d *Diagnosis) broken(f finding) { d.Broken = append(d.Broken, d.text(f)) }
func (d *Diagnosis) atRisk(f finding) { d.AtRisk = append(d.AtRisk, d.text(f)) }

// Report gives the diagnosis with its verdict first.
func (d *Diagnosis) Report() report.Report {
	verdict := "is healthy"
	switch {
	case len(d.Broken) > 0:
		verdict = "is broken"
	case len(d.AtRisk) > 0:
		verdict = "runs, but something needs a look"
	case len(d.Unseen) > 0:
		verdict = "shows nothing wrong, but not all of it could be seen"
	}
	return report.Report{Verdict: fmt.Sprintf("The release %s in %s %s.", d.Name, d.Namespace, verdict), Sections: []report.Section{
		{Key: "broken", Title: "Broken", Lines: d.Broken},
		{Key: "atRisk", Title: "Needs a look", Lines: d.AtRisk},
		{Key: "unseen", Title: "Not seen", Lines: d.Unseen},
		{Key: "checked", Title: "Checked", Lines: d.Checked},
	}}
}

// some names the first few of many.
func some(names []string) string {
	const most = 5
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
