package main

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/internal/render"
)

const exitNoChange, exitError, exitChanges, exitHarmful = 0, 1, 2, 3

// The tests run their own binary as the command, to see its exit code and all that it prints.
func TestMain(m *testing.M) {
	if os.Getenv("RUN_AS_CHART_PLAN") != "" {
		main()
	}
	m.Run()
}

func chartPlan(t *testing.T, args ...string) (output string, code int) {
	t.Helper()
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env = append(cmd.Environ(), "RUN_AS_CHART_PLAN=1")
	text, err := cmd.CombinedOutput()
	require.NotNil(t, cmd.ProcessState, err)
	return string(text), cmd.ProcessState.ExitCode()
}

func file(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file.yaml")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// installed returns the manifest of an install.
func installed(t *testing.T, install render.Request) (manifest string) {
	t.Helper()
	install.ChartDir, install.KubeVersion = "../../charts/argo-cd", render.DefaultKubeVersion
	install.Release, install.Namespace = cmp.Or(install.Release, "argocd"), cmp.Or(install.Namespace, "argocd")
	output, err := render.Chart(install)
	require.NoError(t, err)
	for _, document := range output.Documents {
		manifest += "---\n" + document.Text
	}
	return manifest
}

func betweenValues(t *testing.T, before, after string, args ...string) (output string, code int) {
	t.Helper()
	return chartPlan(t, slices.Concat([]string{"--from-values", file(t, before), "--values", file(t, after)}, args)...)
}

func TestALeftoverKeyIsSeenToDeleteTheApplicationSetController(t *testing.T) {
	t.Parallel()
	output, code := chartPlan(t, "--from", "testdata/earlier-chart.yaml", "--values", file(t, "applicationSet: {enabled: false}"))
	assert.Equal(t, exitHarmful, code)
	assert.Regexp(t, "^The upgrade loses something.\n\nLost:\n  Deployment/argocd-applicationset-controller, with its pods.\n", output)

	output, code = chartPlan(t, "--from", "testdata/earlier-chart.yaml")
	assert.Equal(t, exitChanges, code)
	assert.NotContains(t, output, "Lost:")
}

func TestTheSameReleaseHasNoChanges(t *testing.T) {
	t.Parallel()
	manifest := installed(t, render.Request{Release: "cd", Namespace: "ops", Values: []string{"server: {replicas: 3}\ndex: {enabled: false}"}})
	output, code := chartPlan(t, "--from", file(t, manifest), "--release", "cd", "--namespace", "ops",
		"--values", file(t, "server: {replicas: 2}\ndex: {enabled: false}"), "--values", file(t, "server: {replicas: 3}"))
	assert.Equal(t, "No changes.\n", output)
	assert.Equal(t, exitNoChange, code)
}

func TestWhatTheChartKeepsOfARunningReleaseIsNoChange(t *testing.T) {
	t.Parallel()
	manifest := installed(t, render.Request{HasCluster: true})
	require.Contains(t, manifest, "podManagementPolicy: Parallel")
	output, code := chartPlan(t, "--from", file(t, manifest))
	assert.Equal(t, "No changes.\n", output)
	assert.Equal(t, exitNoChange, code)
}

func TestSectionsComeGravestFirst(t *testing.T) {
	t.Parallel()
	const after = `
controller: {metrics: {enabled: true, service: {clusterIP: None}}}
dex: {enabled: false}
server: {replica: 2}
configs: {params: {controller.status.processors: 7}}`
	output, code := betweenValues(t, "controller: {metrics: {enabled: true}}", after, "--output", "markdown", "--full")
	assert.Equal(t, exitHarmful, code)
	assert.Equal(t, []string{"### Lost", "### Refused", "### Rights", "### Pods that restart", "### Deleted", "### Not seen", "### Warnings", "### Other changes"},
		regexp.MustCompile(`(?m)^###.*`).FindAllString(output, -1))
	assert.Regexp(t, `StatefulSet/argocd-application-controller .*checksum.*argocd-cmd-params-cm controller.status.processors`, output)
	assert.Contains(t, output, "\nserver.replica ")
}

func TestWarningsAloneAreNoChange(t *testing.T) {
	t.Parallel()
	output, code := betweenValues(t, "server: {replica: 2}", "server: {replica: 2}")
	assert.Contains(t, output, "server.replica ")
	assert.Equal(t, exitNoChange, code)
}

func TestAReferenceToAnObjectOfTheClustersStopsNothing(t *testing.T) {
	t.Parallel()
	output, code := betweenValues(t, "", "server: {envFrom: [{secretRef: {name: only-in-the-cluster}}]}")
	assert.Contains(t, output, "only-in-the-cluster")
	assert.Equal(t, exitChanges, code)
}

func TestHooksAreComparedWhereBothSidesHaveThem(t *testing.T) {
	t.Parallel()
	const hook = "extraObjects: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a, annotations: {helm.sh/hook: pre-upgrade}}}]"
	output, code := betweenValues(t, "", hook, "--full")
	assert.Contains(t, output, "+ ConfigMap/a (hook)")
	assert.Equal(t, exitChanges, code)

	output, code = chartPlan(t, "--from", file(t, installed(t, render.Request{})), "--values", file(t, hook))
	assert.Contains(t, output, "has none to compare: ConfigMap/a\n")
	assert.Equal(t, exitNoChange, code)
}

func TestTheClusterCanBeDescribed(t *testing.T) {
	t.Parallel()
	const values = `extraObjects: ['{apiVersion: v1, kind: ConfigMap, metadata: {name: "{{ .Capabilities.KubeVersion }}-{{ .Capabilities.APIVersions.Has "example.com/v1" }}"}}']`
	output, _ := betweenValues(t, "", values, "--kube-version", "1.36.1", "--api-versions", "example.com/v1")
	assert.Contains(t, output, "New: ConfigMap/v1.36.1-true\n")
}

func TestEitherHelmRenders(t *testing.T) {
	t.Parallel()
	const values = `extraObjects: ['{apiVersion: v1, kind: ConfigMap, metadata: {name: "{{ .Capabilities.HelmVersion.Version }}"}}']`
	for _, helm := range []string{"3", "4"} {
		output, _ := betweenValues(t, "", values, "--helm", helm)
		assert.Contains(t, output, "New: ConfigMap/v"+helm+".")
	}
}

func TestMistakesExitWithOneAndNameTheCause(t *testing.T) {
	t.Parallel()
	empty := file(t, "")
	for want, args := range map[string][]string{
		"either --from or --from-values": {"--values", empty},
		"unknown flag: --form":           {"--form", empty},
		"follows no flag":                {"--from-values", empty, "--values", empty, empty},
		"choose text, markdown or json":  {"--from-values", empty, "--output", "html"},
		"Choose 3 or 4":                  {"--from-values", empty, "--helm", "2"},
		"holds no objects":               {"--from", empty},
		"absent.yaml":                    {"--from-values", empty, "--values", "absent.yaml"},
		"no chart at absent":             {"--from-values", empty, "--chart", "absent"},
		"controller.heartbeatTime":       {"--from-values", empty, "--values", file(t, "controller: {dynamicClusterDistribution: true, heartbeatTime: 900}")},
	} {
		output, code := chartPlan(t, args...)
		assert.Contains(t, output, want)
		assert.Equal(t, exitError, code, want)
	}
}

func TestTheCommandCarriesItsChart(t *testing.T) {
	t.Parallel()
	temp := t.TempDir()
	cmd := exec.Command(os.Args[0], "--from-values", file(t, ""))
	cmd.Dir, cmd.Env = t.TempDir(), []string{"RUN_AS_CHART_PLAN=1", "TMPDIR=" + temp}
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, string(output))
	assert.Equal(t, "No changes.\n", string(output))
	left, err := os.ReadDir(temp)
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestValuesAreTakenAsHelmTakesThem(t *testing.T) {
	t.Parallel()
	output, code := chartPlan(t, "--from-values", file(t, "server: {replicas: 2, podAnnotations: {a: '1', b: 'x,y'}}\nconfigs: {styles: text}"),
		"--values", file(t, "server: {replicas: 3}"), "--set", "server.replicas=2", "--set-string", "server.podAnnotations.a=1",
		"--set-json", `server.podAnnotations.b="x,y"`, "--set-file", "configs.styles="+file(t, "text"), "--output", "json")
	assert.Zero(t, code)
	assert.JSONEq(t, `{"verdict": "No changes.", "lost": [], "refused": [], "refusedPods": [], "rights": [], "restarts": [], "deleted": [],
		"unseen": [], "warnings": [], "changes": [], "findings": []}`, output)
}

func TestAParentWithoutItsDependencyIsHelmsError(t *testing.T) {
	t.Parallel()
	parent := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(parent, "Chart.yaml"),
		[]byte("{apiVersion: v2, name: parent, version: 1.0.0, dependencies: [{name: argo-cd, version: 2.0.0}]}"), 0o600))
	output, code := betweenValues(t, "", "", "--chart", parent)
	assert.Equal(t, exitError, code)
	assert.Contains(t, output, "missing in charts/ directory: argo-cd")
}
