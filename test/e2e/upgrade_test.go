//go:build e2e

package e2e

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/internal/released"
	"example.com/argo-cd-chart/test/live"
)

func releasedChart(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "argo-cd")
	require.NoError(t, released.Export(released.V1, dir))
	return dir
}

// installChart installs another chart as the test's release.
func installChart(env *live.Env, chart, values string) {
	other := *env
	other.Chart = chart
	other.Install(values)
}

func TestReleasedChartUpgradesAndRollsBack(t *testing.T) {
	for _, run := range []struct{ name, helm, values, redis string }{
		{"default", "helm3", "", singleRedisPods},
		{"dynamic", "helm4", "controller: {dynamicClusterDistribution: true, replicas: 2}" + withoutOptionalComponents, singleRedisPods},
		{"HA", "helm3", withRedisHA + "server: {replicas: 2}" + withoutOptionalComponents, redisHAPods},
	} {
		t.Run(run.name, func(t *testing.T) {
			env := live.New(t)
			env.HelmBinary = run.helm
			installChart(env, releasedChart(t), run.values)
			state := recordUserState(t, env, changeAdminPassword(t, env))
			state.redisPods = run.redis
			state.addRepository()

			env.Install(run.values)
			state.assertIntact("the upgrade")
			rollBackTo(env, 1)
			state.assertIntact("the rollback")
		})
	}
}

// The server stores its own keys in argocd-secret, beside those that come and go with the values.
func TestUpgradeRollbackAndUninstallKeepUsersState(t *testing.T) {
	const withEntry = withoutOptionalComponents + "configs: {secret: {githubSecret: hook}}"
	for _, helm := range []string{"helm3", "helm4"} {
		t.Run(helm, func(t *testing.T) {
			env := live.New(t)
			env.HelmBinary = helm
			env.Install(withoutOptionalComponents)
			state := recordUserState(t, env, env.AdminPassword())
			expect := watchSecret(t, env)

			env.Install(withEntry)
			expect("hook", "adding an entry")
			env.Install(withoutOptionalComponents)
			expect("", "removing it")
			state.assertIntact("removing it")
			rollBackTo(env, 2)
			expect("hook", "rolling back to the entry")
			env.Kubectl("patch", "secret", "argocd-secret", `--patch={"stringData": {"since": "the last upgrade"}}`)
			expect = watchSecret(t, env)
			rollBackTo(env, 1)
			expect("", "rolling back to before it")
			state.assertIntact("rolling back to before it")

			env.Install(withoutOptionalComponents + "configs: {secret: {keep: true}}")
			state.assertOutlivesUninstall()
			env.Install(withoutOptionalComponents)
			expect("", "installing again")
			state.assertIntact("installing again")
			assert.Empty(t, env.Kubectl("get", "jobs,roles,serviceaccounts", "--selector=app.kubernetes.io/component=secret-backup", "--output=name"))
		})
	}
}
