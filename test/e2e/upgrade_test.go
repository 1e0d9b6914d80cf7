//go:build e2e

package e2e

import (
	"testing"

	"example.com/argo-cd-chart/dev/released"
	"example.com/argo-cd-chart/test/live"
)

func TestReleasedChartUpgradesAndRollsBack(t *testing.T) {
	for _, run := range []struct{ name, helm, values, redis string }{
		{"default", "helm3", "", singleRedisPods},
		{"dynamic", "helm4", "controller: {dynamicClusterDistribution: true, replicas: 2}" + withoutOptionalComponents, singleRedisPods},
		{"HA", "helm3", withRedisHA + "server: {replicas: 2}" + withoutOptionalComponents, redisHAPods},
	} {
		t.Run(run.name, func(t *testing.T) {
			env := live.New(t)
			env.HelmBinary = run.helm
			installChart(env, releasedChart(t, released.V1), run.values)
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
