package style

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/scenarios"
)

// No pattern sees a write through a variable, so this photographs the model twice: when it is built, and at the end.
// Helm renders the deepest template first, and the one whose name sorts first last.
var photographers = map[string]string{
	"_photo.tpl": `
{{- define "photo" }}
  {{- $photo := omit .argocd "errors" "warnings" "built" "components" }}
  {{- range $key, $component := .argocd.components }}{{ $_ := set $photo $key (omit $component "root" "argocd") }}{{ end }}
  {{- toJson (list $photo .Values) }}
{{- end }}`,
	"a/b/c/first.yaml": `{{ include "argocd.init" . }}{{ $_ := set . "photo" (include "photo" .) }}`,
	"A-last.yaml":      `{{ if ne .photo (include "photo" .) }}{{ fail "a stage after the model has changed it" }}{{ end }}`,
}

func TestNoLaterStageChangesTheModel(t *testing.T) {
	t.Parallel()
	chart := harness.Chart(chartWith(t, photographers))
	eachScenario(t, func(t *testing.T, scenario []harness.Option) { harness.Render(t, "", append(scenario, chart)...) })
}

func eachScenario(t *testing.T, test func(t *testing.T, scenario []harness.Option)) {
	all, err := scenarios.In(scenarios.Dirs...)
	require.NoError(t, err)
	for _, scenario := range all {
		t.Run(scenario.Name, func(t *testing.T) {
			t.Parallel()
			test(t, []harness.Option{harness.ValuesFiles(scenario.Path), harness.Existing("*/*"), harness.APIVersions("monitoring.coreos.com/v1")})
		})
	}
}

func TestAChangeToTheModelWouldBeSeen(t *testing.T) {
	t.Parallel()
	vandal := map[string]string{"server/vandal.yaml": `{{ $_ := set .argocd.components.dex.values.podLabels "a" "b" }}`}
	require.Contains(t, harness.Refusal(t, "", harness.Chart(chartWith(t, photographers, vandal))), "has changed it")
}

func chartWith(t *testing.T, additions ...map[string]string) string {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(harness.ChartDir())))
	for _, files := range additions {
		for name, text := range files {
			path := filepath.Join(dir, "templates", name)
			require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
			require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
		}
	}
	return dir
}

// An item that no file prints would be built and checked, and then lost in silence.
func TestEveryItemIsPrintedOnce(t *testing.T) {
	t.Parallel()
	counter := map[string]string{"counter.yaml": `{{ include "argocd.init" . }}
{apiVersion: v1, kind: ConfigMap, metadata: {name: built}, data: {count: "{{ len .argocd.built.items }}"}}`}
	chart := harness.Chart(chartWith(t, counter))
	eachScenario(t, func(t *testing.T, scenario []harness.Option) {
		release := harness.Render(t, "{extraObjects: null, rawObjects: null}", append(scenario, chart, harness.WithCRDs())...)
		require.Equal(t, release.ConfigMap("built")["count"], strconv.Itoa(len(release.Objects())-1))
	})
}
