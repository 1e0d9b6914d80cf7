package harness

import (
	"reflect"
	"slices"

	"example.com/argo-cd-chart/internal/diff"
)

// Changes lists, sorted, how this release differs from an earlier one:
//
//	"+ Ingress/argocd-server"
//	"- Deployment/argocd-dex-server"
//	"Deployment/argocd-repo-server spec.replicas: 1 -> 3"
//	`Deployment/argocd-server spec.template.spec.containers[server].env[A]: <none> -> {"name":"A","value":"b"}`
func (r *Release) Changes(before *Release) []string {
	var changes []string
	earlier, later := before.byID(), r.byID()
	for id := range earlier {
		if later[id] == nil {
			changes = append(changes, "- "+id)
		}
	}
	for id, now := range later {
		if then := earlier[id]; then == nil {
			changes = append(changes, "+ "+id)
		} else if then != now {
			for _, change := range Differences(then.Object, now.Object) {
				changes = append(changes, id+" "+change.String())
			}
		}
	}
	slices.Sort(changes)
	return changes
}

// Restarts returns the components, sorted, whose pods an upgrade from the earlier release replaces.
func (r *Release) Restarts(before *Release) []Component {
	r.t.Helper()
	var restarts []Component
	for _, component := range r.Components() {
		if slices.Contains(before.Components(), component) &&
			!reflect.DeepEqual(before.Pod(component).PodTemplateSpec, r.Pod(component).PodTemplateSpec) {
			restarts = append(restarts, component)
		}
	}
	return restarts
}

// byID adds the namespace only where kind and name do not tell two objects apart.
func (r *rendered) byID() map[string]*content {
	count := map[string]int{}
	for _, o := range r.objects {
		count[o.id()]++
	}
	objects := map[string]*content{}
	for _, o := range r.objects {
		id := o.id()
		if count[id] > 1 {
			id += " in " + r.namespaceOf(o)
		}
		objects[id] = o.content
	}
	return objects
}

// A Difference is one field that differs.
type Difference = diff.Difference

// Differences compares two decoded objects, and sorts the result by path.
func Differences(before, after map[string]any) []Difference { return diff.Between(before, after) }
