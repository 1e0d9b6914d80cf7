package chart_test

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v3/pkg/chartutil"
	appsv1 "k8s.io/api/apps/v1"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/parent"
)

func TestAsASubchartItRendersTheSameObjectsAliasedOrNot(t *testing.T) {
	t.Parallel()
	alone := render(t, `{global: {domain: cd.example.com}, server: {replicas: 2}}`)
	for _, alias := range []string{"", "cd"} {
		key := cmp.Or(alias, "argo-cd")
		dir := parent.Chart(t, alias, map[string]string{"values.yaml": `
global: {domain: cd.example.com, clusterName: east}
ownSetting: true
` + key + `: {strict: true, server: {replicas: 2}}`})
		for _, change := range render(t, "", harness.Chart(dir)).Changes(alone) {
			assert.Regexp(t, `^\S+ metadata.labels.helm.sh/chart: \S+ -> "cd-`, change, "only the chart label shows an alias")
		}
	}
}

func TestAParentsTemplatesCanCallThePublicHelpers(t *testing.T) {
	t.Parallel()
	dir := parent.Chart(t, "", map[string]string{"templates/links.yaml": `
{{- $argo := index .Subcharts "argo-cd" }}
{{- $handMade := dict "Values" (index .Values "argo-cd") "Release" .Release "Chart" $argo.Chart }}
apiVersion: v1
kind: ConfigMap
metadata: {name: links}
data:
  server: {{ include "argo-cd.server.fullname" $argo }}
  redis: {{ include "argo-cd.redis.server" $argo }}
  account: {{ include "argo-cd.repoServer.serviceAccountName" $handMade }}`})
	assertYAML(t, `{server: cd-server, redis: "cd-redis:6379", account: cd-repo-server}`,
		render(t, `argo-cd: {fullnameOverride: cd}`, harness.Chart(dir)).ConfigMap("links"))
}

// `helm create argo-cd` writes helpers with these names, and a parent's definitions win.
func TestAParentThatRedefinesThePublicHelpersChangesNothing(t *testing.T) {
	t.Parallel()
	var definitions string
	for _, name := range []string{"name", "fullname", "chart", "labels", "selectorLabels", "serviceAccountName"} {
		definitions += `{{ define "argo-cd.` + name + `" }}{{ fail "the subchart called its parent's ` + name + `" }}{{ end }}`
	}
	dir := parent.Chart(t, "", map[string]string{"templates/_helpers.tpl": definitions})
	assert.Empty(t, render(t, "", harness.Chart(dir)).Changes(render(t, "")))
}

func TestAParentMadeByHelmCreateRenders(t *testing.T) {
	t.Parallel()
	scaffold, err := chartutil.Create("argo-cd", t.TempDir())
	require.NoError(t, err)
	// The scaffold's own test pod breaks an invariant.
	require.NoError(t, os.RemoveAll(filepath.Join(scaffold, "templates", "tests")))
	require.NoError(t, os.CopyFS(filepath.Join(scaffold, "charts", "argo-cd"), os.DirFS(harness.ChartDir())))

	release := render(t, `argo-cd: {strict: true, crds: {install: false}}`, harness.Chart(scaffold))
	alone := render(t, "")
	for _, component := range alone.Components() {
		assert.Equal(t, alone.Pod(component).Workload, release.Pod(component).Workload)
	}
}

func TestAParentsGlobalVariablesArriveAsAListOrAsAMap(t *testing.T) {
	t.Parallel()
	chart := harness.Chart(parent.Chart(t, "", nil))
	for _, values := range []string{`global: {env: {A: b}}`, `global: {env: [{name: A, value: b}]}`} {
		for _, helm := range []harness.Option{harness.Helm3(), harness.Helm4()} {
			assert.Equal(t, "b", render(t, values, chart, helm).Pod(harness.Dex).Env("A"), values)
		}
	}
}

// Helm gives both copies the same subchart, the engine.
func TestTwoCopiesInOneParentKeepTheirOwnValues(t *testing.T) {
	t.Parallel()
	chart := harness.Chart(parent.Chart(t, "", map[string]string{"Chart.yaml": `
{apiVersion: v2, name: platform, version: 0.1.0, dependencies: [{name: argo-cd, version: "*", alias: east}, {name: argo-cd, version: "*", alias: west}]}`}))
	for _, helm := range []harness.Option{harness.Helm3(), harness.Helm4()} {
		release := harness.Render(t, `
east: {strict: true, fullnameOverride: east, namespaceOverride: east, server: {replicas: 2}}
west: {strict: true, fullnameOverride: west, namespaceOverride: west, server: {replicas: 3}}`, chart, helm)
		replicas := map[string]int32{}
		for _, deployment := range harness.All[appsv1.Deployment](release) {
			replicas[deployment.Namespace+"/"+deployment.Name] = *deployment.Spec.Replicas
		}
		assert.Subset(t, replicas, map[string]int32{"east/east-server": 2, "west/west-server": 3})
	}
}

func TestAParentMayHaveAnEngineOfItsOwn(t *testing.T) {
	t.Parallel()
	dir := parent.Chart(t, "", map[string]string{"values.yaml": `{engine: containerd, argo-cd: {strict: true}}`})
	assert.Empty(t, render(t, "", harness.Chart(dir)).Changes(render(t, "")))
}

func TestAHandMadeContextGetsTheNamesThatCollisionsGive(t *testing.T) {
	t.Parallel()
	dir := parent.Chart(t, "", map[string]string{"templates/links.yaml": `
{{- $handMade := dict "Values" (index .Values "argo-cd") "Release" .Release "Chart" (dict "Name" "argo-cd") }}
{apiVersion: v1, kind: ConfigMap, metadata: {name: links}, data: {dex: {{ include "argo-cd.dex.fullname" $handMade }} }}`})
	release := render(t, `argo-cd: {fullnameOverride: `+strings.Repeat("a", 63)+`}`, harness.Chart(dir))
	assert.Equal(t, release.Pod(harness.Dex).Workload.GetName(), release.ConfigMap("links")["dex"])
	assert.Regexp(t, `^a+z\w{5}-dex-server$`, release.ConfigMap("links")["dex"])
}
