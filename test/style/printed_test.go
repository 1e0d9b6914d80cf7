package style

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

// countPrints has the draft report how often the items of each id are printed.
func countPrints(chart draft) {
	const file = engine + "templates/_5-print/_print.tpl"
	chart.prepend(file, "argocd.print", `{{- $_ := set .root "printed" (concat (.root.printed | default list) .objects) }}`)
	chart.prepend(file, "argocd.crd.metadata", `{{- $_ := set .root "printed" (append (.root.printed | default list) (print "crds/" .name)) }}`)
	chart.reportLast(`
{{- range $id, $_ := .argocd.built.byID }}
{{ toJson $id }}: {{ sub (len $.printed) (len (without $.printed $id)) }}
{{- end }}`)
}

func misprinted(t *testing.T, chart draft, options ...harness.Option) (faults []string) {
	var prints map[string]int
	chart.report(t, &prints, append(options, harness.WithCRDs())...)
	for _, id := range slices.Sorted(maps.Keys(prints)) {
		if prints[id] != 1 {
			faults = append(faults, fmt.Sprintf("%s is built, and %d files print it: name it in one call of argocd.print", id, prints[id]))
		}
	}
	return faults
}

// An item that no file prints would be built and checked, and then lost in silence.
func TestEveryItemIsPrintedOnce(t *testing.T) {
	t.Parallel()
	chart := newDraft(t)
	countPrints(chart)
	eachScenario(t, func(t *testing.T, options ...harness.Option) { assert.Empty(t, misprinted(t, chart, options...)) })
}

func TestAnItemThatIsPrintedTwiceIsNamed(t *testing.T) {
	t.Parallel()
	chart := newDraft(t)
	countPrints(chart)
	chart.write("templates/dex/again.yaml", chart.read("templates/dex/network-policy.yaml"))
	assert.Equal(t, []string{"dex/networkPolicy is built, and 2 files print it: name it in one call of argocd.print"}, misprinted(t, chart))
}
