package plan

import "strings"

// Flux adds two labels with this prefix to each object, after the render.
const fluxLabel = "helm.toolkit.fluxcd.io/"

// HelmRelease names the object from which Flux made this manifest, as namespace/name, or is empty.
func (m *Manifest) HelmRelease() string {
	for _, o := range sorted(m.objects) {
		if labels := o.GetLabels(); labels[fluxLabel+"name"] != "" {
			return labels[fluxLabel+"namespace"] + "/" + labels[fluxLabel+"name"]
		}
	}
	return ""
}

// KeepMarksOfFlux gives a render what Flux added to the earlier one, and will add again: its labels, and the digest or
// commit that it appends to the chart's version.
func (m *Manifest) KeepMarksOfFlux(before *Manifest) {
	for key, o := range m.objects {
		o.keepMarksOfFlux(before.objects[key])
	}
	for key, hook := range m.hooks {
		hook.keepMarksOfFlux(before.hooks[key])
	}
}

func (o *object) keepMarksOfFlux(earlier *object) {
	if earlier == nil {
		return
	}
	labels := o.GetLabels()
	if labels == nil {
		labels = map[string]string{}
	}
	for name, value := range earlier.GetLabels() {
		if strings.HasPrefix(name, fluxLabel) || name == "helm.sh/chart" && strings.HasPrefix(value, labels[name]+"_") {
			labels[name] = value
			o.SetLabels(labels)
		}
	}
}
