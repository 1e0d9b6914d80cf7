//go:build slow

package chart_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/dev/tools"
)

func TestTrivyFindsOnlyTheClusterRightsThatTheManualExplains(t *testing.T) {
	dir := t.TempDir()
	for _, scenario := range []string{"default", "ha-static"} {
		for _, object := range renderScenario(t, scenario).Objects() {
			text, err := yaml.Marshal(object)
			require.NoError(t, err)
			name := strings.Join([]string{scenario, object.GetKind(), object.GetName()}, " ")
			require.NoError(t, os.WriteFile(filepath.Join(dir, name+".yaml"), text, 0o644))
		}
	}
	text, err := tools.Output(exec.Command("trivy", "config", "--severity=HIGH,CRITICAL", "--format=json", "--quiet",
		"--skip-check-update", "--skip-version-check", "--disable-telemetry", "--cache-dir", t.TempDir(), dir))
	require.NoError(t, err)
	var report struct {
		Results []struct {
			Target            string
			Misconfigurations []struct{ ID, Message string }
		}
	}
	require.NoError(t, json.Unmarshal([]byte(text), &report))

	explained := []string{
		"default ClusterRole argocd-application-controller.yaml", "default ClusterRole argocd-server.yaml",
		"ha-static ClusterRole argocd-application-controller.yaml", "ha-static ClusterRole argocd-server.yaml",
	}
	var flagged []string
	for _, result := range report.Results {
		if slices.Contains(explained, result.Target) && len(result.Misconfigurations) > 0 {
			flagged = append(flagged, result.Target)
		} else {
			assert.Empty(t, result.Misconfigurations, result.Target)
		}
	}
	assert.ElementsMatch(t, explained, flagged, "a scan that misses these has checked nothing")
}
