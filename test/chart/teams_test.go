package chart_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

var likeTeams = harness.Values(`
teamDefaults:
  admins: ["example:{team}-leads"]
  repositories: ["https://git.example.com/{team}/*"]
  namespaces: ["{team}", "{team}-staging"]
teams:
  shop: {}`)

func projectSpec(release *harness.Release, name string) any {
	return fieldOf(release.Object("AppProject", name), "spec")
}

func TestATeamGetsAProjectOfItsRepositoriesAndNamespacesAlone(t *testing.T) {
	t.Parallel()
	release := render(t, "strict: true", likeTeams)
	assertYAML(t, `
sourceRepos: ["https://git.example.com/shop/*"]
namespaceResourceBlacklist: [{group: "", kind: ResourceQuota}, {group: "", kind: LimitRange}]
destinations:
  - {server: "https://kubernetes.default.svc", namespace: shop}
  - {server: "https://kubernetes.default.svc", namespace: shop-staging}`, projectSpec(release, "shop"))
	for _, name := range []string{"shop", "shop-staging"} {
		assertHolds(t, `{helm.sh/resource-policy: keep, argocd.argoproj.io/sync-options: "Delete=false,Prune=false"}`, release.Object("Namespace", name).GetAnnotations())
	}
}

func TestATeamsOwnListsReplaceTheSharedOnesAndItsMapsAddToThem(t *testing.T) {
	t.Parallel()
	release := render(t, `
strict: true
teamDefaults: {project: {description: "Team {team}", orphanedResources: {warn: true}}}
teams:
  shop: null
  "2048":
    admins: []
    manageQuotas: true
    namespaces: [games]
    clusters: [europe, "https://asia.example.com/"]
    project: {orphanedResources: {ignore: [{kind: Secret}]}}`, likeTeams)
	assertYAML(t, `
description: Team 2048
orphanedResources: {warn: true, ignore: [{kind: Secret}]}
sourceRepos: ["https://git.example.com/2048/*"]
destinations: [{name: europe, namespace: games}, {server: "https://asia.example.com", namespace: games}]`, projectSpec(release, "2048"))
	assert.NotRegexp(t, "leads|shop", release.ConfigMap("argocd-rbac-cm")["policy.teams.csv"])
	assert.Empty(t, harness.All[corev1.Namespace](release), "the team has none on this cluster")
}

func TestAddingATeamRestartsNoPod(t *testing.T) {
	t.Parallel()
	shared := harness.Values(`teamDefaults: {applicationNamespace: "{team}-apps"}`)
	before := render(t, "", likeTeams, shared)
	after := render(t, "teams: {blog: {impersonate: true}}", likeTeams, shared)
	require.Contains(t, after.Changes(before), "+ AppProject/blog")
	assert.NotRegexp(t, "Deployment/|StatefulSet/", after.Changes(before))
	assert.NotRegexp(t, "Deployment/|StatefulSet/", render(t, "", likeTeams).Changes(render(t, "")))
	assert.Equal(t, "*-apps", after.ConfigMap(paramsConfigMap)["application.namespaces"])
}

func TestOnlyTheTeamsAccountsCanBeImpersonated(t *testing.T) {
	t.Parallel()
	release := render(t, "teams: {shop: {impersonate: true}, blog: {}}", likeTeams)
	assertHolds(t, `{destinationServiceAccounts: [
	  {namespace: shop, defaultServiceAccount: "argocd:team.shop.shop"},
	  {namespace: shop-staging, defaultServiceAccount: "argocd:team.shop.shop-staging"}]}`, projectSpec(release, "shop"))
	assertHolds(t, `{destinationServiceAccounts: null}`, projectSpec(release, "blog"))
	assertHolds(t, `{application.sync.impersonation.enabled: "true", application.sync.impersonation.enforced: "false"}`, release.ConfigMap("argocd-cm"))
	assertHolds(t, `[{metadata: {namespace: shop-staging}, roleRef: {kind: ClusterRole, name: admin}, subjects: [{name: team.shop.shop-staging, namespace: argocd}]}]`,
		harness.All[rbacv1.RoleBinding](release))

	impersonates := func(rule rbacv1.PolicyRule) bool { return slices.Contains(rule.Verbs, "impersonate") }
	for _, name := range []string{"argocd-server", "argocd-application-controller"} {
		rules := harness.Get[rbacv1.Role](release, name).Rules
		assert.Equal(t, []string{"team.shop.shop", "team.shop.shop-staging"}, rules[slices.IndexFunc(rules, impersonates)].ResourceNames)
		assert.False(t, slices.ContainsFunc(harness.Get[rbacv1.ClusterRole](release, name).Rules, impersonates))
	}
}

func TestWhatIsAlreadyInTheClusterIsNotTakenOver(t *testing.T) {
	t.Parallel()
	release := render(t, "", likeTeams, harness.Live("{apiVersion: v1, kind: Namespace, metadata: {name: shop}}"))
	assertHolds(t, `[{metadata: {name: shop-staging}}]`, harness.All[corev1.Namespace](release))
	assert.Len(t, harness.All[corev1.Namespace](release), 1)

	const project = "{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: shop, namespace: argocd, labels: {%s}}}"
	withCRD := harness.APIVersions("argoproj.io/v1alpha1/AppProject")
	refusal := harness.Refusal(t, "", likeTeams, withCRD, harness.Live(fmt.Sprintf(project, "")))
	said.Mentions(t, []string{refusal}, "teams.shop", "label appproject shop argo-cd-chart/team=shop")
	render(t, "", likeTeams, withCRD, harness.Live(fmt.Sprintf(project, "argo-cd-chart/team: shop")))
}

func TestTeamsThatCouldGetOutAreRefused(t *testing.T) {
	t.Parallel()
	for values, words := range map[string][]string{
		`teams: {default: {}}`:                                                         {"teams.default", `not "default"`},
		`teams: {"sh*p": {}}`:                                                          {"teams.sh*p", "lower-case"},
		`teams: {shop: {namespaces: [argocd]}}`:                                        {"teams.shop.namespaces", "Argo CD's own"},
		`teams: {shop: {applicationNamespace: argocd}}`:                                {"teams.shop.applicationNamespace", "Argo CD's own"},
		`teams: {shop: {namespaces: ["!shop"]}}`:                                       {"teams.shop.namespaces", "no namespace"},
		`teams: {shop: {namespaces: ["[a]rgocd"]}}`:                                    {"teams.shop.namespaces", "no namespace"},
		`teams: {shop: {clusters: ["!europe"]}}`:                                       {"teams.shop.clusters", "by name or address"},
		`teams: {shop: {admins: ["a\ng, b, role:admin"]}}`:                             {"teams.shop.admins", "line break"},
		`teams: {shop: {impersonate: true, namespaces: [a-*]}}`:                        {"teams.shop.namespaces", "Name each"},
		`teams: {shop: {project: {destinations: []}}}`:                                 {"teams.shop.project.destinations", "namespaces and clusters"},
		`teamDefaults: {project: {syncWindows: deny}}`:                                 {"teamDefaults.project", "syncWindows"},
		`bootstrap: {objects: [{kind: AppProject, metadata: {name: shop}, spec: {}}]}`: {"bootstrap.objects[0]", "teams.shop"},
	} {
		said.Mentions(t, []string{harness.Refusal(t, values, likeTeams)}, words...)
	}
}

func TestTheNotesNameABootstrapObjectThatHasDrifted(t *testing.T) {
	t.Parallel()
	const project = "{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: a, namespace: argocd}, spec: {description: %s, sourceRepos: [a]}}"
	notes := func(description string) string {
		return render(t, "bootstrap: {objects: ["+fmt.Sprintf(project, description)+"]}", harness.Upgrade(),
			harness.APIVersions("argoproj.io/v1alpha1/AppProject"), harness.Live(fmt.Sprintf(project, "first"))).Notes()
	}
	assert.Contains(t, notes("second"), "bootstrap.objects[0], the AppProject a: spec.description\n")
	assert.NotContains(t, notes("first"), "bootstrap.objects")
}
