package versions

import (
	"fmt"
	"slices"

	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

func pluginsInSettings(c change) *Hit {
	var plugins []struct{ Name string }
	_ = yaml.Unmarshal([]byte(c.before.Settings["configManagementPlugins"]), &plugins) // Argo CD cannot read a faulty list today either.
	sidecars := argocd.Entries(c.after.Object("ConfigMap", "argocd-cmp-cm"))
	var names, applications []string
	for _, plugin := range plugins {
		users := c.applicationsWithSource(func(s argocd.Source) bool { return s.Plugin != nil && s.Plugin.Name == plugin.Name })
		if sidecars[plugin.Name+".yaml"] == "" && (users != nil || !c.before.IsWhole) {
			names, applications = append(names, plugin.Name), append(applications, users...)
		}
	}
	if names == nil {
		return nil
	}
	return newHit(fmt.Sprintf("plugins in argocd-cm do not run, so Argo CD loses %s", some(names)),
		"Move each to configs.cmp.plugins, with a sidecar in configs.cmp.sidecars.", settingsMap).affecting(report.Distinct(applications))
}

func helm4(c change) *Hit {
	return forApplications(c.applicationsThat(usesHelm), "Helm 4 renders the charts, and a chart with `null` values may come out differently",
		"Compare `helm template` under Helm 3 and Helm 4 first, since automated sync applies a difference at once.").asGuess()
}

func schemaReferences(c change) *Hit {
	skipsTheSchema := func(s argocd.Source) bool { return s.Helm != nil && s.Helm.SkipSchemaValidation }
	return forApplications(c.applicationsThat(func(app argocd.Application) bool {
		return usesHelm(app) && !slices.ContainsFunc(app.Spec.AllSources(), skipsTheSchema)
	}), "a chart whose schema refers to a URL or a file fails to render",
		"For such a chart, set helm.skipSchemaValidation in the Application's source.").asGuess()
}

func usesHelm(app argocd.Application) bool {
	return app.Status.SourceType == "Helm" || slices.Contains(app.Status.SourceTypes, "Helm") ||
		slices.ContainsFunc(app.Spec.AllSources(), func(s argocd.Source) bool { return s.Chart != "" || s.Helm != nil })
}
