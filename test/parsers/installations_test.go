//go:build slow

package parsers

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/internal/argocd"
)

// An installation is that of tools/argocd/parsers/verdicts.go.
type installation struct {
	Settings, Params, RBAC          data
	Projects, Applications, Secrets []tree
	Requests                        []personsRequest
}

type personsRequest struct {
	argocd.Person
	argocd.Request
}

// Few names and many patterns, so that most patterns meet something.
var (
	projectNames = []string{"default", "shop", "pay"}
	servers      = []string{argocd.LocalServer, "https://prod-eu.example.com", "https://test.example.com"}
	clusterNames = []string{"in-cluster", "prod-eu", "test"}
	namespaces   = []string{"shop", "shop-staging", "shop-eu-staging", "pay"}
	addresses    = []string{"https://git.example.com/shop/cart.git", "https://GIT.example.com/shop/cart", "https://git.example.com/shop/a/b", "git@git.example.com:pay/till.git"}

	serverPatterns    = []string{"*", "*", "*", argocd.LocalServer, "https://prod-*", "!https://prod-*", "https://*.example.com", "!?*", ""}
	namePatterns      = []string{"", "", "", "", "*", "prod-*", "!test", "{test,in-cluster}"}
	namespacePatterns = []string{"*", "*", "*", "shop", "shop*", "shop-*-staging", "!pay", "!*-staging", "[ps]*"}
	addressPatterns   = []string{"*", "*", "*", "https://git.example.com/shop/*", "https://git.example.com/**", "!https://git.example.com/shop/cart",
		"git@git.example.com:pay/*", "ssh://git@git.example.com/pay/till", "**", "!*"}
	watchedPatterns = []string{"apps", "app*", "*", "/^(?!other).*/", "other"}
	kindPatterns    = []tree{{"group": "*", "kind": "*"}, {"group": "", "kind": "Config*"}, {"group": "apps", "kind": "*"}, {"group": "", "kind": "Namespace", "name": "shop*"}}
	resources       = []tree{{"kind": "ConfigMap", "namespace": "shop"}, {"group": "apps", "kind": "Deployment", "namespace": "shop-staging"}, {"kind": "Namespace", "name": "shop"}, {"kind": "Namespace", "name": "pay"}}

	people         = []string{"devs", "ops", "lead"} // The last is a local account.
	roles          = []string{"role:a", "role:a", "role:b", "role:b", "role:readonly", "role:admin"}
	rightPatterns  = []string{"applications, get", "applications, get", "applications, *", "applications, sync", "applications, delete", "applications, delete/*", "applications, delete/*/Pod/*/*", "logs, get", "*, get", "projects, *", "clusters, get"}
	objectPatterns = []string{"*", "*/*", "shop/*", "shop/*", "*/*-prod", "pay/till", `"{shop,pay}/cart"`, "shop", "https://prod-*"}
)

// several gives from none to most.
func several[T any](g generator, most int, one func() T) (items []T) {
	for range g.IntN(most + 1) {
		items = append(items, one())
	}
	return items
}

func severalOf[T any](g generator, most int, choices []T) []T {
	return several(g, most, func() T { return pick(g, choices) })
}

func argoObject(kind, namespace, name string, fields tree) tree {
	object := tree{"apiVersion": "argoproj.io/v1alpha1", "kind": kind, "metadata": tree{"name": name, "namespace": namespace, "labels": tree{"name": name}}}
	maps.Copy(object, fields)
	return object
}

func (g generator) installation() installation {
	in := installation{Settings: g.settings(), Params: g.params(), RBAC: g.rbac(), Secrets: g.secrets()}
	for _, name := range projectNames {
		in.Projects = append(in.Projects, g.project(name))
	}
	for i := range 24 {
		destination := tree{"namespace": pick(g, namespaces), "server": pick(g, servers)}
		if g.IntN(2) == 0 {
			destination = tree{"namespace": pick(g, namespaces), "name": pick(g, clusterNames)}
		}
		in.Applications = append(in.Applications, argoObject("Application", pick(g, []string{"argocd", "argocd", "apps"}), fmt.Sprint("app", i), tree{
			"spec":   tree{"project": pick(g, projectNames), "destination": destination, "source": tree{"repoURL": pick(g, addresses), "path": "a"}},
			"status": tree{"resources": severalOf(g, 1, resources)}}))
	}
	return in
}

// changed makes the policy anew in part, and one or two other parts wholly.
func (g generator) changed(in installation) installation {
	in.Projects, in.RBAC = slices.Clone(in.Projects), maps.Clone(in.RBAC)
	for range 1 + g.IntN(2) {
		switch i := g.IntN(len(in.Projects)); g.IntN(7) {
		case 0:
			in.Settings = g.settings()
		case 1:
			in.Params = g.params()
		case 2, 3:
			in.Secrets = g.secrets()
		case 4:
			in.Projects = in.Projects[:2]
		default:
			in.Projects[i] = g.project(projectNames[i])
		}
	}
	key := pickKey(g, in.RBAC)
	in.RBAC[key] = g.rbac()[key]
	return in
}

func (g generator) settings() data {
	return data{"accounts.lead": "login", "cluster.inClusterEnabled": pick(g, []string{"true", "true", "true", "false"}),
		"globalProjects": pick(g, []string{"", "", "[{projectName: pay, labelSelector: {matchLabels: {name: shop}}}]"})}
}

func (g generator) params() data { return data{"application.namespaces": pick(g, watchedPatterns)} }

func (g generator) rbac() data {
	rule := func() string {
		return fmt.Sprintf("p, %s, %s, %s, %s", pick(g, slices.Concat(people, roles[:4])), pick(g, rightPatterns), pick(g, objectPatterns), pick(g, []string{"allow", "allow", "allow", "deny"}))
	}
	membership := func() string { return fmt.Sprintf("g, %s, %s", pick(g, append(people, "role:a")), pick(g, roles)) }
	lines := func(most int, line func() string) string { return strings.Join(several(g, most, line), "\n") }
	return data{"policy.csv": lines(8, rule), "policy.more.csv": lines(3, rule), "policy.members.csv": lines(5, membership),
		"policy.default": pick(g, []string{"", "", "", "role:b", "role:readonly"})}
}

func (g generator) project(name string) tree {
	destination := func() tree {
		return tree{"server": pick(g, serverPatterns), "name": pick(g, namePatterns), "namespace": pick(g, namespacePatterns)}
	}
	role := tree{"name": "dev", "groups": severalOf(g, 1, people[:2]), "policies": several(g, 2, func() string {
		return fmt.Sprintf("p, proj:%s:dev, applications, %s, %[1]s/%[3]s, %s", name, pick(g, []string{"get", "sync", "*"}), pick(g, []string{"*", "cart"}), pick(g, []string{"allow", "allow", "deny"}))
	})}
	return argoObject("AppProject", "argocd", name, tree{"spec": tree{
		"sourceRepos": append(severalOf(g, 1, addressPatterns), pick(g, addressPatterns)), "sourceNamespaces": severalOf(g, 2, watchedPatterns),
		"destinations": append(several(g, 2, destination), destination()), "permitOnlyProjectScopedClusters": g.IntN(10) == 0, "roles": []tree{role},
		"clusterResourceWhitelist": severalOf(g, 2, kindPatterns), "clusterResourceBlacklist": severalOf(g, g.IntN(2), kindPatterns),
		"namespaceResourceWhitelist": severalOf(g, g.IntN(2), kindPatterns[:3]), "namespaceResourceBlacklist": severalOf(g, g.IntN(2), kindPatterns[1:3]),
	}})
}

// Argo CD reads Secrets in no set order, so no two here have the same address and project.
func (g generator) secrets() (secrets []tree) {
	add := func(kind string, entries data) {
		encoded := map[string][]byte{}
		for key, text := range entries {
			encoded[key] = []byte(text)
		}
		if g.IntN(5) > 0 {
			secrets = append(secrets, tree{"apiVersion": "v1", "kind": "Secret", "data": encoded,
				"metadata": tree{"name": fmt.Sprint(kind, len(secrets)), "namespace": "argocd", "labels": tree{argocd.SecretTypeLabel: kind}}})
		}
	}
	owners, passwords := []string{"", "", "shop", "pay"}, []string{"", "a", "a"}
	for i, server := range servers {
		add("cluster", data{"server": server, "name": pick(g, []string{clusterNames[i], clusterNames[i], clusterNames[i], "test"}), "project": pick(g, owners),
			"config": pick(g, []string{"{}", "{}", "{}", "{}", "", `{"tlsClientConfig": {"caData": "not base64"}}`})})
	}
	for _, address := range addresses[1:] {
		add("repository", data{"url": address, "project": pick(g, owners), "password": pick(g, passwords)})
	}
	add("repo-creds", data{"url": pick(g, []string{"https://git.example.com/shop/a", "git@git.example.com:pay", "https://other.example.com"}), "password": pick(g, passwords)})
	return secrets
}

// read gives the same installation as the plan sees it.
func (in installation) read() *argocd.Installation {
	all := slices.Concat(in.Projects, in.Applications, in.Secrets)
	for name, entries := range map[string]data{"argocd-cm": in.Settings, "argocd-cmd-params-cm": in.Params, "argocd-rbac-cm": in.RBAC} {
		all = append(all, tree{"apiVersion": "v1", "kind": "ConfigMap", "metadata": tree{"name": name}, "data": entries})
	}
	var objects []*unstructured.Unstructured
	for _, fields := range all {
		object := &unstructured.Unstructured{}
		if err := object.UnmarshalJSON([]byte(asJSON(fields))); err != nil {
			panic(err)
		}
		objects = append(objects, object)
	}
	read := argocd.Read("argocd", objects)
	read.IsWhole = true
	return read
}
