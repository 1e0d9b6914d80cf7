package harness

import (
	"slices"
	"strings"
)

// A Component is a workload of the chart. Its value is its key in the values.
type Component string

// component is "" for an object that is no component's workload.
// A workload is known by its templates' folder, since values can change its name and labels.
func (o object) component() Component {
	if o.GetKind() != "Deployment" && o.GetKind() != "StatefulSet" || o.isStandby() {
		return ""
	}
	_, file, _ := strings.Cut(o.source, "/templates/")
	folder, _, _ := strings.Cut(file, "/")
	component := componentsByFolder[folder]
	if component == RedisHA && o.GetKind() == "Deployment" {
		return HAProxy
	}
	return component
}

func (o object) isStandby() bool { return o.GetLabels()["argo-cd-chart/standby"] != "" }

// standsByFor tells of the one pair of workloads whose pods are meant to have the same labels.
func (o object) standsByFor(other object) bool {
	return o.isStandby() && other.component() == Controller
}

// Components returns the components that have a workload, sorted.
func (r *Release) Components() []Component {
	var components []Component
	for _, o := range r.objects {
		if component := o.component(); component != "" {
			components = append(components, component)
		}
	}
	slices.Sort(components)
	return components
}
