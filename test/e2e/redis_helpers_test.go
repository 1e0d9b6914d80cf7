//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

const (
	redisHAPods = "app=redis-ha"
	haproxyPods = "app=redis-ha-haproxy"
	withRedisHA = "redis-ha: {enabled: true}\n"
)

// withoutArgoCD leaves only the pods of Redis, for tests that need no client.
const withoutArgoCD = withoutOptionalComponents + `
crds: {install: false}
server: {replicas: 0}
controller: {replicas: 0}
repoServer: {replicas: 0}
`

// redisCLI asks the Redis of a pod. The pods of the community chart keep the password in AUTH.
func redisCLI(env *live.Env, pod string, command ...string) (string, error) {
	return askInPod(env, pod, "${REDIS_PASSWORD:-$AUTH}", command)
}

func sentinelCLI(env *live.Env, pod string, command ...string) (string, error) {
	return askInPod(env, pod, "$SENTINEL_PASSWORD", append([]string{"-p", "26379"}, command...))
}

func askInPod(env *live.Env, pod, password string, command []string) (string, error) {
	script := "REDISCLI_AUTH=" + password + ` redis-cli ${TLS_CA_FILE:+--tls --cacert "$TLS_CA_FILE"} "$@" 2>/dev/null`
	answer, err := env.TryExec(pod, append([]string{"sh", "-c", script, "sh"}, command...)...)
	return strings.TrimSpace(strings.ReplaceAll(answer, "\r", "")), err
}

// redisField reads one "name:value" line of an answer to INFO.
func redisField(info, name string) string {
	_, rest, _ := strings.Cut("\n"+info, "\n"+name+":")
	value, _, _ := strings.Cut(rest, "\n")
	return value
}

// waitForOnePrimary waits until one of three Ready pods is the primary, the others follow it and all Sentinels agree, and names it.
func waitForOnePrimary(env *live.Env) (primary string) {
	env.Eventually("Redis has exactly one primary", func() (err error) {
		primary, err = onlyPrimary(env)
		return err
	})
	return primary
}

func onlyPrimary(env *live.Env) (string, error) {
	pods := env.Pods(redisHAPods)
	var primaries, opinions []string
	for _, pod := range pods {
		if !live.Ready(pod) {
			return "", fmt.Errorf("%s is not Ready", pod.Name)
		}
		replication, redisErr := redisCLI(env, pod.Name, "info", "replication")
		sentinel, sentinelErr := sentinelCLI(env, pod.Name, "info", "sentinel")
		if err := errors.Join(redisErr, sentinelErr); err != nil {
			return "", err
		}
		if redisField(replication, "role") == "master" {
			primaries = append(primaries, pod.Name)
		} else if redisField(replication, "master_link_status") != "up" {
			return "", fmt.Errorf("%s does not follow a primary:\n%s", pod.Name, replication)
		}
		opinions = append(opinions, redisField(sentinel, "master0"))
	}
	if len(pods) != 3 || len(primaries) != 1 {
		return "", fmt.Errorf("%d pods have the primaries %v", len(pods), primaries)
	}
	address, err := env.TryKubectl("get", "service", strings.Replace(primaries[0], "-server-", "-announce-", 1), "--output=jsonpath={.spec.clusterIP}")
	want := fmt.Sprintf("name=argocd,status=ok,address=%s:6379,slaves=2,sentinels=3", address)
	return primaries[0], errors.Join(err, live.Expect(slices.Equal(slices.Compact(slices.Clone(opinions)), []string{want}), "the Sentinels say %q, not %q", opinions, want))
}

// startRedisApp starts the git server and the Application that assertSyncsThroughRedis uses.
func startRedisApp(env *live.Env) {
	env.StartGit()
	commit := env.Push(map[string]string{"cached/configmap.yaml": live.ConfigMap("cached", "first")})
	env.CreateApp(live.App{Name: "cached"})
	env.WaitSynced("cached", commit)
}

// assertSyncsThroughRedis pushes a commit, and wants it synced and cached: Argo CD also syncs without its Redis.
func assertSyncsThroughRedis(t *testing.T, env *live.Env, pod string, options ...string) {
	t.Helper()
	value := time.Now().Format(time.RFC3339Nano)
	commit := env.Push(map[string]string{"cached/configmap.yaml": live.ConfigMap("cached", value)})
	env.WaitSynced("cached", commit)
	assert.Equal(t, value, env.Kubectl("get", "configmap", "cached", "--output=jsonpath={.data.value}"))
	env.Eventually("Redis holds the commit's manifests and the controller's resource tree", func() error {
		require.NoError(t, env.Refresh("cached"))
		keys, err := redisCLI(env, pod, append(options, "keys", "*")...)
		return errors.Join(err, live.Expect(strings.Contains(keys, commit) && strings.Contains(keys, "app|resources-tree|cached"), "it holds:\n%s", keys))
	})
}

func mustRedisCLI(t *testing.T, env *live.Env, pod string, command ...string) string {
	t.Helper()
	answer, err := redisCLI(env, pod, command...)
	require.NoError(t, err)
	return answer
}

func redisHAPod(env *live.Env, ordinal int) string {
	return fmt.Sprintf("%s-redis-ha-server-%d", env.Release, ordinal)
}

// assertHAProxyTakesWrites writes from pod 0, through the Service that Argo CD's components use.
func assertHAProxyTakesWrites(env *live.Env) {
	env.Eventually("HAProxy takes a write", func() error {
		answer, err := redisCLI(env, redisHAPod(env, 0), "-h", env.Release+"-redis-ha-haproxy", "set", "e2e", "written")
		return errors.Join(err, live.Expect(answer == "OK", "it answers %q", answer))
	})
}
