package plan

import (
	"encoding/csv"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"example.com/argo-cd-chart/internal/diff"
	"example.com/argo-cd-chart/internal/hide"
)

// A right in Argo CD is had by a holder. One that denies counts the other way round.
type right struct {
	holder, what string
	denies       bool
}

var policyKey = regexp.MustCompile(`^policy\.(.*\.)?csv$`)

// projectLists are the fields of an AppProject that allow or deny something, and how to name an item of each.
var projectLists = map[string]right{
	"clusterResourceBlacklist":   {what: "the cluster-wide kind", denies: true},
	"clusterResourceWhitelist":   {what: "the cluster-wide kind"},
	"destinationServiceAccounts": {what: "the ServiceAccount"},
	"destinations":               {what: "the destination"},
	"namespaceResourceBlacklist": {what: "the kind", denies: true},
	"namespaceResourceWhitelist": {what: "the kind"},
	"sourceNamespaces":           {what: "Applications in the namespace"},
	"sourceRepos":                {what: "the repository"},
}

// rightsInArgoCD lists who gains what, and then who loses what.
func (p *Plan) rightsInArgoCD(before, after map[string]*object) []string {
	earlier, later := accessOf(before), accessOf(after)
	formerMembers, members := membersOf(earlier), membersOf(later)
	var gains, losses []string
	note := func(these, others map[right]bool, isNew bool) {
		holders := map[string]bool{}
		for r := range others {
			holders[r.holder] = true
		}
		for r := range these {
			switch {
			case others[r], r.denies && !holders[r.holder]: // Who has come or gone had nothing to be denied.
			case isNew != r.denies:
				gains = append(gains, fmt.Sprintf("%s gains, in Argo CD: %s", withMembers(r.holder, members), p.shown(r.what)))
			default:
				losses = append(losses, fmt.Sprintf("%s loses, in Argo CD: %s", withMembers(r.holder, formerMembers), p.shown(r.what)))
			}
		}
	}
	note(later, earlier, true)
	note(earlier, later, false)
	slices.Sort(gains)
	slices.Sort(losses)
	return slices.Concat(gains, losses)
}

func (p *Plan) shown(right string) string {
	if p.Filter.Reveal {
		return right
	}
	return hide.Addresses(right)
}

// membersOf has those who are given each role.
func membersOf(rights map[right]bool) map[string][]string {
	members := map[string][]string{}
	for r := range rights {
		members[r.what] = append(members[r.what], r.holder)
	}
	return members
}

// withMembers names a role together with those who have it, directly or through other roles.
func withMembers(role string, members map[string][]string) string {
	reached := slices.Clone(members[role])
	for i := 0; i < len(reached); i++ {
		for _, member := range members[reached[i]] {
			if !slices.Contains(reached, member) {
				reached = append(reached, member)
			}
		}
	}
	people := slices.DeleteFunc(reached, func(member string) bool { return strings.HasPrefix(member, "role:") })
	if len(people) == 0 {
		return role
	}
	slices.Sort(people)
	return fmt.Sprintf("%s (held by %s)", role, strings.Join(people, ", "))
}

func accessOf(objects map[string]*object) map[right]bool {
	rights := map[right]bool{}
	var settings, policy map[string]any
	for _, o := range objects {
		switch {
		case o.kind == "ConfigMap" && o.GetName() == "argocd-cm":
			settings = o.entries()
		case o.kind == "ConfigMap" && o.GetName() == "argocd-rbac-cm":
			policy = o.entries()
		case o.kind == "AppProject":
			addProject(rights, o)
		}
	}
	for key, text := range policy {
		if policyKey.MatchString(key) {
			addPolicy(rights, fmt.Sprint(text))
		}
	}
	if role, _ := policy["policy.default"].(string); role != "" {
		rights[right{holder: "Everyone who logs in", what: role}] = true
		rights[right{holder: "Anyone, with no login,", what: role}] = settings["users.anonymous.enabled"] == "true"
	}
	for key, capabilities := range settings {
		if name, isAccount := strings.CutPrefix(key, "accounts."); isAccount && !strings.Contains(name, ".") && settings[key+".enabled"] != "false" {
			for capability := range strings.SplitSeq(fmt.Sprint(capabilities), ",") {
				capability = strings.TrimSpace(capability) // Argo CD ignores any other word, which may be a misplaced password.
				rights[right{holder: "The account " + name, what: capability}] = capability == "login" || capability == "apiKey"
			}
		}
	}
	rights[right{holder: "The account admin", what: "login"}] = settings != nil && settings["admin.enabled"] != "false"
	rights[right{holder: "Everyone who may use exec", what: "a terminal in pods"}] = settings["exec.enabled"] == "true"
	maps.DeleteFunc(rights, func(_ right, isHad bool) bool { return !isHad })
	return rights
}

func addPolicy(rights map[right]bool, policy string) {
	for line := range strings.Lines(policy) {
		reader := csv.NewReader(strings.NewReader(strings.TrimSpace(line)))
		reader.TrimLeadingSpace = true
		switch fields, _ := reader.Read(); {
		case len(fields) == 3 && fields[0] == "g":
			rights[right{holder: fields[1], what: fields[2]}] = true
		case len(fields) == 6 && fields[0] == "p" && (fields[5] == "allow" || fields[5] == "deny"):
			rights[right{fields[1], fmt.Sprintf("%s on %s %s", fields[3], fields[2], fields[4]), fields[5] == "deny"}] = true
		}
	}
}

func addProject(rights map[right]bool, project *object) {
	holder := "The project " + project.GetName()
	for field, kind := range projectLists {
		items, _ := project.field("spec", field).([]any)
		for _, item := range items {
			if fields, _ := item.(map[string]any); fields["server"] == "!?*" { // as the chart shuts a team out
				rights[right{holder, fmt.Sprint("the namespace ", fields["namespace"]), true}] = true
				continue
			}
			rights[right{holder, kind.what + " " + inWords(item), kind.denies}] = true
		}
	}
	if project.field("spec", "namespaceResourceWhitelist") == nil {
		rights[right{holder: holder, what: "every kind that has a namespace"}] = true
	}
	roles, _ := project.field("spec", "roles").([]any)
	for _, role := range roles {
		fields, _ := role.(map[string]any)
		groups, _ := fields["groups"].([]any)
		for _, group := range groups {
			rights[right{holder: fmt.Sprint(group), what: fmt.Sprintf("proj:%s:%v", project.GetName(), fields["name"])}] = true
		}
		lines, _ := fields["policies"].([]any)
		for _, line := range lines {
			addPolicy(rights, fmt.Sprint(line))
		}
	}
}

// inWords gives a text as it is, and a map as "(name: a, namespace: b)".
func inWords(item any) string {
	fields, isMap := item.(map[string]any)
	if !isMap {
		return fmt.Sprint(item)
	}
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		pairs = append(pairs, fmt.Sprintf("%s: %v", name, fields[name]))
	}
	return "(" + strings.Join(pairs, ", ") + ")"
}

// isAboutRightsInArgoCD picks the changes that need no second line.
func isAboutRightsInArgoCD(o *object, d diff.Difference) bool {
	_, isList := projectLists[strings.TrimPrefix(d.Path, "spec.")]
	return o.teamsProject() != "" && within(d.Path, "data") || o.kind == "AppProject" && isList && !isReordering(d) || o.GetName() == "argocd-rbac-cm" && (d.Path == "data.policy.default" || d.Path == "data.policy.teams.csv")
}
