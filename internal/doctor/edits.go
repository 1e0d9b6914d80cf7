package doctor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/argo-cd-chart/internal/cluster"
	"example.com/argo-cd-chart/internal/report"
)

func (d *Diagnosis) checkMissingObjects() {
	for _, object := range d.Objects {
		if object.Live == nil && object.Err == nil {
			d.broken(finding{id: "object-missing", objects: []string{object.id()}, problem: object.id() + " is missing from the cluster",
				remedy: "Upgrade with the same values, which makes it again."})
		}
	}
}

func (d *Diagnosis) checkEdits() {
	for _, object := range d.Objects {
		if object.Live == nil || d.History.Last() != d.History.Current() { // After a failure, Helm's own changes would show.
			continue
		}
		var fields []string
		for _, edit := range cluster.Edits(object.Manifest, object.Live) {
			fields = append(fields, fmt.Sprintf("%s (by %s)", edit.Field, edit.Manager))
		}
		if len(fields) == 0 {
			continue
		}
		f := finding{id: "object-edited", objects: []string{object.id()}, problem: object.id() + " differs from the values in " + report.Some(fields)}
		f.remedy = "The next upgrade sets that back. To keep it, copy it into the values."
		if d.History.IsServerSide() && d.HelmRelease == "" { // Flux forces conflicts.
			f.remedy = "The next upgrade will conflict. Copy it into the values, or discard it with --force-conflicts."
		}
		d.atRisk(f)
	}
}

func (d *Diagnosis) checkAccounts() {
	i := slices.IndexFunc(d.Objects, func(o Object) bool { return o.Manifest.GetKind() == "ConfigMap" && o.Manifest.GetName() == "argocd-cm" })
	if i < 0 {
		return
	}
	ofValues, _ := d.Objects[i].Manifest.Object["data"].(map[string]any)
	var strangers []string
	settings := d.entries("argocd-cm")
	for key := range settings {
		name, isAccount := strings.CutPrefix(key, "accounts.")
		if enabled, err := strconv.ParseBool(settings[key+".enabled"]); isAccount && !strings.Contains(name, ".") && ofValues[key] == nil && (enabled || err != nil) {
			strangers = append(strangers, name)
		}
	}
	if slices.Sort(strangers); len(strangers) > 0 {
		d.atRisk(finding{id: "account-unlisted", objects: []string{"ConfigMap/argocd-cm"}, problem: "These accounts work, and are not in the values: " + report.Some(strangers),
			remedy: "Add each to configs.accounts, or remove it with: " + d.kubectl("edit configmap/argocd-cm")})
	}
}
