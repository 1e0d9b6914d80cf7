package chart_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"example.com/argo-cd-chart/test/harness"
)

// kustomize builds an overlay on the rendered chart.
func kustomize(t *testing.T, release *harness.Release, overlay string) []byte {
	t.Helper()
	files := filesys.MakeFsInMemory()
	require.NoError(t, files.WriteFile("/chart.yaml", []byte(release.Manifest())))
	require.NoError(t, files.WriteFile("/kustomization.yaml", []byte("resources: [chart.yaml]\n"+overlay)))
	resources, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(files, "/")
	require.NoError(t, err)
	manifest, err := resources.AsYaml()
	require.NoError(t, err)
	return manifest
}

func TestAKustomizeOverlayChangesOneParameterAndNothingElse(t *testing.T) {
	t.Parallel()
	base := render(t, "")
	manifest := kustomize(t, base, `
configMapGenerator:
  - {name: argocd-cmd-params-cm, namespace: argocd, behavior: merge, literals: [controller.status.processors=50]}`)

	// A chart that prints the overlay's output lets the harness read it.
	dir := t.TempDir()
	require.NoError(t, os.MkdirAll(filepath.Join(dir, "templates"), 0o755))
	for name, text := range map[string]string{
		"Chart.yaml": "{apiVersion: v2, name: overlay, version: 1.0.0}", "built": string(manifest), "templates/all.yaml": `{{ .Files.Get "built" }}`,
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	overlaid := render(t, "", harness.Chart(dir))

	assert.Equal(t, []string{`ConfigMap/argocd-cmd-params-cm data.controller.status.processors: <none> -> "50"`}, overlaid.Changes(base))
	controller := base.Pod(harness.Controller)
	assert.Equal(t, "ARGOCD_APPLICATION_CONTROLLER_STATUS_PROCESSORS", keysRead(controller.Spec, paramsConfigMap)["controller.status.processors"])
	assert.NotContains(t, strings.Join(controller.Args(), " "), "--status-processors")
}
