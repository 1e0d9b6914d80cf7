// Package cli_test runs the real Helm 3 and Helm 4, built from the versions in go.mod.
package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gruntwork-io/terratest/modules/logger"
	"github.com/gruntwork-io/terratest/modules/shell"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/tools"
	"example.com/argo-cd-chart/internal/render"
	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/manifest"
	"example.com/argo-cd-chart/test/internal/parent"
	"example.com/argo-cd-chart/test/internal/scenarios"
)

var versions = []string{"helm3", "helm4"}

// sdks has the harness render as each binary does.
var sdks = map[string]harness.Option{"helm3": harness.Helm3(), "helm4": harness.Helm4()}

func helm(t *testing.T, version string, args ...string) (string, error) {
	t.Helper()
	path, err := helmPaths.Get(version, func() (string, error) { return tools.Path(version) })
	require.NoError(t, err)
	return shell.RunCommandAndGetStdOutE(t, shell.Command{
		Command: path, Args: args, Logger: logger.Discard,
		Env: map[string]string{"KUBECONFIG": os.DevNull, "GOGC": "400"},
	})
}

var helmPaths render.Memo[string, string]

func template(t *testing.T, version, chart string, args ...string) manifest.Objects {
	t.Helper()
	output, err := helm(t, version, append([]string{"template", "argocd", chart, "--namespace", "argocd", "--kube-version", "1.34.0"}, args...)...)
	require.NoError(t, err)
	return manifest.Decode(t, strings.NewReader(output))
}

func valuesFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "values.yaml")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

// assertAllAgree renders with both binaries and with both of the harness's SDKs.
func assertAllAgree(t *testing.T, chart, values string) {
	t.Helper()
	// The key counts at the top of this chart, and under its name in a parent.
	noCRDs := "{crds: {install: false}}"
	if chart != harness.ChartDir() {
		noCRDs = "argo-cd: " + noCRDs
	}
	noCRDsFile := valuesFile(t, noCRDs)
	under := func(helm harness.Option) *harness.Release {
		return harness.Render(t, "", helm, harness.Chart(chart), harness.ValuesFiles(values, noCRDsFile), harness.Existing("*/*"))
	}
	release, underHelm4 := under(harness.Helm3()), under(harness.Helm4())
	assert.Empty(t, underHelm4.Changes(release), "from Helm 3's SDK to Helm 4's")
	assert.Equal(t, release.Notes(), underHelm4.Notes())
	want := manifest.Decode(t, strings.NewReader(release.Manifest()))
	for _, version := range versions {
		got := template(t, version, chart, "--values", values, "--values", noCRDsFile)
		assert.Len(t, got, len(want), version)
		for id, object := range want {
			assert.Equal(t, object, got[id], "%s under %s", id, version)
		}
	}
}

func TestBothHelmsPrintArgoCDsOwnCRDs(t *testing.T) {
	t.Parallel()
	for _, version := range versions {
		manifest.AssertArgoCDsOwnCRDs(t, template(t, version, harness.ChartDir()))
	}
}

func TestBothHelmsAndTheHarnessRenderEachScenarioAlike(t *testing.T) {
	t.Parallel()
	all, err := scenarios.In(scenarios.Dirs...)
	require.NoError(t, err)
	for _, scenario := range all {
		t.Run(scenario.Name, func(t *testing.T) {
			t.Parallel()
			assertAllAgree(t, harness.ChartDir(), scenario.Path)
		})
	}
}

// The two versions differ in how they merge nulls, and in what they make of numbers.
const awkwardValues = `
global: {domain: null, nodeSelector: {kubernetes.io/os: null}, podAnnotations: {team: null}, podLabels: {tier: 1}}
configs:
  params: {server.webhook.parallelism.limit: 1000000, application.namespaces: [a, b], otlp.sample.ratio: 0.5}
  cm: {timeout.reconciliation: null, dex.config: {connectors: [{type: github, id: github}]}}
  credentialTemplates: {app: {url: "https://example.com", githubAppID: 1234567, password: "a\nb: '{{' \"c\""}}
server: {resources: null, autoscaling: {enabled: true, targetCPUUtilizationPercentage: null}, env: [{name: A, value: null}]}
dex: {containerSecurityContext: {runAsUser: null}}
redis: {securityContext: null}
`

func TestBothHelmsAgreeOnNullsAndNumbers(t *testing.T) {
	t.Parallel()
	assertAllAgree(t, harness.ChartDir(), valuesFile(t, awkwardValues))
}

func TestBothHelmsAgreeOnASubchart(t *testing.T) {
	t.Parallel()
	dir := parent.Chart(t, "", map[string]string{"values.yaml": `{global: {domain: cd.example.com}, argo-cd: {dex: {enabled: false}}}`})
	assertAllAgree(t, dir, valuesFile(t, `argo-cd: {server: {replicas: 2, resources: null}, configs: {params: {server.webhook.parallelism.limit: 1000000}}}`))
}

func TestSetReachesADottedParameterWithOrWithoutEscapes(t *testing.T) {
	t.Parallel()
	for _, version := range versions {
		objects := template(t, version, harness.ChartDir(), "--set", `crds.install=false,configs.params.server.insecure=true,configs.params.controller\.status\.processors=1000000`)
		assert.Subset(t, objects["ConfigMap/argocd-cmd-params-cm"]["data"], map[string]any{"server.insecure": "true", "controller.status.processors": "1000000"}, version)
	}
}

func TestBothHelmsShowTheChartsOwnErrors(t *testing.T) {
	t.Parallel()
	for _, version := range versions {
		_, err := helm(t, version, "template", harness.ChartDir(), "--set", "controller.dynamicClusterDistribution=true,controller.heartbeatTime=5")
		assert.ErrorContains(t, err, "controller.heartbeatTime", version)
	}
}
