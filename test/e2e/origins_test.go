//go:build e2e

package e2e

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/released"
	"example.com/argo-cd-chart/test/live"
)

// rollBackOnFailure is each Helm's flag for that.
var rollBackOnFailure = map[string]string{"helm3": "--atomic", "helm4": "--rollback-on-failure"}

// releasedChart takes the chart of a commit from the history.
func releasedChart(t *testing.T, commit string) string {
	dir := filepath.Join(t.TempDir(), "argo-cd")
	require.NoError(t, released.Export(commit, dir))
	return dir
}

// installChart installs another chart as the test's release.
func installChart(env *live.Env, chart, values string) {
	other := *env
	other.Chart = chart
	other.Install(values)
}

// underEachHelm runs a test once for each, with a namespace of its own.
func underEachHelm(t *testing.T, test func(t *testing.T, env *live.Env)) {
	for _, helm := range []string{"helm3", "helm4"} {
		t.Run(helm, func(t *testing.T) {
			env := live.New(t)
			env.HelmBinary = helm
			test(t, env)
		})
	}
}

// fromEachRelease runs a test with each earlier release of the chart, under each Helm.
func fromEachRelease(t *testing.T, test func(t *testing.T, env *live.Env, chart string)) {
	for _, origin := range [][2]string{{"2.0.0", released.V2}, {"1.1.0", released.V11}, {"1.0.0", released.V1}} {
		t.Run(origin[0], func(t *testing.T) {
			chart := releasedChart(t, origin[1])
			underEachHelm(t, func(t *testing.T, env *live.Env) { test(t, env, chart) })
		})
	}
}
