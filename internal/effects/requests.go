package effects

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

// A pattern is one field of a policy's line.
type pattern struct {
	text   string
	policy *argocd.Policy
}

func (p pattern) matches(text string) bool { return p.policy.Matches(p.text, text) }

var (
	globChoice, regexChoice = regexp.MustCompile(`\{([^{}]*)\}`), regexp.MustCompile(`\((?:\?:)?([^()]*)\)`)
	characterClass          = regexp.MustCompile(`\[([^!^\]])[^\]]*\]`)
	anyText                 = regexp.MustCompile(`(\.|\[\^[^\]]*\])[*+]`)
	anchorOrEscape          = regexp.MustCompile(`^\^|\$$|\\(.)`)
)

// samples gives texts that a pattern matches. A * in one stands for any text that no other pattern names.
func (p pattern) samples() (samples []string) {
	choice, separator, text := globChoice, ",", p.text
	if p.policy.IsRegex {
		choice, separator, text = regexChoice, "|", anyText.ReplaceAllString(text, "*")
	}
	at := choice.FindStringSubmatchIndex(text)
	if at == nil {
		return []string{anchorOrEscape.ReplaceAllString(characterClass.ReplaceAllString(text, "$1"), "$1")}
	}
	for option := range strings.SplitSeq(text[at[2]:at[3]], separator) {
		samples = append(samples, pattern{text[:at[0]] + option + text[at[1]:], p.policy}.samples()...)
	}
	return samples
}

// A line is a rule, and the policy that it stands in.
type line struct {
	argocd.Rule
	policy *argocd.Policy
}

// linesFor gives all that bear on someone, before and after.
func (c change) linesFor(person argocd.Person) (lines []line) {
	for _, policy := range []*argocd.Policy{c.was, c.willBe} {
		for _, rule := range slices.Concat(policy.RulesFor(person.Name), policy.RulesFor(policy.DefaultRole)) {
			lines = append(lines, line{rule, policy})
		}
	}
	return lines
}

// requestsFor gives enough requests to tell any two of these lines apart: those for each pattern, and those for each
// object that exists and that the patterns treat in yet another way.
func (c change) requestsFor(lines []line) (requests []argocd.Request) {
	inProjects := c.objectsFor(lines, argocd.IsNamedByProject, c.applicationNames())
	for _, resource := range slices.Sorted(maps.Keys(argocd.Actions)) {
		objects := inProjects
		if !argocd.IsNamedByProject(resource) {
			objects = c.objectsFor(lines, func(other string) bool { return other == resource }, c.namesOf(resource))
		}
		for _, action := range actionsFor(lines, resource) {
			for _, object := range objects {
				requests = append(requests, argocd.Request{Resource: resource, Action: action, Object: object})
			}
		}
	}
	return requests
}

// An action on an object of an Application has four slashes, or three if it is one of the object's own actions.
func actionsFor(lines []line, resource string) (actions []string) {
	samples := slices.Clone(argocd.Actions[resource])
	for _, l := range lines {
		if resource == "applications" && strings.Contains(l.Action, "/") {
			samples = append(samples, pattern{l.Action, l.policy}.samples()...)
		}
	}
	for _, action := range samples {
		if verb, _, isOnAnObject := strings.Cut(action, "/"); isOnAnObject {
			slashes := map[string]int{"update": 4, "delete": 4, "action": 3}[verb]
			if slashes == 0 {
				continue
			}
			action += strings.Repeat("/*", max(slashes-strings.Count(action, "/"), 0))
		}
		if !slices.Contains(actions, action) {
			actions = append(actions, action)
		}
	}
	return actions
}

func (c change) objectsFor(lines []line, isAbout func(resource string) bool, existing []string) []string {
	var patterns []pattern
	samples := []string{"*"}
	for _, l := range lines {
		p := pattern{l.Object, l.policy}
		isRelevant := func(resource string) bool { return isAbout(resource) && l.policy.Matches(l.Resource, resource) }
		if !slices.Contains(patterns, p) && slices.ContainsFunc(slices.Collect(maps.Keys(argocd.Actions)), isRelevant) {
			patterns, samples = append(patterns, p), append(samples, p.samples()...)
		}
	}
	if isAbout("applications") {
		samples = everyNameInEveryProject(samples)
	}
	samples = report.Distinct(samples)

	treatment := func(object string) string {
		matched := make([]bool, len(patterns))
		for i, p := range patterns {
			matched[i] = p.matches(object)
		}
		return fmt.Sprint(matched)
	}
	isSampled := map[string]bool{}
	for _, sample := range samples {
		isSampled[treatment(sample)] = true
	}
	return append(samples, slices.DeleteFunc(slices.Clone(existing), func(object string) bool { return isSampled[treatment(object)] })...)
}

// everyNameInEveryProject finds where patterns such as shop/* and */prod meet.
func everyNameInEveryProject(samples []string) (objects []string) {
	projects, names := []string{"*"}, []string{"*"}
	for _, sample := range samples {
		project, name, hasName := strings.Cut(sample, "/")
		if projects = append(projects, project); hasName {
			names = append(names, name)
		}
	}
	for _, project := range report.Distinct(projects) {
		for _, name := range report.Distinct(names) {
			objects = append(objects, project+"/"+name)
		}
	}
	return objects
}

func (c change) applicationNames() (names []string) {
	for _, app := range c.before.Applications {
		names = append(names, app.Spec.Project+"/"+app.Title)
	}
	return names
}

func (c change) namesOf(resource string) (names []string) {
	inProject := func(project, address string) string { return strings.TrimPrefix(project+"/"+address, "/") }
	switch resource {
	case "projects":
		names = keysOf(c.before.Projects, c.after.Projects)
	case "clusters":
		for _, cluster := range c.before.KnownClusters() {
			names = append(names, inProject(cluster.Project, cluster.Server))
		}
	case "repositories":
		for _, repository := range c.before.Repositories {
			names = append(names, inProject(repository.Project, repository.URL))
		}
	}
	return names
}
