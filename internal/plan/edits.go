package plan

import (
	"maps"
	"reflect"
	"slices"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/diff"
	"example.com/argo-cd-chart/internal/report"
)

// openSpec is that of the project default, as the server makes it.
var openSpec = map[string]any{
	"sourceRepos":              []any{"*"},
	"destinations":             []any{map[string]any{"server": "*", "namespace": "*"}},
	"clusterResourceWhitelist": []any{map[string]any{"group": "*", "kind": "*"}},
}

func (o *object) isOfArgoCD() bool { return o.GroupVersionKind().Group == "argoproj.io" }

// loseEdits finds what someone has changed in a project, an Application or an ApplicationSet, and the upgrade undoes.
func (p *Plan) loseEdits(before, after *Manifest, running, upgraded *argocd.Installation) {
	for _, o := range sorted(after.objects) {
		live, result := p.Cluster.live(o).raw(), p.Cluster.of(o).result.raw()
		if o.isWritten && p.Cluster != nil {
			live, result = running.Projects[o.GetName()].Object, upgraded.Projects[o.GetName()].Object
		}
		var written any
		switch earlier := before.objects[o.key]; {
		case !o.isOfArgoCD() || result == nil:
			continue
		case live == nil && earlier != nil && o.isWritten:
			p.remark("+ " + o.id + " (it is missing from the cluster)")
		case earlier != nil:
			written = earlier.field("spec")
		case o.id == "AppProject/default":
			written = openSpec
		}
		if live == nil || written == nil {
			continue
		}
		if fields := undone("spec", pruned(written), pruned(live.Object["spec"]), pruned(result.Object["spec"])); fields != nil {
			p.Lost = append(p.Lost, report.Finding{ID: "edit-undone", Objects: []string{o.id},
				Problem: o.id + " loses what was changed outside the values: " + report.Some(fields),
				Remedy:  "Copy the change into the values, or take it back first."})
		}
	}
}

// undone names the fields in which what was written differs from what is live, and the result drops that difference.
func undone(path string, written, live, result any) (fields []string) {
	if reflect.DeepEqual(written, live) || reflect.DeepEqual(live, result) {
		return nil
	}
	if is, willBe := diff.Children(live), diff.Children(result); is != nil && willBe != nil {
		was := diff.Children(written)
		steps := slices.Concat(slices.Collect(maps.Keys(was)), slices.Collect(maps.Keys(is)))
		for _, step := range report.Distinct(steps) {
			fields = append(fields, undone(path+step, was[step], is[step], willBe[step])...)
		}
		return fields
	}
	was, _ := written.([]any)
	is, isList := live.([]any)
	willBe, _ := result.([]any)
	isTakenBack := func(item any) bool { return has(is, item) != has(was, item) && has(is, item) != has(willBe, item) }
	if isList && !slices.ContainsFunc(slices.Concat(was, is), isTakenBack) {
		return nil
	}
	return []string{path}
}

func has(items []any, item any) bool {
	return slices.ContainsFunc(items, func(other any) bool { return reflect.DeepEqual(item, other) })
}

// pruned leaves out what is empty, as Argo CD does when it writes an object back. An empty `automated` means something.
func pruned(node any) any {
	switch node := node.(type) {
	case map[string]any:
		fields := map[string]any{}
		for name, child := range node {
			if kept := pruned(child); kept != nil {
				fields[name] = kept
			} else if name == "automated" && child != nil {
				fields[name] = map[string]any{}
			}
		}
		if len(fields) > 0 {
			return fields
		}
	case []any:
		var items []any
		for _, item := range node {
			items = append(items, pruned(item))
		}
		if len(items) > 0 {
			return items
		}
	default:
		if node != "" && node != false {
			return node
		}
	}
	return nil
}
