// Package plan works out what an upgrade from one set of Kubernetes objects to another will do.
package plan

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"example.com/argo-cd-chart/internal/diff"
	"example.com/argo-cd-chart/internal/hide"
	"example.com/argo-cd-chart/internal/report"
)

// A Plan is what an upgrade will do, as findings and lines of text in which no credential appears.
type Plan struct {
	Lost, Refused []report.Finding
	RefusedPods   []report.Finding // run on after the upgrade, but their namespace would refuse to make them again
	Guesses       []report.Finding // may be lost

	Rights, Restarts, Deleted, Unseen, Warnings, Changes []string
	Restarted                                            []string // the workloads whose pods are replaced, as Kind/name

	Options
	restarts, changes sharedLines
	news              news
}

// Options say what is known beside the manifests.
type Options struct {
	Filter        *hide.Filter // knows the values. New tells it of the manifests
	KubeVersion   string
	ServerSide    bool     // Helm applies on the server, as Helm 4 does unless Helm 3 made the release
	Cluster       *Answers // nil without one
	Replaces      bool     // Helm replaces each object whole, as with --force
	RecreatesPods bool     // as with --recreate-pods
}

// Harmful tells whether something is lost or refused.
func (p *Plan) Harmful() bool { return len(p.Lost)+len(p.Refused)+len(p.RefusedPods) > 0 }

// Empty tells whether nothing changes. There may still be warnings.
func (p *Plan) Empty() bool {
	return !p.Harmful() && len(p.Deleted)+len(p.Restarts)+len(p.Rights)+len(p.Changes) == 0
}

// New compares two manifests.
func New(before, after *Manifest, options Options) *Plan {
	p := &Plan{Options: options, restarts: sharedLines{}, changes: sharedLines{}, news: news{before: before, after: after}}
	before.NoteIn(p.Filter)
	after.NoteIn(p.Filter)
	for _, warning := range after.warnings() {
		p.Warnings = append(p.Warnings, p.Filter.Message(warning))
	}
	if p.Replaces && p.ServerSide {
		p.refuse("flags-conflict", "", "Helm 4 cannot both replace objects and apply them on the server", "Leave out --force-replace.")
	}

	remaining := maps.Clone(after.objects) // what the cluster holds afterwards
	for _, o := range sorted(before.objects) {
		if after.objects[o.key] == nil && p.remove(o, after) {
			remaining[o.key] = o
		}
	}
	for _, o := range sorted(after.objects) {
		p.compare(before, after, o)
	}
	p.compareHooks(before, after)
	p.warnOfRaisedLevels(before, after)
	p.addAnswers()

	running := p.running(before)
	upgraded := p.changed(running, before, after, p.news.deleted)
	p.loseEdits(before, after, running, upgraded)
	p.addEffects(running, upgraded)
	p.addSpokes(before, after)
	p.addRightsInKubernetes(before.objects, remaining)

	p.Restarts = p.restarts.forPods(p.Restarted)
	p.Changes = append(p.Changes, p.changes.forObjects()...)
	slices.Sort(p.Changes)
	if p.Cluster == nil && !p.Empty() {
		p.Unseen = []string{unseenInFiles}
	}
	return p
}

// remark records a change that belongs to no field, and that the short plan has too.
func (p *Plan) remark(line string) {
	p.Changes, p.news.remarks = append(p.Changes, line), append(p.news.remarks, line)
}

// compare records what becomes of one object of the new manifest.
func (p *Plan) compare(before, after *Manifest, o *object) {
	earlier := before.objects[o.key]
	if earlier == nil {
		p.refuseKnownImport(before, o)
		p.Changes, p.news.added = append(p.Changes, "+ "+o.id), append(p.news.added, o)
		return
	}
	p.loseData(earlier, o)
	refusedSoFar := len(p.Refused)
	rest := p.takeRefused(earlier, o, p.differences(earlier, o))
	if accepted := len(p.Refused) == refusedSoFar; accepted && replacesPods(earlier, o) {
		rest = p.takeRestarts(before, after, o, rest)
	}
	for _, d := range rest {
		if !isAboutRightsInArgoCD(o, d) {
			line := describeIn(after, o, d)
			p.changes.add(o.id, line)
			p.news.fields = append(p.news.fields, fieldChange{o, d, line, false})
		}
	}
}

// Helm makes hooks anew and never deletes one that has left the chart, so they are no more than changes.
func (p *Plan) compareHooks(before, after *Manifest) {
	var uncompared []string
	for _, hook := range sorted(after.hooks) {
		switch earlier := before.hooks[hook.key]; {
		case earlier != nil:
			for _, d := range p.differences(earlier, hook) {
				if !isVersionLabel(d) {
					p.changes.add(hook.id+" (hook)", describe(d))
					p.news.fields = append(p.news.fields, fieldChange{hook, d, describe(d), false})
				}
			}
		case before.holdsHooks:
			p.Changes, p.news.added = append(p.Changes, "+ "+hook.id+" (hook)"), append(p.news.added, hook)
		case !p.news.isMachinery(hook):
			uncompared = append(uncompared, hook.id)
		}
	}
	if len(uncompared) > 0 {
		p.Warnings = append(p.Warnings, "These hooks run, but the earlier manifest has none to compare: "+strings.Join(uncompared, ", "))
	}
}

// differences compares two versions of an object as the API server would store them. The result is safe to print.
func (p *Plan) differences(before, after *object) (found []diff.Difference) {
	earlier, later := asStored(before, after)
	if reflect.DeepEqual(earlier, later) {
		return nil
	}
	for _, d := range diff.Between(p.Filter.Object(earlier), p.Filter.Object(later)) {
		found = append(found, byField(d)...)
	}
	return found
}

// byField breaks the change of a setting in YAML into the changes of its fields.
func byField(d diff.Difference) []diff.Difference {
	isSetting := false
	fieldsOf := func(value any) map[string]any {
		if text, _ := value.(hide.Text); text.Fields != nil {
			value, isSetting = text.Fields, true
		}
		return map[string]any{d.Path: value}
	}
	if fields := diff.Between(fieldsOf(d.Before), fieldsOf(d.After)); isSetting && len(fields) > 0 {
		return fields
	}
	return []diff.Difference{d}
}
