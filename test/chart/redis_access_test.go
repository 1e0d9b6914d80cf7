package chart_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

func TestBothExportersAreOneImageWithoutScrape(t *testing.T) {
	t.Parallel()
	single := render(t, `redis: {exporter: {enabled: true}}`).Pod(harness.Redis).Container("metrics")
	ha := render(t, `redis-ha: {enabled: true, exporter: {enabled: true}}`).Pod(harness.RedisHA).Container("redis-exporter")
	assert.Equal(t, single.Image, ha.Image)
	const closed = `[{name: REDIS_EXPORTER_DISABLE_SCRAPE_ENDPOINT, value: "true"}]`
	assertHolds(t, closed, single.Env)
	assertHolds(t, closed, ha.Env)
}

func TestTheSentinelsAndTheirCallersReadOnePassword(t *testing.T) {
	t.Parallel()
	for sentinel, source := range map[string]string{
		`{auth: true}`:                                    `{name: argocd-redis, key: auth}`,
		`{auth: true, existingSecret: own}`:               `{name: own, key: sentinel-password}`,
		`{auth: true, existingSecret: own, authKey: key}`: `{name: own, key: key}`,
	} {
		release := render(t, `redis-ha: {enabled: true, haproxy: {enabled: false}, sentinel: `+sentinel+`}`, harness.Existing("Secret/own"))
		variable := func(name string) string {
			return fmt.Sprintf(`[{name: %s, valueFrom: {secretKeyRef: %s}}]`, name, source)
		}
		redis := release.Pod(harness.RedisHA)
		assertHolds(t, variable("SENTINEL_PASSWORD"), redis.Container("config-init").Env, sentinel)
		assertHolds(t, variable("SENTINEL_PASSWORD"), redis.Main().Env, sentinel)
		assertHolds(t, variable("REDISCLI_AUTH"), redis.Container("sentinel").Env, sentinel)
		for _, client := range redisClients {
			assertHolds(t, variable("REDIS_SENTINEL_PASSWORD"), release.Pod(client).Main().Env, client, sentinel)
		}
	}
	assertRefuses(t, `redis-ha: {enabled: true, auth: false, sentinel: {auth: true}}`, "redis-ha.sentinel.auth", "existingSecret")
}

func TestTheSentinelsHaveAPasswordWhereverRedisHasOne(t *testing.T) {
	t.Parallel()
	for values, password := range map[string]string{
		``:                                    "<Secret/argocd-redis auth>",
		`redis-ha: {auth: false}`:             "",
		`redis-ha: {sentinel: {auth: false}}`: "",
	} {
		assert.Equal(t, password, render(t, values, harness.Values(redisHA, "strict: true")).Pod(harness.RedisHA).Env("SENTINEL_PASSWORD"), values)
	}
}
