package chart_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
)

const (
	redisTLS         = `redis: {tls: {enabled: true, secretName: certs}}`
	redisCertificate = " --tls-cert-file /etc/redis-tls/tls.crt --tls-key-file /etc/redis-tls/tls.key --tls-auth-clients no"
)

func renderWithRedisTLS(t *testing.T, values ...string) *harness.Release {
	t.Helper()
	return render(t, "", harness.Values(redisTLS), harness.Values(values...), harness.Existing("Secret/certs", "Secret/argocd-redis"))
}

func TestOnlyRedisGetsThePrivateKeyAndItsClientsVerify(t *testing.T) {
	t.Parallel()
	const (
		keys      = `redis: {tls: {certFile: cert.pem, keyFile: key.pem, caCertFile: root.pem}}`
		authority = `{secretName: certs, items: [{key: root.pem, path: ca.crt}]}`
		all       = `{secretName: certs, items: [{key: cert.pem, path: tls.crt}, {key: key.pem, path: tls.key}, {key: root.pem, path: ca.crt}]}`
	)
	for _, c := range []struct {
		values, host string
		secrets      map[harness.Component]string
	}{
		{`redisSecretInit: {enabled: false}`, "argocd-redis", map[harness.Component]string{harness.Redis: all}},
		{redisHA + "\n" + noRedisOfOurs, "argocd-redis-ha-haproxy", map[harness.Component]string{harness.RedisHA: all, harness.HAProxy: authority}},
		{`configs: {params: {redis.server: "argocd-redis.argocd.svc:6379"}}`, "argocd-redis.argocd.svc", map[harness.Component]string{harness.Redis: all}},
	} {
		release := renderWithRedisTLS(t, keys, c.values)
		assert.Empty(t, release.Warnings())
		assert.Contains(t, release.Notes(), "Secret certs must have the DNS name "+c.host+".\n")
		for server, secret := range c.secrets {
			pod := release.Pod(server)
			assertYAML(t, secret, pod.Volume(pod.Mount("/etc/redis-tls").Name).Secret, server)
		}
		for _, client := range redisClients {
			pod := release.Pod(client)
			assert.Equal(t, c.host+":6379", pod.Env("REDIS_SERVER"))
			assert.Equal(t, []string{"--redis-use-tls", "--redis-ca-certificate=/app/config/redis/tls/ca.crt"}, redisFlagsOf(pod))
			assertYAML(t, authority, pod.Volume(pod.Mount("/app/config/redis/tls").Name).Secret, client)
		}
	}
}

func redisFlagsOf(pod *harness.Pod) []string {
	return slices.DeleteFunc(pod.Args(), func(arg string) bool { return !strings.HasPrefix(arg, "--redis-") })
}

func TestTheSingleRedisServesOnlyTLS(t *testing.T) {
	t.Parallel()
	pod := renderWithRedisTLS(t, `redis: {containerPorts: {redis: 7000}, readinessProbe: {enabled: true}, livenessProbe: {enabled: true}, exporter: {enabled: true}}`).Pod(harness.Redis)
	assert.Equal(t, "--port 0 --tls-port 7000"+redisCertificate+" --save  --appendonly no --requirepass $(REDIS_PASSWORD)", strings.Join(pod.Main().Args, " "))
	for _, probe := range []*corev1.Probe{pod.Main().ReadinessProbe, pod.Main().LivenessProbe} {
		assert.Contains(t, probe.Exec.Command[2], "redis-cli -p 7000 --tls --insecure ping")
	}
	assert.Subset(t, pod.Environment("metrics"), map[string]string{"REDIS_ADDR": "rediss://localhost:7000", "REDIS_EXPORTER_SKIP_TLS_VERIFICATION": "true"})
}

func TestEveryPartOfRedisHAUsesTLS(t *testing.T) {
	t.Parallel()
	for key, file := range map[string]string{"ca.crt": "/etc/redis-tls/ca.crt", `""`: "/etc/ssl/certs/ca-certificates.crt"} {
		release := renderWithRedisTLS(t, `redis-ha: {enabled: true, exporter: {enabled: true}}`, `redis: {tls: {caCertFile: `+key+`}}`)
		pod := release.Pod(harness.RedisHA)
		shared := redisCertificate + " --tls-replication yes --tls-ca-cert-file " + file
		assert.Equal(t, "/state/redis.conf --port 0 --tls-port 6379"+shared, strings.Join(pod.Main().Args, " "))
		assert.Equal(t, "/state/sentinel.conf --port 0 --tls-port 26379"+shared+" --sentinel", strings.Join(pod.Container("sentinel").Args, " "))
		for _, name := range []string{"config-init", "redis", "sentinel"} {
			assertHolds(t, `[{name: redis-tls, mountPath: /etc/redis-tls}]`, pod.Container(name).VolumeMounts, name)
		}
		for _, name := range []string{"config-init", "redis"} {
			assert.Equal(t, file, pod.Environment(name)["TLS_CA_FILE"], name)
		}
		for _, name := range []string{"redis", "sentinel"} {
			assert.Contains(t, pod.Container(name).LivenessProbe.Exec.Command[2], " --tls ", name)
		}
		assert.Equal(t, "rediss://localhost:6379", pod.Environment("redis-exporter")["REDIS_ADDR"])
		assert.Contains(t, release.ConfigMap("argocd-redis-ha-haproxy")["haproxy.cfg"], "default-server check-ssl verify required ca-file "+file+"\n")
	}
}

// In mid-rollout, pods with and without TLS read the same ConfigMap.
func TestRedisHAScriptsServePodsWithAndWithoutTLS(t *testing.T) {
	t.Parallel()
	files := renderWithRedisTLS(t, redisHA).ConfigMap("argocd-redis-ha-config")
	assert.Equal(t, render(t, redisHA).ConfigMap("argocd-redis-ha-config"), files)
	assert.Contains(t, files["ready.sh"], "redis-cli ")
	for name, text := range files {
		assert.Equal(t, strings.Count(text, "redis-cli "), strings.Count(text, "redis-cli $~{TLS_CA_FILE:+--tls "), "a call in %s lacks TLS", name)
	}
}

func TestRedisTLSWithTheSystemsAuthorities(t *testing.T) {
	t.Parallel()
	release := renderWithRedisTLS(t, redisHA, `redis: {tls: {caCertFile: ""}}`)
	assert.Empty(t, release.Warnings())
	assertYAML(t, `[{key: tls.crt, path: tls.crt}, {key: tls.key, path: tls.key}]`, release.Pod(harness.RedisHA).Volume("redis-tls").Secret.Items)
	for _, client := range redisClients {
		assert.Equal(t, []string{"--redis-use-tls"}, redisFlagsOf(release.Pod(client)))
	}
	for _, component := range append([]harness.Component{harness.HAProxy}, redisClients...) {
		assert.False(t, slices.ContainsFunc(release.Pod(component).Spec.Volumes, func(v corev1.Volume) bool { return v.Name == "redis-tls" }), component)
	}
}

func TestRedisTLSRestartsOnlyRedisAndItsClients(t *testing.T) {
	t.Parallel()
	assert.ElementsMatch(t, append([]harness.Component{harness.Redis}, redisClients...), renderWithRedisTLS(t).Restarts(render(t, "")))
}

func TestRedisTLSThatCannotWorkIsRefused(t *testing.T) {
	t.Parallel()
	assertRefuses(t, `redis: {tls: {enabled: true}}`, "redis.tls.secretName is required")
	assertRefuses(t, redisTLS+"\nredis-ha: {enabled: true, haproxy: {enabled: false}}", "redis.tls.enabled needs HAProxy", "redis-ha.haproxy.enabled")
}

func TestTheTLSOfTheReleasesRedisDoesNotReachAnExternalOne(t *testing.T) {
	t.Parallel()
	assert.Empty(t, redisFlagsOf(renderWithRedisTLS(t, noRedisOfOurs, `externalRedis: {host: cache}`).Pod(harness.Server)))
}
