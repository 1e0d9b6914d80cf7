//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/live"
)

func TestRedisHADisablesCommandsAndIPv6(t *testing.T) {
	env := live.New(t)
	env.Install(withoutArgoCD + `
redis-ha:
  enabled: true
  redis: {config: {rename-command: flushdb wipe}}
  sentinel: {lifecycle: {postStart: {exec: {command: [touch, /state/started]}}}}
  haproxy: {replicas: 1, IPv6: {enabled: false}}`)
	primary := waitForOnePrimary(env)
	throughHAProxy := func(command string) string {
		return mustRedisCLI(t, env, primary, "-h", env.Release+"-redis-ha-haproxy", command)
	}
	assert.Contains(t, throughHAProxy("flushall"), "unknown command")
	assert.Contains(t, throughHAProxy("flushdb"), "unknown command")
	assert.Equal(t, "OK", throughHAProxy("wipe"))
	assert.NotContains(t, env.Exec(env.Pod(haproxyPods), "netstat", "-ltn"), ":::")
	assert.Contains(t, env.Exec(primary, "ls", "/state"), "started")
}

func TestRedisKeepsAPasswordThatItFinds(t *testing.T) {
	env := live.New(t)
	env.Kubectl("create", "secret", "generic", "argocd-redis", "--from-literal=auth="+awkwardPassword)
	env.Install(withoutArgoCD)
	assert.Equal(t, "requirepass\n"+awkwardPassword, mustRedisCLI(t, env, env.Pod(singleRedisPods), "config", "get", "requirepass"))
}

func TestRedisAndItsClientsWaitForALateSecret(t *testing.T) {
	for secret, values := range map[string]string{"argocd-redis": "", "cache-login": "redis: {existingSecret: cache-login}"} {
		t.Run(secret, func(t *testing.T) {
			env := live.New(t)
			env.Install(withoutOptionalComponents+"redisSecretInit: {enabled: false}\n"+values, "--wait=false")
			for _, selector := range []string{singleRedisPods, live.Controller, live.Server, live.RepoServer} {
				env.Eventually(selector+" waits for the Secret", func() error {
					reason := env.Kubectl("get", "pods", "--selector", selector, "--output=jsonpath={..containerStatuses[0].state.waiting.reason}")
					return live.Expect(reason == "CreateContainerConfigError", "its reason to wait is %q", reason)
				})
			}
			env.Kubectl("create", "secret", "generic", secret, "--from-literal=auth="+awkwardPassword)
			env.WaitReady("")
			startRedisApp(env)
			assertSyncsThroughRedis(t, env, env.Pod(singleRedisPods))
		})
	}
}
