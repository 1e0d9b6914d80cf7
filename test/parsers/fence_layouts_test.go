//go:build slow

package parsers

import (
	"maps"
	"slices"
	"strings"
)

// A registration is one way in which Argo CD knows a cluster. Several may lead to the same real one.
type registration struct {
	name, address, real string
	isByHand            bool // and so not in the values
	project, namespaces string
	ending              string // a slash in the values, which Argo CD drops
	tier                string // its label
	isSpoke             bool
}

// A team is an entry of the values' teams.
type team struct {
	Clusters             []string `json:"clusters"`
	ClusterSelector      data     `json:"clusterSelector,omitempty"`
	Namespaces           []string `json:"namespaces"`
	Repositories         []string `json:"repositories"`
	ApplicationNamespace string   `json:"applicationNamespace,omitempty"`
	Impersonate          bool     `json:"impersonate"`
	Allow                []string `json:"allow,omitempty"`
}

// A layout is generated teams, with the clusters and repositories around them.
type layout struct {
	teams        map[string]team
	clusters     []registration
	repositories map[string]string // the project that each URL belongs to, or ""
	template     string            // the URL of a credential template, or ""
	matchMode    string
}

const (
	localAddress = "https://kubernetes.default.svc"
	gitHost      = "https://git.example.com"
)

var (
	fencedTeams = []string{"blog", "shop", "shop-eu"}

	registrations = []registration{
		{name: "hub", address: localAddress, real: "local"},
		{name: "hub-port", address: localAddress + ":443", real: "local"},
		{name: "mgmt", address: localAddress + ".cluster.local", real: "local"},
		{name: "short", address: "https://kubernetes.default:443?name=short", real: "local"},
		{name: "prod-eu", address: "https://eu.example.com", real: "eu"},
		{name: "europe", address: "https://EU.example.com.:443", real: "eu"},
		{name: "prod-us", address: "https://us.example.com:6443", real: "us"},
		{name: "six", address: "https://[fd00::1]:6443", real: "six"},
		{name: "prod-asia", address: "https://asia.example.com", real: "asia", isByHand: true},
		{name: "lab", address: "https://lab.example.org", real: "lab", isByHand: true},
	}

	reservedNamespaces = []string{"argocd", "kube-system", "kube-public", "kube-node-lease"}

	// In these lists @ stands for the team's name. The sound entries keep to the team's own.
	soundNamespaces = []string{"@", "@", "@-staging", "x-@", "team-@0*-ns", "x*-@-x"}
	riskyNamespaces = append([]string{
		"*", "@-*", "*-staging", "*-@", "s*", "*o*", "arg*", "*cd", "kube-*", "*-public", "k*e", "shared", "shop", "blog-apps",
		"!@", "argoc?", "[a]rgocd", "{@,argocd}", `argoc\d`,
	}, reservedNamespaces...)
	soundRepositories = []string{
		gitHost + "/@/*", gitHost + "/@/**", gitHost + "/@/web", gitHost + "/@/web.git", gitHost + "/@/we?", gitHost + "/@/[uvw]eb",
		gitHost + "/@/[!o]*", "git@git.example.com:@/*", "https://*.example.com/@/*", "registry.example.com:5000/@",
	}
	riskyRepositories = []string{
		"*", "**", gitHost + "/*", gitHost + "/*/web", "!" + gitHost + "/@/old", "!" + gitHost + "/@/o*", "!" + gitHost + "/@/{old,older}",
		gitHost + "/@/{web,old}", "*://git.example.com/@/*", gitHost + ":*/@/*", "https://{git,svn}.example.com/@/*", "10.0.0.1:5000/@",
		"!*", "b*", "",
	}
)

func (g generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func (g generator) layout() layout {
	l := layout{teams: map[string]team{}, repositories: map[string]string{}, matchMode: pick(g, []string{"glob", "glob", "regex"})}
	for _, cluster := range registrations {
		if g.oneIn(3) {
			continue
		}
		if !cluster.isByHand && g.oneIn(40) {
			cluster.project = pick(g, fencedTeams)
			cluster.namespaces = pick(g, []string{"", cluster.project, "argocd", "shared"})
		}
		cluster.ending = pick(g, []string{"", "/"})
		l.clusters = append(l.clusters, cluster)
	}
	for _, name := range fencedTeams {
		l.teams[name] = g.team(name, l.clusters)
		l.repositories[gitHost+"/"+name+"/web.git"] = ""
		l.repositories[gitHost+"/"+name+"/deep/er"] = ""
		l.repositories[gitHost+"/"+name+"/old"] = ""
		if g.oneIn(8) {
			l.repositories[gitHost+"/"+name+"/old"] = pick(g, []string{name, name, "platform", pick(g, fencedTeams)})
		}
	}
	// Two teams with the same namespace pass only if their clusters differ.
	if g.oneIn(2) {
		shared := pick(g, [][]string{{"shared", "shared"}, {"shared", "shared"}, {"env-*", "*-test"}})
		for i, name := range fencedTeams[:2] {
			each := l.teams[name]
			each.Namespaces, each.Clusters, each.Impersonate = append(each.Namespaces, shared[i]), each.Clusters[:1], false
			l.teams[name] = each
		}
	}
	return l
}

func (g generator) team(name string, clusters []registration) (t team) {
	own := strings.NewReplacer("git@", "git@", "@", name)
	entries := func(sound, risky []string) (list []string) {
		for range 1 + g.IntN(2) {
			list = append(list, own.Replace(pick(g, sound)))
		}
		if g.oneIn(7) {
			list = append(list, own.Replace(pick(g, risky)))
		}
		return list
	}
	t.Namespaces, t.Repositories = entries(soundNamespaces, riskyNamespaces), entries(soundRepositories, riskyRepositories)
	if g.oneIn(10) {
		t.Repositories = []string{"*", own.Replace("!" + pick(g, soundRepositories))}
	}
	for range 1 + g.IntN(2) {
		cluster := pick(g, append(slices.Clone(clusters), registration{name: "in-cluster", address: localAddress, real: "local"}))
		t.Clusters = append(t.Clusters, g.spellCluster(cluster))
		t.Impersonate = t.Impersonate || cluster.real == "local" && g.oneIn(2)
	}
	t.Impersonate = t.Impersonate && !strings.Contains(strings.Join(t.Namespaces, ""), "*")
	if g.oneIn(4) {
		t.ApplicationNamespace = name + "-apps"
	}
	return t
}

// spellCluster gives its name or address, as it is or in one of the forms of a glob.
func (g generator) spellCluster(cluster registration) string {
	text, from := cluster.name, 0
	if g.oneIn(3) {
		text, from = cluster.address, len("https://")
	}
	at := from + g.IntN(len(text)-from)
	before, letter, after := text[:at], text[at:at+1], text[at+1:]
	if g.oneIn(2) || strings.Contains(text, "[") {
		return text + pick(g, []string{"", "", strings.Repeat("/", min(from, 1))})
	}
	if g.oneIn(40) {
		return "!" + text
	}
	return pick(g, []string{
		before + "*", text[:from] + "*" + after, before + "**", before + "?" + after, before + "[" + letter + "_]" + after,
		before + "[!_]" + after, before + "[*-z]" + after, before + "{" + letter + ",x*}" + after, before + `\` + letter + after,
		"{" + text + ",prod-us}", "*",
	})
}

// label gives the clusters of the values a label by which some teams pick them, and makes spokes of some.
func (g generator) label(l *layout) {
	var tiers []string
	for i, cluster := range l.clusters {
		if !cluster.isByHand {
			l.clusters[i].tier, l.clusters[i].isSpoke = pick(g, []string{"gold", "1", "true"}), cluster.real != "local" && g.oneIn(2)
			tiers = append(tiers, l.clusters[i].tier)
		}
	}
	for _, name := range fencedTeams {
		each := l.teams[name]
		// A team that shares a namespace hardly ever passes with more clusters.
		isSharing := slices.ContainsFunc([]string{"shared", "env-*", "*-test"}, func(ns string) bool { return slices.Contains(each.Namespaces, ns) })
		if tiers != nil && g.oneIn(3) && (!isSharing || g.oneIn(5)) {
			each.ClusterSelector = data{"tier": pick(g, tiers)}
			l.teams[name] = each
		}
	}
}

func (t team) selects(cluster registration) bool {
	return cluster.tier != "" && t.ClusterSelector["tier"] == cluster.tier
}

func (l layout) hasSpokeAt(real string) bool {
	return slices.ContainsFunc(l.clusters, func(c registration) bool { return c.isSpoke && c.real == real })
}

func (l layout) values() tree {
	clusters, repositories := tree{}, tree{}
	for _, cluster := range l.clusters {
		if !cluster.isByHand {
			entry := tree{"server": cluster.address + cluster.ending, "config": tree{}, "project": cluster.project, "namespaces": cluster.namespaces}
			if cluster.tier != "" {
				entry["labels"], entry["serviceAccountToken"] = data{"tier": cluster.tier}, tree{"enabled": cluster.isSpoke}
			}
			clusters[cluster.name] = entry
		}
	}
	for i, url := range slices.Sorted(maps.Keys(l.repositories)) {
		repository := tree{"url": url}
		if project := l.repositories[url]; project != "" {
			repository["project"] = project
		}
		repositories[string(rune('a'+i))] = repository
	}
	configs := tree{"clusterCredentials": clusters, "repositories": repositories, "rbac": tree{"policy.matchMode": l.matchMode}}
	if l.template != "" {
		configs["credentialTemplates"] = at(tree{"url": l.template, "username": "a", "password": "b"}, "shared")
	}
	return tree{"strict": true, "teams": l.teams, "configs": configs, "acceptWarnings": l.acceptedWarnings()}
}

// probedNamespaces has every name of the layout, and for each two of its patterns the texts that might match both.
func (l layout) probedNamespaces() []string {
	names := slices.Concat(reservedNamespaces, []string{"shared", "free"})
	var patterns []string
	for name, each := range l.teams {
		names = append(names, each.applicationNamespace(name))
		for _, namespace := range each.Namespaces {
			names = append(names, strings.ReplaceAll(namespace, "*", "q"))
			if strings.Contains(namespace, "*") {
				patterns = append(patterns, namespace)
			}
		}
	}
	for _, first := range patterns {
		for _, second := range patterns {
			names = append(names, strings.ReplaceAll(first+second, "*", "q"), strings.ReplaceAll(first, "*", strings.ReplaceAll(second, "*", "q")))
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
}

func probedRepositories() []string {
	urls := []string{gitHost + "/top", "https://other.example.org/shop/web", "10.9.9.9:any/thing", "git@other.example.org:shop/web"}
	for _, name := range fencedTeams {
		urls = append(urls, "git@git.example.com:"+name+"/web.git", "https://svn.example.com/"+name+"/web", "registry.example.com:5000/"+name)
		for _, rest := range []string{"web", "web.git", "WEB", "old", "deep/er"} {
			urls = append(urls, gitHost+"/"+name+"/"+rest)
		}
	}
	return urls
}
