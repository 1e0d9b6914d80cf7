package chart_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

const (
	redisHA       = `redis-ha: {enabled: true}`
	noRedisOfOurs = `redis: {enabled: false}`
)

var redisClients = []harness.Component{harness.Controller, harness.Server, harness.RepoServer}

func TestEachRedisModeWithEachSourceOfThePassword(t *testing.T) {
	t.Parallel()
	const (
		sentinelOnly = `redis-ha: {enabled: true, haproxy: {enabled: false}}`
		external     = "externalRedis: {host: cache.example.com}\n" + noRedisOfOurs
		generated    = "<Secret/argocd-redis auth>"
		sentinels    = "argocd-redis-ha-announce-0:26379,argocd-redis-ha-announce-1:26379,argocd-redis-ha-announce-2:26379"
	)
	modes := map[string]struct {
		values, server, sentinels string
		servers                   []harness.Component
	}{
		"single":   {"", "argocd-redis:6379", "", []harness.Component{harness.Redis}},
		"haproxy":  {redisHA, "argocd-redis-ha-haproxy:6379", "", []harness.Component{harness.RedisHA, harness.HAProxy}},
		"sentinel": {sentinelOnly, "", sentinels, []harness.Component{harness.RedisHA}},
		"external": {external, "cache.example.com:6379", "", nil},
	}
	for _, c := range []struct {
		mode, source, values, password, warning string
	}{
		{"single", "generated", "", generated, ""},
		{"single", "existing", `redisSecretInit: {enabled: false}`, generated, ""},
		{"single", "existing", `{redisSecretInit: {enabled: false}, redis: {existingSecret: cache-login}}`, "<Secret/cache-login auth>", ""},
		{"single", "generated", `redis: {existingSecret: cache-login}`, generated, "redis.existingSecret is ignored"},
		{"haproxy", "generated", `redis: {existingSecret: cache-login}`, generated, "redis.existingSecret is ignored"},
		{"external", "none", `redis: {existingSecret: cache-login}`, "", "redis.existingSecret is ignored"},
		{"single", "generated", `externalRedis: {password: given}`, generated, "externalRedis.password is ignored"},
		{"haproxy", "generated", "", generated, ""},
		{"haproxy", "existing", `redis-ha: {existingSecret: cache-login}`, "<Secret/cache-login auth>", ""},
		{"haproxy", "existing", `redisSecretInit: {enabled: false}`, generated, ""},
		{"haproxy", "generated", `externalRedis: {host: cache, password: given}`, generated, "externalRedis.password is ignored"},
		{"haproxy", "none", `redis-ha: {auth: false}`, "", ""},
		{"sentinel", "generated", "", generated, ""},
		{"sentinel", "existing", `redis-ha: {existingSecret: cache-login}`, "<Secret/cache-login auth>", ""},
		{"sentinel", "generated", `externalRedis: {password: given}`, generated, "externalRedis.password is ignored"},
		{"sentinel", "none", `redis-ha: {auth: false}`, "", ""},
		{"external", "existing", `externalRedis: {existingSecret: cache-login}`, "<Secret/cache-login redis-password>", ""},
		{"external", "given", `externalRedis: {password: "a: \"b\"\n{{ c"}`, "a: \"b\"\n{{ c", ""},
		{"external", "none", "", "", ""},
	} {
		t.Run(c.mode+" "+c.source, func(t *testing.T) {
			t.Parallel()
			mode := modes[c.mode]
			options := []harness.Option{harness.Values(mode.values)}
			if c.source == "existing" {
				options = append(options, harness.Existing("Secret/cache-login", "Secret/argocd-redis"))
			}
			release := render(t, c.values, options...)

			for _, client := range redisClients {
				pod := release.Pod(client)
				assert.Equal(t, mode.server, pod.Env("REDIS_SERVER"), client)
				assert.Equal(t, mode.sentinels, pod.Env("REDIS_SENTINEL_HOSTS"), client)
				assert.Equal(t, mode.sentinels != "", slices.Contains(pod.Args(), "--sentinelmaster=argocd"), client)
				if c.source == "none" {
					assertHolds(t, `[{name: REDIS_PASSWORD, valueFrom: {secretKeyRef: {optional: true}}}]`, pod.Main().Env, client)
				} else {
					assert.Equal(t, c.password, pod.Env("REDIS_PASSWORD"), client)
					assertHolds(t, `[{name: REDIS_PASSWORD, valueFrom: {secretKeyRef: {optional: false}}}]`, pod.Main().Env, client, "must wait for it")
				}
			}

			generators := 0
			for _, server := range []harness.Component{harness.Redis, harness.RedisHA, harness.HAProxy} {
				if assert.Equal(t, slices.Contains(mode.servers, server), slices.Contains(release.Components(), server), server) && slices.Contains(mode.servers, server) {
					pod := release.Pod(server)
					assert.Equal(t, c.password, pod.Env("REDIS_PASSWORD"), server)
					generates := slices.ContainsFunc(pod.Spec.InitContainers, func(c corev1.Container) bool { return c.Name == "secret-init" })
					assert.Equal(t, generates, len(rulesOf(release, server, inOwnNamespace)) > 0, "only secret-init needs a permission")
					if generates {
						generators++
					}
				}
			}
			assert.Equal(t, c.source == "generated", generators == 1)
			assert.Equal(t, c.source == "given", release.Has("Secret", "argocd-redis"))
			if c.warning == "" {
				assert.Empty(t, release.Warnings())
			} else {
				said.Mentions(t, release.Warnings(), c.warning)
			}
		})
	}
}

func TestRedisListensWhereItsServiceProbesAndExporterLook(t *testing.T) {
	t.Parallel()
	release := render(t, `
global: {env: [{name: RELEASE, value: "{{ .Release.Name }}"}, {name: LEVEL, value: global}]}
redisSecretInit: {enabled: false}
redis:
  containerPorts: {redis: 7000, metrics: 7001}
  readinessProbe: {enabled: true}
  livenessProbe: {enabled: true}
  metrics: {enabled: true}
  exporter: {enabled: true, env: {LEVEL: {value: 1}}, readinessProbe: {enabled: true}}`, harness.Existing("Secret/argocd-redis"))
	pod := release.Pod(harness.Redis)
	assert.Equal(t, []string{"--port", "7000", "--save", "", "--appendonly", "no", "--requirepass", "$(REDIS_PASSWORD)"}, pod.Main().Args)
	assert.Contains(t, pod.Main().ReadinessProbe.Exec.Command[2], "redis-cli -p 7000 ping | grep -qE '^(PONG)'")
	assert.Contains(t, pod.Main().LivenessProbe.Exec.Command[2], "redis-cli -p 7000 ping | grep -qE '^(PONG|LOADING)'")
	assert.Equal(t, map[string]string{
		"REDIS_ADDR": "redis://localhost:7000", "REDIS_EXPORTER_DISABLE_SCRAPE_ENDPOINT": "true", "REDIS_EXPORTER_WEB_LISTEN_ADDRESS": "0.0.0.0:7001",
		"REDIS_PASSWORD": "<Secret/argocd-redis auth>", "RELEASE": "argocd", "LEVEL": "1",
	}, pod.Environment("metrics"))
	assertHolds(t, `{readinessProbe: {httpGet: {path: /metrics, port: 7001}}, livenessProbe: null}`, pod.Container("metrics"))
	assertHolds(t, `[{from: [{namespaceSelector: {}}], ports: [{port: 7001}]}]`, fieldOf(release.Object("NetworkPolicy", "argocd-redis"), "spec.ingress"))
}

// Redis splits an argument that holds both the flag and its value at every space.
func TestThePasswordIsAnArgumentOfItsOwn(t *testing.T) {
	t.Parallel()
	assert.Equal(t, []string{"--save", "", "--appendonly", "no", "--requirepass", "$(REDIS_PASSWORD)"}, render(t, "").Pod(harness.Redis).Main().Args)
}

func TestExternalRedisThroughSentinelsWithTLS(t *testing.T) {
	t.Parallel()
	release := render(t, `
externalRedis:
  sentinel: {hosts: ["a.example.com:26379", "b.example.com:26379"], master: cache}
  existingSecret: login
  existingSecretUsernameKey: user
  existingSecretPasswordKey: pass
  tls: {enabled: true, existingSecret: certs, caKey: root.pem, certKey: me.pem, keyKey: me.key}`,
		harness.Values(noRedisOfOurs), harness.Existing("Secret/login", "Secret/certs"))
	assert.Empty(t, release.Warnings())
	for _, client := range redisClients {
		pod := release.Pod(client)
		assert.Subset(t, pod.Environment(pod.Main().Name), map[string]string{
			"REDIS_SENTINEL_HOSTS": "a.example.com:26379,b.example.com:26379", "REDIS_SENTINEL_MASTER": "cache",
			"REDIS_USERNAME": "<Secret/login user>", "REDIS_PASSWORD": "<Secret/login pass>",
			"REDIS_SENTINEL_PASSWORD": "<Secret/login redis-sentinel-password>",
		})
		assert.Subset(t, pod.Args(), []string{
			"--sentinel=a.example.com:26379", "--sentinel=b.example.com:26379", "--sentinelmaster=cache", "--redis-use-tls",
			"--redis-ca-certificate=/app/config/redis/tls/ca.crt",
			"--redis-client-certificate=/app/config/redis/tls/tls.crt", "--redis-client-key=/app/config/redis/tls/tls.key",
		})
		assertYAML(t, `{secretName: certs, items: [{key: root.pem, path: ca.crt}, {key: me.pem, path: tls.crt}, {key: me.key, path: tls.key}]}`,
			pod.Volume(pod.Mount("/app/config/redis/tls").Name).Secret)
	}
}

func TestGivenRedisCredentialsRestartTheClients(t *testing.T) {
	t.Parallel()
	external := harness.Values(noRedisOfOurs, `externalRedis: {host: "fd00::1", username: argocd, secretAnnotations: {a: b}, tls: {enabled: true}}`)
	before := render(t, `externalRedis: {password: 1234567}`, external)
	assert.Equal(t, map[string]string{"redis-username": "argocd", "redis-password": "1234567"}, before.Secret("argocd-redis"))
	assert.Equal(t, map[string]string{"a": "b"}, before.Object("Secret", "argocd-redis").GetAnnotations())
	assert.Equal(t, "[fd00::1]:6379", before.Pod(harness.Server).Env("REDIS_SERVER"))
	assert.ElementsMatch(t, redisClients, render(t, `externalRedis: {password: other}`, external).Restarts(before))
}

func TestRedisSettingsThatCannotWorkAreRefused(t *testing.T) {
	t.Parallel()
	external := `{redis: {enabled: false}, externalRedis: {sentinel: {hosts: [no-port]}, tls: {enabled: true, certKey: tls.crt}}}`
	assertRefuses(t, external, "externalRedis.sentinel.hosts", "host:port")
	assertRefuses(t, external, "externalRedis.tls", "keyKey")

	ha := `redis-ha: {enabled: true, affinity: "a: [", redis: {masterGroupName: a b, config: {save: "1\nport 1"}}, haproxy: {timeout: {client: 1m30s}}}`
	for _, key := range []string{"affinity", "redis.masterGroupName", "redis.config.save", "haproxy.timeout.client"} {
		assertRefuses(t, ha, "redis-ha."+key)
	}
}
