//go:build slow

package parsers

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/argo-cd-chart/dev/released"
	"example.com/argo-cd-chart/test/harness"
)

// A world and a reach are those of tools/argocd/parsers.
type world struct {
	RBAC                     data
	Projects                 []tree
	Secrets                  []*corev1.Secret
	Namespaces, Repositories []string
	Additions                []string
}

type reach struct {
	Places                         []struct{ Server, Namespace, Account string }
	Repositories                   []string
	SeenClusters, SeenRepositories []string
	SyncsQuotas                    bool
	Added                          []addition
	SetsWritten                    []string
}

type addition struct {
	Project, URL string
	Sources      []string
	HasTemplate  bool
}

// A fenced is a layout that passes strict, with the namespaces that the chart makes and what Argo CD lets each team do.
type fenced struct {
	layout
	release        *harness.Release
	madeNamespaces []string
	reaches        map[string]reach
}

// A breach is a broken promise. Its kind is the promise.
type breach struct{ kind, detail string }

const (
	reachesReserved   = "reaches Argo CD's or a system namespace"
	reachesOtherTeam  = "reaches another team's namespace"
	reachesRepository = "reaches a repository outside its list"
)

func TestWhatPassesStrictKeepsEachTeamInsideItsFences(t *testing.T) {
	count := 8 * *trials
	passed := passingStrict(t, count)
	covered := map[string]int{}
	for _, f := range passed {
		assert.Empty(t, slices.Concat(f.escapes(), f.shortfalls(), f.wrongSights(), f.wrongAdditions(), f.wrongSets(t)),
			"with -seed %d, %s", *seed, asJSON(f.values()))
		for _, feature := range f.features() {
			covered[feature]++
		}
	}
	t.Logf("%d of %d layouts pass strict, with %v", len(passed), count, covered)
	assert.GreaterOrEqual(t, len(passed), count/6, "too few layouts pass strict")
	for _, feature := range append(slices.Collect(maps.Keys(featurePatterns)), sameNamespace, accountOnSpoke) {
		assert.Positive(t, covered[feature], "no layout that passes strict has %s", feature)
	}
}

// This shows that the generator finds ways out where there are some.
func TestChart200LetsTeamsOutInEveryWay(t *testing.T) {
	chart := t.TempDir()
	require.NoError(t, released.Export(released.V2, chart))
	found := map[string]int{}
	for _, f := range passingStrict(t, 3**trials, harness.Chart(chart)) {
		for _, each := range f.escapes() {
			found[each.kind]++
		}
	}
	t.Log(found)
	for _, kind := range []string{reachesReserved, reachesOtherTeam, reachesRepository} {
		assert.Positive(t, found[kind], "no team %s", kind)
	}
}

// passingStrict generates that many layouts, and asks Argo CD about those that the chart accepts.
func passingStrict(t *testing.T, count int, options ...harness.Option) (passed []fenced) {
	g := newGenerator(t)
	var worlds []world
	for range count {
		l := g.layout()
		if len(options) == 0 { // Chart 2.0.0 has no such keys.
			g.allow(&l)
			g.label(&l)
		}
		release, err := harness.TryRender(t, asJSON(l.values()), options...)
		if err != nil {
			require.Regexp(t, "strict is true|the values cannot be used", err.Error(), asJSON(l.values()))
			continue
		}
		passed, worlds = append(passed, fenced{layout: l, release: release, madeNamespaces: release.Names("Namespace")}), append(worlds, l.world(release))
	}
	for i, reaches := range ask[map[string]reach](t, "argocd", worlds, "fences") {
		passed[i].reaches = reaches
	}
	return passed
}

func (l layout) world(release *harness.Release) world {
	const secretType = "argocd.argoproj.io/secret-type"
	w := world{RBAC: release.ConfigMap("argocd-rbac-cm"), Namespaces: l.probedNamespaces(), Repositories: probedRepositories(),
		Additions: probedAdditions()}
	for name := range l.teams {
		w.Projects = append(w.Projects, release.Object("AppProject", name).Object)
	}
	w.Secrets = slices.DeleteFunc(harness.All[corev1.Secret](release), func(s *corev1.Secret) bool { return s.Labels[secretType] == "" })
	for _, cluster := range l.clusters {
		if cluster.isByHand {
			w.Secrets = append(w.Secrets, &corev1.Secret{
				ObjectMeta: metav1.ObjectMeta{Name: cluster.name, Namespace: "argocd", Labels: data{secretType: "cluster"}},
				Data:       map[string][]byte{"name": []byte(cluster.name), "server": []byte(cluster.address)},
			})
		}
	}
	return w
}

func (l layout) clusterAt(address string) registration {
	for _, cluster := range l.clusters {
		if cluster.address == address {
			return cluster
		}
	}
	return registration{name: "in-cluster", address: localAddress, real: "local"}
}

// escapes are the ways out of a team.
func (f fenced) escapes() (found []breach) {
	holders := map[[2]string]string{}
	for name, each := range f.teams {
		holders[[2]string{"local", each.applicationNamespace(name)}] = name
	}
	for _, name := range fencedTeams {
		for _, place := range f.reaches[name].Places {
			if slices.Contains(reservedNamespaces, place.Namespace) {
				found = append(found, breach{reachesReserved, fmt.Sprint(name, place)})
			}
			where := [2]string{f.clusterAt(place.Server).real, place.Namespace}
			if holder, isHeld := holders[where]; isHeld && holder != name {
				found = append(found, breach{reachesOtherTeam, fmt.Sprint(name, place, holder)})
			}
			holders[where] = name
			if f.teams[name].Impersonate && (where[0] == "local" || f.hasSpokeAt(where[0])) && place.Account == "" {
				found = append(found, breach{"acts with the controller's rights", fmt.Sprint(name, place)})
			}
			if where[0] != "local" && !f.hasSpokeAt(where[0]) && place.Account != "" {
				found = append(found, breach{"acts as an account that nothing makes", fmt.Sprint(name, place)})
			}
		}
		for _, url := range f.reaches[name].Repositories {
			if !listHas(f.teams[name].Repositories, url) {
				found = append(found, breach{reachesRepository, name + " " + url})
			}
		}
		if f.reaches[name].SyncsQuotas {
			found = append(found, breach{"syncs quotas", name})
		}
	}
	return found
}

// shortfalls are what a team lacks of its own, so that a fence around nothing does not pass.
func (f fenced) shortfalls() (found []breach) {
	for name, each := range f.teams {
		has := map[[2]string]bool{}
		for _, place := range f.reaches[name].Places {
			has[[2]string{place.Server, place.Namespace}] = true
			if f.clusterAt(place.Server).real == "local" && slices.Contains(each.Namespaces, place.Namespace) && !slices.Contains(f.madeNamespaces, place.Namespace) {
				found = append(found, breach{"has a local namespace that is not made", fmt.Sprint(name, place)})
			}
		}
		for _, cluster := range f.clusters {
			isListed := slices.Contains(each.Clusters, cluster.name) || slices.Contains(each.Clusters, cluster.address) || each.selects(cluster)
			for _, namespace := range each.Namespaces {
				if isListed && !strings.Contains(namespace, "*") && !has[[2]string{cluster.address, namespace}] {
					found = append(found, breach{"lacks its own namespace", fmt.Sprint(name, cluster, namespace)})
				}
			}
		}
		for _, url := range probedRepositories() {
			if strings.HasPrefix(url, gitHost) && listHas(each.Repositories, url) && !slices.Contains(f.reaches[name].Repositories, url) {
				found = append(found, breach{"lacks its own repository", name + " " + url})
			}
		}
	}
	return found
}

// wrongSights are the clusters and repositories that a team sees and may not use, or may use and does not see.
func (f fenced) wrongSights() (found []breach) {
	for name, r := range f.reaches {
		for url, project := range f.repositories {
			isOwn := slices.Contains(r.Repositories, url) && (project == "" || project == name)
			if isOwn != slices.Contains(r.SeenRepositories, url) {
				found = append(found, breach{fmt.Sprint("sees a repository: ", !isOwn), name + " " + url})
			}
		}
		usable := map[string]bool{}
		for _, place := range r.Places {
			usable[place.Server] = true
		}
		for _, cluster := range f.clusters {
			isOwn, isSeen := usable[cluster.address] && (cluster.project == "" || cluster.project == name), slices.Contains(r.SeenClusters, cluster.address)
			// The values do not tell the address of a cluster that was added by hand.
			if isSeen && !isOwn || isOwn && !isSeen && !cluster.isByHand {
				found = append(found, breach{fmt.Sprint("sees a cluster: ", isSeen), fmt.Sprint(name, cluster)})
			}
		}
	}
	return found
}

// listHas reads a list of repositories as its author would, with none of Argo CD's code or the chart's.
func listHas(list []string, url string) (has bool) {
	for _, entry := range list {
		pattern, isDenial := strings.CutPrefix(entry, "!")
		if matches(pattern, url) {
			if isDenial {
				return false
			}
			has = true
		}
	}
	return has
}

var alternatives = regexp.MustCompile(`^(.*)\{(.*),(.*)\}(.*)$`)

func matches(pattern, url string) bool {
	if parts := alternatives.FindStringSubmatch(pattern); parts != nil {
		return matches(parts[1]+parts[2]+parts[4], url) || matches(parts[1]+parts[3]+parts[4], url)
	}
	pattern, url = strings.TrimSuffix(pattern, ".git"), strings.TrimSuffix(strings.ToLower(url), ".git")
	if beginning, isOpen := strings.CutSuffix(pattern, "**"); isOpen {
		return strings.HasPrefix(url, beginning)
	}
	matched, err := path.Match(strings.ReplaceAll(pattern, "[!", "[^"), url)
	return pattern == "*" || err == nil && matched
}

const sameNamespace, accountOnSpoke = "one namespace for two teams", "an account on a spoke"

// featurePatterns find, in the JSON of a team, what must be among the layouts that pass.
var featurePatterns = map[string]*regexp.Regexp{
	"a star in a cluster":         regexp.MustCompile(`^\{"clusters":.*\*.*"namespaces"`),
	"a ? in a cluster":            regexp.MustCompile(`^\{"clusters":.*\?[^n].*"namespaces"`),
	"a class in a cluster":        regexp.MustCompile(`^\{"clusters":\[.*\[[^f].*"namespaces"`),
	"braces in a cluster":         regexp.MustCompile(`^\{"clusters":.*\{.*"namespaces"`),
	"a backslash in a cluster":    regexp.MustCompile(`^\{"clusters":.*\\.*"namespaces"`),
	"another local name":          regexp.MustCompile(`"(hub-port|mgmt|short)"`),
	"a pattern of namespaces":     regexp.MustCompile(`"namespaces".*\*.*"repositories"`),
	"a denial among repositories": regexp.MustCompile(`"repositories".*"!`),
	"added repositories":          regexp.MustCompile(`"allow":.*"repositories"`),
	"ApplicationSets":             regexp.MustCompile(`"allow":.*"applicationSets"`),
	"ApplicationSets by the API":  regexp.MustCompile(`"allow":.*"applicationSetAPI"`),
	"a selector":                  regexp.MustCompile(`"clusterSelector"`),
	"impersonation":               regexp.MustCompile(`"impersonate":true`),
}

func (f fenced) features() (found []string) {
	for feature, pattern := range featurePatterns {
		if slices.ContainsFunc(fencedTeams, func(name string) bool { return pattern.MatchString(asJSON(f.teams[name])) }) {
			found = append(found, feature)
		}
	}
	if slices.Contains(f.teams["blog"].Namespaces, "shared") && slices.Contains(f.teams["shop"].Namespaces, "shared") {
		found = append(found, sameNamespace)
	}
	for _, r := range f.reaches {
		for _, place := range r.Places {
			if place.Account != "" && f.clusterAt(place.Server).real != "local" {
				return append(found, accountOnSpoke)
			}
		}
	}
	return found
}
