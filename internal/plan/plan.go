// Package plan works out what an upgrade from one set of Kubernetes objects to another will do.
package plan

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"example.com/argo-cd-chart/internal/diff"
	"example.com/argo-cd-chart/internal/hide"
)

// A Plan is what an upgrade will do, as lines of text in which no credential appears.
type Plan struct {
	Lost, Refused, Rights, Restarts, Deleted, Unseen, Warnings, Changes []string
	// RefusedPods run on after the upgrade, but their namespace would refuse to make them again.
	RefusedPods []string
	// Restarted has the workloads whose pods are replaced, as Kind/name.
	Restarted []string

	Options
	restarts, changes sharedLines
}

// Options say what is known beside the manifests.
type Options struct {
	Filter      *hide.Filter // knows the values. New tells it of the manifests
	KubeVersion string
	ServerSide  bool     // Helm applies on the server, as Helm 4 does unless Helm 3 made the release
	Cluster     *Answers // nil without one
}

// Harmful tells whether something is lost or refused.
func (p *Plan) Harmful() bool { return len(p.Lost)+len(p.Refused)+len(p.RefusedPods) > 0 }

// Empty tells whether nothing changes. There may still be warnings.
func (p *Plan) Empty() bool {
	return !p.Harmful() && len(p.Deleted)+len(p.Restarts)+len(p.Rights)+len(p.Changes) == 0
}

// New compares two manifests.
func New(before, after *Manifest, options Options) *Plan {
	p := &Plan{Options: options, restarts: sharedLines{}, changes: sharedLines{}}
	before.NoteIn(p.Filter)
	after.NoteIn(p.Filter)
	for _, warning := range after.warnings() {
		p.Warnings = append(p.Warnings, p.Filter.Message(warning))
	}

	remaining := maps.Clone(after.objects) // what the cluster holds afterwards
	for _, o := range sorted(before.objects) {
		if after.objects[o.key] == nil && p.remove(o, after) {
			remaining[o.key] = o
		}
	}
	p.Rights = slices.Concat(p.rightsInArgoCD(before.objects, remaining), rightsChanges(before.objects, remaining))
	for _, o := range sorted(after.objects) {
		p.compare(before, after, o)
	}
	p.compareHooks(before, after)
	p.warnOfRaisedLevels(before, after)
	p.addAnswers()

	p.Restarts = p.restarts.forPods(p.Restarted)
	p.Changes = append(p.Changes, p.changes.forObjects()...)
	slices.Sort(p.Changes)
	return p
}

// compare records what becomes of one object of the new manifest.
func (p *Plan) compare(before, after *Manifest, o *object) {
	earlier := before.objects[o.key]
	if earlier == nil {
		p.refuseKnownImport(before, o)
		p.Changes = append(p.Changes, "+ "+o.id)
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
			p.changes.add(o.id, describeIn(after, o, d))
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
				}
			}
		case before.holdsHooks:
			p.Changes = append(p.Changes, "+ "+hook.id+" (hook)")
		default:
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
