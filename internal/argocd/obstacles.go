package argocd

import (
	"cmp"
	"fmt"
	"slices"
)

// An Obstacle is a reason for which Argo CD does not sync an Application.
type Obstacle struct {
	Kind ObstacleKind
	What string // that which is missing or not allowed, in words
}

// An ObstacleKind is also the ID of the plan's finding.
type ObstacleKind string

// The kinds, in the order in which Argo CD meets them.
const (
	NamespaceUnwatched ObstacleKind = "namespace-unwatched"
	ProjectGone        ObstacleKind = "project-gone"
	ClusterGone        ObstacleKind = "cluster-gone"
	ProjectRefuses     ObstacleKind = "project-refuses"
	ClusterNarrowed    ObstacleKind = "cluster-narrowed"
)

// Obstacles lists what keeps an Application from syncing. Without a whole installation, the rest is judged as if a
// missing cluster had been added by hand.
func (in *Installation) Obstacles(app Application) (all []Obstacle) {
	project, cluster, destination := in.Project(app.Spec.Project), in.ClusterOf(app.Spec.Destination), app.Spec.Destination
	switch {
	case !in.Watches(app.Namespace):
		return []Obstacle{{NamespaceUnwatched, app.Namespace}}
	case project == nil:
		return []Obstacle{{ProjectGone, app.Spec.Project}}
	case cluster == nil:
		all = []Obstacle{{ClusterGone, cmp.Or(destination.Name, destination.Server)}}
		if in.IsWhole {
			return all
		}
		cluster = &Cluster{Name: destination.Name, Server: destination.Server}
	}
	for _, what := range in.refusals(project, *cluster, app) {
		all = append(all, Obstacle{ProjectRefuses, what})
	}
	for _, what := range cluster.outOfReach(app) {
		all = append(all, Obstacle{ClusterNarrowed, what})
	}
	return all
}

func (in *Installation) refusals(project *Project, cluster Cluster, app Application) (refused []string) {
	if app.Namespace != in.Namespace && !project.TakesApplicationsFrom(app.Namespace) {
		refused = append(refused, "Applications in the namespace "+app.Namespace)
	}
	for _, source := range app.Spec.AllSources() {
		if !project.AllowsSource(source.RepoURL) {
			refused = append(refused, "the repository "+source.RepoURL)
		}
	}
	for _, namespace := range app.namespaces() {
		if !project.AllowsDestination(cluster, namespace) {
			refused = append(refused, fmt.Sprintf("the namespace %s on %s", cmp.Or(namespace, `""`), cluster.Title()))
		}
	}
	for _, resource := range app.Status.Resources {
		if kind := "the kind " + resource.Kind; !project.AllowsKind(resource) && !slices.Contains(refused, kind) {
			refused = append(refused, kind)
		}
	}
	if in.needsAccounts() && !project.HasAccountFor(cluster, app.Spec.Destination.Namespace) {
		refused = append(refused, "a sync with no ServiceAccount to impersonate")
	}
	return refused
}

func (in *Installation) needsAccounts() bool {
	mayGoWithout := in.Settings["application.sync.impersonation.enforced"] == "false" && in.IsAtLeast("3.5.0")
	return in.Settings["application.sync.impersonation.enabled"] == "true" && !mayGoWithout
}

// outOfReach is for a cluster whose Secret lists namespaces.
func (c Cluster) outOfReach(app Application) (missed []string) {
	if c.Namespaces == nil {
		return nil
	}
	for _, namespace := range app.namespaces() {
		if namespace != "" && !slices.Contains(c.Namespaces, namespace) {
			missed = append(missed, "the namespace "+namespace)
		}
	}
	if !c.ClusterResources && slices.ContainsFunc(app.Status.Resources, func(r Resource) bool { return r.Namespace == "" }) {
		missed = append(missed, "cluster-wide objects")
	}
	return missed
}

// namespaces gives that of the destination, and those of the objects.
func (app Application) namespaces() []string {
	namespaces := []string{app.Spec.Destination.Namespace}
	for _, resource := range app.Status.Resources {
		if resource.Namespace != "" && !slices.Contains(namespaces, resource.Namespace) {
			namespaces = append(namespaces, resource.Namespace)
		}
	}
	return namespaces
}
