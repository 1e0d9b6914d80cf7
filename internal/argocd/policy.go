package argocd

import (
	"encoding/csv"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Request is one thing that someone wants to do. In a Rule, each field is a pattern.
type Request struct{ Resource, Action, Object string }

// A Rule is a `p` line.
type Rule struct {
	Subject string
	Request
	Denies  bool
	Project string // whose role has the line, which then holds only for requests in that project
}

// A Membership is a `g` line.
type Membership struct{ Subject, Role, Project string }

// A Person is a local account, a user of single sign-on, or a group. With no Name, it is anyone whom no line names.
type Person struct {
	Name    string
	IsGroup bool // Argo CD tries a group only if a `g` line names it
}

// A Policy says who may do what: by the built-in lines, argocd-rbac-cm and the roles of the projects.
type Policy struct {
	DefaultRole string
	IsRegex     bool
	Rules       []Rule
	Memberships []Membership

	in      *Installation
	rulesOf map[string][]Rule
	rolesOf map[string][]Membership
}

// Policy reads the policy anew on each call.
func (in *Installation) Policy() *Policy {
	p := &Policy{DefaultRole: in.RBAC["policy.default"], IsRegex: in.RBAC["policy.matchMode"] == "regex",
		in: in, rulesOf: map[string][]Rule{}, rolesOf: map[string][]Membership{}}
	p.addBuiltIn()
	for _, key := range slices.Sorted(maps.Keys(in.RBAC)) {
		if strings.HasPrefix(key, "policy.") && strings.HasSuffix(key, ".csv") {
			p.addLines(in.RBAC[key], "")
		}
	}
	for _, project := range slices.Sorted(maps.Keys(in.Projects)) {
		for _, role := range in.Projects[project].Spec.Roles {
			name := fmt.Sprintf("proj:%s:%s", project, role.Name)
			p.addRule(Rule{name, Request{"projects", "get", project}, false, project})
			p.addLines(strings.Join(role.Policies, "\n"), project)
			for _, group := range role.Groups {
				p.addLines(fmt.Sprintf("g, %s, %s", group, name), project)
			}
		}
	}
	return p
}

// Actions has what can be done with each resource. One that ends in /* stands for any object of an Application.
var Actions = map[string][]string{
	"applications":       {"get", "create", "update", "delete", "sync", "rollback", "override", "update/*", "delete/*", "action/*"},
	"applicationsets":    {"get", "create", "update", "delete"},
	"logs":               {"get"},
	"exec":               {"create"},
	"projects":           {"get", "create", "update", "delete"},
	"clusters":           {"get", "create", "update", "delete"},
	"repositories":       {"get", "create", "update", "delete"},
	"write-repositories": {"get", "create", "update", "delete"},
	"certificates":       {"get", "create", "update", "delete"},
	"gpgkeys":            {"get", "create", "delete"},
	"accounts":           {"get", "update"},
	"extensions":         {"invoke"},
}

// IsNamedByProject tells whether each object of a resource is PROJECT/NAME.
func IsNamedByProject(resource string) bool {
	return slices.Contains([]string{"applications", "applicationsets", "logs", "exec"}, resource)
}

func (p *Policy) addBuiltIn() {
	for _, resource := range slices.Sorted(maps.Keys(Actions)) {
		object := "*"
		if IsNamedByProject(resource) {
			object = "*/*"
		}
		for _, action := range Actions[resource] {
			if action == "get" {
				p.addRule(Rule{Subject: "role:readonly", Request: Request{resource, action, object}})
			} else if action != "invoke" {
				p.addRule(Rule{Subject: "role:admin", Request: Request{resource, action, object}})
			}
		}
	}
	p.addLines("g, role:admin, role:readonly\ng, admin, role:admin", "")
}

func (p *Policy) addLines(lines, project string) {
	for line := range strings.Lines(lines) {
		reader := csv.NewReader(strings.NewReader(strings.TrimSpace(line)))
		reader.TrimLeadingSpace = true
		switch fields, _ := reader.Read(); {
		case len(fields) == 3 && fields[0] == "g":
			membership := Membership{fields[1], fields[2], project}
			p.Memberships = append(p.Memberships, membership)
			p.rolesOf[membership.Subject] = append(p.rolesOf[membership.Subject], membership)
		case len(fields) == 6 && fields[0] == "p" && (fields[5] == "allow" || fields[5] == "deny"):
			p.addRule(Rule{fields[1], Request{fields[2], fields[3], fields[4]}, fields[5] == "deny", project})
		}
	}
}

func (p *Policy) addRule(rule Rule) {
	p.Rules = append(p.Rules, rule)
	p.rulesOf[rule.Subject] = append(p.rulesOf[rule.Subject], rule)
}

// May tells whether the server lets someone do something. It asks the policy as this version of Argo CD does, with its settings.
func (p *Policy) May(person Person, request Request) bool {
	instead := func(resource, action string) bool { return p.Allows(person, Request{resource, action, request.Object}) }
	action, _, isOnAnObject := strings.Cut(request.Action, "/")
	switch {
	case request.Resource == "logs":
		return instead("applications", "get") && (!p.in.EnforcesLogs() || p.Allows(person, request))
	case request.Resource == "exec":
		return instead("applications", "get") && p.in.HasTerminal() && p.Allows(person, request)
	case request.Resource != "applications":
	case action == "rollback" && !p.in.EnforcesRollbacks():
		return instead("applications", "sync")
	case isOnAnObject && action != "action" && p.in.InheritsRightsToObjects() && instead("applications", action):
		return true
	}
	return p.Allows(person, request)
}

// EnforcesLogs tells whether reading logs takes a right of its own.
func (in *Installation) EnforcesLogs() bool {
	return in.IsAtLeast("3.0.0") || in.Settings["server.rbac.log.enforce.enable"] == "true"
}

// EnforcesRollbacks tells whether a rollback takes a right of its own, and not the right to sync.
func (in *Installation) EnforcesRollbacks() bool {
	return in.Settings["server.rbac.rollback.enforce.enable"] == "true"
}

// HasTerminal tells whether the right exec means anything.
func (in *Installation) HasTerminal() bool { return in.Settings["exec.enabled"] == "true" }

// InheritsRightsToObjects tells whether the right to update or delete an Application holds for its objects too.
func (in *Installation) InheritsRightsToObjects() bool {
	if setting := in.Settings["server.rbac.disableApplicationFineGrainedRBACInheritance"]; setting != "" {
		return setting == "false"
	}
	return !in.IsAtLeast("3.0.0")
}

// Allows is the answer of the policy alone. A `deny` of the person's own does not take away what the default role gives.
func (p *Policy) Allows(person Person, request Request) bool {
	project := projectOf(request)
	isNamed := slices.ContainsFunc(p.rolesOf[person.Name], func(m Membership) bool { return m.Project == "" || m.Project == project })
	return p.DefaultRole != "" && p.allowsSubject(p.DefaultRole, request, project) ||
		(isNamed || !person.IsGroup) && p.allowsSubject(person.Name, request, project)
}

func (p *Policy) allowsSubject(subject string, request Request, project string) (isAllowed bool) {
	isInForce := func(owner string) bool { return owner == "" || owner == project }
	for _, role := range p.reach(subject, isInForce) {
		for _, rule := range p.rulesOf[role] {
			if isInForce(rule.Project) && p.Matches(rule.Resource, request.Resource) &&
				p.Matches(rule.Action, request.Action) && p.Matches(rule.Object, request.Object) {
				if rule.Denies {
					return false
				}
				isAllowed = true
			}
		}
	}
	return isAllowed
}

// Matches takes a pattern of this policy.
func (p *Policy) Matches(pattern, text string) bool {
	if p.IsRegex {
		return policyRegexes.matches(pattern, text)
	}
	return globs.matches(pattern, text)
}

// projectOf names the project whose roles count for a request, if any.
func projectOf(request Request) string {
	project, _, hasProject := strings.Cut(request.Object, "/")
	switch {
	case request.Resource == "projects":
		return request.Object
	case hasProject && (IsNamedByProject(request.Resource) || request.Resource == "repositories" || request.Resource == "clusters"):
		return project
	}
	return ""
}

// reach gives a subject, and then its roles and theirs.
func (p *Policy) reach(subject string, isInForce func(project string) bool) []string {
	reached := []string{subject}
	for i := 0; i < len(reached); i++ {
		for _, membership := range p.rolesOf[reached[i]] {
			if isInForce(membership.Project) && !slices.Contains(reached, membership.Role) {
				reached = append(reached, membership.Role)
			}
		}
	}
	return reached
}

// Roles gives all that a subject has, directly or through other roles, in any project.
func (p *Policy) Roles(subject string) []string {
	return p.reach(subject, func(string) bool { return true })[1:]
}

// RulesFor gives the lines of a subject and of its roles.
func (p *Policy) RulesFor(subject string) []Rule {
	rules := slices.Clone(p.rulesOf[subject])
	for _, role := range p.Roles(subject) {
		rules = append(rules, p.rulesOf[role]...)
	}
	return rules
}
