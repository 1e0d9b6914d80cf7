package doctor

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/release/common"
	release "helm.sh/helm/v4/pkg/release/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/internal/plan"
)

// releaseID stands for Helm's release among the objects of a finding.
func (d *Diagnosis) releaseID() string { return "Release/" + d.Name }

// failure is the last revision, unless that is deployed.
func (d *Diagnosis) failure() *release.Release {
	if d.History == nil || d.History.Last().Info.Status == common.StatusDeployed {
		return nil
	}
	return d.History.Last()
}

func (d *Diagnosis) checkRevision() {
	if d.History == nil {
		return
	}
	last, current := d.History.Last(), d.History.Current()
	if d.failure() == nil {
		d.checked("Revision %d of chart %s is deployed.", last.Version, last.Chart.Metadata.Version)
		return
	}
	f := finding{id: "revision-failed", problem: fmt.Sprintf("Revision %d is %s", last.Version, last.Info.Status),
		objects: append([]string{d.releaseID()}, d.unfinishedHooks()...), messages: append(d.troubleOfHooks(), last.Info.Description),
		changes: d.changesOfFailure(), remedy: "Correct the values and upgrade again."}
	rollback := fmt.Sprintf("helm rollback %s %d -n %s", d.Name, current.Version, last.Namespace)
	if last.Info.Status.IsPending() {
		f.id, f.remedy = "revision-pending", "If no Helm is running, run: "+rollback
		if d.HelmRelease != "" {
			f.remedy = d.leaveItToFlux()
		}
		d.broken(f)
		return
	}

	before, after := "", "\nThe release stays failed until the next upgrade."
	switch {
	case d.HelmRelease != "":
		f.remedy, after = d.leaveItToFlux(), "\n"+d.leaveItToFlux()
	case last != current && !d.wasStopped():
		// Helm compares an upgrade with the last revision that was deployed, so it never removes what a failed one added.
		before, after = fmt.Sprintf("Roll back before you upgrade again, or what revision %d has added stays: %s", last.Version, rollback), ""
	}

	causes := d.brokenAmong(append(d.unfinishedHooks(), d.changedByFailure()...)...)
	for _, cause := range causes {
		cause.Remedy = withFirstStep(before, cause.Remedy) + after
	}
	switch {
	case len(causes) > 0:
		d.join(causes[0], f)
	case d.wasStopped():
		if len(f.messages) > 1 { // The hook says more than the changes do.
			f.changes = nil
		}
		f.id, f.problem = "upgrade-stopped", fmt.Sprintf("A hook stopped revision %d before it changed anything, and revision %d still runs", last.Version, current.Version)
		d.atRisk(f)
	default:
		f.remedy = withFirstStep(before, f.remedy)
		d.broken(f)
	}
}

// wasStopped tells that every upgrade since the revision that runs has failed before it changed anything.
func (d *Diagnosis) wasStopped() bool {
	later := d.History[slices.Index(d.History, d.History.Current())+1:]
	hasApplied := func(revision *release.Release) bool {
		return !strings.Contains(revision.Info.Description, "pre-upgrade hooks failed")
	}
	return len(later) > 0 && !slices.ContainsFunc(later, hasApplied)
}

// Flux would undo a rollback by hand.
func (d *Diagnosis) leaveItToFlux() string {
	return "Correct the values of the HelmRelease " + d.HelmRelease + ", or wait for Flux if it is still at work."
}

// unfinishedHooks are those on which the last revision failed, or for which it waits.
func (d *Diagnosis) unfinishedHooks() (ids []string) {
	if failure := d.failure(); failure != nil {
		for _, hook := range failure.Hooks {
			if phase := hook.LastRun.Phase; phase == release.HookPhaseFailed || phase == release.HookPhaseRunning {
				ids = append(ids, hook.Kind+"/"+hook.Name)
			}
		}
	}
	return ids
}

func (d *Diagnosis) troubleOfHooks() (messages []string) {
	for _, job := range d.jobs() {
		if slices.Contains(d.unfinishedHooks(), "Job/"+job.Name) {
			messages = append(messages, d.troubleOf(job)...)
		}
	}
	return messages
}

// objectsOf gives a revision's objects by their IDs, and none if its manifest cannot be read.
func objectsOf(revision *release.Release) map[string]*unstructured.Unstructured {
	objects := map[string]*unstructured.Unstructured{}
	if manifest, err := plan.Stored([]byte(revision.Manifest), revision.Namespace); err == nil {
		for _, object := range manifest.Objects() {
			objects[idOf(object)] = object
		}
	}
	return objects
}

func (d *Diagnosis) objectsOfFailure() []*unstructured.Unstructured {
	if d.failed == nil && d.failure() != nil {
		d.failed = slices.Collect(maps.Values(objectsOf(d.failure())))
	}
	return d.failed
}

// changedByFailure names the objects that a failed revision has added, changed or removed. For an install, that is all.
func (d *Diagnosis) changedByFailure() (ids []string) {
	if d.failure() == nil || d.wasStopped() {
		return nil
	}
	earlier := map[string]*unstructured.Unstructured{}
	if d.failure() != d.History.Current() {
		for _, object := range d.Objects {
			earlier[object.id()] = object.Manifest
		}
	}
	for _, object := range d.objectsOfFailure() {
		if !reflect.DeepEqual(object, earlier[idOf(object)]) {
			ids = append(ids, idOf(object))
		}
		delete(earlier, idOf(object))
	}
	return slices.AppendSeq(ids, maps.Keys(earlier))
}

func (d *Diagnosis) changesOfFailure() []string {
	last, current := d.History.Last(), d.History.Current()
	before, beforeErr := plan.Stored([]byte(current.Manifest), last.Namespace)
	after, afterErr := plan.Stored([]byte(last.Manifest), last.Namespace)
	if last == current || beforeErr != nil || afterErr != nil {
		return nil
	}
	p := plan.New(before, after, plan.Options{Filter: d.filter, ServerSide: d.History.IsServerSide()})
	changes := slices.Concat(p.Restarts, p.Changes)
	if most := 6; len(changes) > most {
		changes = append(changes[:most], fmt.Sprintf("and %d more", len(changes)-most))
	}
	if len(changes) == 0 {
		return nil
	}
	return append([]string{fmt.Sprintf("What revision %d changes:", last.Version)}, changes...)
}
