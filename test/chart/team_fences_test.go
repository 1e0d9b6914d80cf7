package chart_test

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

const podSecurity = "pod-security.kubernetes.io/enforce"

// clusterAt gives the values of a cluster, with any further fields.
func clusterAt(name, address, fields string) harness.Option {
	return harness.Values(fmt.Sprintf("configs: {clusterCredentials: {%s: {server: %q, config: {}, %s}}}", name, address, fields))
}

var europe = clusterAt("europe", "https://europe.example.com", "")

func TestTheLocalClusterIsTheSameUnderEveryNameAddressAndPattern(t *testing.T) {
	t.Parallel()
	for address, entries := range map[string][]string{
		"https://kubernetes.default.svc":                    {"hub", "h*", "h?b", "{hub,x}", "[g-i]ub", "[!x]ub", `h\ub`, "in-cluster", "https://*"},
		"https://kubernetes.default.svc:443/":               {"hub", "in-cluste?", "https://kubernetes.default.svc:443", "https://*:443"},
		"https://Kubernetes.default.svc.cluster.local.:443": {"hub"},
		"https://kubernetes.default?name=hub":               {"hub", "https://kubernetes.default?name=hub"},
	} {
		for _, entry := range entries {
			team := harness.Values(fmt.Sprintf("teams: {shop: {clusters: [%q]}}", entry))
			hub := clusterAt("hub", address, "")
			refusal := harness.Refusal(t, "teams: {shop: {namespaces: [argocd]}}", likeTeams, hub, team)
			said.Mentions(t, []string{refusal}, "teams.shop.namespaces", "Argo CD's own")
			assert.ElementsMatch(t, []string{"shop", "shop-staging"}, render(t, "strict: true", likeTeams, hub, team).Names("Namespace"), entry)
		}
	}
	assert.Empty(t, render(t, `{strict: true, teams: {shop: {clusters: ["{europe,asia}"]}}}`, likeTeams, europe).Names("Namespace"))
}

func TestATeamIsImpersonatedUnderEachAddressOfTheLocalCluster(t *testing.T) {
	t.Parallel()
	release := render(t, "{strict: true, teams: {shop: {impersonate: true, namespaces: [shop], clusters: [in-cluster, hub]}}}",
		likeTeams, clusterAt("hub", "https://kubernetes.default.svc:443", ""))
	assertHolds(t, `{destinationServiceAccounts: [{server: "https://kubernetes.default.svc"}, {server: "https://kubernetes.default.svc:443"}]}`,
		projectSpec(release, "shop"))
}

func TestImpersonationNeedsArgoCD35(t *testing.T) {
	t.Parallel()
	impersonates := harness.Values("teams: {shop: {impersonate: true}}")
	for _, section := range []string{"global", "controller", "server"} {
		refusal := harness.Refusal(t, section+": {image: {tag: v3.4.15}}", likeTeams, impersonates)
		said.Mentions(t, []string{refusal}, "teams.shop.impersonate", "3.5")
	}
	render(t, "{strict: true, global: {image: {tag: v3.5.9}}}", likeTeams, impersonates)
	render(t, "{strict: true, controller: {image: {repository: corp/own, tag: 3.4.0}}}", likeTeams, impersonates)
	render(t, `{global: {image: {tag: v3.4.15}}, configs: {cm: {application.sync.impersonation.enabled: true}}}`, likeTeams, impersonates)
}

func TestADenialAmongTheRepositoriesIsRefusedUnlessAllOthersAreMeant(t *testing.T) {
	t.Parallel()
	for _, list := range []string{
		`["https://git.example.com/shop/*", "!https://git.example.com/shop/old"]`, `["!https://git.example.com/shop/old"]`,
		`["*", "!*"]`, `["*", " !old"]`, `[""]`, `["a\np, b, *, *, *, allow"]`,
	} {
		said.Mentions(t, []string{harness.Refusal(t, "teams: {shop: {repositories: "+list+"}}", likeTeams)}, "teams.shop.repositories[")
	}
	render(t, `{strict: true, teams: {shop: {repositories: ["*", "!https://git.example.com/shop/old"]}}}`, likeTeams)
	render(t, `{strict: true, teams: {shop: {repositories: ["git@git.example.com:shop/*", "ssh://git@git.example.com:2222/shop/**",
	  "registry.example.com:5000/charts", "oci://*.example.com/shop", "${GIT}/shop/*", "https://user@[fd00::1]:8443/a%20b"]}}}`, likeTeams)
}

func TestAClusterOfATeamsProjectDoesNotOpenArgoCDsNamespace(t *testing.T) {
	t.Parallel()
	release := render(t, "", likeTeams, clusterAt("hub", "https://kubernetes.default.svc", "project: shop"))
	assert.Contains(t, fieldOf(release.Object("AppProject", "shop"), "spec.destinations"), map[string]any{"server": "!?*", "namespace": "argocd"})
}

func TestQuotasAreNotATeamsUnlessTheValuesSaySo(t *testing.T) {
	t.Parallel()
	own := harness.Values(`teamDefaults: {project: {namespaceResourceBlacklist: [{group: networking.k8s.io, kind: NetworkPolicy}]}}`)
	release := render(t, "{strict: true, teams: {blog: {manageQuotas: true}}}", likeTeams, own)
	assertYAML(t, `[{group: "", kind: ResourceQuota}, {group: "", kind: LimitRange}, {group: networking.k8s.io, kind: NetworkPolicy}]`,
		fieldOf(release.Object("AppProject", "shop"), "spec.namespaceResourceBlacklist"))
	assertYAML(t, `[{group: networking.k8s.io, kind: NetworkPolicy}]`,
		fieldOf(release.Object("AppProject", "blog"), "spec.namespaceResourceBlacklist"))
}

func TestTheNamespacesOfTeamsEnforceBaselineUnlessTheValuesSayOtherwise(t *testing.T) {
	t.Parallel()
	release := render(t, `
teams:
  shop: {applicationNamespace: shop-apps, namespaceLabels: {a: b}}
  agents: {namespaces: [agents], namespaceLabels: {`+podSecurity+`: privileged}}
  system: {namespaces: [kube-system]}`, likeTeams)
	levels := map[string]string{}
	for _, namespace := range harness.All[corev1.Namespace](release) {
		levels[namespace.Name] = namespace.Labels[podSecurity]
	}
	assertYAML(t, `{shop: baseline, shop-staging: baseline, shop-apps: baseline, agents: privileged}`, levels)
}

func TestATeamOptsOutOfEachSharedValue(t *testing.T) {
	t.Parallel()
	shared := harness.Values(`
teamDefaults:
  {viewers: [support], deployers: [ci], applicationNamespace: "{team}-apps", clusters: [in-cluster, europe], impersonate: true,
   clusterRole: edit, manageQuotas: true, createNamespaces: false, namespaceLabels: {a: b}, project: {description: shared}}`)
	for _, helm := range []harness.Option{harness.Helm3(), harness.Helm4()} {
		plain := render(t, "", likeTeams, helm)
		for _, nothing := range []string{"null", `""`} {
			team := regexp.MustCompile(`\w+`).ReplaceAllString(
				"viewers, deployers, applicationNamespace, impersonate, clusterRole, manageQuotas, createNamespaces, namespaceLabels, project",
				"$0: "+nothing)
			release := render(t, "teams: {shop: {clusters: null, "+team+"}}", likeTeams, shared, helm)
			assert.Equal(t, projectSpec(plain, "shop"), projectSpec(release, "shop"), team)
			assert.Equal(t, plain.ConfigMap("argocd-rbac-cm"), release.ConfigMap("argocd-rbac-cm"), team)
			assert.Equal(t, harness.All[corev1.Namespace](plain), harness.All[corev1.Namespace](release), team)
		}
		release := render(t, "teams: {shop: {createNamespaces: true, namespaceLabels: {a: null}, project: {description: null}}}", likeTeams, shared, helm)
		assert.NotContains(t, release.Object("Namespace", "shop").GetLabels(), "a")
		assertHolds(t, "{description: null, sourceNamespaces: [shop-apps]}", projectSpec(release, "shop"))
	}
}

func TestTeamsWithTheSameClustersShareTheLinesThatShowThem(t *testing.T) {
	t.Parallel()
	release := render(t, `{strict: true, teams: {blog: {}}, teamDefaults: {clusters: [in-cluster, europe]}}`, likeTeams, europe)
	policy := release.ConfigMap("argocd-rbac-cm")["policy.teams.csv"]
	assert.Len(t, regexp.MustCompile(`clusters, get, https://europe.example.com, allow`).FindAllString(policy, -1), 1)
	assert.Len(t, regexp.MustCompile(`g, role:team:\w+:viewer, role:clusters:`).FindAllString(policy, -1), 2)
}
