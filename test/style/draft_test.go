package style

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/scenarios"
	"example.com/argo-cd-chart/test/internal/traits"
)

const engine = "charts/engine/"

// A draft is a copy of the chart for a test to edit. The harness reads a directory once, so edits come first.
type draft struct {
	t   *testing.T
	dir string
}

func newDraft(t *testing.T) draft {
	d := draft{t, t.TempDir()}
	require.NoError(t, os.CopyFS(d.dir, os.DirFS(harness.ChartDir())))
	return d
}

func (d draft) read(name string) string {
	text, err := os.ReadFile(filepath.Join(d.dir, name))
	require.NoError(d.t, err)
	return string(text)
}

func (d draft) write(name, text string) {
	path := filepath.Join(d.dir, name)
	require.NoError(d.t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(d.t, os.WriteFile(path, []byte(text), 0o644))
}

func (d draft) replace(name, old, replacement string) {
	text := d.read(name)
	require.Equal(d.t, 1, strings.Count(text, old), "times that %s holds %s", name, old)
	d.write(name, strings.Replace(text, old, replacement, 1))
}

// prepend puts actions at the start of a helper.
func (d draft) prepend(name, helper, actions string) {
	definition := `{{- define "` + helper + `" }}`
	d.replace(name, definition, definition+actions)
}

// reportLast adds a template that prints a JSON object. Helm renders the template whose name sorts first after all others.
func (d draft) reportLast(text string) { d.write("templates/A-last.yaml", text) }

// report renders the draft, and decodes what reportLast prints.
func (d draft) report(t *testing.T, into any, options ...harness.Option) {
	documents, err := harness.Template(append([]harness.Option{harness.Chart(d.dir)}, options...)...)
	require.NoError(t, err)
	for _, document := range documents {
		if strings.HasSuffix(document.Source, "/A-last.yaml") {
			require.NoError(t, yaml.Unmarshal([]byte(document.Text), into))
			return
		}
	}
	t.Fatal("the draft printed no report")
}

const usersObjects = `
redis-ha: {enabled: true, exporter: {enabled: true}}
sizing: {applications: 100, clusters: 1}
teams: {web: {namespaces: [web], repositories: ["https://git.example.com/web"]}}
extraObjects: [{apiVersion: v1, kind: ConfigMap, metadata: {name: extra, labels: {a: b}}}]
rawObjects: [{apiVersion: v1, kind: ConfigMap, metadata: {name: raw}}]
configs:
  secret: {extra: {a: b}}
  repositories: {a: {url: "https://git.example.com/a"}}
  clusterCredentials: {a: {server: "https://a.example.com", config: {bearerToken: a}}}`

// eachScenario runs a subtest for each scenario, and for releases that reach what no scenario does.
func eachScenario(t *testing.T, test func(t *testing.T, options ...harness.Option)) {
	production := filepath.Join(harness.ChartDir(), "..", "..", "examples", "production")
	cases := map[string][]harness.Option{
		"every component": {everyComponent()},
		"users' objects":  {harness.Values(usersObjects)},
		"production":      {harness.ValuesFiles(filepath.Join(production, "base.yaml"), filepath.Join(production, "production.yaml"))},
		"upgrade":         {harness.Upgrade(), harness.Live(harness.Render(t, "").Manifest()), harness.Values(`global: {image: {tag: latest}}`)},
	}
	all, err := scenarios.In(scenarios.Dirs...)
	require.NoError(t, err)
	for _, scenario := range all {
		cases[scenario.Name] = []harness.Option{harness.ValuesFiles(scenario.Path)}
	}
	for name, options := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, append(options, harness.Existing("*/*"), harness.APIVersions("monitoring.coreos.com/v1"))...)
		})
	}
}

// everyComponent switches each plain component on, with its optional objects and maps that its pod could write to.
func everyComponent() harness.Option {
	layers := []string{`{sizing: {applications: 100, clusters: 1}, backup: {enabled: true}, redis: {exporter: {enabled: true}}}`}
	for _, component := range traits.Plain() {
		layers = append(layers, string(component)+`:
  enabled: true
  pdb: {enabled: true}
  vpa: {enabled: true}
  metrics: {enabled: true, serviceMonitor: {enabled: true}}
  resources: {limits: {memory: 2Gi}}
  securityContext: {fsGroup: 1}
  podLabels: {a: b}
  env: [{name: A, value: b}]
  volumes: [{name: own, emptyDir: {}}]
  initContainers: [{name: first, image: first}]
  extraContainers: [{name: beside, image: beside}]
  nodeSelector: {a: b}
  patches:
    - target: workload
      patch: {spec: {template: {spec: {nodeSelector: {c: d}, containers: [{name: beside, resources: {limits: {cpu: 1}}}]}}}}
    - target: workload
      patch: {spec: {template: {spec: {securityContext: {fsGroup: 2}, containers: [{name: beside, resources: {limits: {cpu: 2}}}]}}}}
    - {target: pdb, patch: {metadata: {annotations: {number: 1}}}}`)
	}
	return harness.Values(layers...)
}
