package chart_test

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/assert"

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
