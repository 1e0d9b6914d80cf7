package doctor

import (
	"cmp"
	"fmt"
	"slices"

	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/charts"
	"example.com/argo-cd-chart/internal/argocd"
)

// A fleet has the counts from which `sizing` works out memory.
type fleet struct{ Applications, Clusters, Objects int }

func (f fleet) String() string {
	return fmt.Sprintf("%s, %s and %s", count(f.Applications, "Application"), count(f.Clusters, "cluster"), count(f.Objects, "object"))
}

func (f fleet) asValues() string {
	applications := max(f.Applications, 1)
	return fmt.Sprintf("sizing: {applications: %d, clusters: %d, objectsPerApplication: %d}", applications, f.Clusters, max(1, (f.Objects+applications-1)/applications))
}

// checkSizing has no finding for a fleet that is smaller than the values say, since every new installation has that.
func (d *Diagnosis) checkSizing() {
	actual := fleet{Applications: len(d.applications)}
	cached := map[string]int{} // A cluster that has moved is in the caches of two pods.
	for _, metrics := range d.Metrics {
		for server := range metrics.Connected {
			cached[server] = max(cached[server], metrics.Objects[server])
		}
	}
	for _, objects := range cached {
		actual.Clusters, actual.Objects = actual.Clusters+1, actual.Objects+objects
	}
	if actual.Clusters == 0 || d.Applications == nil || len(d.Metrics) < d.running(argocd.Controller).wanted {
		return // The counts would be too low.
	}
	given := d.sizedFor()
	const farOff = 2
	if given.Applications > 0 && (actual.Applications > farOff*given.Applications || actual.Clusters > farOff*given.Clusters || actual.Objects > farOff*given.Objects) {
		d.atRisk(finding{id: "sizing-too-small", objects: []string{d.releaseID()}, problem: fmt.Sprintf("The fleet has %s, but the pods are sized for %s", actual, given),
			remedy: "Upgrade with the real counts, or with more:", values: []string{actual.asValues()}})
		return
	}
	d.checked("The controller holds %s, which is: %s", actual, actual.asValues())
}

// sizedFor is empty without `sizing`.
func (d *Diagnosis) sizedFor() fleet {
	applications := d.number("sizing", "applications")
	if applications == 0 {
		return fleet{}
	}
	var table struct{ Fewest fleet }
	text, _ := charts.Files.ReadFile("argo-cd/charts/engine/files/sizing.yaml")
	_ = yaml.Unmarshal(text, &table) // The chart reads the same file.
	ofValues := slices.DeleteFunc(slices.Clone(d.Objects), func(o Object) bool { return o.Manifest.GetLabels()[argocd.SecretTypeLabel] != "cluster" })
	each := cmp.Or(d.number("sizing", "objectsPerApplication"), 10)
	return fleet{max(applications, table.Fewest.Applications), max(d.number("sizing", "clusters"), len(ofValues), 1), max(applications*each, table.Fewest.Objects)}
}
