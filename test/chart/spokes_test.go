package chart_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

var fleetOfTeams = harness.Values(`
configs:
  clusterCredentials:
    europe: {server: "https://europe.example.com", labels: {environment: production, tier: 1}, serviceAccountToken: {enabled: true}}
    lab: {server: "https://lab.example.com", labels: {environment: staging, tier: 1}, config: {bearerToken: zqx}}
teamDefaults: {repositories: ["https://git.example.com/{team}"], namespaces: ["{team}"]}
teams:
  shop: {clusterSelector: {environment: production}, impersonate: true, quota: {pods: 5}, limits: {max: {cpu: 1}}}
  search: {clusters: [lab]}`)

// A half has the objects that `helm argo-cd spoke` prints, by "Kind namespace/name".
type half map[string]*unstructured.Unstructured

func tryHalf(t *testing.T, cluster, values string) (half, error) {
	documents, err := harness.Template(fleetOfTeams, harness.Values(values), harness.APIVersions("argo-cd-chart/spoke/"+cluster))
	objects := half{}
	for _, document := range documents {
		if strings.HasSuffix(document.Source, "/spoke/half.yaml") && !strings.HasPrefix(document.Text, "#") {
			object := &unstructured.Unstructured{}
			require.NoError(t, yaml.Unmarshal([]byte(document.Text), object))
			objects[fmt.Sprintf("%s %s/%s", object.GetKind(), object.GetNamespace(), object.GetName())] = object
		}
	}
	return objects, err
}

func halfOf(t *testing.T, cluster, values string) half {
	objects, err := tryHalf(t, cluster, values)
	require.NoError(t, err)
	return objects
}

func (h half) ids() (ids []string) {
	for id := range h {
		ids = append(ids, id)
	}
	return ids
}

func inEurope(fields string) string {
	return "configs: {clusterCredentials: {europe: {" + fields + "}}}"
}

const hubsUsers = `
- {apiGroup: rbac.authorization.k8s.io, kind: User, name: "hub:system:serviceaccount:argocd:argocd-application-controller"}
- {apiGroup: rbac.authorization.k8s.io, kind: User, name: "hub:system:serviceaccount:argocd:argocd-server"}`

func TestAHalfHasWhatTheLocalClusterWouldGiveItsTeams(t *testing.T) {
	t.Parallel()
	objects := halfOf(t, "europe", "")
	ofShop := []string{"Namespace /shop", "ResourceQuota shop/argocd-team-shop", "LimitRange shop/argocd-team-shop",
		"ServiceAccount argocd/team.shop.shop", "RoleBinding shop/argocd-team.shop.admin"}
	assert.ElementsMatch(t, append(ofShop, "Namespace /argocd", "ClusterRole /argocd-hub", "ClusterRoleBinding /argocd-hub"), objects.ids())
	assertYAML(t, hubsUsers, fieldOf(objects["ClusterRoleBinding /argocd-hub"], "subjects"))

	const alsoLocal = "teams: {shop: {clusters: [in-cluster]}}"
	local := render(t, alsoLocal, fleetOfTeams)
	assert.Equal(t, objects, halfOf(t, "europe", alsoLocal))
	for _, id := range ofShop {
		here := local.Object(objects[id].GetKind(), objects[id].GetName())
		for _, difference := range harness.Differences(here.Object, objects[id].Object) {
			assert.Regexp(t, `^metadata\.labels.*(app\.kubernetes\.io/|helm\.sh/chart|argo-cd-chart/(hub|spoke))`, difference.Path)
		}
	}
}

func TestANamespacedSpokeGivesNoRightOutsideItsNamespaces(t *testing.T) {
	t.Parallel()
	values := inEurope("spoke: {namespaced: true}, namespaces: [tools]")
	assert.Equal(t, "tools,shop", render(t, values, fleetOfTeams).Secret("argocd-cluster-europe")["namespaces"])
	objects := halfOf(t, "europe", values)
	assertYAML(t, "[]", fieldOf(objects["ClusterRoleBinding /argocd-hub"], "subjects"), "this empties the binding of an earlier half")
	bindings := []string{"RoleBinding shop/argocd-hub", "RoleBinding tools/argocd-hub", "RoleBinding argocd/argocd-hub-impersonation"}
	assert.ElementsMatch(t, bindings, slices.DeleteFunc(objects.ids(), func(id string) bool {
		return !strings.HasPrefix(id, "RoleBinding") || strings.Contains(id, "team")
	}))
	for _, id := range bindings {
		assertYAML(t, hubsUsers, fieldOf(objects[id], "subjects"))
	}
	assertYAML(t, `[{apiGroups: [""], resources: [serviceaccounts], resourceNames: [team.shop.shop], verbs: [impersonate]}]`,
		fieldOf(objects["Role argocd/argocd-hub-impersonation"], "rules"))

	for values, isWide := range map[string]bool{
		inEurope("namespaces: shop"):                                    false,
		inEurope("namespaces: shop, clusterResources: true"):            true,
		inEurope("spoke: {namespaced: true}") + "\nteams: {shop: null}": false,
	} {
		assert.Equal(t, isWide, len(fieldOf(halfOf(t, "europe", values)["ClusterRoleBinding /argocd-hub"], "subjects").([]any)) > 0, values)
	}
}

func TestTheRightsGoToWhoeverLogsIn(t *testing.T) {
	t.Parallel()
	subjects := func(objects half) any { return fieldOf(objects["ClusterRoleBinding /argocd-hub"], "subjects") }
	lab := halfOf(t, "lab", "")
	assertYAML(t, `[{kind: ServiceAccount, name: argocd-hub, namespace: argocd}]`, subjects(lab))
	assert.Subset(t, lab.ids(), []string{"Namespace /argocd", "ServiceAccount argocd/argocd-hub"})
	assertYAML(t, `[{apiGroup: rbac.authorization.k8s.io, kind: User, name: "hub:system:serviceaccount:ops:mine"}]`,
		subjects(halfOf(t, "europe", `{namespaceOverride: ops, server: {enabled: false}, controller: {serviceAccount: {name: mine}}}`)))

	const onEKS = "serviceAccountToken: null, config: {awsAuthConfig: {clusterName: a}}"
	assertYAML(t, `[{kind: Group, name: cd}]`, subjects(halfOf(t, "europe", inEurope(onEKS+", spoke: {subjects: [{kind: Group, name: cd}]}"))))
	_, err := tryHalf(t, "europe", inEurope(onEKS))
	assert.ErrorContains(t, err, "europe.spoke.subjects is empty")
}

func TestTheDigestChangesWheneverAHalfDoes(t *testing.T) {
	t.Parallel()
	const key = "argo-cd-chart/spoke"
	digestOf := func(values string) string {
		digest := render(t, values, fleetOfTeams).Object("Secret", "argocd-cluster-europe").GetAnnotations()[key]
		require.Equal(t, digest, halfOf(t, "europe", values)["ServiceAccount argocd/team.shop.shop"].GetLabels()[key])
		return digest
	}
	first := digestOf("")
	assert.Equal(t, first, digestOf("teams: {shop: {admins: [a]}, search: {quota: {pods: 1}}}"))
	for _, values := range []string{
		"teams: {shop: {quota: {pods: 6}}}", "teams: {shop: {limits: null}}", "teams: {shop: {clusterRole: edit}}", "teams: {shop: {namespaces: [shop, b]}}",
		"teams: {shop: {createNamespaces: false}}", "teams: {shop: {namespaceLabels: {a: b}}}", "teams: {search: {clusters: [europe]}}",
		"server: {serviceAccount: {name: a}}", "global: {additionalLabels: {a: b}}", inEurope("spoke: {namespaced: true}"),
	} {
		assert.NotEqual(t, first, digestOf(values), values)
	}
}

func TestASelectorPicksTheClustersThatHaveAllItsLabels(t *testing.T) {
	t.Parallel()
	for team, destinations := range map[string]string{
		"clusterSelector: {tier: '1'}":                                "[{name: europe, namespace: a}, {name: lab, namespace: a}]",
		"clusterSelector: {tier: 1, environment: staging}":            "[{name: lab, namespace: a}]",
		"clusterSelector: {environment: staging}, clusters: [europe]": "[{name: europe, namespace: a}, {name: lab, namespace: a}]",
		"clusterSelector: {environment: test}":                        "[]",
		"clusterSelector: {environment: ''}":                          "[]",
		"clusterSelector: {matchLabels: {environment: staging}}":      "[]",
		"clusterSelector: {}":                                         "[{server: 'https://kubernetes.default.svc', namespace: a}]",
	} {
		release := render(t, "teams: {a: {"+team+"}}", fleetOfTeams)
		assertYAML(t, destinations, fieldOf(release.Object("AppProject", "a"), "spec.destinations"), team)
		if destinations == "[]" {
			said.OncePerKey(t, release.Warnings(), map[string]string{"teams.a.clusterSelector": "picks no cluster"})
		}
	}
}

func TestASelectedClusterIsNotTakenForTheLocalOneByItsName(t *testing.T) {
	t.Parallel()
	release := render(t, `configs: {clusterCredentials: {in-cluster: {server: "https://far", config: {}, labels: {environment: production}}}}`, fleetOfTeams)
	assertYAML(t, `[{name: europe, namespace: shop}, {server: "https://far", namespace: shop}]`, fieldOf(release.Object("AppProject", "shop"), "spec.destinations"))
}

func TestArgoCDActsAsATeamOnlyWhereItsAccountIsMade(t *testing.T) {
	t.Parallel()
	release := render(t, "teams: {shop: {clusters: [lab]}}", fleetOfTeams)
	assertYAML(t, `[{server: "https://europe.example.com", namespace: shop, defaultServiceAccount: "argocd:team.shop.shop"}]`,
		fieldOf(release.Object("AppProject", "shop"), "spec.destinationServiceAccounts"))
	said.Mentions(t, release.Warnings(), "teams.shop.quota", "no spoke")
	assert.False(t, release.Has("ServiceAccount", "team.shop.shop"), "on the hub")
	assert.Contains(t, release.Notes(), "Helm does not reach these clusters: europe.")
	assert.Empty(t, render(t, "", fleetOfTeams).Warnings())
}

func TestATeamsFencesHoldOnASpoke(t *testing.T) {
	t.Parallel()
	for values, words := range map[string]string{
		"teams: {shop: {namespaces: [argocd]}}":   "Argo CD's own",
		`teams: {shop: {namespaces: ["shop-*"]}}`: "impersonate can make no ServiceAccount",
	} {
		said.Mentions(t, []string{harness.Refusal(t, values, fleetOfTeams)}, "teams.shop.namespaces", words)
	}
	for values, words := range map[string]string{
		"teams: {search: {clusters: [europe], namespaces: [shop]}}":                                         "shares shop",
		"teams: {shop: {createNamespaces: false, namespaceLabels: {a: b}}}":                                 "createNamespaces is false",
		inEurope("spoke: {namespaced: true}") + "\nteams: {search: {clusters: [europe], namespaces: [x*]}}": "no right in x*",
	} {
		said.Mentions(t, render(t, values, fleetOfTeams).Warnings(), words)
	}
}
