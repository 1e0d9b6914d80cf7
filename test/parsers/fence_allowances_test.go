//go:build slow

package parsers

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/argo-cd-chart/test/internal/admission"
)

// allow gives some teams ApplicationSets or repositories, and may add a credential template.
func (g generator) allow(l *layout) {
	for _, name := range fencedTeams {
		each := l.teams[name]
		if g.oneIn(2) {
			each.Allow = []string{pick(g, []string{"applicationSets", "applicationSets", "applicationSetAPI"})}
		}
		if g.oneIn(4) {
			each.Allow = append(each.Allow, "repositories")
			each.Repositories = append(each.Repositories, gitHost+"/"+name+pick(g, []string{"/*", "/**", "/w*"}))
			// An entry is the team's own only if the values have no repository of others' below it.
			maps.DeleteFunc(l.repositories, func(url, project string) bool {
				return project == "" && strings.Contains(url, "/"+name+"/") && !g.oneIn(10)
			})
		}
		l.teams[name] = each
	}
	if g.oneIn(3) {
		l.template = gitHost + pick(g, []string{"", "/shop", "/blog/web", "/platform"})
	}
}

// acceptedWarnings lets the layouts through whose `allow` gives less than all, or whose users know what the API shows.
func (l layout) acceptedWarnings() []string {
	ids := []string{}
	for _, name := range fencedTeams {
		if len(l.teams[name].Allow) > 0 {
			ids = append(ids, "no-effect:teams."+name+".allow", "open-door:teams."+name+".allow:applicationSetAPI")
		}
	}
	return ids
}

func (t team) hasApplicationSets() bool {
	return slices.ContainsFunc(t.Allow, func(word string) bool { return word != "repositories" })
}

func (t team) applicationNamespace(name string) string {
	if t.hasApplicationSets() {
		return name + "-apps"
	}
	return t.ApplicationNamespace
}

// probedAdditions has what an admin may type: URLs, patterns, and texts that Argo CD cannot parse.
func probedAdditions() []string {
	urls := append(probedRepositories(), "*", "**", "!x")
	for _, name := range fencedTeams {
		for _, rest := range []string{"*", "**", "w**", "[!x]**", "w%zz", "w\x7f", "w/../../top"} {
			urls = append(urls, gitHost+"/"+name+"/"+rest)
		}
		urls = append(urls, "git@git.example.com:"+name+"/a@b", "https://other.example.org/.example.com/"+name+"/web")
	}
	return urls
}

// wrongAdditions are the repositories that a team's admins may add and should not, or the lack of any.
func (f fenced) wrongAdditions() (found []breach) {
	for name, each := range f.teams {
		added := f.reaches[name].Added
		if slices.Contains(each.Allow, "repositories") != (len(added) > 0) {
			found = append(found, breach{fmt.Sprint("adds repositories: ", len(added) > 0), name})
		}
		for _, a := range added {
			detail := fmt.Sprintf("%s %+v", name, a)
			if a.Project != name || slices.ContainsFunc(a.Sources, func(url string) bool { return !f.mayHave(name, url) }) {
				found = append(found, breach{"adds what is outside its project or list", detail})
			}
			if a.HasTemplate {
				found = append(found, breach{"borrows a credential template", detail})
			}
			for url, project := range f.repositories {
				if project != name && slices.Contains(a.Sources, url) {
					found = append(found, breach{"shadows a repository of others'", detail})
				}
			}
		}
	}
	return found
}

// mayHave leaves the denials out. They are the project's, and hold for an added repository too.
func (f fenced) mayHave(name, url string) bool {
	return listHas(slices.DeleteFunc(slices.Clone(f.teams[name].Repositories), func(entry string) bool { return strings.HasPrefix(entry, "!") }), url)
}

// wrongSets holds the API to `allow`, and the admission policies to the sources that Argo CD gives the project.
func (f fenced) wrongSets(t *testing.T) (found []breach) {
	for name, each := range f.teams {
		namespace := each.applicationNamespace(name)
		var wanted []string
		if slices.Contains(each.Allow, "applicationSetAPI") {
			wanted = []string{name + "/" + namespace}
		}
		if written := f.reaches[name].SetsWritten; !slices.Equal(wanted, written) {
			found = append(found, breach{"creates other ApplicationSets through the API than it is allowed", fmt.Sprint(name, written)})
		}
		watched := strings.Split(f.release.ConfigMap("argocd-cmd-params-cm")["applicationsetcontroller.namespaces"], ",")
		if slices.Contains(watched, name+"-apps") != each.hasApplicationSets() {
			found = append(found, breach{"has a namespace that is watched, or not, against its allow", name})
		}
		if !each.hasApplicationSets() {
			continue
		}
		for _, url := range probedRepositories() {
			for kind, fields := range map[string]string{
				"ApplicationSet": "spec: {template: {spec: {project: %q}}, generators: [{git: {repoURL: %q}}]}",
				"Application":    "spec: {project: %q}, operation: {sync: {source: {repoURL: %q}}}",
			} {
				object := fmt.Sprintf("{kind: %s, metadata: {namespace: %s}, "+fields+"}", kind, namespace, name, url)
				if isAdmitted := len(admission.Denials(t, f.release, object, "")) == 0; isAdmitted != slices.Contains(f.reaches[name].Repositories, url) {
					found = append(found, breach{fmt.Sprint("is admitted, against the project: ", isAdmitted), object})
				}
			}
		}
	}
	return found
}
