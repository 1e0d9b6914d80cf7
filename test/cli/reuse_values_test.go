package cli_test

import (
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	action3 "helm.sh/helm/v3/pkg/action"
	loader3 "helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v3/pkg/chartutil"
	fake3 "helm.sh/helm/v3/pkg/kube/fake"
	storage3 "helm.sh/helm/v3/pkg/storage"
	driver3 "helm.sh/helm/v3/pkg/storage/driver"
	action4 "helm.sh/helm/v4/pkg/action"
	common4 "helm.sh/helm/v4/pkg/chart/common"
	loader4 "helm.sh/helm/v4/pkg/chart/loader"
	fake4 "helm.sh/helm/v4/pkg/kube/fake"
	release4 "helm.sh/helm/v4/pkg/release/v1"
	storage4 "helm.sh/helm/v4/pkg/storage"
	driver4 "helm.sh/helm/v4/pkg/storage/driver"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/manifest"
)

// A stored release has no subchart, but its defaults hold Helm's copy of `global` for the engine.
func TestReuseValuesKeepsTheValuesAndWarnsOfNothing(t *testing.T) {
	t.Parallel()
	const first = `{strict: true, crds: {install: false}, global: {domain: old.example.com, podLabels: {a: b}}, server: {replicas: 2}}`
	const second = `global: {domain: new.example.com}`
	for version, upgrade := range map[string]func(*testing.T, string, string) string{"helm3": reuseWithHelm3, "helm4": reuseWithHelm4} {
		want := manifest.Decode(t, strings.NewReader(harness.Render(t, second, sdks[version], harness.Values(first), harness.Upgrade()).Manifest()))
		got := manifest.Decode(t, strings.NewReader(upgrade(t, first, second)))
		require.Contains(t, got, "Deployment/argocd-server")
		for id, object := range got {
			assert.Equal(t, want[id], object, "%s under %s", id, version)
		}
	}
}

// reuseWithHelm3 installs into memory, upgrades with --reuse-values, and returns the manifest.
func reuseWithHelm3(t *testing.T, first, second string) string {
	config := &action3.Configuration{
		Releases: storage3.Init(driver3.NewMemory()), KubeClient: &fake3.PrintingKubeClient{Out: io.Discard},
		Capabilities: chartutil.DefaultCapabilities.Copy(), Log: t.Logf,
	}
	config.Capabilities.KubeVersion = chartutil.KubeVersion{Version: "v1.34.0", Major: "1", Minor: "34"}
	install, upgrade := action3.NewInstall(config), action3.NewUpgrade(config)
	install.ReleaseName, install.Namespace, upgrade.Namespace, upgrade.ReuseValues = "argocd", "argocd", "argocd", true

	chart, err := loader3.Load(harness.ChartDir())
	require.NoError(t, err)
	installed, err := install.Run(chart, valuesOf(t, first))
	require.NoError(t, err)
	require.NoError(t, config.Releases.Update(asStored(t, installed)))
	chart, err = loader3.Load(harness.ChartDir())
	require.NoError(t, err)
	upgraded, err := upgrade.Run("argocd", chart, valuesOf(t, second))
	require.NoError(t, err)
	return upgraded.Manifest
}

func reuseWithHelm4(t *testing.T, first, second string) string {
	config := action4.NewConfiguration()
	config.Releases, config.KubeClient = storage4.Init(driver4.NewMemory()), &fake4.PrintingKubeClient{Out: io.Discard}
	config.Capabilities = common4.DefaultCapabilities.Copy()
	config.Capabilities.KubeVersion = common4.KubeVersion{Version: "v1.34.0", Major: "1", Minor: "34"}
	install, upgrade := action4.NewInstall(config), action4.NewUpgrade(config)
	install.ReleaseName, install.Namespace, upgrade.Namespace, upgrade.ReuseValues = "argocd", "argocd", "argocd", true

	chart, err := loader4.Load(harness.ChartDir())
	require.NoError(t, err)
	installed, err := install.Run(chart, valuesOf(t, first))
	require.NoError(t, err)
	require.NoError(t, config.Releases.Update(asStored(t, installed.(*release4.Release))))
	chart, err = loader4.Load(harness.ChartDir())
	require.NoError(t, err)
	upgraded, err := upgrade.Run("argocd", chart, valuesOf(t, second))
	require.NoError(t, err)
	return upgraded.(*release4.Release).Manifest
}

// asStored drops what a Secret would not hold.
func asStored[Release any](t *testing.T, release *Release) (stored *Release) {
	text, err := json.Marshal(release)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &stored))
	return stored
}

func valuesOf(t *testing.T, text string) map[string]any {
	values, err := chartutil.ReadValues([]byte(text))
	require.NoError(t, err)
	return values
}
