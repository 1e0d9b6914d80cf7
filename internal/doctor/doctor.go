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
	Broken, AtRisk  []report.Finding
	Unseen, Checked []string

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
	d.checkTokens()
	d.checkTeams()
	d.checkApplications()
	d.checkVersion()
	d.checkAccounts()
	d.checkEdits()
	return d
}

// A finding is one cause, lines that show it, and what to do.
type finding struct {
	id           string   // keeps its name in later releases, and has a row in the manual
	problem      string   // one sentence, without its full stop
	objects      []string // as Kind/name
	applications []string
	messages     []string // as others have written them
	changes      []string // from a plan, and so safe to print
	remedy       string
	values       []string // lines of YAML that the remedy adds
}

func (d *Diagnosis) broken(f finding) { d.Broken = append(d.Broken, d.safe(f)) }
func (d *Diagnosis) atRisk(f finding) { d.AtRisk = append(d.AtRisk, d.safe(f)) }

// safe takes the credentials out of a finding's messages, and shortens them.
func (d *Diagnosis) safe(f finding) report.Finding {
	var evidence []string
	for _, message := range f.messages {
		evidence = append(evidence, d.quote(message))
	}
	evidence = append(evidence, f.changes...)
	for i, line := range evidence {
		shown := []rune(strings.Join(strings.Fields(line), " "))
		if len(shown) > 360 { // The cause of a long error is at its end.
			shown = slices.Concat(shown[:140], []rune(" … "), shown[len(shown)-200:])
		}
		evidence[i] = string(shown)
	}
	return report.Finding{ID: f.id, Problem: f.problem, Objects: f.objects, Applications: f.applications, Evidence: evidence, Remedy: f.remedy, Values: f.values}
}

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
		{Key: "broken", Title: "Broken", Findings: d.Broken},
		{Key: "atRisk", Title: "Needs a look", Findings: d.AtRisk},
		{Key: "unseen", Title: "Not seen", Lines: d.Unseen},
		{Key: "checked", Title: "Checked", Lines: d.Checked},
	}}
}
