package chart_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"
	rbacvalidation "k8s.io/component-helpers/auth/rbac/validation"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/dev/upstream"
	"example.com/argo-cd-chart/test/harness"
)

const shardRules = `
- {apiGroups: [""], resources: [configmaps], verbs: [create]}
- {apiGroups: [""], resources: [configmaps], resourceNames: [argocd-app-controller-shard-cm], verbs: [get, update]}`

type rbacScope bool

const inOwnNamespace, clusterWide rbacScope = false, true

// rulesOf returns what a component's pods may do.
func rulesOf(release *harness.Release, component harness.Component, scope rbacScope) (rules []rbacv1.PolicyRule) {
	account := release.Pod(component).Spec.ServiceAccountName
	bound := func(subjects []rbacv1.Subject) bool {
		return slices.ContainsFunc(subjects, func(subject rbacv1.Subject) bool { return subject.Name == account })
	}
	for _, binding := range harness.All[rbacv1.ClusterRoleBinding](release) {
		if bound(binding.Subjects) {
			rules = append(rules, harness.Get[rbacv1.ClusterRole](release, binding.RoleRef.Name).Rules...)
		}
	}
	for _, binding := range harness.All[rbacv1.RoleBinding](release) {
		if scope == inOwnNamespace && bound(binding.Subjects) {
			rules = append(rules, harness.Get[rbacv1.Role](release, binding.RoleRef.Name).Rules...)
		}
	}
	return rules
}

// notCovered returns the wanted permissions that the held ones do not give.
func notCovered(held, wanted []rbacv1.PolicyRule) []rbacv1.PolicyRule {
	_, rest := rbacvalidation.Covers(held, wanted)
	return rest
}

func parseRules(t *testing.T, text string) (rules []rbacv1.PolicyRule) {
	t.Helper()
	require.NoError(t, yaml.UnmarshalStrict([]byte(text), &rules))
	return rules
}

func upstreamRules(t *testing.T, files ...string) (rules []rbacv1.PolicyRule) {
	t.Helper()
	for _, file := range files {
		if file != "" {
			var role rbacv1.Role
			require.NoError(t, upstream.ReadYAML(file, &role))
			rules = append(rules, role.Rules...)
		}
	}
	return rules
}

var (
	upstreamRoles = map[harness.Component]string{
		harness.Controller:     "manifests/base/application-controller-roles/argocd-application-controller-role.yaml",
		harness.Server:         "manifests/base/server/argocd-server-role.yaml",
		harness.ApplicationSet: "manifests/base/applicationset-controller/argocd-applicationset-controller-role.yaml",
		harness.Notifications:  "manifests/base/notification/argocd-notifications-controller-role.yaml",
		harness.Dex:            "manifests/base/dex/argocd-dex-server-role.yaml",
		harness.Redis:          "manifests/base/redis/argocd-redis-role.yaml",
	}
	upstreamClusterRoles = map[harness.Component]string{
		harness.Controller: "manifests/cluster-rbac/application-controller/argocd-application-controller-clusterrole.yaml",
		harness.Server:     "manifests/cluster-rbac/server/argocd-server-clusterrole.yaml",
	}
	upstreamAnyNamespaceRoles = map[harness.Component]string{
		harness.Server:         "examples/k8s-rbac/argocd-server-applications/argocd-server-rbac-clusterrole.yaml",
		harness.Notifications:  "examples/k8s-rbac/argocd-server-applications/argocd-notifications-controller-rbac-clusterrole.yaml",
		harness.ApplicationSet: "manifests/cluster-rbac/applicationset-controller/argocd-applicationset-controller-clusterrole.yaml",
	}
)

func TestDefaultPermissionsAreNoWiderThanArgoCDsOwn(t *testing.T) {
	t.Parallel()
	release := render(t, withCommits)
	for component := range plainComponents {
		role, clusterRole := upstreamRoles[component], upstreamClusterRoles[component]
		assert.Empty(t, notCovered(upstreamRules(t, clusterRole), rulesOf(release, component, clusterWide)), component)
		assert.Empty(t, notCovered(upstreamRules(t, role, clusterRole), rulesOf(release, component, inOwnNamespace)), component)
	}
}

func TestANamespacedInstallHasExactlyArgoCDsOwnRoles(t *testing.T) {
	t.Parallel()
	release := render(t, `createClusterRoles: false`, harness.Values(withCommits))
	assert.Empty(t, release.Names("ClusterRole"))
	assert.Empty(t, release.Names("ClusterRoleBinding"))
	for component := range plainComponents {
		theirs, ours := upstreamRules(t, upstreamRoles[component]), rulesOf(release, component, inOwnNamespace)
		assert.Empty(t, notCovered(theirs, ours), "%s has too much", component)
		assert.Empty(t, notCovered(ours, theirs), "%s has too little", component)
	}
}

func TestAFeatureAddsOnlyThePermissionsItNeeds(t *testing.T) {
	t.Parallel()
	before := render(t, `createClusterRoles: false`, harness.Values(withCommits))
	after := renderDynamic(t, `{createClusterRoles: false, configs: {cm: {exec.enabled: true}}}`)
	for _, component := range after.Components() {
		needed := parseRules(t, map[harness.Component]string{
			harness.Controller: shardRules,
			harness.Server:     `[{apiGroups: [""], resources: [pods/exec], verbs: [create]}]`,
		}[component])
		held := rulesOf(after, component, inOwnNamespace)
		assert.Empty(t, notCovered(held, needed), component)
		assert.Empty(t, notCovered(append(needed, rulesOf(before, component, inOwnNamespace)...), held), component)
	}
}

func TestApplicationsInOtherNamespacesGetTheDocumentedPermissions(t *testing.T) {
	t.Parallel()
	release := renderScenario(t, "any-namespace")
	// What the documented roles leave out: the server edits ApplicationSets, and notifications read projects.
	beyond := map[harness.Component]string{
		harness.Server:        `[{apiGroups: [argoproj.io], resources: [applicationsets], verbs: [create, update]}]`,
		harness.Notifications: `[{apiGroups: [argoproj.io], resources: [appprojects], verbs: [get, list, watch]}]`,
	}
	for component, file := range upstreamAnyNamespaceRoles {
		held := rulesOf(release, component, clusterWide)
		allowed := append(upstreamRules(t, file, upstreamClusterRoles[component]), parseRules(t, beyond[component])...)
		assert.Empty(t, notCovered(allowed, held), "%s has too much", component)
		assert.Empty(t, notCovered(held, parseRules(t, `[{apiGroups: [argoproj.io], resources: [applications], verbs: [list, watch, update, patch]}]`)), component)
	}
	assert.Empty(t, notCovered(rulesOf(release, harness.Server, clusterWide), upstreamRules(t, upstreamAnyNamespaceRoles[harness.Server])))
}

func TestUsersOwnRulesReplaceTheBuiltInOnes(t *testing.T) {
	t.Parallel()
	const rules = `[{apiGroups: [example.com], resources: [<key>], verbs: [get]}]`
	components := []harness.Component{harness.Controller, harness.Server, harness.RepoServer}
	release := render(t, `{controller: {roleRules: `+forComponent(rules, "own")+`}, repoServer: {rbac: `+forComponent(rules, "own")+`}}`,
		onEach(`clusterRoleRules: {enabled: true, rules: `+rules+`}`, components...))
	for _, component := range components {
		assertYAML(t, forComponent(rules, component), rulesOf(release, component, clusterWide))
	}
	for _, role := range []string{"argocd-application-controller", "argocd-repo-server"} {
		assertYAML(t, forComponent(rules, "own"), harness.Get[rbacv1.Role](release, role).Rules)
	}
}

func TestAggregateRolesExtendViewEditAndAdmin(t *testing.T) {
	t.Parallel()
	release := render(t, `createAggregateRoles: true`)
	write := parseRules(t, `[{apiGroups: [argoproj.io], resources: [applications], verbs: [update]}]`)
	for level, writes := range map[string]bool{"view": false, "edit": true, "admin": true} {
		role := harness.Get[rbacv1.ClusterRole](release, "argocd-aggregate-to-"+level)
		assert.Equal(t, "true", role.Labels["rbac.authorization.k8s.io/aggregate-to-"+level])
		assert.Empty(t, notCovered(role.Rules, parseRules(t, `[{apiGroups: [argoproj.io], resources: [applications, applicationsets, appprojects], verbs: [get, list, watch]}]`)))
		assert.Equal(t, writes, len(notCovered(role.Rules, write)) == 0, level)
	}
}

func TestCLIAccessLetsTheServerFindAndForwardInItsOwnNamespaceOnly(t *testing.T) {
	t.Parallel()
	before, after := render(t, ""), render(t, `server: {cliAccess: true}`)
	needed := parseRules(t, `[
  {apiGroups: [""], resources: [pods, services], verbs: [list]},
  {apiGroups: [""], resources: [pods/portforward], verbs: [create]}]`)
	held := rulesOf(after, harness.Server, inOwnNamespace)
	assert.Empty(t, notCovered(held, needed))
	assert.Empty(t, notCovered(append(needed, rulesOf(before, harness.Server, inOwnNamespace)...), held))
	assert.Equal(t, rulesOf(before, harness.Server, clusterWide), rulesOf(after, harness.Server, clusterWide))
}

func TestTheNotificationsClusterRulesAreAddedUnlessTheirSwitchIsSet(t *testing.T) {
	t.Parallel()
	values := harness.Values(`
configs: {params: {application.namespaces: team}}
notifications: {clusterRoleRules: {rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}}`)
	for enabled, resources := range map[string][]string{"null": {"pods", "applications"}, "true": {"pods"}, "false": {"applications"}} {
		release := render(t, `notifications: {clusterRoleRules: {enabled: `+enabled+`}}`, values)
		var granted []string
		for _, rule := range harness.Get[rbacv1.ClusterRole](release, "argocd-notifications-controller").Rules {
			granted = append(granted, rule.Resources...)
		}
		assert.Equal(t, resources, granted, enabled)
		assert.Equal(t, enabled == "false", len(release.Warnings()) == 1, enabled)
	}
}

func TestTheRepoServerHasATokenOnlyIfTheValuesGiveItAUse(t *testing.T) {
	t.Parallel()
	for values, hasToken := range map[string]bool{
		``: false,
		`repoServer: {podAnnotations: {team: a}}`:                                                   false,
		`repoServer: {automountServiceAccountToken: true}`:                                          true,
		`repoServer: {rbac: [{apiGroups: [""], resources: [secrets], verbs: [get]}]}`:               true,
		`repoServer: {clusterRoleRules: {enabled: true, rules: [{verbs: [get]}]}}`:                  true,
		`repoServer: {serviceAccount: {create: false, name: default}}`:                              true,
		`repoServer: {serviceAccount: {annotations: {eks.amazonaws.com/role-arn: a}}}`:              true,
		`global: {podAnnotations: {vault.hashicorp.com/agent-inject: true}}`:                        true,
		`repoServer: {initContainers: [{name: a, image: a}]}`:                                       true,
		`configs: {cmp: {plugins: {a: {generate: {command: [a]}}}, sidecars: {a: {}}}}`:             true,
		`repoServer: {extraContainers: [{name: a, image: a}], automountServiceAccountToken: false}`: false,
	} {
		assert.Equal(t, hasToken, *render(t, values).Pod(harness.RepoServer).Spec.AutomountServiceAccountToken, values)
	}
}

func TestImpersonationBringsTheRightToImpersonate(t *testing.T) {
	t.Parallel()
	const impersonation = "configs: {cm: {application.sync.impersonation.enabled: true}}\n"
	may := func(rules []rbacv1.PolicyRule) bool {
		return slices.ContainsFunc(rules, func(rule rbacv1.PolicyRule) bool {
			return slices.Equal(rule.Verbs, []string{"impersonate"}) && slices.Equal(rule.Resources, []string{"serviceaccounts"})
		})
	}
	assert.NotContains(t, render(t, "").Manifest(), "- impersonate")
	assert.True(t, may(harness.Get[rbacv1.ClusterRole](render(t, impersonation), "argocd-server").Rules))
	for _, name := range []string{"argocd-server", "argocd-application-controller"} {
		assert.True(t, may(harness.Get[rbacv1.Role](render(t, impersonation+"createClusterRoles: false"), name).Rules), name)
	}
}
