package effects

import (
	"cmp"
	"slices"
	"strings"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

// stoppedApplications gives each Application that works today to the first cause that stops it.
func (c change) stoppedApplications() []report.Finding {
	later := map[string]argocd.Application{}
	for _, app := range c.after.Applications {
		later[app.Title] = app
	}
	plugins, laterPlugins := c.before.Plugins(), c.after.Plugins()
	goneNamespaces := without(namespacesOf(c.before), namespacesOf(c.after))

	var stopped tally
	for _, was := range c.before.Applications {
		willBe, stays := later[was.Title]
		obstacles := c.before.Obstacles(was)
		if !stays || len(obstacles) > 0 && c.before.IsWhole { // The files may lack a cluster or a project that exists.
			continue
		}
		stopped.add(was.Title, cmp.Or(
			c.unselectedCluster(was),
			c.obstructed(was, without(c.after.Obstacles(willBe), obstacles)),
			c.clusterLogin(was, willBe),
			c.repositoryLogins(was, willBe),
			lostPlugin(willBe, plugins, laterPlugins),
			c.lostNamespace(willBe, goneNamespaces)))
	}
	return stopped.findings()
}

func (c change) obstructed(app argocd.Application, obstacles []argocd.Obstacle) *stop {
	if len(obstacles) == 0 {
		return nil
	}
	kind, project := obstacles[0].Kind, app.Spec.Project
	s := &stop{cause: cause{id: string(kind)}}
	for _, obstacle := range obstacles {
		if obstacle.Kind == kind {
			s.missed = append(s.missed, obstacle.What)
		}
	}
	switch kind {
	case argocd.NamespaceUnwatched:
		s.object, s.problem = "ConfigMap/argocd-cmd-params-cm", "Argo CD no longer watches %s, so the Applications there stop"
		s.remedy = "Keep each namespace in application.namespaces of configs.params, or move the Applications first."
	case argocd.ProjectGone:
		s.object, s.problem = "AppProject/"+project, "The project %s goes, so its Applications stop"
		s.remedy = "Delete them or move them to another project first."
	case argocd.ProjectRefuses:
		s.object, s.problem = "AppProject/"+project, "Applications stop, since the project "+project+" no longer allows %s"
		s.remedy = "Let the project allow what they use, or move them to another project first."
	case argocd.ClusterNarrowed:
		s.object, s.problem = secretOf(c.after.ClusterOf(app.Spec.Destination)), "Applications stop, since Argo CD no longer manages %s on their cluster"
		s.remedy = "Keep that in the cluster's namespaces or clusterResources, or delete the Applications first."
	case argocd.ClusterGone:
		s.cause = c.whyGone(c.before.ClusterOf(app.Spec.Destination))
	}
	return s
}

func (c change) whyGone(cluster *argocd.Cluster) cause {
	gone := cause{string(argocd.ClusterGone), secretOf(cluster), "Applications stop, since %s no longer names exactly one cluster",
		"Keep the cluster with its name and address, or delete or move the Applications first."}
	if slices.ContainsFunc(c.after.Clusters, func(later argocd.Cluster) bool { return secretOf(&later) == gone.object && later.IsUnreadable }) {
		gone.problem = "Applications stop, since Argo CD cannot read the config of the cluster %s"
		gone.remedy = "Correct its config. Certificates and keys are base64, and each placeholder must be filled in."
	}
	return gone
}

// secretOf gives the object that registers a cluster. For the local one, that may be a setting.
func secretOf(cluster *argocd.Cluster) string {
	if cluster == nil || cluster.Secret == "" {
		return "ConfigMap/argocd-cm"
	}
	return "Secret/" + cluster.Secret
}

// lostPlugin is silent while a new sidecar may have taken over.
func lostPlugin(app argocd.Application, before, after []argocd.Plugin) *stop {
	gone, come := without(before, after), without(after, before)
	has := func(plugins []argocd.Plugin, name string) bool {
		return slices.ContainsFunc(plugins, func(plugin argocd.Plugin) bool { return plugin.Name == name })
	}
	for _, name := range app.PluginsInUse() {
		isKnownToGo := name != "" && has(gone, name) && !has(after, name) && !has(come, "")
		if isKnownToGo || len(before) > 0 && len(after) == 0 {
			return &stop{cause{"plugin-gone", "ConfigMap/argocd-cmp-cm", "Applications stop, since the repo-server loses %s",
				"Keep the plugin and its sidecar, or give the Applications another tool first."}, []string{strings.TrimSpace("the plugin " + name)}}
		}
	}
	return nil
}

func namespacesOf(in *argocd.Installation) (names []string) {
	for _, object := range in.Objects {
		if object.GetKind() == "Namespace" {
			names = append(names, object.GetName())
		}
	}
	return names
}

func (c change) lostNamespace(app argocd.Application, gone []string) *stop {
	cluster, namespace := c.after.ClusterOf(app.Spec.Destination), app.Spec.Destination.Namespace
	if cluster == nil || cluster.Server != argocd.LocalServer || !slices.Contains(gone, namespace) {
		return nil
	}
	return &stop{cause{"namespace-gone", "Namespace/" + namespace, "The namespace %s goes, with all that Applications have deployed there",
		"Give it the annotation helm.sh/resource-policy: keep first, or delete the Applications."}, []string{namespace}}
}
