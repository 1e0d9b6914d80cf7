// Package plan works out what an upgrade from one set of Kubernetes objects to another will do.
package plan

import (
	"maps"
	"slices"
	"strings"

	"example.com/argo-cd-chart/internal/diff"
)

// A Plan is what an upgrade will do, as lines of text in which no Secret's value appears.
type Plan struct {
	Refused, Deleted, Restarts, Rights, Warnings, Changes []string

	deletesWorkload bool
	secrets         *Secrets
}

// Harmful tells whether something is refused or a workload is deleted.
func (p *Plan) Harmful() bool { return len(p.Refused) > 0 || p.deletesWorkload }

// Empty tells whether nothing changes. There may still be warnings.
func (p *Plan) Empty() bool {
	return len(p.Refused)+len(p.Deleted)+len(p.Restarts)+len(p.Rights)+len(p.Changes) == 0
}

// New compares two manifests. The secrets are those of the values, and it adds those of the manifests.
func New(before, after *Manifest, secrets *Secrets) *Plan {
	p := &Plan{secrets: secrets}
	secrets.addManifest(before)
	secrets.addManifest(after)
	for _, warning := range after.warnings() {
		p.Warnings = append(p.Warnings, secrets.Hide(warning))
	}

	remaining := maps.Clone(after.objects) // what the cluster holds afterwards
	for key, o := range before.objects {
		if after.objects[key] == nil && p.remove(o) {
			remaining[key] = o
		}
	}
	p.Rights = rightsChanges(before.objects, remaining)

	relabelled := map[string]int{}
	for _, o := range sorted(after.objects) {
		earlier := before.objects[o.key]
		if earlier == nil {
			p.Changes = append(p.Changes, "+ "+o.id)
			continue
		}
		refusedSoFar := len(p.Refused)
		rest := p.takeRefused(earlier, o, differences(earlier, o))
		if accepted := len(p.Refused) == refusedSoFar; accepted && replacesPods(earlier, o) {
			rest = p.takeRestarts(before, after, o, rest)
		}
		for _, d := range rest {
			if isVersionLabel(d) {
				relabelled[p.describe(d)]++
			} else {
				p.Changes = append(p.Changes, o.id+" "+p.describeIn(after, o, d))
			}
		}
	}
	p.compareHooks(before, after)
	slices.Sort(p.Deleted)
	slices.Sort(p.Changes)
	p.Changes = slices.Compact(p.Changes) // a schema has many differences and one line
	p.Changes = append(p.Changes, countedLines(relabelled)...)
	return p
}

// remove records an object that leaves the release, and tells whether it stays in the cluster.
func (p *Plan) remove(o *object) (kept bool) {
	switch {
	case o.isKept():
		p.Changes = append(p.Changes, o.id+" leaves the release, but stays in the cluster (helm.sh/resource-policy: keep)")
		return true
	case o.kind == "CustomResourceDefinition" || o.kind == "Namespace":
		p.Deleted = append(p.Deleted, o.id+", with every object in it")
		p.deletesWorkload = true // an Application that is deleted can take what it deployed with it
	case o.isWorkload():
		p.Deleted = append(p.Deleted, o.id+", with its pods")
		p.deletesWorkload = true
	default:
		p.Deleted = append(p.Deleted, o.id)
	}
	return false
}

// Helm makes hooks anew and never deletes one that has left the chart, so they are no more than changes.
func (p *Plan) compareHooks(before, after *Manifest) {
	var uncompared []string
	for _, hook := range sorted(after.hooks) {
		switch earlier := before.hooks[hook.key]; {
		case earlier != nil:
			for _, d := range differences(earlier, hook) {
				if !isVersionLabel(d) {
					p.Changes = append(p.Changes, hook.id+" (hook) "+p.describe(d))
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

// differences compares two versions of an object as the API server would store them, with Secrets' values concealed.
func differences(before, after *object) []diff.Difference {
	earlier, later := asStored(before, after)
	conceal(earlier)
	conceal(later)
	return diff.Between(earlier, later)
}
