package plan

import (
	"maps"
	"slices"
	"strings"
)

// addShifts gives one line to all that a subject of Kubernetes gains in one place, and one to all that it loses.
func (n *news) addShifts(before, after map[string]*object) {
	isNews := n.newsAmongShifts(slices.Concat(sorted(before), sorted(after)))
	var heads []string
	rights := map[string][]string{}
	for _, s := range shiftsBetween(n.apartFromTeams(before), n.apartFromTeams(after)) {
		if isNews(s) {
			heads, rights[s.head()] = append(heads, s.head()), append(rights[s.head()], s.right)
		}
	}
	for _, head := range slices.Compact(heads) {
		n.rights = append(n.rights, head+strings.Join(firstOf(rights[head], mostLinesOfAnObject), "; "))
	}
}

func (n news) apartFromTeams(objects map[string]*object) map[string]*object {
	objects = maps.Clone(objects)
	maps.DeleteFunc(objects, func(_ string, o *object) bool { return n.followsTeam(o) })
	return objects
}

// newsAmongShifts leaves out the accounts of the chart's Jobs. For Argo CD's programs, it leaves out the right to act
// as a team, and what a new chart changes within one namespace.
func (n news) newsAmongShifts(objects []*object) func(shift) bool {
	isOfTheChart, runsAProgram, isNewChart := map[string]bool{}, map[string]bool{}, n.isNewChart()
	for _, o := range objects {
		account := "ServiceAccount/" + o.namespace + "/"
		if o.kind == "ServiceAccount" && o.team() == "" && n.isMachinery(o) {
			isOfTheChart[account+o.GetName()] = true
		} else if o.kind == "Deployment" || o.kind == "StatefulSet" {
			runsAProgram[account+o.text("spec", "template", "spec", "serviceAccountName")] = true
		}
	}
	return func(s shift) bool {
		actsAsTeam := strings.HasPrefix(s.right, "impersonate serviceaccounts named team.")
		return !isOfTheChart[s.subject] || runsAProgram[s.subject] && !actsAsTeam && (s.namespace == "" || !isNewChart)
	}
}
