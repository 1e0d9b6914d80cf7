package doctor

import (
	"fmt"
	"slices"
	"time"

	"example.com/argo-cd-chart/internal/report"
)

// A controller gives what it watches a status within this time.
const firstLook = 30 * time.Second

// checkUnwatched finds what no Argo CD manages. What has a status, and is not this release's, is another Argo CD's.
func (d *Diagnosis) checkUnwatched() {
	if d.ConfigMaps == nil || d.Deployments == nil || d.StatefulSets == nil {
		return // What the release watches is not known.
	}
	isNeglected := func(r Resource) bool {
		return r.Status.ControllerNamespace == "" && len(r.Status.Conditions) == 0 && d.now.Sub(r.Metadata.CreationTimestamp) > firstLook
	}
	var applications, setsHere, setsElsewhere []string
	for _, app := range d.Applications {
		wasOwn := app.Status.ControllerNamespace == d.Namespace
		if (wasOwn || isNeglected(app)) && !d.argoCD().Watches(app.Metadata.Namespace) && app.Metadata.Annotations.SkipReconcile != "true" {
			applications = append(applications, d.title(app))
		}
	}
	for _, set := range d.ApplicationSets {
		switch {
		case d.watchesSets(set.Metadata.Namespace):
		case set.Metadata.Namespace == d.Namespace:
			setsHere = append(setsHere, d.title(set))
		case isNeglected(set):
			setsElsewhere = append(setsElsewhere, d.title(set))
		}
	}

	add := func(f finding, kind string, titles []string, problem string) {
		if slices.Sort(titles); len(titles) > 0 {
			f.objects, f.problem = group{titles: titles}.objects(kind), problem+": "+report.Some(titles)
			d.atRisk(f)
		}
	}
	const move = "Move each to the namespace %s, or add its namespace to %s in configs.params."
	add(finding{id: "application-unwatched", applications: applications, remedy: fmt.Sprintf(move, d.Namespace, "application.namespaces")},
		"Application", applications, "No Argo CD watches the namespace of these Applications")
	add(finding{id: "applicationset-unwatched", remedy: fmt.Sprintf(move, d.Namespace, "applicationsetcontroller.namespaces")},
		"ApplicationSet", setsElsewhere, "No Argo CD watches the namespace of these ApplicationSets")
	add(finding{id: "applicationset-unwatched", remedy: "Run the controller with these values, or delete the ApplicationSets.",
		values: []string{"applicationSet: {enabled: true, replicas: 1}"}}, "ApplicationSet", setsHere, "No controller runs for these ApplicationSets")
}
