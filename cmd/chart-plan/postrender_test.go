package main

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/internal/render"
)

func TestUnderHelm4ThePostRendererIsAPlugin(t *testing.T) {
	plugins := t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(plugins, "rename"), fstest.MapFS{"plugin.yaml": {Data: []byte(
		"{apiVersion: v1, type: postrenderer/v1, name: rename, version: 1.0.0, runtime: subprocess, runtimeConfig: {platformCommand: [{command: sed}]}}")}}))
	t.Setenv("HELM_PLUGINS", plugins)

	output, code := chartPlan(t, "--from", file(t, installed(t, render.Request{Helm4: true})), "--helm=4",
		"--post-renderer", "rename", "--post-renderer-args", "s/argocd-dex-server/other/")
	assert.Contains(t, output, "Deployment/argocd-dex-server, with its pods")
	assert.Equal(t, exitHarmful, code)
}
