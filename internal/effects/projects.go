package effects

import (
	"cmp"
	"slices"
	"strings"

	"example.com/argo-cd-chart/internal/argocd"
)

// A fact is one thing that a project allows or denies, or one member of a team.
type fact struct {
	label, item string
	denies      bool
}

// The labels of facts, in the order in which they are told.
var factLabels = []string{"admins", "deployers", "viewers", "into", "from", "Applications in", "its own", "the cluster-wide kinds", "the kinds", "as"}

func factsOf(spec argocd.ProjectSpec) (facts []fact) {
	add := func(label, item string, denies bool) {
		plain, isNegated := strings.CutPrefix(item, "!")
		facts = append(facts, fact{label, plain, denies || isNegated})
	}
	for _, destination := range spec.Destinations {
		cluster, isNegated := strings.CutPrefix(cmp.Or(destination.Server, destination.Name), "!")
		place := destination.Namespace + " on " + cluster
		if slices.Contains([]string{argocd.LocalServer, "in-cluster", "?*"}, cluster) { // With the last, the chart shuts a team out everywhere.
			place = destination.Namespace
		}
		add("into", place, isNegated)
	}
	for _, address := range spec.SourceRepos {
		add("from", address, false)
	}
	for _, namespace := range spec.SourceNamespaces {
		add("Applications in", namespace, false)
	}
	for _, account := range spec.DestinationServiceAccounts {
		add("as", account.DefaultServiceAccount, false)
	}
	addKinds := func(label string, patterns []argocd.KindPattern, denies bool) {
		for _, k := range patterns {
			add(label, strings.Trim(strings.Join([]string{k.Group, k.Kind, k.Name}, "/"), "/"), denies)
		}
	}
	addKinds("the cluster-wide kinds", spec.ClusterResourceWhitelist, false)
	addKinds("the cluster-wide kinds", spec.ClusterResourceBlacklist, true)
	addKinds("the kinds", spec.NamespaceResourceWhitelist, false)
	addKinds("the kinds", spec.NamespaceResourceBlacklist, true)
	if spec.NamespaceResourceWhitelist == nil {
		add("the kinds", "*/*", false)
	}
	return facts
}

// told gives "admins a, into b and c".
func told(facts []fact) string {
	var parts []string
	for _, label := range factLabels {
		var items []string
		for _, f := range facts {
			if f.label == label && !slices.Contains(items, f.item) {
				items = append(items, f.item)
			}
		}
		if items != nil {
			parts = append(parts, label+" "+and(items))
		}
	}
	return strings.Join(parts, ", ")
}

func only(facts []fact, denies bool) []fact {
	return slices.DeleteFunc(slices.Clone(facts), func(f fact) bool { return f.denies != denies })
}

// compared tells the news of a team or a project. Either list is nil if it does not exist then.
func compared(holder string, before, after []fact) []string {
	come, gone := without(after, before), without(before, after)
	switch {
	case before == nil:
		isUsual := func(f fact) bool { return f.denies || f.label == "as" || f == fact{"the kinds", "*/*", false} }
		return []string{"New " + holder + ": " + cmp.Or(told(slices.DeleteFunc(come, isUsual)), "nothing is allowed")}
	case after == nil:
		return []string{"The " + holder + " goes"}
	}
	return gainsAndLosses("The "+holder, told(slices.Concat(only(come, false), only(gone, true))), told(slices.Concat(only(gone, false), only(come, true))))
}

func projectFacts(in *argocd.Installation, name string) []fact {
	if project := in.Project(name); project != nil {
		return append([]fact{}, factsOf(project.Spec)...)
	}
	return nil
}

// projectNews leaves out the teams' projects.
func (c change) projectNews() (lines []string) {
	for _, name := range without(keysOf(c.before.Projects, c.after.Projects), c.teams()) {
		before, after := c.before.Project(name), c.after.Project(name)
		if before != nil && after != nil && !isClosed(before) && isClosed(after) {
			lines = append(lines, "The project "+name+" is closed: it allows no repository and no destination")
		} else {
			lines = append(lines, compared("project "+name, projectFacts(c.before, name), projectFacts(c.after, name))...)
		}
	}
	return lines
}

func isClosed(project *argocd.Project) bool {
	return len(project.Spec.SourceRepos)+len(project.Spec.Destinations) == 0
}
