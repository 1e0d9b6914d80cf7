//go:build e2e && migration

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

// previousRedisRuns waits until all three Redis pods are Ready, or one keeps crashing.
func previousRedisRuns(env *live.Env) (runs bool) {
	env.Eventually("the previous release's Redis runs or crashes", func() error {
		ready, crashes := 0, false
		for _, pod := range env.Pods(redisHAPods) {
			if live.Ready(pod) {
				ready++
			}
			for _, container := range pod.Status.ContainerStatuses {
				crashes = crashes || container.RestartCount > 1
			}
		}
		runs = ready == 3
		return live.Expect(runs || crashes, "%d pods are Ready", ready)
	})
	return runs
}

func TestMigrationWithRedisHA(t *testing.T) {
	previous := previousChart(t, "E2E_PREVIOUS_HA_CHART")
	for _, helm := range []string{"helm3", "helm4"} {
		t.Run(helm, func(t *testing.T) {
			env := live.New(t)
			env.Release, env.HelmBinary = "argocd", helm
			before := *env
			before.Chart = previous
			before.Install(withRedisHA, "--wait=false")
			runs := previousRedisRuns(env)
			kept := func() string {
				return env.Kubectl("get", "secret/argocd-redis", "statefulset/argocd-redis-ha-server", "deployment/argocd-redis-ha-haproxy",
					"service/argocd-redis-ha-haproxy", "service/argocd-redis-ha-announce-0", "--output=jsonpath={.items[*].metadata.uid} {.items[0].data}")
			}
			identities := kept()

			if !runs {
				t.Log("the previous release's Redis crashes, and a StatefulSet replaces no pod that is not Ready, so they are deleted")
				env.Install(withRedisHA, "--wait=false")
				env.Kubectl("delete", "pods", "--selector", redisHAPods)
			} else {
				_, err := redisCLI(env, waitForOnePrimary(env), "set", "kept", "yes")
				require.NoError(t, err)
			}
			env.Install(withRedisHA)

			primary := waitForOnePrimary(env)
			env.WaitReady("")
			assert.Equal(t, identities, kept())
			if runs {
				value, err := redisCLI(env, primary, "get", "kept")
				require.NoError(t, err)
				assert.Equal(t, "yes", value, "the cache must outlive the upgrade")
			}
			startRedisApp(env)
			assertSyncsThroughRedis(t, env, primary)
		})
	}
}
