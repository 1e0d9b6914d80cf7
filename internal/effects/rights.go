package effects

import (
	"maps"
	"slices"
	"strings"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

var (
	everyone  = argocd.Person{}                    // who logs in
	anonymous = argocd.Person{Name: "(anonymous)"} // has what everyone has, if Argo CD admits such users
)

func nameOf(person argocd.Person) string {
	switch person {
	case everyone:
		return "everyone who logs in"
	case anonymous:
		return "anyone with no login"
	}
	return person.Name
}

// A RightChange is what the policy does for someone. Each list has samples of requests: see requestsFor.
type RightChange struct {
	argocd.Person
	Gained, Lost   []argocd.Request
	kept, withheld []argocd.Request // allowed both times, and neither time
	isLeftWithNone bool
}

// rightChanges names a person only for what differs from the change for everyone.
func (c change) rightChanges() (changes []RightChange) {
	newVersion := *c.before
	newVersion.Version = c.after.Version
	underNewVersion := newVersion.Policy()

	isSameForAll := c.asksAlike() && c.hasSameLines(c.was.DefaultRole, c.willBe.DefaultRole) && c.before.AdmitsAnonymous() == c.after.AdmitsAnonymous()
	for _, person := range append([]argocd.Person{everyone, anonymous}, c.people()...) {
		if isSameForAll && c.hasSameLines(person.Name, person.Name) && slices.Equal(c.was.Roles(person.Name), c.willBe.Roles(person.Name)) {
			continue
		}
		r := RightChange{Person: person, isLeftWithNone: true}
		for _, request := range c.requestsFor(c.linesFor(person)) {
			had, has := c.was.May(person, request), c.willBe.May(person, request)
			if person == anonymous {
				had, has = had && c.before.AdmitsAnonymous(), has && c.after.AdmitsAnonymous()
			}
			r.isLeftWithNone = r.isLeftWithNone && !has
			switch {
			case had && has:
				r.kept = append(r.kept, request)
			case had == has:
				r.withheld = append(r.withheld, request)
			case person != everyone && person != anonymous && c.was.May(everyone, request) == had && c.willBe.May(everyone, request) == has:
			case has:
				r.Gained = append(r.Gained, request)
			case underNewVersion.May(person, request):
				r.Lost = append(r.Lost, request)
			}
		}
		if len(r.Gained)+len(r.Lost) > 0 {
			changes = append(changes, r)
		}
	}
	return changes
}

// asksAlike tells whether the same lines mean the same afterwards.
func (c change) asksAlike() bool {
	way := func(in *argocd.Installation) []any {
		return []any{in.EnforcesLogs(), in.InheritsRightsToObjects(), in.EnforcesRollbacks(), in.HasTerminal()}
	}
	return c.was.IsRegex == c.willBe.IsRegex && slices.Equal(way(c.before), way(c.after))
}

func (c change) hasSameLines(subject, laterSubject string) bool {
	return slices.Equal(c.was.RulesFor(subject), c.willBe.RulesFor(laterSubject))
}

// inWords gives people with the same change one line.
func (c change) inWords(changes []RightChange) []string {
	gainers, losers := map[string][]string{}, map[string][]string{}
	for _, r := range changes {
		gained, lost := describe(r.Gained, r.withheld), describe(r.Lost, r.kept)
		switch was, is := isAdministrator(c.was, r.Person), isAdministrator(c.willBe, r.Person); {
		case is && !was && gained != "":
			gained = "an administrator's rights"
		case lost != "" && r.isLeftWithNone:
			lost = "every right"
		}
		gainers[gained], losers[lost] = append(gainers[gained], nameOf(r.Person)), append(losers[lost], nameOf(r.Person))
	}
	return slices.Concat(sentences(gainers, "gain"), sentences(losers, "lose"))
}

func sentences(holders map[string][]string, verb string) (lines []string) {
	for what, names := range holders {
		switch {
		case what == "":
		case len(names) == 1:
			lines = append(lines, names[0]+" "+verb+"s: "+what)
		default:
			lines = append(lines, strings.Join(names, ", ")+" "+verb+": "+what)
		}
	}
	slices.Sort(lines)
	return lines
}

var plain = &argocd.Policy{} // matches globs

// covers tells whether one sample stands for another too.
func covers(wide, narrow argocd.Request) bool {
	return wide != narrow && wide.Resource == narrow.Resource && plain.Matches(wide.Action, narrow.Action) && plain.Matches(wide.Object, narrow.Object)
}

func widest(requests []argocd.Request) []argocd.Request {
	return slices.DeleteFunc(slices.Clone(requests), func(narrow argocd.Request) bool {
		return slices.ContainsFunc(requests, func(wide argocd.Request) bool { return covers(wide, narrow) && !covers(narrow, wide) })
	})
}

// describe gives "get, sync on applications shop/*; get on logs shop/*", and then the exceptions among the others.
func describe(requests, others []argocd.Request) string {
	requests = widest(requests)
	exceptions := widest(slices.DeleteFunc(slices.Clone(others), func(other argocd.Request) bool {
		return !slices.ContainsFunc(requests, func(request argocd.Request) bool { return covers(request, other) })
	}))
	if len(exceptions) > 0 {
		return list(requests) + "; except " + list(exceptions)
	}
	return list(requests)
}

// list joins actions on the same object, then objects with the same actions, and then resources with the same of both.
func list(requests []argocd.Request) string {
	type target struct{ resource, object string }
	type grant struct{ actions, resource string }
	actions, objects, resources := map[target][]string{}, map[grant][]string{}, map[string][]string{}
	for _, r := range requests {
		action := r.Action
		for strings.HasSuffix(action, "/*/*") {
			action = strings.TrimSuffix(action, "/*")
		}
		actions[target{r.Resource, r.Object}] = append(actions[target{r.Resource, r.Object}], action)
	}
	for t, some := range actions {
		g := grant{strings.Join(some, ", "), t.resource}
		objects[g] = append(objects[g], t.object)
	}
	for g, some := range objects {
		phrase := g.actions + "\n" + and(report.Distinct(some))
		resources[phrase] = append(resources[phrase], g.resource)
	}
	var parts []string
	for _, phrase := range slices.Sorted(maps.Keys(resources)) {
		parts = append(parts, strings.Replace(phrase, "\n", " on "+strings.Join(report.Distinct(resources[phrase]), ", ")+" ", 1))
	}
	return strings.Join(parts, "; ")
}
