package values_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

const podSecurity = "pod-security.kubernetes.io/enforce"

var (
	likeTeams = harness.Values(`
teamDefaults: {admins: ["example:{team}-leads"], repositories: ["https://git.example.com/{team}/*"], namespaces: ["{team}", "{team}-staging"]}
teams: {shop: {}}`)
	europe = harness.Values(`configs: {clusterCredentials: {europe: {server: "https://europe.example.com", config: {}}}}`)
)

// assertOnlyWarning wants the team shop with these values to give one warning, which has the words.
func assertOnlyWarning(t *testing.T, values string, words []string, options ...harness.Option) {
	t.Helper()
	found := warnings(t, values, append([]harness.Option{likeTeams}, options...)...)
	said.Mentions(t, found, words...)
	assert.Len(t, found, 1, values)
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
		assert.Empty(t, warnings(t, values, likeTeams, europe), values)
	}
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
		assert.Empty(t, warnings(t, teams(clusters), likeTeams, europe), clusters)
	}

	assertOnlyWarning(t, `teams: {shop: {namespaces: ["shop-*"]}, web: {namespaces: ["*-staging"]}}`, []string{"teams.web shares", "*-staging and shop-* with teams.shop"})
	assert.Empty(t, warnings(t, `teams: {shop: {namespaces: ["shop-*"]}, web: {namespaces: ["*-staging"], clusters: [europe]}}`, likeTeams, europe))
	assert.Empty(t, warnings(t, `teams: {shop: {namespaces: ["shop-*"]}, web: {namespaces: ["shops-*"]}}`, likeTeams))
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
		assert.Empty(t, warnings(t, values, likeTeams, europe, known), values)
	}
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
	assert.Empty(t, warnings(t, "", likeTeams, labels, harness.Live(fmt.Sprintf(namespace, "restricted"))))
	assert.Empty(t, warnings(t, "teams: {shop: {createNamespaces: false, namespaceLabels: null}}", likeTeams, labels))
}

func TestTeamsThatSeeOrShareTooMuchGetAWarning(t *testing.T) {
	t.Parallel()
	for values, words := range map[string][]string{
		`teams: {web: {namespaces: [shop]}}`:                 {"teams.web", "shares shop with teams.shop"},
		`teams: {web: {namespaces: ["*-staging"]}}`:          {"teams.web.namespaces", "shop-staging", "kept out"},
		`configs: {rbac: {policy.default: "role:readonly"}}`: {"policy.default", "every team"},
		`teams: {shop: {project: {syncWindow: [a]}}}`:        {"teams.shop.project", "syncWindows"},
		`teams: {shop: {viewers: ["x:{name}"]}}`:             {"teams.shop.viewers", "{name}", "{team}"},
		`{closeDefaultProject: true, bootstrap: {objects: [{kind: Application, metadata: {name: a}, spec: {project: default}}]}}`: {"bootstrap.objects[0]", "another project"},
		`teams: {shop: {viewer: [a]}}`:                          {"teams.shop.viewer", "viewers"},
		`teams: {shop: {repositories: []}}`:                     {"teams.shop.repositories", "deploy nothing"},
		`teams: {shop: {impersonate: true, clusters: [other]}}`: {"teams.shop.impersonate", "no effect"},
	} {
		found := warnings(t, values, likeTeams)
		said.Mentions(t, found, words...)
		assert.Len(t, found, 1)
	}
	assert.Empty(t, warnings(t, `teams: {web: {namespaces: [shop], clusters: [other]}}`, likeTeams))
}
