package versions

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/gobwas/glob"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/argocd"
)

func namespaceMetadata(c change) *Hit {
	return forApplications(c.applicationsThat(func(app argocd.Application) bool { return app.Spec.SyncPolicy.ManagedNamespaceMetadata != nil }),
		"managedNamespaceMetadata removes the labels and annotations that `kubectl apply` gave a namespace",
		"Add those that you need to the Application's managedNamespaceMetadata.").asGuess()
}

// trackingMethod also keeps the label's name, since the chart's default is not Argo CD's.
func trackingMethod(c change) *Hit {
	const key, labelKey = "application.resourceTrackingMethod", "application.instanceLabelKey"
	applications := c.applicationsThat(func(argocd.Application) bool { return true })
	if c.after.Settings == nil || c.after.Settings[key] != "" || cmp.Or(c.before.Settings[key], "label") != "label" ||
		c.before.IsWhole && applications == nil {
		return nil
	}
	hit := newHit("objects are tracked by an annotation that they lack until their next sync, so an object that this sync should prune stays behind",
		addThis, settingsMap).affecting(applications).keptBy(inConfigs("cm", key, "label"))
	label := func(in *argocd.Installation) string {
		return cmp.Or(in.Settings[labelKey], "app.kubernetes.io/instance")
	}
	if label(c.before) != label(c.after) {
		hit.keptBy(inConfigs("cm", labelKey, label(c.before)))
	}
	return hit
}

const exclusionsKey = "resource.exclusions"

func excludedKinds(c change) *Hit {
	var kinds []string
	before, after := exclusionsOf(c.before), exclusionsOf(c.after)
	applications := c.applicationsThat(func(app argocd.Application) (isHit bool) {
		cluster := cmp.Or(c.after.ClusterOf(app.Spec.Destination), &argocd.Cluster{})
		for _, resource := range app.Status.Resources {
			excludes := func(e exclusion) bool { return e.excludes(resource, cluster.Server) }
			if slices.ContainsFunc(after, excludes) && !slices.ContainsFunc(before, excludes) {
				kinds, isHit = append(kinds, resource.Kind), true
			}
		}
		return isHit
	})
	problem := fmt.Sprintf("some kinds are excluded by default, so Argo CD no longer syncs %s", some(kinds))
	if len(before) > 0 {
		return forApplications(applications, problem, `Set configs.cm."resource.exclusions" to a list without these kinds.`, settingsMap)
	}
	return forApplications(applications, problem, addThis, settingsMap).keptBy(inConfigs("cm", exclusionsKey, ""))
}

type exclusion struct{ APIGroups, Kinds, Clusters []string }

func exclusionsOf(in *argocd.Installation) (exclusions []exclusion) {
	_ = yaml.Unmarshal([]byte(in.Settings[exclusionsKey]), &exclusions) // The chart refuses a faulty list.
	return exclusions
}

func (e exclusion) excludes(resource argocd.Resource, server string) bool {
	fits := func(patterns []string, text string) bool {
		return len(patterns) == 0 || slices.ContainsFunc(patterns, func(pattern string) bool {
			compiled, err := glob.Compile(pattern)
			return err == nil && compiled.Match(text)
		})
	}
	fitsKind := len(e.Kinds) == 0 || slices.Contains(e.Kinds, "*") || slices.Contains(e.Kinds, resource.Kind)
	return fitsKind && fits(e.APIGroups, resource.Group) && fits(e.Clusters, server)
}

// localClusterOff gives no setting: to turn the cluster on would undo a choice that was made for safety.
func localClusterOff(c change) *Hit {
	const key = "cluster.inClusterEnabled"
	if c.before.Settings[key] != "false" || c.after.Settings[key] != "false" {
		return nil
	}
	withLocalCluster := c.after.With(nil, []*unstructured.Unstructured{c.after.Object("ConfigMap", "argocd-cm")})
	return forApplications(c.applicationsThat(func(app argocd.Application) bool {
		cluster := withLocalCluster.ClusterOf(app.Spec.Destination)
		return cluster != nil && cluster.Server == argocd.LocalServer
	}), key+": false also stops the Applications that the local cluster already has", "Move or delete them first, or remove the setting.", settingsMap)
}

func hydrationToRoot(c change) *Hit {
	return forApplications(c.applicationsThat(func(app argocd.Application) bool {
		return app.Spec.SourceHydrator != nil && path.Clean("/"+app.Spec.SourceHydrator.SyncSource.Path) == "/"
	}), "the hydrator refuses to write to the root of a repository", "Set sourceHydrator.syncSource.path to a folder.")
}

const (
	largeCRDName    = "applicationsets.argoproj.io"
	syncOptions     = "argocd.argoproj.io/sync-options"
	serverSideApply = "ServerSideApply=true"
)

// largeCRD is silent under the chart's defaults, which give the CRD the option that its Application may lack.
func largeCRD(c change) *Hit {
	crd := c.after.Object("CustomResourceDefinition", largeCRDName)
	avoidsTheAnnotation := func(option string) bool { return option == serverSideApply || option == "Replace=true" }
	if crd == nil || slices.ContainsFunc(options(crd.GetAnnotations()[syncOptions]), avoidsTheAnnotation) {
		return nil
	}
	return forApplications(c.applicationsThat(func(app argocd.Application) bool {
		return managesArgoCD(app) && !slices.ContainsFunc(app.Spec.SyncPolicy.SyncOptions, avoidsTheAnnotation)
	}), "the CRD of ApplicationSets is too large for a client-side apply, so Argo CD cannot sync itself", addThis, "CustomResourceDefinition/"+largeCRDName).
		keptBy(Setting{Path: []string{"crds", "annotations", syncOptions}, Value: strings.Join(append(options(crd.GetAnnotations()[syncOptions]), serverSideApply), ",")})
}

func applyMigrationOff(c change) *Hit {
	return forApplications(c.applicationsThat(func(app argocd.Application) bool {
		return managesArgoCD(app) && slices.Contains(app.Spec.SyncPolicy.SyncOptions, "ClientSideApplyMigration=false")
	}), "Argo CD syncs itself without ClientSideApplyMigration=false, and the option risks conflicts over fields",
		"Remove the option after the upgrade.").asGuess()
}

func managesArgoCD(app argocd.Application) bool {
	return slices.ContainsFunc(app.Status.Resources, func(r argocd.Resource) bool { return r.Name == largeCRDName }) ||
		slices.ContainsFunc(app.Spec.AllSources(), func(s argocd.Source) bool { return s.Chart == "argo-cd" })
}

func serverSideDiff(c change) *Hit {
	everywhere := argocd.Option{Program: argocd.Controller, Flag: "--server-side-diff-enabled",
		Variable: "ARGOCD_APPLICATION_CONTROLLER_SERVER_SIDE_DIFF", Param: "controller.diff.server.side"}
	if c.after.Option(everywhere) == "true" {
		return nil
	}
	return forApplications(c.applicationsThat(func(app argocd.Application) bool {
		hasDecided := strings.Contains(app.Object.GetAnnotations()["argocd.argoproj.io/compare-options"], "ServerSideDiff=")
		return slices.Contains(app.Spec.SyncPolicy.SyncOptions, serverSideApply) && !hasDecided
	}), serverSideApply+" also compares by dry runs, which load the API server and which a webhook may refuse",
		"To compare in the controller, annotate the Application with argocd.argoproj.io/compare-options: ServerSideDiff=false.").asGuess()
}

// options reads an annotation such as "Prune=false, Replace=true".
func options(annotation string) []string {
	return strings.Fields(strings.ReplaceAll(annotation, ",", " "))
}
