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

	"example.com/argo-cd-chart/dev/released"
	"example.com/argo-cd-chart/dev/tools"
	"example.com/argo-cd-chart/test/live"
)

// onRedis are the values of a Redis HA of that version, without clients.
func onRedis(version string) string {
	return withoutArgoCD + fmt.Sprintf("redis-ha: {enabled: true, image: {tag: %s-alpine}, haproxy: {replicas: 1}}", version)
}

// waitForRedisVersion wants every pod to run that version, and names the primary.
func waitForRedisVersion(t *testing.T, env *live.Env, version string) string {
	t.Helper()
	primary := waitForOnePrimary(env)
	for _, pod := range env.Pods(redisHAPods) {
		require.Equal(t, version, redisField(mustRedisCLI(t, env, pod.Name, "info", "server"), "redis_version"), pod.Name)
	}
	assertHAProxyTakesWrites(env)
	return primary
}

// makePrimary has the Sentinels promote that pod.
func makePrimary(t *testing.T, env *live.Env, pod string) {
	t.Helper()
	if waitForOnePrimary(env) == pod {
		return
	}
	priority := redisField(mustRedisCLI(t, env, pod, "info", "replication"), "slave_priority")
	mustRedisCLI(t, env, pod, "config", "set", "replica-priority", "1")
	env.Eventually("its Sentinel prefers "+pod, func() error {
		replicas, err := sentinelCLI(env, pod, "sentinel", "replicas", "argocd")
		return errors.Join(err, live.Expect(strings.Contains(replicas, "slave-priority\n1\n"), "no replica has priority 1"))
	})
	answer, err := sentinelCLI(env, pod, "sentinel", "failover", "argocd")
	require.NoError(t, err)
	require.Equal(t, "OK", answer)
	env.Eventually(pod+" is the only primary", func() error {
		primary, err := onlyPrimary(env)
		return errors.Join(err, live.Expect(primary == pod, "%s is", primary))
	})
	mustRedisCLI(t, env, pod, "config", "set", "replica-priority", priority)
}

func upgradeRedis(t *testing.T, env *live.Env, flags ...string) {
	t.Helper()
	value := time.Now().String()
	require.Equal(t, "OK", mustRedisCLI(t, env, waitForOnePrimary(env), "set", "kept", value))
	env.Install(onRedis(tools.NewerRedis), flags...)
	primary := waitForRedisVersion(t, env, tools.NewerRedis)
	assert.Equal(t, value, mustRedisCLI(t, env, primary, "get", "kept"), "the cache must outlive an upgrade")
}

func rollBackRedis(t *testing.T, env *live.Env) {
	t.Helper()
	began := time.Now()
	rollBackTo(env, 1)
	t.Logf("the rollback took %.0f s", time.Since(began).Seconds())
	waitForRedisVersion(t, env, tools.OlderRedis)
}

func TestRedisHACrossesAnRDBFormat(t *testing.T) {
	env := live.New(t)
	env.Install(onRedis(tools.OlderRedis))
	for round := range 5 {
		primary := redisHAPod(env, round%3)
		passed := t.Run(fmt.Sprintf("round %d from primary %d", round+1, round%3), func(t *testing.T) {
			env := env.For(t)
			makePrimary(t, env, primary)
			upgradeRedis(t, env)
			makePrimary(t, env, primary)
			rollBackRedis(t, env)
		})
		require.True(t, passed, "the next round would start from a broken release")
	}
}

func TestRedisHACrossesAnRDBFormatFromChart1(t *testing.T) {
	env := live.New(t)
	before := *env
	before.Chart = t.TempDir()
	require.NoError(t, released.Export(released.V1, before.Chart))
	before.Install(onRedis(tools.OlderRedis))
	makePrimary(t, env, redisHAPod(env, 1))
	upgradeRedis(t, env)
	rollBackRedis(t, env)
}

// The volumes are directories of the nodes, which only root can write to.
func TestRedisHACrossesAnRDBFormatOnPersistentVolumes(t *testing.T) {
	env := live.New(t)
	env.Kubectl("label", "namespace", env.Namespace, "--overwrite", "pod-security.kubernetes.io/enforce=baseline")
	for _, node := range env.Nodes() {
		env.Applyf(`
apiVersion: v1
kind: PersistentVolume
metadata: {name: %[1]s-%[2]s}
spec:
  storageClassName: %[1]s
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  hostPath: {path: /var/lib/%[1]s, type: DirectoryOrCreate}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [%[2]s]}]}]}}`, env.Namespace, node)
		t.Cleanup(func() { env.Kubectl("delete", "persistentvolume", env.Namespace+"-"+node, "--wait=false") })
	}
	persistent := "--values=" + env.File(`
redis-ha:
  persistentVolume: {enabled: true, storageClass: `+env.Namespace+`}
  redis: {config: {save: 1 1, appendonly: yes}}
  securityContext: {runAsNonRoot: false, runAsUser: 0}
  containerSecurityContext: {runAsNonRoot: false}`)
	env.Install(onRedis(tools.OlderRedis), persistent)
	upgradeRedis(t, env, persistent)
	rollBackRedis(t, env)
	assert.Contains(t, env.Kubectl("logs", redisHAPod(env, 0), "--container=config-init"), "Can't handle RDB format")
}
