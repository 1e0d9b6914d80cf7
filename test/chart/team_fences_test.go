package chart_test

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
)

const podSecurity = "pod-security.kubernetes.io/enforce"

// clusterAt gives the values of a cluster, with any further fields.
func clusterAt(name, address, fields string) harness.Option {
	return harness.Values(fmt.Sprintf("configs: {clusterCredentials: {%s: {server: %q, config: {}, %s}}}", name, address, fields))
}

var europe = clusterAt("europe", "https://europe.example.com", "")

// assertOnlyWarning wants the team shop with these values to give one warning, which has the words.
func assertOnlyWarning(t *testing.T, values string, words []string, options ...harness.Option) {
	t.Helper()
	warnings := render(t, values, append([]harness.Option{likeTeams}, options...)...).Warnings()
	assertMentions(t, warnings, words...)
	assert.Len(t, warnings, 1, values)
}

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
			assertMentions(t, []string{refusal}, "teams.shop.namespaces", "Argo CD's own")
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
		assertMentions(t, []string{refusal}, "teams.shop.impersonate", "3.5")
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
		assertMentions(t, []string{harness.Refusal(t, "teams: {shop: {repositories: "+list+"}}", likeTeams)}, "teams.shop.repositories[")
	}
	render(t, `{strict: true, teams: {shop: {repositories: ["*", "!https://git.example.com/shop/old"]}}}`, likeTeams)
	render(t, `{strict: true, teams: {shop: {repositories: ["git@git.example.com:shop/*", "ssh://git@git.example.com:2222/shop/**",
	  "registry.example.com:5000/charts", "oci://*.example.com/shop", "${GIT}/shop/*", "https://user@[fd00::1]:8443/a%20b"]}}}`, likeTeams)
}

func TestWhatWidensATeamBeyondItsListsGetsAWarning(t *testing.T) {
	t.Parallel()
	const secret = `rawObjects: [{apiVersion: v1, kind: Secret, metadata: {name: a, labels: {argocd.argoproj.io/secret-type: %s}}, %s}]`
	for values, words := range map[string][]string{
		`configs: {clusterCredentials: {europe: {project: shop}}}`:                             {"clusterCredentials.europe.project", "teams.shop every namespace"},
		`configs: {clusterCredentials: {europe: {project: shop, namespaces: "shop, other"}}}`:  {"clusterCredentials.europe.project", "shop, other on that cluster"},
		`configs: {repositories: {a: {url: "https://git.example.com/blog/a", project: shop}}}`: {"configs.repositories.a.project", "teams.shop"},
		fmt.Sprintf(secret, "cluster", "stringData: {project: shop}"):                          {"rawObjects[0]", "cluster's namespaces"},
		fmt.Sprintf(secret, "repository", "data: {project: c2hvcA==}"):                         {"rawObjects[0]", "that repository"},
		`configs: {cm: {globalProjects: [{projectName: all, labelSelector: {}}]}}`:             {"globalProjects", "destinations of all"},
		`teams: {shop: {namespaces: [kube-system]}}`:                                           {"teams.shop.namespaces", "kube-system"},
		`teams: {shop: {namespaces: [kube-node-lease], clusters: [europe]}}`:                   {"teams.shop.namespaces", "kube-node-lease"},
		`teams: {shop: {applicationNamespace: kube-public}}`:                                   {"teams.shop.applicationNamespace", "kube-public"},
		`teams: {shop: {namespaces: [argocd], clusters: [added-by-hand]}}`:                     {"teams.shop.namespaces", "under another address"},
		`teams: {shop: {repositories: ["*://git.example.com/shop/*"]}}`:                        {"teams.shop.repositories[0]", "every other such URL"},
		`teams: {shop: {repositories: ["*", "!https://git.example.com/{a,b}"]}}`:               {"teams.shop.repositories[1]", "braces"},
		`teams: {shop: {project: {clusterResourceWhitelist: [{group: "*", kind: "*"}]}}}`:      {"clusterResourceWhitelist", "ClusterRole"},
	} {
		assertOnlyWarning(t, values, words, europe)
	}
	for _, values := range []string{
		`{teams: {shop: {clusters: [europe]}}, configs: {clusterCredentials: {europe: {project: shop, namespaces: shop}}}}`,
		`configs: {repositories: {a: {url: "https://git.example.com/Shop/a.git", project: shop}}}`,
		`configs: {cm: {globalProjects: [{projectName: all, labelSelector: {matchExpressions: [{key: tier, operator: In, values: [a]}]}}]}}`,
		`teams: {shop: {project: {clusterResourceWhitelist: [{group: cert-manager.io, kind: "*"}]}}}`,
	} {
		assert.Empty(t, render(t, values, likeTeams, europe).Warnings(), values)
	}
}

func TestAClusterOfATeamsProjectDoesNotOpenArgoCDsNamespace(t *testing.T) {
	t.Parallel()
	release := render(t, "", likeTeams, clusterAt("hub", "https://kubernetes.default.svc", "project: shop"))
	assert.Contains(t, fieldOf(release.Object("AppProject", "shop"), "spec.destinations"), map[string]any{"server": "!?*", "namespace": "argocd"})
}

func TestTeamsThatReachTheSameNamespaceGetAWarning(t *testing.T) {
	t.Parallel()
	teams := func(clusters [2]string) string {
		return fmt.Sprintf("teams: {shop: {clusters: [%q]}, web: {namespaces: [shop], clusters: [%q]}}", clusters[0], clusters[1])
	}
	for _, clusters := range [][2]string{
		{"europe", "https://europe.example.com/"}, {"eu*", "https://*.example.com"}, {"prod-*", "prod-eu"}, {"prod-eu", "prod-?u"},
		{"prod-*", "*-eu"}, {"added-by-hand", "https://asia.example.com"}, {"*", "in-cluster"}, {"https://asia:443", "https://asia"},
	} {
		assertOnlyWarning(t, teams(clusters), []string{"shares shop with teams."}, europe)
	}
	for _, clusters := range [][2]string{{"europe", "in-cluster"}, {"prod-*", "test-*"}, {"*-eu", "*-us"}, {"*.eu", "*-eu"}, {"prod-*", "europe"}} {
		assert.Empty(t, render(t, teams(clusters), likeTeams, europe).Warnings(), clusters)
	}

	assertOnlyWarning(t, `teams: {shop: {namespaces: ["shop-*"]}, web: {namespaces: ["*-staging"]}}`, []string{"teams.web shares", "*-staging and shop-* with teams.shop"})
	assert.Empty(t, render(t, `teams: {shop: {namespaces: ["shop-*"]}, web: {namespaces: ["*-staging"], clusters: [europe]}}`, likeTeams, europe).Warnings())
	assert.Empty(t, render(t, `teams: {shop: {namespaces: ["shop-*"]}, web: {namespaces: ["shops-*"]}}`, likeTeams).Warnings())
}

func TestASlipInATeamsClustersOrMembersGetsAWarning(t *testing.T) {
	t.Parallel()
	known := harness.Values(`configs: {accounts: {shop-lead: {}, robot1: {}}}`)
	for values, words := range map[string][]string{
		`teams: {shop: {clusters: [eurpoe]}}`:                           {"teams.shop.clusters", "Did you mean europe?"},
		`teams: {shop: {clusters: [incluster]}}`:                        {"teams.shop.clusters", "Did you mean in-cluster?"},
		`teams: {shop: {clusters: ["https://europe.example.com:443"]}}`: {"teams.shop.clusters", "Did you mean https://europe.example.com?"},
		`teams: {shop: {admins: [shop-laed]}}`:                          {"teams.shop.admins", "Did you mean shop-lead?"},
		`teams: {shop: {viewers: [Shop-Lead]}}`:                         {"teams.shop.viewers", "Did you mean shop-lead?"},
		`teams: {shop: {deployers: [ada@example.com]}}`:                 {"configs.rbac.scopes", "ada@example.com in teams.shop.deployers"},
	} {
		assertOnlyWarning(t, values, words, europe, known)
	}
	for _, values := range []string{
		`teams: {shop: {clusters: [asia], admins: [shop-lead, shop-leads, robot2]}}`,
		`{teams: {shop: {admins: [ada@example.com]}}, configs: {rbac: {scopes: "[groups, email]"}}}`,
	} {
		assert.Empty(t, render(t, values, likeTeams, europe, known).Warnings(), values)
	}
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

func TestLabelsThatReachNoNamespaceGetAWarning(t *testing.T) {
	t.Parallel()
	labels := harness.Values(`teamDefaults: {namespaces: [shop], namespaceLabels: {` + podSecurity + `: restricted}}`)
	const namespace = "{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {" + podSecurity + ": %s}}}"
	for values, reason := range map[string]string{
		`teams: {shop: {createNamespaces: false}}`:                 "createNamespaces is false",
		`teams: {shop: {namespaces: ["shop-*"]}}`:                  "for a pattern",
		`teams: {shop: {clusters: [in-cluster, europe]}}`:          "on another cluster",
		"rawObjects: [" + fmt.Sprintf(namespace, "baseline") + "]": "something else has made",
	} {
		assertOnlyWarning(t, values, []string{"teamDefaults.namespaceLabels", "teams.shop", reason}, labels)
	}
	assertOnlyWarning(t, "teams: {shop: {namespaceLabels: {a: b}}}", []string{"teams.shop.namespaceLabels", "something else has made"},
		labels, harness.Live(fmt.Sprintf(namespace, "restricted")))
	assert.Empty(t, render(t, "", likeTeams, labels, harness.Live(fmt.Sprintf(namespace, "restricted"))).Warnings())
	assert.Empty(t, render(t, "teams: {shop: {createNamespaces: false, namespaceLabels: null}}", likeTeams, labels).Warnings())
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
