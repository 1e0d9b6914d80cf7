package plan

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/diff"
	"example.com/argo-cd-chart/internal/report"
)

// news is what the short plan is made from.
type news struct {
	from, to       *semver.Version // of Argo CD
	before, after  *Manifest
	rights         []string
	added, deleted []*object
	kept           []string
	fields         []fieldChange
	remarks        []string // changes that belong to no field of the values
}

// A fieldChange is one difference of an object, and how the full plan says it.
type fieldChange struct {
	of *object
	diff.Difference
	line     string
	restarts bool
}

// What takes more lines or letters than this is only named.
const mostLinesOfAnObject, mostLinesOfASection, mostLetters = 3, 15, 160

// isMachinery picks the chart's own Jobs, accounts and records, and what comes or goes with a team, whose line says so.
func (n news) isMachinery(o *object) bool {
	isOfTheChart := o.text("metadata", "labels", "app.kubernetes.io/part-of") == "argocd"
	isAccountOrJob := o.kind == "ServiceAccount" || o.kind == "Job" || o.GroupVersionKind().Group == "rbac.authorization.k8s.io"
	keepsTokens := o.text("metadata", "labels", "app.kubernetes.io/component") == "tokens"
	isRecord := o.holdsWarnings() || o.teamsProject() != "" || o.GetName() == "argocd-setup"
	return isOfTheChart && (isAccountOrJob || keepsTokens || o.annotation("helm.sh/hook") != "") || isRecord || n.followsTeam(o)
}

func (n news) followsTeam(o *object) bool {
	return o.team() != "" && n.before.hasTeam(o.team()) != n.after.hasTeam(o.team())
}

func (m *Manifest) hasTeam(name string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(m.objects)), func(o *object) bool { return o.isWritten && o.GetName() == name })
}

func (n news) named(objects []*object) (ids []string) {
	for _, o := range objects {
		isToldWithRights := o.kind == "AppProject" || o.kind == "Namespace" && n.after.deploysTo(o.GetName())
		if !n.isMachinery(o) && !isToldWithRights {
			ids = append(ids, o.id)
		}
	}
	return ids
}

// deploysTo tells whether the line of a team names a namespace.
func (m *Manifest) deploysTo(namespace string) bool {
	for _, o := range m.objects {
		if o.isWritten {
			spec := argocd.Read(o.namespace, o.list()).Projects[o.GetName()].Spec
			isThere := func(destination argocd.Destination) bool { return destination.Namespace == namespace }
			if slices.ContainsFunc(spec.Destinations, isThere) || slices.Contains(spec.SourceNamespaces, namespace) {
				return true
			}
		}
	}
	return false
}

// deletions leaves out the objects that are among the losses.
func (n news) deletions(harmless []string) []string {
	if ids := slices.DeleteFunc(n.named(n.deleted), func(id string) bool { return !slices.Contains(harmless, id) }); len(ids) > 0 {
		return []string{report.Some(ids)}
	}
	return nil
}

// restarts has one line for the workloads that restart for the same reasons.
func (n news) restarts() (lines []string) {
	workloads := map[string][]string{}
	for id, changes := range n.byObject(func(c fieldChange) bool { return c.restarts }) {
		var reasons []string
		for _, c := range changes {
			reasons = append(reasons, c.restartReason())
		}
		if reasons = report.Distinct(reasons); !isShort(reasons) {
			reasons = []string{"for changes of " + report.Some(topics(changes))}
		}
		why := strings.Join(reasons, "; ")
		workloads[why] = append(workloads[why], id)
	}
	for why, ids := range workloads {
		lines = append(lines, strings.Join(report.Distinct(ids), ", ")+": "+why)
	}
	return report.Distinct(lines)
}

var inPod = regexp.MustCompile(`^spec\.template\.(spec\.(containers\[[^\]]*\]\.)?)?`)

func (c fieldChange) restartReason() string {
	_, explanation, isExplained := strings.Cut(c.line, `" (`)
	switch {
	case isChecksum(c.Path) && isExplained:
		return "a setting changes (" + explanation
	case c.isVersionLabel():
		return "the version changes"
	}
	return inPod.ReplaceAllString(c.line, "")
}

func (c fieldChange) isVersionLabel() bool {
	return isVersionLabel(diff.Difference{Path: strings.TrimPrefix(c.Path, "spec.template.")})
}

var topicOfPath = regexp.MustCompile(`^data\.(.*)|^(?:metadata\.|spec\.)?(\w+)`)

// topics names fields by their first step, and settings by their key.
func topics(changes []fieldChange) (names []string) {
	for _, c := range changes {
		if match := topicOfPath.FindStringSubmatch(inPod.ReplaceAllString(c.Path, "")); isChecksum(c.Path) {
			names = append(names, "settings")
		} else if match != nil {
			names = append(names, match[1]+match[2])
		}
	}
	return inFamilies(report.Distinct(names))
}

// inFamilies gives "template.*" for many keys that begin with "template.".
func inFamilies(keys []string) (names []string) {
	families := map[string][]string{}
	for _, key := range keys {
		first, _, _ := strings.Cut(key, ".")
		families[first] = append(families[first], key)
	}
	for first, family := range families {
		if len(family) > mostLinesOfAnObject {
			family = []string{first + ".*"}
		}
		names = append(names, family...)
	}
	return report.Distinct(names)
}

func (n news) isNewChart() bool {
	return slices.ContainsFunc(n.fields, func(c fieldChange) bool { return c.Path == "metadata.labels.helm.sh/chart" })
}

func (n news) changes() []string {
	var lines, byTheChart []string
	if n.from != nil && n.to != nil && !n.from.Equal(n.to) {
		lines = append(lines, fmt.Sprintf("Argo CD: %s -> %s", n.from, n.to))
	}
	if added := n.named(n.added); added != nil {
		lines = append(lines, "New: "+report.Some(added))
	}
	if n.kept != nil {
		lines = append(lines, "Leaves the release, but stays in the cluster: "+report.Some(n.kept))
	}
	isNewChart := n.isNewChart()
	byObject := n.byObject(func(c fieldChange) bool { return !c.restarts && !c.isVersionLabel() && !n.isNoNews(c) })
	for _, id := range slices.Sorted(maps.Keys(byObject)) {
		var own []string
		for _, c := range byObject[id] {
			own = append(own, id+" "+c.line)
		}
		switch {
		case isNewChart && !slices.ContainsFunc(byObject[id], fieldChange.isSetting):
			byTheChart = append(byTheChart, id)
		case isShort(report.Distinct(own)):
			lines = append(lines, report.Distinct(own)...)
		default:
			lines = append(lines, id+" changes in "+report.Some(topics(byObject[id])))
		}
	}
	if byTheChart != nil {
		lines = append(lines, "With the new chart, these change too: "+report.Some(byTheChart))
	}
	return firstOf(slices.Concat(lines, n.remarks), mostLinesOfASection)
}

// isSetting leaves out the known hosts, whose entry the chart renames.
func (c fieldChange) isSetting() bool {
	return within(c.Path, "data") && c.of.GetName() != "argocd-ssh-known-hosts-cm"
}

// isNoNews also picks a parameter that goes from empty to absent, and what the lines on rights have said.
func (n news) isNoNews(c fieldChange) bool {
	isPolicy := c.of.GetName() == "argocd-rbac-cm" && within(c.Path, "data.policy")
	isCapability := c.of.GetName() == "argocd-cm" && (within(c.Path, "data.accounts") || c.Path == "data.admin.enabled")
	isEmptyOrAbsent := func(value any) bool { return value == nil || value == "" }
	if c.of.GetName() == "argocd-cmd-params-cm" && isEmptyOrAbsent(c.Before) && isEmptyOrAbsent(c.After) {
		return true
	}
	return n.isMachinery(c.of) && c.of.GetName() != "argocd-setup" || (isPolicy || isCapability) && len(n.rights) > 0
}

func (n news) byObject(isWanted func(fieldChange) bool) map[string][]fieldChange {
	byID := map[string][]fieldChange{}
	for _, c := range n.fields {
		if isWanted(c) {
			byID[c.of.id] = append(byID[c.of.id], c)
		}
	}
	return byID
}

// count is the last line, which also counts what the short plan leaves out.
func (n news) count() string {
	changed := len(n.byObject(func(fieldChange) bool { return true }))
	return fmt.Sprintf("Objects: %d new, %d changed, %d deleted. --full prints every field.", len(n.added), changed, len(n.deleted))
}

func isShort(lines []string) bool {
	return len(lines) <= mostLinesOfAnObject && !slices.ContainsFunc(lines, func(line string) bool { return len(line) > mostLetters })
}

func firstOf(lines []string, most int) []string {
	if more := len(lines) - most; more > 1 {
		return append(lines[:most:most], fmt.Sprintf("and %d more", more))
	}
	return lines
}
