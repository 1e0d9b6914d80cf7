package effects

import (
	"fmt"
	"slices"
	"strings"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

// people lists the local accounts, the users and groups that a policy names, and the projects' roles that have tokens.
func (c change) people() (people []argocd.Person) {
	accounts := keysOf(c.before.Accounts(), c.after.Accounts())
	names, isMember := slices.Concat(accounts, rolesWithTokens(c.before)), map[string]bool{}
	isRole := map[string]bool{c.was.DefaultRole: true, c.willBe.DefaultRole: true}
	memberships := slices.Concat(c.was.Memberships, c.willBe.Memberships)
	for _, membership := range memberships {
		isMember[membership.Subject], isRole[membership.Role] = true, true
	}
	add := func(subject string) {
		if !isRole[subject] && subject != "admin" && !strings.HasPrefix(subject, "role:") && !strings.HasPrefix(subject, "proj:") {
			names = append(names, subject)
		}
	}
	for subject := range isMember {
		add(subject)
	}
	for _, rule := range slices.Concat(c.was.Rules, c.willBe.Rules) {
		add(rule.Subject)
	}
	for _, name := range report.Distinct(names) {
		people = append(people, argocd.Person{Name: name, IsGroup: isMember[name] && !slices.Contains(accounts, name)})
	}
	return people
}

func rolesWithTokens(in *argocd.Installation) (roles []string) {
	for _, project := range in.Projects {
		for _, role := range project.Spec.Roles {
			if len(role.JWTTokens) > 0 {
				roles = append(roles, fmt.Sprintf("proj:%s:%s", project.Name, role.Name))
			}
		}
	}
	return roles
}

// A door is one way into Argo CD.
type door string

const (
	password     door = "password"
	tokens       door = "tokens"
	singleSignOn door = "single sign-on"
)

// doorsOf says how an account gets in. Files do not show whether it has a password or tokens, so there it has both.
func doorsOf(in *argocd.Installation, account argocd.Account) (doors []door) {
	if account.MayLogIn && (account.HasPassword || !in.IsWhole) {
		doors = append(doors, password)
	}
	if account.MayUseTokens && (account.HasTokens || !in.IsWhole) {
		doors = append(doors, tokens)
	}
	return doors
}

func doorIf(isOpen bool, d door) []door {
	if isOpen {
		return []door{d}
	}
	return nil
}

// An entrant is someone, with the ways in before and after.
type entrant struct {
	argocd.Person
	had, has []door
}

func (c change) entrants() (all []entrant) {
	accounts, laterAccounts := c.before.Accounts(), c.after.Accounts()
	local, roles := keysOf(accounts, laterAccounts), rolesWithTokens(c.before)
	for _, person := range c.people() {
		e := entrant{Person: person}
		switch {
		case slices.Contains(local, person.Name):
			e.had, e.has = doorsOf(c.before, accounts[person.Name]), doorsOf(c.after, laterAccounts[person.Name])
		case slices.Contains(roles, person.Name):
			e.had, e.has = []door{tokens}, doorIf(slices.Contains(rolesWithTokens(c.after), person.Name), tokens)
		default:
			e.had, e.has = doorIf(c.before.HasSingleSignOn(), singleSignOn), doorIf(c.after.HasSingleSignOn() && !c.losesClaim(person), singleSignOn)
		}
		all = append(all, e)
	}
	return all
}

// losesClaim finds a group whose claim Argo CD no longer reads. An address with @ is taken to come from the claim email.
func (c change) losesClaim(person argocd.Person) bool {
	claim := "groups"
	if strings.Contains(person.Name, "@") && slices.Contains(c.before.Scopes(), "email") {
		claim = "email"
	}
	return person.IsGroup && slices.Contains(without(c.before.Scopes(), c.after.Scopes()), claim)
}

// lockedOut says nothing if the server or its settings go, which is a loss of its own.
func (c change) lockedOut(rights []RightChange) []report.Finding {
	if c.after.Settings == nil || len(c.after.Workloads) > 0 && !c.after.Runs(argocd.Server) {
		return nil
	}
	entrants := c.entrants()
	findings := c.lastAdministrator(entrants)
	through := map[door][]string{}
	var powerless []string
	for _, e := range entrants {
		for _, lost := range without(e.had, e.has) {
			if !c.isOffOnPurpose(e, lost) {
				through[lost] = append(through[lost], e.Name)
			}
		}
		if len(e.had) > 0 && len(e.has) > 0 && slices.ContainsFunc(rights, func(r RightChange) bool { return r.Person == e.Person && r.isLeftWithNone }) {
			powerless = append(powerless, e.Name)
		}
	}
	add := func(id, object, problem, remedy string, names []string) {
		if len(names) > 0 {
			findings = append(findings, report.Finding{ID: id, Objects: []string{object}, Problem: problem + and(names), Remedy: remedy})
		}
	}
	if c.before.HasSingleSignOn() && !c.after.HasSingleSignOn() {
		add("sso-gone", "ConfigMap/argocd-cm", "Single sign-on goes, and with it the way in of ",
			"Keep oidc.config in configs.cm, or dex.config with url and Dex.", append(through[singleSignOn], "every other user of the provider"))
	} else {
		add("claim-gone", "ConfigMap/argocd-rbac-cm", "Argo CD no longer reads the claim that names ", "Keep the claim in configs.rbac.scopes.", through[singleSignOn])
	}
	add("login-gone", "ConfigMap/argocd-cm", "These accounts can no longer log in: ", "Keep each account turned on, with the capability login and its password.", through[password])
	add("tokens-gone", "ConfigMap/argocd-cm", "The tokens of these stop working: ", "Keep each account turned on with the capability apiKey, and each role in its project.", through[tokens])
	add("rights-gone", "ConfigMap/argocd-rbac-cm", "These lose every right: ", "Keep a role for each, unless they are meant to leave.", powerless)
	return findings
}

// isOffOnPurpose picks the admin's login, which counts only if it is the last administrator's, and the tokens of a
// project that goes, which that finding names.
func (c change) isOffOnPurpose(e entrant, lost door) bool {
	role, isOfProject := strings.CutPrefix(e.Name, "proj:")
	project, _, _ := strings.Cut(role, ":")
	return e.Name == "admin" && lost == password || isOfProject && c.after.Project(project) == nil
}

// An administrator may change any project, Application, cluster and repository.
func isAdministrator(policy *argocd.Policy, person argocd.Person) bool {
	return !slices.ContainsFunc([]argocd.Request{
		{Resource: "projects", Action: "update", Object: "*"}, {Resource: "applications", Action: "create", Object: "*/*"},
		{Resource: "clusters", Action: "create", Object: "*"}, {Resource: "repositories", Action: "create", Object: "*"},
	}, func(request argocd.Request) bool { return !policy.May(person, request) })
}

func (c change) lastAdministrator(entrants []entrant) []report.Finding {
	var former []string
	for _, e := range append(entrants, entrant{everyone, strangersDoors(c.before), strangersDoors(c.after)}) {
		if len(e.has) > 0 && isAdministrator(c.willBe, e.Person) {
			return nil
		}
		if len(e.had) > 0 && isAdministrator(c.was, e.Person) {
			former = append(former, nameOf(e.Person))
		}
	}
	if former == nil {
		return nil
	}
	return []report.Finding{{ID: "last-administrator", Objects: []string{"ConfigMap/argocd-rbac-cm", "ConfigMap/argocd-cm"},
		Problem: "Nobody can administer Argo CD any more, as " + and(former) + " can today",
		Remedy:  "Give role:admin to someone who can log in, or keep admin.enabled in configs.cm."}}
}

// strangersDoors are those of someone whom no line names.
func strangersDoors(in *argocd.Installation) []door {
	return doorIf(in.HasSingleSignOn() || in.AdmitsAnonymous(), singleSignOn)
}
