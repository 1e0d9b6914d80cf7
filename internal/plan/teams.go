package plan

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/internal/effects"
)

func (o *object) team() string { return o.text("metadata", "labels", effects.TeamLabel) }

// teamsProject is the text of the AppProject that a team's ConfigMap holds, or empty.
func (o *object) teamsProject() string {
	if o.kind != "ConfigMap" || o.team() == "" {
		return ""
	}
	return o.text("data", "project.yaml")
}

// addProjectIn counts such a project among the objects, whether or not Helm has it too.
func (m *Manifest) addProjectIn(configMap *object) {
	if fields, err := parseDocument(configMap.teamsProject(), 1); err == nil && fields != nil {
		project := newObject(fields, m.namespace)
		project.isWritten = true
		m.objects[project.key] = project
	}
}

// ofHelm leaves out those projects.
func ofHelm(objects map[string]*object) []*object {
	return slices.DeleteFunc(sorted(objects), func(o *object) bool { return o.isWritten })
}

// SkipHooks does what --no-hooks does. The teams' Job is a hook, so their projects stay as they were.
func (m *Manifest) SkipHooks(before *Manifest) {
	clear(m.hooks)
	for _, o := range sorted(m.objects) {
		if o.isWritten {
			delete(m.objects, o.key)
		}
	}
	for key, o := range before.objects {
		if o.isWritten {
			m.objects[key] = o
		}
	}
}

// writtenProject gives a project as the teams' Job leaves it: with its tokens, and the roles that users have added.
func writtenProject(earlier, later *object, live *unstructured.Unstructured) *unstructured.Unstructured {
	if live == nil {
		return later.placed()
	}
	stored, project := rolesByName(live), later.placed().DeepCopy()
	roles, _, _ := unstructured.NestedSlice(project.Object, "spec", "roles")
	for _, role := range roles {
		fields, _ := role.(map[string]any)
		if tokens := stored[fields["name"]]["jwtTokens"]; tokens != nil {
			fields["jwtTokens"] = tokens
		}
	}
	for name, role := range stored {
		if rolesByName(earlier.raw())[name] == nil && rolesByName(later.raw())[name] == nil {
			roles = append(roles, role)
		}
	}
	_ = unstructured.SetNestedSlice(project.Object, roles, "spec", "roles") // The chart has printed the spec.
	return project
}

func rolesByName(project *unstructured.Unstructured) map[any]map[string]any {
	byName := map[any]map[string]any{}
	if project != nil {
		roles, _, _ := unstructured.NestedSlice(project.Object, "spec", "roles")
		for _, role := range roles {
			fields, _ := role.(map[string]any)
			byName[fields["name"]] = fields
		}
	}
	return byName
}
