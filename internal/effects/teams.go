package effects

import (
	"maps"
	"slices"
	"strings"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

// TeamLabel names the team that an object of the chart belongs to. The closed project default has it too.
const TeamLabel = "argo-cd-chart/team"

func (c change) teams() (names []string) {
	for _, project := range slices.Concat(slices.Collect(maps.Values(c.before.Projects)), slices.Collect(maps.Values(c.after.Projects))) {
		if project.Object.GetLabels()[TeamLabel] != "" && project.Name != "default" {
			names = append(names, project.Name)
		}
	}
	return report.Distinct(names)
}

// teamOf takes a role such as role:team:shop:admin.
func teamOf(role string) (team, level string) {
	if rest, isOfTeam := strings.CutPrefix(role, "role:team:"); isOfTeam {
		team, level, _ = strings.Cut(rest, ":")
	}
	return team, level
}

func teamFacts(in *argocd.Installation, policy *argocd.Policy, name string) []fact {
	facts := projectFacts(in, name)
	for i := range facts {
		if facts[i].label == "as" { // Each namespace has one, so their names would be no news.
			facts[i].item = "ServiceAccounts of its own"
		}
	}
	for _, rule := range policy.RulesFor("role:team:" + name + ":admin") {
		isWriting := !rule.Denies && (policy.Matches(rule.Action, "create") || policy.Matches(rule.Action, "delete"))
		for _, resource := range []string{"applicationsets", "repositories"} {
			if isWriting && policy.Matches(rule.Resource, resource) && facts != nil {
				facts = append(facts, fact{label: "its own", item: resource})
			}
		}
	}
	for _, membership := range policy.Memberships {
		team, level := teamOf(membership.Role)
		if own, _ := teamOf(membership.Subject); team == name && own != name && facts != nil {
			facts = append(facts, fact{label: level + "s", item: membership.Subject})
		}
	}
	return facts
}

// teamNews has the lines of each team that comes, goes or changes.
func (c change) teamNews() map[string][]string {
	news := map[string][]string{}
	for _, name := range c.teams() {
		if lines := compared("team "+name, teamFacts(c.before, c.was, name), teamFacts(c.after, c.willBe, name)); lines != nil {
			news[name] = lines
		}
	}
	return news
}

// teamsOf gives the teams in which someone has a role.
func teamsOf(policy *argocd.Policy, subject string) (roles, teams []string) {
	for _, role := range policy.Roles(subject) {
		if team, _ := teamOf(role); team != "" {
			roles, teams = append(roles, role), append(teams, team)
		}
	}
	return roles, teams
}

// rightsBeyond leaves out what the lines of the teams imply: a team's projects and Applications for those who join or
// leave it, and the sight of its repositories and clusters. A terminal is no part of a team's roles.
func (c change) rightsBeyond(news map[string][]string, changes []RightChange) (rest []RightChange) {
	for _, r := range changes {
		had, formerTeams := teamsOf(c.was, r.Name)
		has, teams := teamsOf(c.willBe, r.Name)
		teams = slices.DeleteFunc(slices.Concat(formerTeams, teams), func(team string) bool { return news[team] == nil })
		isImplied := func(request argocd.Request) bool {
			project, _, _ := strings.Cut(request.Object, "/")
			isSight := request.Action == "get" && (request.Resource == "repositories" || request.Resource == "clusters")
			return len(teams) > 0 && isSight || !slices.Equal(had, has) && slices.Contains(teams, project) && request.Resource != "exec"
		}
		r.Gained, r.Lost = slices.DeleteFunc(slices.Clone(r.Gained), isImplied), slices.DeleteFunc(slices.Clone(r.Lost), isImplied)
		rest = append(rest, r)
	}
	return rest
}

// accountsBeyond leaves out an account that comes or goes as the member of a team, whose line names it.
func (c change) accountsBeyond(news, accounts map[string][]string) map[string][]string {
	rest := maps.Clone(accounts)
	maps.DeleteFunc(rest, func(name string, _ []string) bool {
		_, formerTeams := teamsOf(c.was, name)
		_, teams := teamsOf(c.willBe, name)
		return slices.ContainsFunc(slices.Concat(without(teams, formerTeams), without(formerTeams, teams)), func(team string) bool { return news[team] != nil })
	})
	return rest
}
