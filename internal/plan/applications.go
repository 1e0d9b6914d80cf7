package plan

import (
	"context"
	"path"
	"regexp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/argo-cd-chart/internal/cluster"
)

// askForApplications reads those that a removed project may have. It makes one request, and none if no project goes.
func (a *Answers) askForApplications(ctx context.Context, client *cluster.Client, before, after *Manifest) {
	removed := slices.DeleteFunc(sorted(before.objects), func(o *object) bool {
		return o.kind != "AppProject" || o.isKept() || after.objects[o.key] != nil
	})
	if len(removed) == 0 {
		return
	}
	namespace := removed[0].namespace
	if slices.ContainsFunc(removed, func(o *object) bool { return o.namespace != namespace || o.field("spec", "sourceNamespaces") != nil }) {
		namespace = metav1.NamespaceAll
	}
	applications, err := client.List(ctx, "argoproj.io/v1alpha1", "Application", namespace)
	if err != nil && !cluster.IsUnknownKind(err) {
		a.unread = append(a.unread, unread{"The Applications of the projects that go", err})
	}
	for _, application := range applications {
		a.applications = append(a.applications, newObject(application.Object, after.namespace))
	}
}

// strandedBy names the Applications that stay in a project which goes. Without a cluster, it knows those of the release.
func (p *Plan) strandedBy(project *object, after *Manifest) (names []string) {
	applications := map[string]*object{}
	if p.Cluster != nil {
		for _, application := range p.Cluster.applications {
			applications[application.key] = application
		}
	}
	for key, o := range after.objects { // The upgrade may move one to another project.
		if o.kind == "Application" {
			applications[key] = o
		}
	}
	for _, application := range sorted(applications) {
		switch {
		case application.text("spec", "project") != project.GetName():
		case application.namespace == project.namespace:
			names = append(names, application.GetName())
		case project.takesApplicationsFrom(application.namespace): // Any other belongs to another Argo CD.
			names = append(names, application.namespace+"/"+application.GetName())
		}
	}
	return names
}

// An entry of sourceNamespaces is a glob, or a regular expression between slashes.
func (o *object) takesApplicationsFrom(namespace string) bool {
	entries, _ := o.field("spec", "sourceNamespaces").([]any)
	return slices.ContainsFunc(entries, func(entry any) bool {
		pattern, _ := entry.(string)
		matches, _ := path.Match(pattern, namespace)
		if len(pattern) > 1 && strings.HasPrefix(pattern, "/") && strings.HasSuffix(pattern, "/") {
			matches, _ = regexp.MatchString(pattern[1:len(pattern)-1], namespace)
		}
		return matches
	})
}

func (p *Plan) lostWithProject(project *object, after *Manifest) string {
	const loss = "its tokens. Its Applications stop syncing"
	if names := p.strandedBy(project, after); len(names) > 0 {
		return loss + ": " + strings.Join(names, ", ") + ". Delete them or move them to another project first"
	}
	return loss
}
