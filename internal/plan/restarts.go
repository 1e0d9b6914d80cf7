package plan

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"example.com/argo-cd-chart/internal/diff"
	"example.com/argo-cd-chart/internal/references"
)

// replacesPods tells whether a new pod template replaces running pods.
func replacesPods(before, after *object) bool {
	return slices.Contains([]string{"Deployment", "StatefulSet", "DaemonSet"}, after.kind) &&
		after.text("spec", "updateStrategy", "type") != "OnDelete" && after.field("spec", "paused") != true &&
		before.field("spec", "replicas") != int64(0) && after.field("spec", "replicas") != int64(0)
}

// takeRestarts records the differences in a workload's pod template, and returns the others.
func (p *Plan) takeRestarts(before, after *Manifest, workload *object, all []diff.Difference) (rest []diff.Difference) {
	wired := map[string][]string{} // a new Argo CD release brings dozens, so they share a line
	for _, d := range all {
		if !within(d.Path, "spec.template") {
			rest = append(rest, d)
			continue
		}
		if env, name, found := newOptionalVariable(d); found {
			wired[env] = append(wired[env], name)
			p.news.fields = append(p.news.fields, fieldChange{workload, d, d.Path + " is new", true})
			continue
		}
		line := describe(d)
		if isChecksum(d.Path) && d.Before != nil && d.After != nil {
			line += explainChecksum(before, after, workload)
		}
		p.addRestart(workload, line)
		p.news.fields = append(p.news.fields, fieldChange{workload, d, line, true})
	}
	for env, names := range wired {
		p.addRestart(workload, env+" gains, from optional ConfigMap keys: "+strings.Join(names, ", "))
	}
	if p.RecreatesPods {
		p.addRestart(workload, "--recreate-pods")
		p.news.fields = append(p.news.fields, fieldChange{of: workload, line: "--recreate-pods", restarts: true})
	}
	if len(rest) < len(all) || p.RecreatesPods {
		p.Restarted = append(p.Restarted, workload.id)
	}
	return rest
}

// Where pods share a line, their first container has no name, since each calls it differently.
func (p *Plan) addRestart(workload *object, change string) {
	shared := change
	if containers := workload.podSpec().Containers; len(containers) > 0 {
		shared = strings.Replace(change, ".containers["+containers[0].Name+"]", ".containers[0]", 1)
	}
	p.restarts.addAs(shared, lineOf{workload.id, change})
}

func newOptionalVariable(d diff.Difference) (env, name string, found bool) {
	variable, _ := d.After.(map[string]any)
	optional, _, _ := unstructured.NestedBool(variable, "valueFrom", "configMapKeyRef", "optional")
	name, _ = variable["name"].(string)
	return strings.TrimSuffix(d.Path, "["+name+"]"), name, optional && d.Before == nil
}

// A checksum does not tell what went into it. The changed settings that the pod refers to are the likely ones.
func explainChecksum(before, after *Manifest, workload *object) string {
	pod := workload.podSpec()
	var read, likely []string
	sources := maps.Clone(before.objects)
	maps.Copy(sources, after.objects)
	for _, source := range sorted(sources) {
		earlier, later := before.objects[source.key].entries(), after.objects[source.key].entries()
		keys := slices.Concat(slices.Collect(maps.Keys(earlier)), slices.Collect(maps.Keys(later)))
		slices.Sort(keys)
		for _, key := range slices.Compact(keys) {
			switch name := source.GetName(); {
			case source.namespace != workload.namespace || reflect.DeepEqual(earlier[key], later[key]):
			case references.Reads(pod, source.kind, name, key):
				read = append(read, source.id+" "+key)
			case name == "argocd-cm" || name == "argocd-secret": // Argo CD gets these from the API server
				likely = append(likely, source.id+" "+key)
			}
		}
	}
	switch {
	case len(read) > 0:
		return " (the pod reads " + strings.Join(read, ", ") + ")"
	case len(likely) > 0:
		return " (probably for " + strings.Join(likely, " or ") + ")"
	}
	return " (it stands for settings that are read only at start: see the other changes)"
}

func (o *object) podSpec() *corev1.PodSpec {
	var pod corev1.PodSpec
	spec, _ := o.field("spec", "template", "spec").(map[string]any)
	_ = runtime.DefaultUnstructuredConverter.FromUnstructured(spec, &pod) // a placeholder only costs an explanation
	return &pod
}

// entries returns the data of a ConfigMap or Secret, and nothing for any other object or for none.
func (o *object) entries() (entries map[string]any) {
	switch {
	case o != nil && o.kind == "Secret":
		entries = secretEntries(o.Object)
	case o != nil && o.kind == "ConfigMap":
		entries, _ = o.field("data").(map[string]any)
	}
	return entries
}
