//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

const awkwardPassword = `--a b "c" 'd' \e $f %g #h é`

func assertWantsPassword(t *testing.T, env *live.Env, pod string, options ...string) {
	t.Helper()
	assert.Contains(t, env.Exec(pod, append(append([]string{"redis-cli"}, options...), "ping")...), "NOAUTH")
}

func TestRedisFromSingleToHAAndBack(t *testing.T) {
	env := live.New(t)
	password := func() string { return env.Kubectl("get", "secret", "argocd-redis", "--output=jsonpath={.data.auth}") }
	env.Install(withoutOptionalComponents)
	startRedisApp(env)
	generated := password()

	env.Install(withoutOptionalComponents + withRedisHA)
	primary := waitForOnePrimary(env)
	assertSyncsThroughRedis(t, env, primary)
	assertWantsPassword(t, env, primary)
	assert.Empty(t, env.Pods(singleRedisPods))
	metrics, err := env.Fetch(env.Pod(haproxyPods), 9101, "/metrics")
	require.NoError(t, err)
	assert.Contains(t, metrics, `haproxy_backend_active_servers{proxy="primary"} 1`)

	env.Install(withoutOptionalComponents)
	assertSyncsThroughRedis(t, env, env.Pod(singleRedisPods))
	assert.Empty(t, env.Kubectl("get", "statefulsets,deployments,services,configmaps", "--selector=release="+env.Release, "--output=name"))
	assert.Equal(t, generated, password())
}

// Each step changes the password under running pods, which old and new ones then disagree on.
func TestRedisHAChangesItsPasswordAndItsFrontEnd(t *testing.T) {
	env := live.New(t)
	env.Install(withoutOptionalComponents + withRedisHA)
	startRedisApp(env)

	env.Kubectl("create", "secret", "generic", "cache-login", "--from-literal=auth="+awkwardPassword)
	env.Install(withoutOptionalComponents + `redis-ha: {enabled: true, existingSecret: cache-login, redis: {config: {maxmemory: 64000000, lazyfree-lazy-expire: yes}}}`)
	primary := waitForOnePrimary(env)
	assertSyncsThroughRedis(t, env, primary)
	for name, want := range map[string]string{"requirepass": awkwardPassword, "maxmemory": "64000000", "lazyfree-lazy-expire": "yes"} {
		got, err := redisCLI(env, primary, "config", "get", name)
		require.NoError(t, err)
		assert.Equal(t, name+"\n"+want, got)
	}

	env.Install(withoutOptionalComponents + `redis-ha: {enabled: true, auth: false, haproxy: {enabled: false}}`)
	primary = waitForOnePrimary(env)
	assertSyncsThroughRedis(t, env, primary)
	assert.Empty(t, env.Pods(haproxyPods))

	env.ReplacePods(primary)
	assertSyncsThroughRedis(t, env, waitForOnePrimary(env))
}

func TestRedisOnAnotherPortWithTheUsersPassword(t *testing.T) {
	env := live.New(t)
	env.Kubectl("create", "secret", "generic", "argocd-redis", "--from-literal=auth="+awkwardPassword)
	env.Install(withoutOptionalComponents + `
redisSecretInit: {enabled: false}
redis:
  containerPorts: {redis: 7000}
  startupProbe: {enabled: true, initialDelaySeconds: 1, periodSeconds: 1}
  readinessProbe: {enabled: true, initialDelaySeconds: 1, periodSeconds: 2}`)
	startRedisApp(env)
	assertSyncsThroughRedis(t, env, env.Pod(singleRedisPods), "-p", "7000")
	assertWantsPassword(t, env, env.Pod(singleRedisPods), "-p", "7000")
}

// The CLI finds HAProxy by its pods' label, and reads the controller's resource tree through it.
func TestRedisHAInstallsAndServesTheCoreCLI(t *testing.T) {
	env := live.New(t)
	began := time.Now()
	env.Install(withRedisHA)
	t.Logf("helm install --wait took %.0f s", time.Since(began).Seconds())
	startRedisApp(env)
	env.Eventually("argocd --core lists the Application's resources", func() error {
		script := fmt.Sprintf("cd && ARGOCD_NAMESPACE=%s argocd --core app resources cached", env.Namespace)
		resources, err := env.TryExec(env.Pod(live.Controller), "sh", "-c", script)
		return errors.Join(err, live.Expect(strings.Contains(resources, "ConfigMap"), "it lists %q", resources))
	})
}

func TestRedisOutsideTheReleaseWithSentinelAndTLS(t *testing.T) {
	env := live.New(t)
	env.Install(withoutOptionalComponents, "--values", "testdata/external-redis.yaml")
	startRedisApp(env)
	assertSyncsThroughRedis(t, env, "cache", strings.Fields("--user argocd --tls --cacert /secret/ca.pem --cert /secret/cert.pem --key /secret/key.pem")...)
}
