package style

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"

	"example.com/argo-cd-chart/test/harness"
)

const greeterManifest = `
{{- define "argocd.build.greeter.workload" }}
  {{- include "argocd.object" (dict "component" . "target" "workload" "manifest" (include "argocd.greeter.workload" .)) }}
{{- end }}

{{- define "argocd.greeter.workload" }}
apiVersion: apps/v1
kind: Deployment
spec: {template: {spec: {containers: [{args: [greet]}]}}}
{{- end }}`

// recipe has the steps of docs/project/architecture.md that add a component, with what make generate would write.
var recipe = map[string]func(chart draft){
	"values": func(chart draft) {
		const file = engine + "files/keys.json"
		var table map[string]any
		require.NoError(chart.t, json.Unmarshal([]byte(chart.read(file)), &table))
		table["defaults"].(map[string]any)["greeter"] = greeterDefaults(chart)
		rules := table["sections"].(map[string]any)["root"].(map[string]any)
		rules["greeter"] = rules["commitServer"]
		text, err := json.Marshal(table)
		require.NoError(chart.t, err)
		chart.write(file, string(text))
	},
	"row": func(chart draft) {
		chart.replace(engine+"files/traits.yaml", "\nredis-ha:\n", "\ngreeter: {folder: greeter}\nredis-ha:\n")
	},
	"generate": func(chart draft) {
		chart.replace(engine+"templates/_util/_component-keys.tpl", "\n]", `, "greeter"]`)
	},
	"size": func(chart draft) {
		chart.replace(engine+"files/sizing.yaml", "\ncontainers:\n", "\ncontainers:\n  greeter: {memory: {base: 20}, cpu: {base: 10}, leastLimit: 128}\n")
	},
	"manifest": func(chart draft) { chart.write("templates/greeter/_workload.tpl", greeterManifest) },
	"call": func(chart draft) {
		chart.prepend(engine+"templates/_3-build/_build.tpl", "argocd.build", `{{- include "argocd.build.greeter.workload" .argocd.components.greeter }}`)
	},
	"print": func(chart draft) {
		chart.write("templates/greeter/objects.yaml", `{{ include "argocd.print" (dict "root" . "objects" (list "greeter/workload" "greeter/serviceAccount")) }}`)
	},
}

// greeterDefaults are the commit-server's, under another name.
func greeterDefaults(chart draft) map[string]any {
	var table struct {
		Defaults struct{ CommitServer map[string]any }
	}
	require.NoError(chart.t, json.Unmarshal([]byte(chart.read(engine+"files/keys.json")), &table))
	defaults := table.Defaults.CommitServer
	defaults["name"], defaults["enabled"] = "greeter", true
	return defaults
}

func withGreeter(t *testing.T, leftOut string) draft {
	chart := newDraft(t)
	for name, step := range recipe {
		if name != leftOut {
			step(chart)
		}
	}
	return chart
}

func TestTheRecipeAddsAComponent(t *testing.T) {
	t.Parallel()
	chart := withGreeter(t, "")
	release := harness.Render(t, `{strict: true, sizing: {applications: 100, clusters: 1}, greeter: {enabled: true, podLabels: {a: b}}}`, harness.Chart(chart.dir))
	pod := harness.Get[appsv1.Deployment](release, "argocd-greeter").Spec.Template
	assert.Equal(t, "b", pod.Labels["a"])
	assert.Equal(t, "128Mi", pod.Spec.Containers[0].Resources.Limits.Memory().String())
	assert.Empty(t, miscalled(templates(t, chart.dir)))
}

func TestAHalfAddedComponentIsRefusedWithWhatItLacks(t *testing.T) {
	t.Parallel()
	for step, lacks := range map[string]string{
		"values":   "section in values.yaml",
		"row":      "row in files/traits.yaml",
		"generate": "entry in _component-keys.tpl: run `make generate`",
		"size":     "size in files/sizing.yaml",
		"call":     "builder of the target `workload` that _3-build/_build.tpl calls",
	} {
		t.Run(step, func(t *testing.T) {
			t.Parallel()
			assert.Contains(t, harness.Refusal(t, "", harness.Chart(withGreeter(t, step).dir)), "the component greeter is half added: it has no "+lacks)
		})
	}
}

func TestAHookThatNoHelperAddsToTheModelIsRefused(t *testing.T) {
	t.Parallel()
	chart := newDraft(t)
	recipe["values"](chart)
	chart.write(engine+"files/traits.yaml", chart.read(engine+"files/traits.yaml")+"greeter: {isHook: true}\n")
	assert.Contains(t, harness.Refusal(t, "", harness.Chart(chart.dir)), "greeter is half added: it has no helper in _2-model")
}

func TestABuilderThatIsMissingOrNeverCalledIsNamed(t *testing.T) {
	t.Parallel()
	assert.Equal(t, []string{"nothing calls argocd.build.greeter.workload"}, miscalled(templates(t, withGreeter(t, "call").dir)))
	assert.Equal(t, []string{"argocd.build.greeter.workload has 0 definitions"}, miscalled(templates(t, withGreeter(t, "manifest").dir)))
}

func TestAnObjectThatIsBuiltAndNotPrintedIsNamed(t *testing.T) {
	t.Parallel()
	chart := withGreeter(t, "print")
	countPrints(chart)
	assert.Contains(t, misprinted(t, chart), "greeter/workload is built, and 0 files print it: name it in one call of argocd.print")
}
