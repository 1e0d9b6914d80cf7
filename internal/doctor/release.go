package doctor

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"helm.sh/helm/v4/pkg/release/common"
	"k8s.io/apimachinery/pkg/util/version"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/charts"
	"example.com/argo-cd-chart/internal/cluster"
	"example.com/argo-cd-chart/internal/plan"
	"example.com/argo-cd-chart/internal/report"
)

func (d *Diagnosis) checkRevision() {
	if d.History == nil {
		return
	}
	last, current := d.History.Last(), d.History.Current()
	if last.Info.Status == common.StatusDeployed {
		d.Checked = append(d.Checked, fmt.Sprintf("Revision %d of chart %s is deployed.", last.Version, last.Chart.Metadata.Version))
		return
	}
	f := finding{
		id:       "revision-failed",
		problem:  fmt.Sprintf("Revision %d is %s", last.Version, last.Info.Status),
		messages: []string{last.Info.Description},
		remedy:   "Correct the values and upgrade again.",
	}
	if last != current {
		f.problem += fmt.Sprintf(". Helm's message, and what it changed since revision %d, follow", current.Version)
		f.changes = d.changesOfLastRevision()
		f.remedy = fmt.Sprintf("Correct the values and upgrade again, or run: helm rollback %s %d -n %s", d.Name, current.Version, last.Namespace)
	}
	if last.Info.Status.IsPending() {
		f.remedy = fmt.Sprintf("If no Helm is running, run: helm rollback %s %d -n %s", d.Name, current.Version, last.Namespace)
	}
	if d.HelmRelease != "" { // Flux would undo a rollback by hand.
		f.remedy = "Correct the values of the HelmRelease " + d.HelmRelease + ", or wait for Flux if it is still at work."
	}
	d.broken(f)
}

func (d *Diagnosis) changesOfLastRevision() []string {
	last := d.History.Last()
	before, beforeErr := plan.Stored([]byte(d.History.Current().Manifest), last.Namespace)
	after, afterErr := plan.Stored([]byte(last.Manifest), last.Namespace)
	if beforeErr != nil || afterErr != nil {
		return []string{"Its manifest cannot be read."}
	}
	p := plan.New(before, after, plan.Options{Filter: d.filter, ServerSide: d.History.IsServerSide()})
	changes := slices.Concat(p.Refused, p.Lost, p.Restarts, p.Deleted, p.Changes, p.Rights)
	if most := 8; len(changes) > most {
		return append(changes[:most], fmt.Sprintf("And %d more changes.", len(changes)-most))
	}
	return changes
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
			remedy: fmt.Sprintf("Add each to configs.accounts, or remove it with: kubectl -n %s edit configmap argocd-cm", d.Namespace)})
	}
}

var argoCDTag = regexp.MustCompile(`:v(\d+)\.(\d+)\.(\d+)($|[-@])`)

func (d *Diagnosis) checkVersion() {
	var fixedIn map[string]int
	text, _ := charts.Files.ReadFile("argo-cd/charts/engine/files/security-fixes.yaml")
	_ = yaml.Unmarshal(text, &fixedIn) // The chart reads the same file.

	seen := map[string]bool{}
	for _, w := range d.workloads() {
		program := w.template.Containers[0]
		tag := argoCDTag.FindStringSubmatch(program.Image)
		if tag == nil || seen[tag[0]] || !strings.Contains(strings.Join(program.Args, " "), "argocd-") {
			continue
		}
		seen[tag[0]] = true
		minor, running := tag[1]+"."+tag[2], fmt.Sprintf("%s runs Argo CD v%s.%s.%s", w.id(), tag[1], tag[2], tag[3])
		patch, _ := strconv.Atoi(tag[3])
		isLater := func(known string) bool {
			return version.MustParseGeneric(minor).GreaterThan(version.MustParseGeneric(known))
		}
		switch fixed, isKnown := fixedIn[minor]; {
		case patch < fixed:
			d.atRisk(finding{id: "version-unpatched", objects: []string{w.id()}, problem: running + ", which lacks security fixes", remedy: fmt.Sprintf("Set global.image.tag to v%s.%d or later, or remove it.", minor, fixed)})
		case !isKnown && !slices.ContainsFunc(slices.Collect(maps.Keys(fixedIn)), isLater):
			d.atRisk(finding{id: "version-unsupported", objects: []string{w.id()}, problem: running + ", which no longer gets security fixes", remedy: "Follow Argo CD's upgrade notes to a later version."})
		}
	}
}
