//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

// How long Redis HA should take no write at most.
const (
	redisHandOverGoal  = 2500 * time.Millisecond // less than the Sentinels need to notice a loss and mend it
	redisFailoverGoal  = 7 * time.Second
	redisColdStartGoal = 15 * time.Second
)

// redisWriter writes every 50 ms to the address that Argo CD's components have.
type redisWriter struct {
	writes  atomic.Int64
	longest atomic.Int64 // between two writes that succeeded
}

// startRedisWriter writes until the test ends, and records the longest time between two writes.
func startRedisWriter(t *testing.T, env *live.Env, goal time.Duration) *redisWriter {
	// The test is no pod of the release, so a cluster that enforces policies would keep it out.
	env.Apply(`{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: writer},
  spec: {podSelector: {matchLabels: {app: redis-ha-haproxy}}, ingress: [{}]}}`)
	host, port, err := net.SplitHostPort(env.Kubectl("get", "configmap", "argocd-cmd-params-cm", `--output=jsonpath={.data.redis\.server}`))
	require.NoError(t, err)
	client := redis.NewClient(&redis.Options{
		Addr:        net.JoinHostPort(env.Kubectl("get", "service", host, "--output=jsonpath={.spec.clusterIP}"), port),
		Password:    env.Kubectl("get", "secret", "argocd-redis", "--output=go-template={{.data.auth | base64decode}}"),
		DialTimeout: time.Second, ReadTimeout: time.Second, MaxRetries: -1,
	})
	writer := &redisWriter{}
	var running sync.WaitGroup
	running.Go(func() {
		for last := time.Now(); t.Context().Err() == nil; time.Sleep(50 * time.Millisecond) {
			err := client.Set(context.Background(), "e2e", "written", 0).Err()
			// Counted after a failure too, or a gap that lasts to the end would be missed.
			writer.longest.Store(max(writer.longest.Load(), int64(time.Since(last))))
			if err == nil {
				writer.writes.Add(1)
				last = time.Now()
			}
		}
	})
	var baseline int64
	t.Cleanup(func() {
		running.Wait()
		assert.NoError(t, client.Close())
		record(t, timing{"the longest time between two writes", time.Duration(writer.longest.Load()), time.Duration(baseline), goal})
	})
	writer.waitForWrites(env)
	baseline = writer.longest.Load()
	return writer
}

func (w *redisWriter) waitForWrites(env *live.Env) {
	enough := w.writes.Load() + 20
	env.Eventually("writes succeed", func() error { return live.Expect(w.writes.Load() >= enough, "they fail") })
}

func redisNodeOf(env *live.Env, pod string) string {
	return env.Kubectl("get", "pod", pod, "--output=jsonpath={.spec.nodeName}")
}

// waitForAnotherPrimary asks only the pods other than the former primary, which may be out of reach.
func waitForAnotherPrimary(env *live.Env, former string) (primary string) {
	env.Eventually("another pod is the primary", func() error {
		for _, pod := range env.Pods(redisHAPods) {
			if pod.Name == former {
				continue
			}
			if info, _ := redisCLI(env, pod.Name, "info", "replication"); redisField(info, "role") == "master" {
				primary = pod.Name
				return nil
			}
		}
		return errors.New("none is")
	})
	return primary
}

func waitUntilSentinelsSeeAll(env *live.Env) {
	env.Eventually("no Sentinel misses a member", func() error {
		for _, pod := range env.Pods(redisHAPods) {
			for _, members := range []string{"replicas", "sentinels"} {
				if state, err := sentinelCLI(env, pod.Name, "sentinel", members, "argocd"); err != nil || strings.Contains(state, "s_down") || strings.Contains(state, "disconnected") {
					return errors.Join(err, fmt.Errorf("%s says %s", pod.Name, state))
				}
			}
		}
		return nil
	})
}

// assertSentinelsIdle wants no election and next to no CPU time for a while.
func assertSentinelsIdle(t *testing.T, env *live.Env) {
	const period = 20 * time.Second
	sample := func(pod string) (epoch string, cpuSeconds float64) {
		epoch = env.Exec(pod, "grep", "current-epoch", "/state/sentinel.conf")
		info, err := sentinelCLI(env, pod, "info", "cpu")
		require.NoError(t, err)
		for _, name := range []string{"used_cpu_sys", "used_cpu_user"} {
			seconds, err := strconv.ParseFloat(redisField(info, name), 64)
			require.NoError(t, err)
			cpuSeconds += seconds
		}
		return epoch, cpuSeconds
	}
	pods := env.Pods(redisHAPods)
	epochs, cpu := map[string]string{}, map[string]float64{}
	for _, pod := range pods {
		epochs[pod.Name], cpu[pod.Name] = sample(pod.Name)
	}
	time.Sleep(period)
	for _, pod := range pods {
		epoch, used := sample(pod.Name)
		share := (used - cpu[pod.Name]) / period.Seconds()
		t.Logf("the Sentinel of %s used %.1f%% of a core", pod.Name, 100*share)
		assert.Equal(t, epochs[pod.Name], epoch, pod.Name)
		assert.Less(t, share, 0.1, pod.Name)
	}
}

func TestRedisHASurvivesFaults(t *testing.T) {
	assertRedisHASurvivesFaults(t, live.New(t))
}

func assertRedisHASurvivesFaults(t *testing.T, env *live.Env, flags ...string) {
	safeNode := env.Nodes()[0] // It has the git server, and this test's way to Services.
	pinned := fmt.Sprintf("{nodeSelector: {kubernetes.io/hostname: %s}}", safeNode)
	env.Install(withoutOptionalComponents+withRedisHA+fmt.Sprintf("controller: %[1]s\nserver: %[1]s\nrepoServer: %[1]s", pinned), flags...)
	startRedisApp(env)

	survives := func(name string, goal time.Duration, fault func(t *testing.T, env *live.Env, primary string, writer *redisWriter)) {
		t.Run(name, func(t *testing.T) {
			env := env.For(t)
			primary := waitForOnePrimary(env)
			if redisNodeOf(env, primary) == safeNode {
				env.ReplacePods(primary)
				primary = waitForOnePrimary(env)
				require.NotEqual(t, safeNode, redisNodeOf(env, primary), "a deleted primary hands over to another node")
			}
			waitUntilSentinelsSeeAll(env)
			writer := startRedisWriter(t, env, goal)
			fault(t, env, primary, writer)
			primary = waitForOnePrimary(env)
			writer.waitForWrites(env)
			assertSyncsThroughRedis(t, env, primary)
		})
	}
	survives("deleted primary", redisHandOverGoal, func(t *testing.T, env *live.Env, primary string, _ *redisWriter) {
		_, err := redisCLI(env, primary, "set", "kept", "yes")
		require.NoError(t, err)
		env.ReplacePods(primary)
		kept, err := redisCLI(env, waitForAnotherPrimary(env, primary), "get", "kept")
		require.NoError(t, err)
		assert.Equal(t, "yes", kept)
	})
	survives("killed primary", redisFailoverGoal, func(_ *testing.T, env *live.Env, primary string, _ *redisWriter) {
		// The pod's Redis is gone before the hook that would hand over can run.
		_, _ = redisCLI(env, primary, "shutdown", "nosave", "now")
		env.Kubectl("delete", "pod", primary, "--grace-period=0", "--force")
	})
	survives("lost node", redisFailoverGoal, func(t *testing.T, env *live.Env, primary string, writer *redisWriter) {
		reconnect := env.CutOff(redisNodeOf(env, primary))
		successor := waitForAnotherPrimary(env, primary)
		writer.waitForWrites(env)
		assertSyncsThroughRedis(t, env, successor)
		reconnect()
		assert.Equal(t, successor, waitForOnePrimary(env), "the old primary must give way")
	})
	survives("all deleted", redisColdStartGoal, func(_ *testing.T, env *live.Env, _ string, _ *redisWriter) {
		env.ReplacePods("--selector", redisHAPods)
	})
	survives("rolling restart", redisHandOverGoal, func(t *testing.T, env *live.Env, _ string, _ *redisWriter) {
		env.Kubectl("rollout", "restart", "statefulset", "--selector", redisHAPods)
		env.Kubectl("rollout", "status", "statefulset", "--selector", redisHAPods, "--timeout", live.Patience.String())
		waitForOnePrimary(env)
		waitUntilSentinelsSeeAll(env)
		assertSentinelsIdle(t, env)
	})
}
