package effects

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

func setNamed(in *argocd.Installation, namespace, name string) *argocd.ApplicationSet {
	for i, set := range in.ApplicationSets {
		if set.Namespace == namespace && set.Name == name {
			return &in.ApplicationSets[i]
		}
	}
	return nil
}

// unselectedCluster finds an Application that its ApplicationSet has made for a cluster, and will not make again.
func (c change) unselectedCluster(app argocd.Application) *stop {
	if app.OwningSet == "" {
		return nil
	}
	was, willBe := setNamed(c.before, app.Namespace, app.OwningSet), setNamed(c.after, app.Namespace, app.OwningSet)
	cluster := c.before.ClusterOf(app.Spec.Destination)
	if was == nil || willBe == nil || !selects(*was, cluster) || selects(*willBe, c.after.ClusterOf(app.Spec.Destination)) {
		return nil
	}
	return &stop{cause{"cluster-unselected", secretOf(cluster), "The ApplicationSet " + was.Title + " no longer selects %s, and so deletes its Applications there",
		"Keep the cluster and its labels, or change the ApplicationSet first."}, []string{"the cluster " + cluster.Title()}}
}

func selects(set argocd.ApplicationSet, cluster *argocd.Cluster) bool {
	return cluster != nil && slices.ContainsFunc(set.AllGenerators(), func(generator argocd.Generator) bool {
		if generator.Clusters == nil {
			return false
		}
		selector, err := metav1.LabelSelectorAsSelector(&generator.Clusters.Selector)
		return err == nil && (selector.Empty() || cluster.Secret != "" && selector.Matches(labels.Set(cluster.Labels)))
	})
}

// stoppedSets finds the ApplicationSets that can no longer generate. Their Applications go on as they are.
func (c change) stoppedSets() []report.Finding {
	var stopped tally
	for _, was := range c.before.ApplicationSets {
		if willBe := setNamed(c.after, was.Namespace, was.Name); willBe != nil && c.before.SetObstacle(was) == "" {
			stopped.add(was.Title, c.stoppedSet(*willBe))
		}
	}
	findings := stopped.findings()
	for i, finding := range findings {
		findings[i].Problem += ": " + and(finding.Applications)
		findings[i].Applications = nil
		for _, title := range finding.Applications {
			findings[i].Objects = append(findings[i].Objects, "ApplicationSet/"+title)
		}
	}
	return findings
}

func (c change) stoppedSet(set argocd.ApplicationSet) *stop {
	if obstacle := c.after.SetObstacle(set); obstacle != "" {
		return &stop{cause{"applicationset-refused", "ConfigMap/argocd-cmd-params-cm", "ApplicationSets stop, since their controller no longer takes %s",
			"Keep the parameter as it is in configs.params, or change the ApplicationSets first."}, []string{obstacle}}
	}
	project := set.Spec.Template.Spec.Project
	if strings.Contains(project, "{{") { // Only a Secret of no project serves then.
		project = ""
	}
	for _, generator := range set.AllGenerators() {
		if generator.Git == nil {
			continue
		}
		if s := c.repositoryLogin(generator.Git.RepoURL, project, project); s != nil {
			s.problem = strings.Replace(s.problem, "Applications", "ApplicationSets", 1)
			return s
		}
	}
	return nil
}
