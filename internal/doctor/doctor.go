// Package doctor says what is wrong with a running release. Observe reads the cluster, and Diagnose judges what it read.
package doctor

import (
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/internal/hide"
	"example.com/argo-cd-chart/internal/report"
)

// A Diagnosis has findings, each with its remedy, in which no credential appears.
type Diagnosis struct {
	Broken, AtRisk  []report.Finding
	Unseen, Checked []string

	*Patient
	now          time.Time
	filter       *hide.Filter
	hasNoted     bool
	applications []*ownApplication
	failed       []*unstructured.Unstructured // see objectsOfFailure
}

// Diagnose runs every check. Their order is that of the findings: causes come before what follows from them.
func Diagnose(patient *Patient, filter *hide.Filter, now time.Time) *Diagnosis {
	d := &Diagnosis{Patient: patient, filter: filter, now: now, Unseen: patient.Unseen}
	d.applications = d.ownApplications()

	d.checkMissingObjects()
	d.checkRefusals()
	d.checkEvictions()
	d.checkStuckStatefulSets()
	d.checkPods()
	d.checkSecretReferences()
	d.checkRestarts()
	d.checkShards()
	d.checkRevision()
	d.checkLeftovers()
	d.checkTokens()
	d.checkJobs()
	d.checkBackup()
	d.checkCertificates()
	d.checkClientCertificate()
	d.checkRemadeSecrets()
	d.checkSignOn()
	d.checkClusters()
	d.checkTeams()
	d.checkApplications()
	d.checkApplicationSets()
	d.checkUnwatched()
	d.checkEvents()
	d.checkSizing()
	d.checkVersion()
	d.checkAccounts()
	d.checkEdits()
	return d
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
