package versions

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

// logsRight repeats for logs each line that shows Applications. That widens nothing, since logs still need both rights.
func logsRight(c change) *Hit {
	if c.before.EnforcesLogs() || c.after.Settings["server.rbac.log.enforce.enable"] == "true" {
		return nil
	}
	rules := c.rulesThatFallShort("get", "logs", "get")
	if len(rules) == 0 {
		return nil
	}
	hit := newHit(fmt.Sprintf("reading logs takes the right `logs, get`, which is not given to %s", subjectsOf(rules)), addThis, placesOf(rules)...)
	var lines []string
	for _, rule := range rules {
		lines = append(lines, policyLine("p", rule.Subject, "logs", "get", rule.Object, "allow"))
	}
	return hit.keptBy(c.policyLines("logs", lines)...)
}

func objectRights(c change) *Hit {
	const key = "server.rbac.disableApplicationFineGrainedRBACInheritance"
	if !c.before.InheritsRightsToObjects() || c.after.Settings[key] != "" {
		return nil
	}
	rules := slices.Concat(c.rulesThatFallShort("update", "applications", "update/*/*/*/*"),
		c.rulesThatFallShort("delete", "applications", "delete/*/*/*/*"))
	if len(rules) == 0 {
		return nil
	}
	return newHit(fmt.Sprintf("the right of %s to update or delete an Application no longer holds for its objects, such as pods", subjectsOf(rules)),
		addThis, placesOf(rules)...).keptBy(inConfigs("cm", key, false))
}

// A line for every resource may name a repository or a cluster, and with it a credential.
var anAddress = regexp.MustCompile(`://|@`)

// rulesThatFallShort finds the lines that allow an action on Applications, today and after the upgrade, to someone who has
// no line for a right that used to come with the action. A line that denies the right is a decision, and counts too.
func (c change) rulesThatFallShort(action, impliedResource, impliedAction string) (rules []argocd.Rule) {
	before, after := c.before.Policy(), c.after.Policy()
	for _, rule := range after.Rules {
		given := argocd.Request{Resource: "applications", Action: action, Object: rule.Object}
		implied := argocd.Request{Resource: impliedResource, Action: impliedAction, Object: rule.Object}
		loses := func(holder string) bool { return hasLine(before, holder, given) && !hasLine(after, holder, implied) }
		if !rule.Denies && !anAddress.MatchString(rule.Object) && concerns(after, rule, given) && slices.ContainsFunc(holders(after, rule.Subject), loses) {
			rules = append(rules, rule)
		}
	}
	return rules
}

// holders are those who act with a subject's lines. They may have other roles, which make up for what a role lacks.
func holders(policy *argocd.Policy, subject string) (names []string) {
	if !strings.HasPrefix(subject, "role:") || subject == policy.DefaultRole {
		return []string{subject}
	}
	for _, membership := range policy.Memberships {
		isRole := strings.HasPrefix(membership.Subject, "role:") && membership.Subject != policy.DefaultRole
		if !isRole && slices.Contains(policy.Roles(membership.Subject), subject) {
			names = append(names, membership.Subject)
		}
	}
	if names == nil { // A role that nobody has yet was still written to be used.
		return []string{subject}
	}
	return names
}

// hasLine takes a request whose object is a pattern. What the default role is denied, others may still be allowed.
func hasLine(policy *argocd.Policy, holder string, request argocd.Request) bool {
	coversIt := func(rule argocd.Rule) bool { return covers(policy, rule, request) }
	deniesSome := func(rule argocd.Rule) bool { return rule.Denies && concerns(policy, rule, request) }
	byDefault := policy.RulesFor(policy.DefaultRole)
	return slices.ContainsFunc(policy.RulesFor(holder), coversIt) || slices.ContainsFunc(byDefault, coversIt) && !slices.ContainsFunc(byDefault, deniesSome)
}

func concerns(policy *argocd.Policy, rule argocd.Rule, request argocd.Request) bool {
	return policy.Matches(rule.Resource, request.Resource) && policy.Matches(rule.Action, request.Action)
}

func covers(policy *argocd.Policy, rule argocd.Rule, request argocd.Request) bool {
	coversAll := rule.Object == request.Object || !policy.IsRegex && rule.Object == "*/*" // Every Application is PROJECT/NAME.
	return concerns(policy, rule, request) && (coversAll || policy.Matches(rule.Object, request.Object))
}

func subjectsOf(rules []argocd.Rule) string {
	var subjects []string
	for _, rule := range rules {
		subjects = append(subjects, rule.Subject)
	}
	return some(subjects)
}

func placesOf(rules []argocd.Rule) (objects []string) {
	for _, rule := range rules {
		objects = append(objects, placeOf(rule.Project))
	}
	return report.Distinct(objects)
}

// placeOf names the object that has a line of the policy.
func placeOf(project string) string {
	if project == "" {
		return policyMap
	}
	return "AppProject/" + project
}

func policyLine(fields ...string) string {
	for i, field := range fields {
		if strings.ContainsAny(field, `,"`) {
			fields[i] = `"` + strings.ReplaceAll(field, `"`, `""`) + `"`
		}
	}
	return strings.Join(fields, ", ")
}

// policyLines go under a key that is not in use, so that pasting them replaces nothing. Argo CD reads every policy.*.csv.
func (c change) policyLines(topic string, lines []string) (settings []Setting) {
	key := fmt.Sprintf("policy.%s.csv", topic)
	for n := 2; c.after.RBAC[key] != ""; n++ {
		key = fmt.Sprintf("policy.%s-%d.csv", topic, n)
	}
	for _, line := range report.Distinct(lines) {
		setting := inConfigs("rbac", key, line)
		setting.IsLine = true
		settings = append(settings, setting)
	}
	return settings
}
