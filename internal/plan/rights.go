package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/component-helpers/auth/rbac/validation"

	"example.com/argo-cd-chart/internal/report"
)

// A holder is a subject in one namespace, or in all of them if that is "".
type holder struct{ subject, namespace string }

// A grant is what one binding gives.
type grant struct {
	holder
	role  string
	rules []rbacv1.PolicyRule
	known bool // false for a role that is not in the manifest, such as cluster-admin
}

// rbacObject has the fields of both roles and bindings.
type rbacObject struct {
	Rules    []rbacv1.PolicyRule `json:"rules"`
	RoleRef  rbacv1.RoleRef      `json:"roleRef"`
	Subjects []rbacv1.Subject    `json:"subjects"`
}

func (o *object) rbac() (decoded rbacObject) {
	if o.GroupVersionKind().Group == rbacv1.GroupName {
		_ = runtime.DefaultUnstructuredConverter.FromUnstructured(o.Object, &decoded) // a malformed one grants nothing
	}
	return decoded
}

func grantsOf(objects map[string]*object) (grants []grant) {
	type roleKey struct{ kind, namespace, name string }
	roles := map[roleKey]*object{}
	for _, o := range objects {
		roles[roleKey{o.kind, o.namespace, o.GetName()}] = o
	}
	for _, o := range sorted(objects) {
		content := o.rbac()
		ref := roleKey{content.RoleRef.Kind, o.namespace, content.RoleRef.Name}
		if ref.kind == "ClusterRole" {
			ref.namespace = ""
		}
		for _, subject := range content.Subjects {
			g := grant{holder: holder{subject.Kind + "/" + subject.Name, o.namespace}, role: ref.kind + "/" + ref.name}
			if subject.Kind == rbacv1.ServiceAccountKind {
				g.subject = subject.Kind + "/" + cmp.Or(subject.Namespace, o.namespace) + "/" + subject.Name
			}
			if role := roles[ref]; role != nil {
				g.rules, g.known = role.rbac().Rules, true
			}
			grants = append(grants, g)
		}
		for label, value := range o.GetLabels() {
			if target, found := strings.CutPrefix(label, rbacv1.GroupName+"/aggregate-to-"); found && value == "true" && o.kind == "ClusterRole" {
				grants = append(grants, grant{holder{"ClusterRole/" + target, ""}, o.id, content.Rules, true})
			}
		}
	}
	return grants
}

// addRightsInKubernetes lists what each subject can do afterwards and not before, then the reverse.
func (p *Plan) addRightsInKubernetes(before, after map[string]*object) {
	for _, s := range shiftsBetween(before, after) {
		p.Rights = append(p.Rights, s.head()+s.right)
	}
	p.news.addShifts(before, after)
}

// A shift is one right that a holder gains or loses.
type shift struct {
	holder
	change, right string
}

func (s shift) head() string {
	if s.namespace == "" {
		return fmt.Sprintf("%s %s, cluster-wide: ", s.subject, s.change)
	}
	return fmt.Sprintf("%s %s, in %s: ", s.subject, s.change, s.namespace)
}

func shiftsBetween(before, after map[string]*object) []shift {
	earlier, later := grantsOf(before), grantsOf(after)
	return slices.Concat(beyond(later, earlier, "gains"), beyond(earlier, later, "loses"))
}

// beyond describes the rights in these grants that the others do not cover.
func beyond(these, others []grant, change string) (shifts []shift) {
	type right struct {
		holder
		target string
	}
	verbs := map[right][]string{}
	for _, g := range these {
		var held []rbacv1.PolicyRule
		holdsRole := false
		for _, other := range others {
			if other.subject == g.subject && (other.namespace == g.namespace || other.namespace == "") {
				held = append(held, other.rules...)
				holdsRole = holdsRole || other.role == g.role
			}
		}
		if !g.known && !holdsRole {
			verbs[right{g.holder, g.role}] = []string{"the rights of"}
		}
		_, uncovered := validation.Covers(held, g.rules)
		for _, rule := range uncovered {
			r := right{g.holder, targetOf(rule)}
			verbs[r] = append(verbs[r], rule.Verbs...)
		}
	}

	for r, list := range verbs {
		shifts = append(shifts, shift{r.holder, change, strings.Join(report.Distinct(list), ",") + " " + r.target})
	}
	slices.SortFunc(shifts, func(a, b shift) int { return strings.Compare(a.head()+a.right, b.head()+b.right) })
	return shifts
}

// targetOf names the one resource or URL of a rule that Covers has broken down.
func targetOf(rule rbacv1.PolicyRule) string {
	if len(rule.NonResourceURLs) > 0 {
		return rule.NonResourceURLs[0]
	}
	target := rule.Resources[0]
	if group := rule.APIGroups[0]; group != "" {
		target += " (" + group + ")"
	}
	if len(rule.ResourceNames) > 0 {
		target += " named " + rule.ResourceNames[0]
	}
	return target
}
