package plan

import (
	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

// addSpokes names the clusters whose halves the new values change. No upgrade applies a half.
func (p *Plan) addSpokes(before, after *Manifest) {
	digests := map[string]string{}
	for _, o := range before.objects {
		if name, digest := o.spoke(); digest != "" {
			digests[name] = digest
		}
	}
	var names, objects []string
	for _, o := range sorted(after.objects) {
		if name, digest := o.spoke(); digest != "" && digest != digests[name] {
			names, objects = append(names, name), append(objects, o.id)
		}
	}
	if names != nil {
		p.Guesses = append(p.Guesses, report.Finding{ID: "spoke-outdated", Objects: objects,
			Problem: "The values change what these clusters need, and the upgrade does not apply that: " + report.Some(names),
			Remedy:  "First apply the output of `helm argo-cd spoke CLUSTER` to each, with the new values."})
	}
}

// spoke reads a cluster's Secret, or the ExternalSecret that makes it. The digest is empty for any other object.
func (o *object) spoke() (name, digest string) {
	if digest = o.annotation(argocd.SpokeAnnotation); digest != "" {
		name, _ = o.entries()["name"].(string)
		return name, digest
	}
	return o.text("spec", "target", "template", "data", "name"), o.text("spec", "target", "template", "metadata", "annotations", argocd.SpokeAnnotation)
}
