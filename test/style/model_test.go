package style

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/internal/diff"
	"example.com/argo-cd-chart/test/harness"
)

// No pattern sees a write through a variable, so the draft photographs the model twice: as argocd.model returns, and
// when all else is printed.
func photographed(t *testing.T) draft {
	chart := newDraft(t)
	chart.replace(engine+"templates/_2-model/_model.tpl", `define "argocd.model"`, `define "unwatched.model"`)
	chart.write("templates/_photo.tpl", `
{{- define "argocd.model" }}
  {{- include "unwatched.model" . }}
  {{- $_ := set .root "photo" (include "photo" .root) }}
{{- end }}

{{- define "photo" }}
  {{- $components := dict }}
  {{- range $key, $component := .argocd.components }}{{ $_ := set $components $key (omit $component "root" "argocd") }}{{ end }}
  {{- $model := set (omit .argocd "errors" "warnings" "built") "components" $components }}
  {{- mustToJson (dict "argocd" $model "Values" .Values) }}
{{- end }}`)
	chart.reportLast(`{{ $after := include "photo" . }}{ {{- if ne .photo $after }}"before": {{ .photo }}, "after": {{ $after }}{{ end -}} }`)
	return chart
}

func writesToTheModel(t *testing.T, chart draft, options ...harness.Option) (writes []string) {
	var photos struct{ Before, After map[string]any }
	chart.report(t, &photos, options...)
	for _, difference := range diff.Between(photos.Before, photos.After) {
		writes = append(writes, difference.String())
	}
	return writes
}

func TestNoLaterStageChangesTheModel(t *testing.T) {
	t.Parallel()
	chart := photographed(t)
	eachScenario(t, func(t *testing.T, options ...harness.Option) {
		assert.Empty(t, writesToTheModel(t, chart, options...))
	})
}

func TestAWriteToTheModelIsSeenInEveryLaterStage(t *testing.T) {
	t.Parallel()
	for _, stage := range []struct{ file, helper, root string }{
		{"_4-checks/values/_checks.tpl", "argocd.checks.values", ""},
		{"_3-build/_build.tpl", "argocd.build", ""},
		{"_4-checks/settings/_checks.tpl", "argocd.checks.settings", ""},
		{"_5-print/_print.tpl", "argocd.crd.metadata", ".root"},
	} {
		t.Run(stage.helper, func(t *testing.T) {
			t.Parallel()
			chart := photographed(t)
			chart.prepend(engine+"templates/"+stage.file, stage.helper,
				`{{- $labels := `+stage.root+`.argocd.components.dex.values.podLabels }}{{ $_ := set $labels "a" "b" }}`)
			assert.Contains(t, writesToTheModel(t, chart, harness.WithCRDs()), `argocd.components.dex.values.podLabels.a: <none> -> "b"`)
		})
	}
}
