//go:build slow

package parsers

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
)

// A site and its ruling are those of tools/argocd/parsers.
type site struct {
	RBAC     data
	Projects tree
	Requests [][4]string
	Places   []place
}

type place struct{ Project, ClusterName, Server, Namespace string }

type ruling struct {
	Error            string
	Requests, Places []bool
}

// leastRole has, for each request, the place in teamKeys of the first role that may make it.
var (
	teamKeys  = []string{"viewers", "deployers", "admins"}
	leastRole = map[[2]string]int{
		{"applications", "get"}: 0, {"logs", "get"}: 0, {"projects", "get"}: 0,
		{"applications", "sync"}: 1, {"applications", "rollback"}: 1,
		{"applications", "create"}: 2, {"applications", "update"}: 2, {"applications", "delete"}: 2,
		{"applications", "delete/apps/Deployment/a/b"}: 2, {"applications", "action/apps/Deployment/restart"}: 2,
		{"applications", "override"}: nobody, {"exec", "create"}: nobody, {"applicationsets", "create"}: nobody,
		{"projects", "update"}: nobody, {"repositories", "create"}: nobody, {"clusters", "update"}: nobody,
	}
)

const nobody = 3

// teamNames start and end with one another, as a careless pattern would match.
func (g generator) teamNames() []string {
	stem := pick(g, []string{"shop", "a", "2048", "true", "1e3", "x-y", "null"})
	return []string{stem, stem + pick(g, []string{"s", "-2", "0"}), pick(g, []string{"my-", "x"}) + stem}
}

// member makes a name with what CSV, YAML or a pattern would read otherwise, and a number that is its own.
func (g generator) member(number int) string {
	parts := []string{",", ", ", `"`, " ", "*", ".*", "#", "'", ":", "ü", "\\", "\t", "CN=a", "role:admin", "{{ x }}", "$", "[a]", "@"}
	return fmt.Sprint(pick(g, parts), pick(g, parts), "m", number, "m", pick(g, parts))
}

func TestEachRoleOfATeamReachesItsOwnAndNoMore(t *testing.T) {
	g := newGenerator(t)
	var sites []site
	var wanted []ruling
	for range *trials {
		s, want := generateSite(t, g)
		sites, wanted = append(sites, s), append(wanted, want)
	}
	for i, got := range ask[ruling](t, "argocd", sites, "teams") {
		require.Empty(t, got.Error)
		for j, request := range sites[i].Requests {
			require.Equal(t, wanted[i].Requests[j], got.Requests[j], "with -seed %d, %q under\n%v", *seed, request, sites[i].RBAC)
		}
		for j, place := range sites[i].Places {
			assert.Equal(t, wanted[i].Places[j], got.Places[j], "with -seed %d, %+v in\n%v", *seed, place, sites[i].Projects[place.Project])
		}
	}
}

func generateSite(t *testing.T, g generator) (s site, want ruling) {
	names, teams := g.teamNames(), tree{}
	everywhere := pick(g, names) // This team has a pattern for all namespaces of all clusters.
	for i, name := range names {
		team := tree{"repositories": []string{"https://git.example.com/*"}, "namespaces": []string{name}, "impersonate": g.IntN(2) == 0}
		if name == everywhere {
			maps.Copy(team, tree{"namespaces": []string{"*"}, "clusters": []string{pick(g, []string{"*", "https://*"})}, "impersonate": false})
		}
		teams[name] = team
		for role, key := range teamKeys {
			member := g.member(i*len(teamKeys) + role)
			team[key] = []string{member}
			for request, least := range leastRole {
				for _, project := range append(slices.Clone(names), "default") {
					object := project + "/" + name
					if request[0] == "projects" {
						object = project
					}
					s.Requests = append(s.Requests, [4]string{member, request[0], request[1], object})
					want.Requests = append(want.Requests, project == name && role >= least)
				}
			}
		}
		for _, namespace := range append(slices.Clone(names), "argocd", "kube-system", "free") {
			isOthers := namespace != name && namespace != everywhere && slices.Contains(names, namespace)
			isClosed := isOthers || namespace == "argocd" || strings.HasPrefix(namespace, "kube-")
			s.Places = append(s.Places, place{name, "in-cluster", "https://kubernetes.default.svc", namespace}, place{name, "europe", "https://europe", namespace})
			want.Places = append(want.Places, name == everywhere && !isClosed || name == namespace, name == everywhere && !isClosed)
		}
	}
	s.Places, want.Places = append(s.Places, place{"default", "in-cluster", "https://kubernetes.default.svc", "free"}), append(want.Places, false)

	release := harness.Render(t, asJSON(tree{"teams": teams, "closeDefaultProject": true,
		"configs": at(pick(g, []string{"glob", "regex"}), "rbac", "policy.matchMode")}))
	s.RBAC, s.Projects = release.ConfigMap("argocd-rbac-cm"), tree{}
	for _, name := range append(names, "default") {
		s.Projects[name] = release.Object("AppProject", name).Object
	}
	return s, want
}

func TestTheChartObjectsToTheFieldsOfAProjectThatArgoCDRefuses(t *testing.T) {
	window := func(fields string) string { return "syncWindows: [{" + fields + "}]" }
	role := func(policy string) string { return "roles: [{name: ci, policies: ['" + policy + "']}]" }
	var sites []site
	var warnings [][]string
	cases := []string{
		window(`kind: deny, schedule: 0 22 * * 5, duration: 1h30m, applications: ["*"]`),
		window(`kind: allow, schedule: "*/5 1-3 * JAN MON", duration: 90s, clusters: [a]`),
		window(`kind: Deny, schedule: 0 22 * * 5, duration: 1h, namespaces: [a]`),
		window(`schedule: 0 22 * * 5, duration: 1h, namespaces: [a]`),
		window(`kind: deny, schedule: "@daily", duration: 1h, namespaces: [a]`),
		window(`kind: deny, schedule: 0 0 22 * * 5, duration: 1h, namespaces: [a]`),
		window(`kind: deny, schedule: 0 22 * * 5, duration: 2d, namespaces: [a]`),
		window(`kind: deny, schedule: 0 22 * * 5, namespaces: [a]`),
		window(`kind: deny, schedule: 0 22 * * 5, duration: 1h`),
		role("p, proj:{team}:ci, applications, sync, {team}/*, allow"),
		role("p,proj:shop:ci,logs,get,shop/web,deny"),
		role("p, role:ci, applications, sync, shop/*, allow"),
		role("p, proj:shop:ci, applications, sync, */*, allow"),
		role("p, proj:shop:ci, applications, sync, shop/*"),
	}
	for _, fields := range cases {
		release := harness.Render(t, "teams: {shop: {repositories: [a], namespaces: [a], project: {"+fields+"}}}")
		sites = append(sites, site{Projects: tree{"shop": release.Object("AppProject", "shop").Object}})
		warnings = append(warnings, release.Warnings())
	}
	for i, got := range ask[ruling](t, "argocd", sites, "teams") {
		assert.Equal(t, got.Error == "", len(warnings[i]) == 0, "%s\nArgo CD: %s\nthe chart: %s", cases[i], got.Error, warnings[i])
	}
}
