//go:build e2e

package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/chartimages"
	"example.com/argo-cd-chart/dev/released"
	"example.com/argo-cd-chart/dev/tools"
	"example.com/argo-cd-chart/dev/upstream"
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

// communityRedisHA makes a chart of the community's Redis HA, as Argo CD's source holds it for the release argocd.
func communityRedisHA(t *testing.T, version string, haproxies int) (chart string) {
	source, sourceErr := upstream.Dir()
	images, imagesErr := chartimages.Defaults()
	require.NoError(t, errors.Join(sourceErr, imagesErr))
	objects, err := os.ReadFile(filepath.Join(source, "manifests/ha/base/redis-ha/chart/upstream.yaml"))
	require.NoError(t, err)
	repository, _, _ := strings.Cut(images.RedisHA, ":")
	for pattern, replacement := range map[string]string{
		`namespace: "argocd"`:    "namespace: {{ .Release.Namespace }}",
		`image: \S+/redis:\S+`:   "image: " + repository + ":" + version + "-alpine",
		`image: \S+/haproxy:\S+`: "image: " + images.HAProxy,
		// Only HAProxy's Deployment has both lines.
		`revisionHistoryLimit: 1\s+replicas: 3`: fmt.Sprint("replicas: ", haproxies),
	} {
		objects = regexp.MustCompile(pattern).ReplaceAllLiteral(objects, []byte(replacement))
	}
	// The community's Argo CD chart gives HAProxy's pods this label through its values.
	const podLabels = "\n      labels:\n        app: redis-ha-haproxy\n"
	require.Contains(t, string(objects), podLabels)
	objects = bytes.Replace(objects, []byte(podLabels), []byte(podLabels+"        app.kubernetes.io/name: argocd-redis-ha-haproxy\n"), 1)
	chart = t.TempDir()
	require.NoError(t, errors.Join(
		os.WriteFile(filepath.Join(chart, "Chart.yaml"), []byte("{apiVersion: v2, name: redis-ha, version: 1.0.0}"), 0o644),
		os.Mkdir(filepath.Join(chart, "templates"), 0o755),
		os.WriteFile(filepath.Join(chart, "templates", "objects.yaml"), objects, 0o644),
	))
	return chart
}

// communityPatience is the timeout of Helm and kubectl for the community's Redis, whose probes wait about a minute for each pod.
const communityPatience = "--timeout=10m"

// migrateRedis installs the community's Redis HA on the older Redis, and upgrades it to this chart on the newer.
func migrateRedis(t *testing.T, env *live.Env, haproxies int) {
	t.Helper()
	env.Release = "argocd"
	env.Kubectl("create", "secret", "generic", "argocd-redis", "--from-literal=auth=from-the-hook")
	before := *env
	before.Chart = communityRedisHA(t, tools.OlderRedis, haproxies)
	before.Install("", communityPatience)
	upgradeRedis(t, env, fmt.Sprint("--set=redis-ha.haproxy.replicas=", haproxies))
}

func TestRedisHACrossesAnRDBFormatFromTheCommunityChart(t *testing.T) {
	t.Run("a node without HAProxy", func(t *testing.T) {
		env := live.New(t)
		migrateRedis(t, env, len(env.Nodes())-1)
		env.Helm("rollback", env.Release, "1", "--wait", communityPatience)
		waitForRedisVersion(t, env, tools.OlderRedis)
	})

	// The community's strategy stops no pod first, so the rollback needs the manual's command.
	t.Run("HAProxy on every node", func(t *testing.T) {
		env := live.New(t)
		migrateRedis(t, env, len(env.Nodes()))
		env.Helm("rollback", env.Release, "1")
		env.Kubectl("rollout", "status", "statefulset/argocd-redis-ha-server", communityPatience)
		waiting := env.Kubectl("get", "pods", "--selector", haproxyPods, "--field-selector=status.phase=Pending", "--output=name")
		require.NotEmpty(t, waiting, "the rollback no longer needs the manual's command")

		env.Kubectl("delete", "replicaset", "--selector", haproxyPods)
		env.Kubectl("rollout", "status", "deployment/argocd-redis-ha-haproxy", communityPatience)
		waitForRedisVersion(t, env, tools.OlderRedis)
	})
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
