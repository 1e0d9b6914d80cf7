// Package plan works out what an upgrade from one set of Kubernetes objects to another will do.
package plan

import (
	"maps"
	"slices"
	"strings"

	"example.com/argo-cd-chart/internal/diff"
	"example.com/argo-cd-chart/internal/hide"
)

// A Plan is what an upgrade will do, as lines of text in which no credential appears.
type Plan struct {
	Lost, Refused, Rights, Restarts, Deleted, Unseen, Warnings, Changes []string
	// Restarted has the workloads whose pods are replaced, as Kind/name.
	Restarted []string

	Options
	restarts, changes sharedLines
}

// Options say what is known beside the manifests.
type Options struct {
	Secrets     *hide.Secrets // those of the values. New adds those of the manifests
	KubeVersion string
	ServerSide  bool     // Helm applies on the server, as Helm 4 does unless Helm 3 made the release
	Cluster     *Answers // nil without one
}

// Harmful tells whether something is lost or refused.
func (p *Plan) Harmful() bool { return len(p.Lost)+len(p.Refused) > 0 }

// Empty tells whether nothing changes. There may still be warnings.
func (p *Plan) Empty() bool {
	return !p.Harmful() && len(p.Deleted)+len(p.Restarts)+len(p.Rights)+len(p.Changes) == 0
}

// New compares two manifests.
func New(before, after *Manifest, options Options) *Plan {
	p := &Plan{Options: options, restarts: sharedLines{}, changes: sharedLines{}}
	before.NoteSecrets(p.Secrets)
	after.NoteSecrets(p.Secrets)
	for _, warning := range after.warnings() {
		p.Warnings = append(p.Warnings, p.Secrets.Message(warning))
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
	rest := p.takeRefused(earlier, o, differences(earlier, o))
	if accepted := len(p.Refused) == refusedSoFar; accepted && replacesPods(earlier, o) {
		rest = p.takeRestarts(before, after, o, rest)
	}
	for _, d := range rest {
		if !isAboutRightsInArgoCD(o, d) {
			p.changes.add(o.id, p.describeIn(after, o, d))
		}
	}
}

// Helm makes hooks anew and never deletes one that has left the chart, so they are no more than changes.
func (p *Plan) compareHooks(before, after *Manifest) {
	var uncompared []string
	for _, hook := range sorted(after.hooks) {
		switch earlier := before.hooks[hook.key]; {
		case earlier != nil:
			for _, d := range differences(earlier, hook) {
				if !isVersionLabel(d) {
					p.changes.add(hook.id+" (hook)", p.describe(d))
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

// differences compares two versions of an object as the API server would store them, with credentials concealed.
func differences(before, after *object) []diff.Difference {
	earlier, later := asStored(before, after)
	hide.Conceal(earlier)
	hide.Conceal(later)
	var found []diff.Difference
	for _, d := range diff.Between(earlier, later) {
		found = append(found, byField(d)...)
	}
	return found
}

// byField breaks the change of a setting that mixes credentials with other fields into the changes of those fields.
func byField(d diff.Difference) []diff.Difference {
	earlier, wasSuch := hide.Setting(d.Path, d.Before)
	later, isSuch := hide.Setting(d.Path, d.After)
	if wasSuch || isSuch {
		if fields := diff.Between(map[string]any{d.Path: earlier}, map[string]any{d.Path: later}); len(fields) > 0 {
			return fields
		}
	}
	return []diff.Difference{d}
}
