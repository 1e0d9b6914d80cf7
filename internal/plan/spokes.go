package plan

import (
	"maps"
	"slices"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

// A spoke has the object that registers the cluster, and the digest of its half.
type spoke struct{ object, digest string }

// addSpokes names the clusters whose halves the new values change or end. No upgrade reaches a half.
func (p *Plan) addSpokes(before, after *Manifest) {
	earlier, outdated, left := before.spokes(), after.spokes(), before.spokes()
	for name, later := range outdated {
		delete(left, name)
		if later.digest == earlier[name].digest {
			delete(outdated, name)
		}
	}
	p.warnOfSpokes(outdated, report.Finding{ID: "spoke-outdated",
		Problem: "The values change what these clusters need, and the upgrade does not apply that: ",
		Remedy:  "First apply the output of `helm argo-cd spoke CLUSTER` to each, with the new values."})
	p.warnOfSpokes(left, report.Finding{ID: "spoke-left",
		Problem: "These clusters are spokes no more, and Argo CD and the teams keep their rights there: ",
		Remedy:  "If Argo CD is done with a cluster, delete the roles, bindings and accounts there that have the label argo-cd-chart/hub."})
}

func (p *Plan) warnOfSpokes(spokes map[string]spoke, finding report.Finding) {
	names := slices.Sorted(maps.Keys(spokes))
	for _, name := range names {
		finding.Objects = append(finding.Objects, spokes[name].object)
	}
	if finding.Problem += report.Some(names); len(names) > 0 {
		p.Guesses = append(p.Guesses, finding)
	}
}

func (m *Manifest) spokes() map[string]spoke {
	byName := map[string]spoke{}
	for _, o := range m.objects {
		if name, digest := o.spoke(); digest != "" {
			byName[name] = spoke{o.id, digest}
		}
	}
	return byName
}

// spoke reads a cluster's Secret, or the ExternalSecret that makes it. The digest is empty for any other object.
func (o *object) spoke() (name, digest string) {
	if digest = o.annotation(argocd.SpokeAnnotation); digest != "" {
		name, _ = o.entries()["name"].(string)
		return name, digest
	}
	return o.text("spec", "target", "template", "data", "name"), o.text("spec", "target", "template", "metadata", "annotations", argocd.SpokeAnnotation)
}
