package chart_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

func TestRedisHAClaimsCarryWhatTheValuesGiveAndNoMore(t *testing.T) {
	t.Parallel()
	release := render(t, `
strict: true
global: {additionalLabels: {team: platform}}
redis-ha:
  enabled: true
  persistentVolume: {enabled: true, labels: {backup: false}, annotations: {tier: 1}, accessModes: [ReadWriteOncePod]}`)
	assertYAML(t, `
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, labels: {backup: "false"}, annotations: {tier: "1"}}
  spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 10Gi}}}`,
		fieldOf(release.Pod(harness.RedisHA).Workload, "spec.volumeClaimTemplates"))
}

func TestHAProxyListensOnIPv6UnlessThatIsOff(t *testing.T) {
	t.Parallel()
	for values, want := range map[string][]string{
		"": {"bind [::]:6379 v4v6", "bind [::]:8888 v4v6", "bind [::]:9101 v4v6"},
		`redis-ha: {haproxy: {IPv6: {enabled: false}}}`: {"bind 0.0.0.0:6379", "bind 0.0.0.0:8888", "bind 0.0.0.0:9101"},
	} {
		config := render(t, values, harness.Values(redisHA, "strict: true")).ConfigMap("argocd-redis-ha-haproxy")["haproxy.cfg"]
		assert.Equal(t, want, regexp.MustCompile(`bind .*`).FindAllString(config, -1), values)
	}
}

// Redis exits if it is told to rename a command twice.
func TestRedisHADisablesEachCommandOnce(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		values  string
		renamed []string
		warning string
	}{
		{`{}`, []string{`FLUSHDB ""`, `FLUSHALL ""`}, ""},
		{`{redis: {disableCommands: []}}`, nil, ""},
		{`{redis: {disableCommands: null}}`, nil, ""},
		{`{redis: {disableCommands: [keys, KEYS]}}`, []string{`KEYS ""`}, ""},
		{`{redis: {config: {rename-command: flushdb wipe}}}`, []string{`FLUSHALL ""`, "flushdb wipe"}, ""},
		{`{redis: {config: {rename-command: ['"FLUSHDB" ""', FLUSHALL wipe]}}}`, []string{`"FLUSHDB" ""`, "FLUSHALL wipe"}, ""},
		{`{extraArgs: [--rename-command, FLUSHALL, ""]}`, []string{`FLUSHDB ""`}, ""},
		{`{redis: {disableCommands: [config, KEYS]}}`, []string{`KEYS ""`}, "redis-ha.redis.disableCommands has CONFIG"},
	} {
		release := render(t, "redis-ha: "+c.values, harness.Values(redisHA))
		var renamed []string
		config := release.ConfigMap("argocd-redis-ha-config")["redis.conf"]
		for _, match := range regexp.MustCompile(`rename-command (.*)`).FindAllStringSubmatch(config, -1) {
			renamed = append(renamed, match[1])
		}
		assert.ElementsMatch(t, c.renamed, renamed, c.values)
		if c.warning == "" {
			assert.Empty(t, release.Warnings(), c.values)
		} else {
			said.Mentions(t, release.Warnings(), c.warning)
		}
	}
	assertRefuses(t, `redis-ha: {enabled: true, redis: {disableCommands: ["FLUSHDB, FLUSHALL"]}}`, "redis-ha.redis.disableCommands", "one command")
}

func TestSentinelHasALifecycleOfItsOwn(t *testing.T) {
	t.Parallel()
	pod := render(t, `{strict: true, redis-ha: {enabled: true, sentinel: {lifecycle: {postStart: {exec: {command: [a]}}}}}}`).Pod(harness.RedisHA)
	assertYAML(t, `{postStart: {exec: {command: [a]}}}`, pod.Container("sentinel").Lifecycle)
	assert.Nil(t, pod.Main().Lifecycle.PostStart)
	assert.Nil(t, render(t, redisHA).Pod(harness.RedisHA).Container("sentinel").Lifecycle)
}

func TestRedisHAAdoptsParallelWithTheSamePods(t *testing.T) {
	t.Parallel()
	release := render(t, `redis-ha: {enabled: true, podManagementPolicy: Parallel}`)
	assert.Equal(t, "Parallel", fieldOf(release.Pod(harness.RedisHA).Workload, "spec.podManagementPolicy"))
	assert.Empty(t, release.Restarts(render(t, redisHA)))
}
