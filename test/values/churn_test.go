package values_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v3/pkg/chartutil"

	"example.com/argo-cd-chart/test/harness"
)

// again changes the text but not the values, so that the harness does not answer from its cache.
func again(values string) string { return values + "\n# again\n" }

func TestTheAdminPasswordLogsNobodyOut(t *testing.T) {
	t.Parallel()
	const values = `configs: {secret: {argocdServerAdminPassword: $2a$10$abcdefghijklmnopqrstuv}}`
	release := harness.Render(t, values)
	assert.Equal(t, release.Manifest(), harness.Render(t, again(values), harness.Upgrade()).Manifest())
	// Two renders may fall in one second, so equal output does not rule out the clock.
	assert.Equal(t, "1970-01-01T00:00:00Z", release.Secret("argocd-secret")["admin.passwordMtime"])
}

func TestANewChartVersionRestartsNothing(t *testing.T) {
	t.Parallel()
	for _, values := range []string{`commitServer: {enabled: true}`, `redis-ha: {enabled: true}`} {
		next := harness.Render(t, values, harness.ChartVersion("9.9.9"))
		assert.NotEmpty(t, next.Changes(harness.Render(t, values)))
		assert.Empty(t, next.Restarts(harness.Render(t, values)))
	}
}

func TestASettingRestartsOnlyItsReaders(t *testing.T) {
	t.Parallel()
	for values, restarted := range map[string][]harness.Component{
		`configs: {params: {server.insecure: true}}`:    {harness.Server},
		`configs: {cm: {timeout.reconciliation: 300s}}`: {harness.Controller, harness.RepoServer},
		`configs: {cm: {ui.bannercontent: Hello}, rbac: {policy.default: "role:readonly"}, repositories: {git: {url: "https://git"}}}`: nil,
	} {
		assert.Equal(t, restarted, harness.Render(t, values).Restarts(harness.Render(t, "")), values)
	}
}

// The harness holds every name to being valid and distinct.
func TestTheLongestReleaseNameWorks(t *testing.T) {
	t.Parallel()
	name := strings.Repeat("r", 53)
	everything := onEveryComponent(`{metrics: {enabled: true}, pdb: {enabled: true, minAvailable: 1}}`)
	for _, values := range []string{
		`{server: {ingress: {enabled: true, controller: aws}}, redis: {exporter: {enabled: true}}}`,
		`redis-ha: {enabled: true}`,
	} {
		long := harness.Render(t, everything, withCommitServer, harness.Values(values), harness.ReleaseName(name))
		short := harness.Render(t, everything, withCommitServer, harness.Values(values))
		assert.Len(t, long.Objects(), len(short.Objects()))
	}
}

func TestLongNamesThatAreDistinctAreOnlyCut(t *testing.T) {
	t.Parallel()
	name := strings.Repeat("r", 40)
	release := harness.Render(t, "", harness.ReleaseName(name))
	assert.Equal(t, name+"-argocd-appl", release.Pod(harness.Controller).Workload.GetName())
	assert.Equal(t, name+"-argocd-applicationset", release.Pod(harness.ApplicationSet).Workload.GetName())
	assert.Equal(t, name+"-argocd-server", release.Pod(harness.Server).Workload.GetName())
}

func TestAParentMadeByHelmCreateRenders(t *testing.T) {
	t.Parallel()
	parent, err := chartutil.Create("argo-cd", t.TempDir())
	require.NoError(t, err)
	// The scaffold's own test pod breaks an invariant.
	require.NoError(t, os.RemoveAll(filepath.Join(parent, "templates", "tests")))
	require.NoError(t, os.CopyFS(filepath.Join(parent, "charts", "argo-cd"), os.DirFS(harness.ChartDir())))

	release := harness.Render(t, `argo-cd: {strict: true, crds: {install: false}}`, harness.Chart(parent))
	alone := harness.Render(t, "")
	for _, component := range alone.Components() {
		assert.Equal(t, alone.Pod(component).Workload, release.Pod(component).Workload)
	}
}
