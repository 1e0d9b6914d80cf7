package doctor

import (
	"slices"
	"strings"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

func (d *Diagnosis) watchesSets(namespace string) bool {
	return d.running(argocd.ApplicationSetController).wanted > 0 && (namespace == d.Namespace || d.argoCD().WatchesSets(namespace))
}

func (d *Diagnosis) checkApplicationSets() {
	own := slices.DeleteFunc(slices.Clone(d.ApplicationSets), func(set Resource) bool { return !d.watchesSets(set.Metadata.Namespace) })
	var failures []failure
	for _, set := range own {
		if kind, message := set.failure(); kind != "" {
			failures = append(failures, failure{d.title(set), set.Metadata.Name, kind, message})
		}
	}
	slices.SortFunc(failures, func(a, b failure) int { return strings.Compare(a.title, b.title) })
	for _, g := range groupByCause(failures) {
		d.atRisk(finding{id: "applicationset-error", objects: g.objects("ApplicationSet"), messages: []string{g.message}, follows: d.causesOf(g.message),
			problem: "These ApplicationSets have an error, so their Applications may be missing or out of date: " + report.Some(g.titles),
			remedy:  "Correct the generator or the template that the error names. See more with: argocd appset get " + g.titles[0]})
	}
	if len(own) > 0 {
		d.checked("%s.", count(len(own), "ApplicationSet"))
	}
}
