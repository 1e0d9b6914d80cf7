// Package effects compares an installation of Argo CD before and after a change, by what Applications and people meet.
package effects

import (
	"maps"
	"slices"
	"strings"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

// Effects are in words that may have a URL with a password, and no other credential.
type Effects struct {
	Lost   []report.Finding
	Rights []string      // all that teams, projects and people gain and lose
	News   []string      // the same, without what follows from the line of a team
	People []RightChange // what those lines say of the policy
}

// A change is one installation, as it runs and as it will run.
type change struct {
	before, after *argocd.Installation
	was, willBe   *argocd.Policy
}

// Of works out the effects. What a new version of Argo CD takes away by itself is left to the package versions.
func Of(before, after *argocd.Installation) Effects {
	c := change{before, after, before.Policy(), after.Policy()}
	teams, projects, accounts, people := c.teamNews(), c.projectNews(), c.accountChanges(), c.rightChanges()
	return Effects{
		Lost:   slices.Concat(c.stoppedApplications(), c.stoppedSets(), c.lockedOut(people), c.revivedAccounts()),
		People: people,
		Rights: slices.Concat(sortedValues(teams), projects, sortedValues(accounts), c.inWords(people)),
		News:   slices.Concat(sortedValues(teams), projects, sortedValues(c.accountsBeyond(teams, accounts)), c.inWords(c.rightsBeyond(teams, people))),
	}
}

func sortedValues(byName map[string][]string) (lines []string) {
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		lines = append(lines, byName[name]...)
	}
	return lines
}

func keysOf[Value any](a, b map[string]Value) []string {
	return report.Distinct(slices.Collect(maps.Keys(a)), slices.Collect(maps.Keys(b)))
}

func without[Item comparable](items, others []Item) []Item {
	return slices.DeleteFunc(slices.Clone(items), func(item Item) bool { return slices.Contains(others, item) })
}

// and gives "a, b and c", or the first few of many.
func and(names []string) string {
	text := report.Some(names)
	if last := len(names) - 1; last > 0 && text == strings.Join(names, ", ") {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return text
}
