package harness

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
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

// A Difference is one field that differs. Before or After is nil where the field is absent.
type Difference struct {
	Path          string
	Before, After any
}

// String gives the short form that Changes uses: "spec.replicas: 1 -> 3".
func (d Difference) String() string {
	return fmt.Sprintf("%s: %s -> %s", d.Path, show(d.Before), show(d.After))
}

// Differences compares two decoded objects, and sorts the result by path.
func Differences(before, after map[string]any) []Difference {
	found := differences("", before, after)
	slices.SortFunc(found, func(a, b Difference) int { return strings.Compare(a.Path, b.Path) })
	return found
}

func differences(path string, before, after any) []Difference {
	if reflect.DeepEqual(before, after) {
		return nil
	}
	earlier, later := children(before), children(after)
	var found []Difference
	if earlier != nil && later != nil {
		steps := maps.Clone(earlier)
		maps.Copy(steps, later)
		for step := range steps {
			found = append(found, differences(path+step, earlier[step], later[step])...)
		}
	}
	if len(found) == 0 { // a plain value, or a list whose order alone changed
		return []Difference{{strings.TrimPrefix(path, "."), before, after}}
	}
	return found
}

// children returns a map's entries, or the items of a list in which each has a name of its own, by path step.
func children(value any) map[string]any {
	steps := map[string]any{}
	switch value := value.(type) {
	case map[string]any:
		for key, child := range value {
			steps["."+key] = child
		}
	case []any:
		for _, item := range value {
			fields, _ := item.(map[string]any)
			if name, named := fields["name"].(string); named {
				steps["["+name+"]"] = item
			}
		}
		if len(steps) != len(value) {
			return nil
		}
	default:
		return nil
	}
	return steps
}

func show(value any) string {
	if value == nil {
		return "<none>"
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // decoded JSON always encodes
	return strings.TrimSuffix(text.String(), "\n")
}
