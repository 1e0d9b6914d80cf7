package versions

import (
	"slices"

	"example.com/argo-cd-chart/internal/argocd"
)

const (
	settingsMap = "ConfigMap/argocd-cm"
	paramsMap   = "ConfigMap/argocd-cmd-params-cm"
	policyMap   = "ConfigMap/argocd-rbac-cm"
)

type change struct{ before, after *argocd.Installation }

func (c change) passes(version string) bool {
	return !c.before.IsAtLeast(version) && c.after.IsAtLeast(version)
}

func (c change) goesBackBefore(version string) bool {
	return c.before.IsAtLeast(version) && !c.after.IsAtLeast(version)
}

// applications are those that exist now and stay. Each has the spec that the upgrade leaves, and today's status.
func (c change) applications() (staying []argocd.Application) {
	statusOf := map[string]argocd.ApplicationStatus{}
	for _, app := range c.before.OwnApplications() {
		statusOf[app.Title] = app.Status
	}
	for _, app := range c.after.OwnApplications() {
		if status, exists := statusOf[app.Title]; exists {
			app.Status = status
			staying = append(staying, app)
		}
	}
	return staying
}

func (c change) applicationsThat(isHit func(argocd.Application) bool) (titles []string) {
	for _, app := range c.applications() {
		if isHit(app) {
			titles = append(titles, app.Title)
		}
	}
	return titles
}

func (c change) applicationsWithSource(isHit func(argocd.Source) bool) []string {
	return c.applicationsThat(func(app argocd.Application) bool { return slices.ContainsFunc(app.Spec.AllSources(), isHit) })
}

// setsThat looks at the ApplicationSets that exist now and stay. It also names the Applications that they have made.
func (c change) setsThat(isHit func(argocd.ApplicationSet) bool) (sets, applications []string) {
	isOwner := map[[2]string]bool{}
	for _, set := range c.after.ApplicationSets {
		exists := slices.ContainsFunc(c.before.ApplicationSets, func(old argocd.ApplicationSet) bool { return old.Title == set.Title })
		if exists && c.after.WatchesSets(set.Namespace) && isHit(set) {
			sets = append(sets, set.Title)
			isOwner[[2]string{set.Namespace, set.Name}] = true
		}
	}
	return sets, c.applicationsThat(func(app argocd.Application) bool { return isOwner[[2]string{app.Namespace, app.OwningSet}] })
}
