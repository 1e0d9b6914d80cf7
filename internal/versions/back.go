package versions

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

func backAMajor(c change) *Hit {
	if !c.goesBackBefore("3.0.0") {
		return nil
	}
	return newHit(fmt.Sprintf("Argo CD %s is a major version back: by default it shows logs to all who see an Application, lets the right to delete an "+
		"Application delete its objects, and tracks objects by a label that they may lack", c.after.Version), stayOn("3.0.0"), workloadsOf(c.after, argocd.Server)...)
}

func backOpenRepoServer(c change) *Hit {
	if !c.goesBackBefore("3.5.0") || !asksForCertificates(c.before) {
		return nil
	}
	return newHit(fmt.Sprintf("Argo CD %s has no client certificates, so the repo-server again serves any pod that reaches it", c.after.Version),
		stayOn("3.5.0")+" Otherwise, only NetworkPolicies keep other pods out.", workloadsOf(c.after, argocd.RepoServer)...)
}

// asksForCertificates tells whether the repo-server finds an authority. Where the chart makes the Secret, no manifest
// has it, but the volume is not optional.
func asksForCertificates(in *argocd.Installation) bool {
	workload, container := in.Program(argocd.RepoServer)
	if workload == nil || slices.Contains(container.Args, "--client-ca-path=") {
		return false
	}
	return slices.ContainsFunc(workload.Pod.Volumes, func(v corev1.Volume) bool {
		return v.Name == "argocd-repo-server-mtls" && v.Secret != nil &&
			(v.Secret.Optional == nil || !*v.Secret.Optional || in.Object("Secret", v.Secret.SecretName) != nil)
	})
}

func stayOn(version string) string {
	return fmt.Sprintf("Stay on Argo CD %s or later.", short(version))
}

// An Addition is what a minor version brought. It leaves out the parameters that only tune speed, logs or metrics.
type Addition struct {
	Since            string
	Settings, Params []string
	ProjectFields    []string // below spec, through lists
	SourceFields     []string // below each source of an Application
	OtherFields      []string // below the spec of an Application
}

// Additions are in the order of their versions.
var Additions = []Addition{
	{
		Since:         "3.0.0",
		Params:        []string{"server.sync.replace.allowed"},
		ProjectFields: []string{"syncWindows.andOperator"},
		SourceFields:  []string{"kustomize.ignoreMissingComponents", "kustomize.labelIncludeTemplates"},
	},
	{
		Since:       "3.1.0",
		Settings:    []string{"application.allowedNodeLabels"},
		OtherFields: []string{"syncPolicy.automated.enabled"},
	},
	{
		Since:       "3.2.0",
		Settings:    []string{"sourceHydrator.commitMessageTemplate"},
		OtherFields: []string{"syncPolicy.retry.refresh"},
	},
	{
		Since:         "3.3.0",
		Settings:      []string{"application.sync.requireOverridePrivilegeForRevisionSync"},
		ProjectFields: []string{"clusterResourceWhitelist.name", "clusterResourceBlacklist.name"},
		OtherFields: []string{"sourceHydrator.drySource.directory", "sourceHydrator.drySource.helm", "sourceHydrator.drySource.kustomize",
			"sourceHydrator.drySource.plugin"},
	},
	{
		Since:    "3.4.0",
		Settings: []string{"commit.author.name", "commit.author.email"},
	},
	{
		Since:    "3.5.0",
		Settings: []string{"application.sync.impersonation.enforced", "sourceHydrator.readmeMessageTemplate", "webhook.refresh.jitter"},
		Params: []string{"reposerver.client.ca.path", "controller.repo.server.ca.cert.path", "server.repo.server.ca.cert.path",
			"applicationsetcontroller.repo.server.ca.cert.path", "notificationscontroller.repo.server.ca.cert.path"},
		ProjectFields: []string{"sourceIntegrity", "syncWindows.syncOverrun"},
		SourceFields:  []string{"tagPrefix"},
		OtherFields:   []string{"sourceHydrator.syncSource.repoURL"},
	},
	{
		Since: "3.6.0",
		Settings: []string{"dex.auth.connectorId", "resource.manifest.compression", "resource.manifest.compression.enabled", "resource.manifest.storage",
			"resource.selectors", "server.rbac.rollback.enforce.enable", "ui.loginButtonText"},
		Params: []string{"redis.key.prefix", "redis.sentinel.hosts", "redis.sentinel.master", "reposerver.tls.curvepreferences",
			"server.tls.curvepreferences", "server.disable.swagger.ui"},
		SourceFields: []string{"directory.disableExtensionFilter"},
	},
}

func (c change) additionsLeftBehind() []Addition {
	return slices.DeleteFunc(slices.Clone(Additions), func(a Addition) bool { return !c.goesBackBefore(a.Since) })
}

func backUnknownSettings(c change) *Hit {
	var keys, objects []string
	find := func(object string, known []string, before, after map[string]string) {
		for _, key := range known {
			if before[key] != "" && after[key] != "" {
				keys, objects = append(keys, key), append(objects, object)
			}
		}
	}
	for _, added := range c.additionsLeftBehind() {
		find(settingsMap, added.Settings, c.before.Settings, c.after.Settings)
		find(paramsMap, added.Params, c.before.Params, c.after.Params)
	}
	if keys == nil {
		return nil
	}
	return newHit(fmt.Sprintf("Argo CD %s does not read the setting %s", c.after.Version, some(keys)),
		"Keep the version, or remove the setting if you can do without it.", report.Distinct(objects)...)
}

func backUnknownFields(c change) *Hit {
	var fields, projects, applications []string
	uses := func(object *unstructured.Unstructured, known []string, parents ...string) (usesOne bool) {
		for _, field := range known {
			if slices.ContainsFunc(parents, func(parent string) bool { return hasField(object.Object, strings.Split(parent+"."+field, ".")) }) {
				fields, usesOne = append(fields, field), true
			}
		}
		return usesOne
	}
	for _, added := range c.additionsLeftBehind() {
		for name, project := range c.after.Projects {
			if uses(project.Object, added.ProjectFields, "spec") {
				projects = append(projects, name)
			}
		}
		applications = append(applications, c.applicationsThat(func(app argocd.Application) bool {
			inSources, elsewhere := uses(app.Object, added.SourceFields, "spec.source", "spec.sources"), uses(app.Object, added.OtherFields, "spec")
			return inSources || elsewhere
		})...)
	}
	if fields == nil {
		return nil
	}
	hit := newHit(fmt.Sprintf("Argo CD %s ignores the field %s", c.after.Version, some(fields)),
		"Keep the version, or remove the field if you can do without it.", ofKind("AppProject", projects)...)
	if projects != nil {
		hit.Evidence = []string{"Projects: " + some(projects)}
	}
	return hit.affecting(report.Distinct(applications))
}

// hasField looks into every entry of a list on its way.
func hasField(value any, path []string) bool {
	if len(path) == 0 {
		return value != nil
	}
	switch value := value.(type) {
	case []any:
		return slices.ContainsFunc(value, func(entry any) bool { return hasField(entry, path) })
	case map[string]any:
		return hasField(value[path[0]], path[1:])
	}
	return false
}
