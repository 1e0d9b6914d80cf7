//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/released"
	"example.com/argo-cd-chart/test/live"
)

func TestSentinelsGainAndLoseAPassword(t *testing.T) {
	t.Run("Redis's", func(t *testing.T) { sentinelsGainAndLoseAPassword(t) })
	t.Run("their own", func(t *testing.T) {
		sentinelsGainAndLoseAPassword(t, "--set=redis-ha.sentinel.existingSecret=sentinels")
	})
}

func sentinelsGainAndLoseAPassword(t *testing.T, flags ...string) {
	env := live.New(t)
	installChart(env, releasedChart(t, released.V11), smallRedisHA)
	env.Kubectl("create", "secret", "generic", "sentinels", "--from-literal=sentinel-password="+awkwardPassword)
	withoutPassword := func(ordinal int) string {
		return env.Exec(redisHAPod(env, ordinal), "redis-cli", "-p", "26379", "ping")
	}
	require.Equal(t, "PONG", withoutPassword(0))
	makePrimary(t, env, redisHAPod(env, 1))
	require.Equal(t, "OK", mustRedisCLI(t, env, redisHAPod(env, 1), "set", "kept", "yes"))

	t.Run("no primary is lost on the way", func(t *testing.T) {
		env := env.For(t)
		waitUntilSentinelsSeeAll(env)
		writer := startRedisWriter(t, env, redisHandOverGoal)
		env.Install(smallRedisHA, flags...)
		assert.Equal(t, "yes", mustRedisCLI(t, env, waitForOnePrimary(env), "get", "kept"))
		writer.waitForWrites(env)
		for ordinal := range 3 {
			assert.Contains(t, withoutPassword(ordinal), "NOAUTH")
			assert.NotContains(t, env.Kubectl("logs", redisHAPod(env, ordinal), "--container=sentinel"), "+odown", "the Sentinels found the primary gone")
		}
	})
	t.Run("the primary still hands over", func(t *testing.T) {
		env := env.For(t)
		primary := waitForOnePrimary(env)
		waitUntilSentinelsSeeAll(env)
		writer := startRedisWriter(t, env, redisHandOverGoal)
		env.ReplacePods(primary)
		assert.NotEqual(t, primary, waitForOnePrimary(env))
		writer.waitForWrites(env)
	})

	rollBackTo(env, 1)
	waitForOnePrimary(env)
	assertHAProxyTakesWrites(env)
	assert.Equal(t, "PONG", withoutPassword(0))
}
