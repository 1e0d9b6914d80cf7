package doctor

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/diff"
)

// teams gives the ConfigMaps from which the release's projects are written.
func (p *Patient) teams() []corev1.ConfigMap {
	return slices.DeleteFunc(slices.Clone(p.ConfigMaps), func(c corev1.ConfigMap) bool {
		return !p.owns(c.ObjectMeta) || c.Labels["argo-cd-chart/team"] == "" || c.Data["project.yaml"] == ""
	})
}

func (p *Patient) hasOrHadTeams() bool {
	for _, revision := range p.History {
		if strings.Contains(revision.Manifest, "argo-cd-chart/team:") {
			return true
		}
	}
	return len(p.teams()) > 0
}

// checkFormerTeams finds what a rollback leaves when its revision has no Job for the projects.
func (d *Diagnosis) checkFormerTeams() {
	for _, fields := range d.Projects {
		project := unstructured.Unstructured{Object: fields}
		isOfThisRelease := slices.ContainsFunc(d.Deployments, func(deployment appsv1.Deployment) bool {
			return deployment.UID != "" && string(deployment.UID) == project.GetAnnotations()["argo-cd-chart/written-for"]
		})
		hasTeam := slices.ContainsFunc(d.teams(), func(c corev1.ConfigMap) bool { return c.Labels["argo-cd-chart/team"] == project.GetName() })
		if isOfThisRelease && !hasTeam && project.GetLabels()["argo-cd-chart/team"] != "" {
			d.atRisk(finding{id: "project-left", objects: []string{"AppProject/" + project.GetName()},
				problem:      fmt.Sprintf("The project %s is of a team that this revision does not have. Its tokens and Applications still work", project.GetName()),
				applications: titlesOf(d.inProject(project.GetName())), remedy: "Upgrade with the same values, or run: " + d.kubectl("delete appproject", project.GetName())})
		}
	}
}

func (d *Diagnosis) checkTeams() {
	if d.Projects == nil {
		return
	}
	d.checkFormerTeams()
	for _, source := range d.teams() {
		var wanted map[string]any
		name := source.Labels["argo-cd-chart/team"]
		i := slices.IndexFunc(d.Projects, func(project map[string]any) bool {
			return (&unstructured.Unstructured{Object: project}).GetName() == name
		})
		var unwritten []string // A revision that fails writes the ConfigMap, and not the project.
		if slices.Contains(d.changedByFailure(), "ConfigMap/"+source.Name) {
			unwritten = []string{d.releaseID()}
		}
		if yaml.Unmarshal([]byte(source.Data["project.yaml"]), &wanted) != nil {
			d.broken(finding{id: "team-unreadable", objects: []string{"ConfigMap/" + source.Name}, problem: "ConfigMap/" + source.Name + " holds no project", remedy: "Upgrade with the same values, which sets it back."})
		} else if i < 0 {
			d.broken(finding{id: "project-missing", objects: []string{"AppProject/" + name}, follows: unwritten, applications: explain(d.inProject(name)),
				problem: fmt.Sprintf("The project %s of ConfigMap/%s is missing, so its Applications do not sync", name, source.Name),
				remedy:  "Upgrade with the same values, which makes it again, but without its tokens."})
		} else if changes := d.changesToProject(wanted, d.Projects[i]); len(changes) > 0 {
			d.atRisk(finding{id: "project-edited", objects: []string{"AppProject/" + name}, follows: unwritten,
				problem: fmt.Sprintf("The project %s differs from ConfigMap/%s. Each line leads from the values to the project", name, source.Name),
				changes: changes, remedy: "Upgrade with the same values to set the project back. To keep a change, copy it into the values first."})
		}
	}
	d.checked("The projects of %s.", count(len(d.teams()), "team"))
}

func (d *Diagnosis) inProject(name string) []*ownApplication {
	return slices.DeleteFunc(slices.Clone(d.applications), func(app *ownApplication) bool { return app.project != name })
}

func (d *Diagnosis) changesToProject(wanted, live map[string]any) (changes []string) {
	// This names the roles that came from the values when the project was last written.
	written, _, _ := unstructured.NestedString(live, "metadata", "annotations", "argo-cd-chart/roles")
	ofValues := strings.Split(written, ",")
	for _, role := range rolesOf(wanted) {
		ofValues = append(ofValues, fmt.Sprint(role["name"]))
	}
	for _, change := range diff.Between(d.filter.Object(comparedPart(wanted, ofValues)), d.filter.Object(comparedPart(live, ofValues))) {
		changes = append(changes, change.String())
	}
	return changes
}

func rolesOf(project map[string]any) (roles []map[string]any) {
	field, _, _ := unstructured.NestedFieldNoCopy(project, "spec", "roles")
	items, _ := field.([]any)
	for _, item := range items {
		if role, isMap := item.(map[string]any); isMap {
			roles = append(roles, maps.Clone(role))
		}
	}
	return roles
}

// comparedPart gives a project's spec with only these roles, and without their tokens.
func comparedPart(project map[string]any, roleNames []string) map[string]any {
	spec := map[string]any{}
	given, _ := project["spec"].(map[string]any)
	maps.Copy(spec, given)
	roles := []any{}
	for _, role := range rolesOf(project) {
		if delete(role, "jwtTokens"); slices.Contains(roleNames, fmt.Sprint(role["name"])) {
			roles = append(roles, role)
		}
	}
	spec["roles"] = roles
	return map[string]any{"apiVersion": "argoproj.io/v1alpha1", "spec": asArgoCDWrites("spec", spec)}
}

// asArgoCDWrites drops empty fields and evens out the spaces of policies, as Argo CD does when it adds a token.
func asArgoCDWrites(name string, node any) any {
	switch node := node.(type) {
	case map[string]any:
		fields := map[string]any{}
		for key, child := range node {
			list, isList := child.([]any)
			// An empty namespaceResourceWhitelist allows no kind, and a missing one allows all.
			if isEmptyList := isList && len(list) == 0 && key != "namespaceResourceWhitelist"; !isEmptyList && child != nil && child != "" && child != false {
				fields[key] = asArgoCDWrites(key, child)
			}
		}
		return fields
	case []any:
		items := make([]any, len(node))
		for i, item := range node {
			items[i] = asArgoCDWrites(name, item)
		}
		return items
	case string:
		if name == "policies" {
			fields := strings.Split(node, ",")
			for i := range fields {
				fields[i] = strings.TrimSpace(fields[i])
			}
			return strings.Join(fields, ", ")
		}
	}
	return node
}
