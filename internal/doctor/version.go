package doctor

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/charts"
)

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
