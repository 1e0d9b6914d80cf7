package chart_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

// These helpers are released, so the list is written out. A new component need not have any.
var withPublicHelpers = []harness.Component{
	harness.Controller, harness.Server, harness.RepoServer, harness.ApplicationSet, harness.Notifications, harness.CommitServer,
	harness.Dex, harness.Redis,
}

func TestPublicHelpersKeepTheirResults(t *testing.T) {
	t.Parallel()
	want := map[string]string{
		"name": "argocd", "fullname": "prod-argocd", "namespace": "cd", "chart": "argo-cd-1.2.3", "defaultTag": "v3.6.1",
		"redis.server": "prod-argocd-redis:6379", "dex.server": "https://prod-argocd-dex-server:5556",
	}
	var calls strings.Builder
	for _, component := range withPublicHelpers {
		want[string(component)+".fullname"], want[string(component)+".serviceAccountName"] = "", ""
	}
	for name := range want {
		fmt.Fprintf(&calls, "      %[1]s: '{{ include \"argo-cd.%[1]s\" . }}'\n", name)
	}
	release := render(t, `
global: {image: {tag: v3.6.1}}
commitServer: {enabled: true}
extraObjects:
  - |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: results
      labels:
        {{- include "argo-cd.labels" (dict "context" $ "component" "tools" "name" "extra") | nindent 4 }}
      annotations:
        {{- include "argo-cd.selectorLabels" (dict "context" $ "component" "tools" "name" "extra") | nindent 4 }}
    data:
`+calls.String(), harness.ReleaseName("prod"), harness.Namespace("cd"), harness.ChartVersion("1.2.3"))

	for _, component := range withPublicHelpers {
		pod := release.Pod(component)
		want[string(component)+".fullname"], want[string(component)+".serviceAccountName"] = pod.Workload.GetName(), pod.Spec.ServiceAccountName
	}
	assert.Equal(t, want, release.ConfigMap("results"))
	const selector = `app.kubernetes.io/name: argocd-extra, app.kubernetes.io/instance: prod, app.kubernetes.io/component: tools`
	results := release.Object("ConfigMap", "results")
	assertYAML(t, `{`+selector+`}`, results.GetAnnotations())
	assertYAML(t, `{`+selector+`, helm.sh/chart: argo-cd-1.2.3, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/part-of: argocd, app.kubernetes.io/version: v3.6.1}`,
		results.GetLabels())
}
