//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"helm.sh/helm/v3/pkg/chartutil"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/dev/chartimages"
	"example.com/argo-cd-chart/test/live"
)

// previousChart is the community chart 10: the one that the variable names, as it is, or else a copy of 10.1.1.
func previousChart(t *testing.T, variable string) string {
	if path := os.Getenv(variable); path != "" {
		return path
	}
	return communityChart(t, "10.1.1", "")
}

// installCommunity makes the test's release, argocd, with communityChart.
func installCommunity(t *testing.T, env *live.Env, version, argoCDTag, values string) {
	t.Helper()
	env.Release = "argocd"
	installChart(env, communityChart(t, version, argoCDTag), values)
}

// communityChart copies that version of the community chart from the folder E2E_COMMUNITY_CHARTS. The copy runs this
// chart's images, with Argo CD at the tag if one is given, and its pods start and stop sooner. Only its defaults are
// changed, so that a release's own values stay those of a user.
func communityChart(t *testing.T, version, argoCDTag string) string {
	t.Helper()
	folder := os.Getenv("E2E_COMMUNITY_CHARTS")
	require.NotEmpty(t, folder, "set E2E_COMMUNITY_CHARTS to the absolute path of a folder that holds the community chart in %s/", version)
	chart := filepath.Join(t.TempDir(), "argo-cd")
	require.NoError(t, os.CopyFS(chart, os.DirFS(filepath.Join(folder, version))))

	images, err := chartimages.Defaults()
	require.NoError(t, err)
	if argoCDTag == "" {
		_, argoCDTag, _ = strings.Cut(images.ArgoCD, ":")
	}
	image := func(name string) string {
		repository, tag, _ := strings.Cut(name, ":")
		return fmt.Sprintf("image: {repository: %q, tag: %q}", repository, tag)
	}
	overlayFile(t, filepath.Join(chart, "Chart.yaml"), "appVersion: "+argoCDTag)
	overlayFile(t, filepath.Join(chart, "values.yaml"), fmt.Sprintf(`
controller: {readinessProbe: &soon {initialDelaySeconds: 1, periodSeconds: 2}}
server: {readinessProbe: *soon}
repoServer: {readinessProbe: *soon}
dex: {%s}
redis: {%s, extraArgs: [--protected-mode, "no"]} # as the official image has it built in
redis-ha:
  %s
  haproxy: {%s}
  # These probes start a process, so they must not be frequent.
  splitBrainDetection: {readinessProbe: &once {initialDelaySeconds: 1, periodSeconds: 10, successThreshold: 1}}
  sentinel: &probes {readinessProbe: *once, startupProbe: {initialDelaySeconds: 1, periodSeconds: 3, failureThreshold: 30}}
  redis: {<<: *probes, terminationGracePeriodSeconds: 10, config: {protected-mode: "no"}}`, image(images.Dex), image(images.Redis), image(images.RedisHA), image(images.HAProxy)))
	return chart
}

// overlayFile merges YAML text into a YAML file.
func overlayFile(t *testing.T, path, overlay string) {
	t.Helper()
	base, err := chartutil.ReadValuesFile(path)
	require.NoError(t, err)
	changes, err := chartutil.ReadValues([]byte(overlay))
	require.NoError(t, err)
	text, err := yaml.Marshal(chartutil.MergeTables(changes, base))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, text, 0o644))
}
