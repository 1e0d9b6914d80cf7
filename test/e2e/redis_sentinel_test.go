//go:build e2e && faults

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/live"
)

func TestSentinelsGainAndLoseAPassword(t *testing.T) {
	env := live.New(t)
	env.Install(smallRedisHA)
	env.Kubectl("create", "secret", "generic", "sentinels", "--from-literal=sentinel-password="+awkwardPassword)
	withoutPassword := func(ordinal int) string {
		return env.Exec(redisHAPod(env, ordinal), "redis-cli", "-p", "26379", "ping")
	}

	makePrimary(t, env, redisHAPod(env, 1))
	env.Install(smallRedisHA, "--set=redis-ha.sentinel.auth=true,redis-ha.sentinel.existingSecret=sentinels")
	primary := waitForOnePrimary(env)
	for ordinal := range 3 {
		assert.Contains(t, withoutPassword(ordinal), "NOAUTH")
	}
	t.Run("the primary still hands over", func(t *testing.T) {
		env := env.For(t)
		waitUntilSentinelsSeeAll(env)
		writer := startRedisWriter(t, env, redisHandOverLimit)
		env.Kubectl("delete", "pod", primary)
		assert.NotEqual(t, primary, waitForOnePrimary(env))
		writer.waitForWrites(env)
	})

	rollBackTo(env, 1)
	waitForOnePrimary(env)
	assertHAProxyTakesWrites(env)
	assert.Equal(t, "PONG", withoutPassword(0))
}
