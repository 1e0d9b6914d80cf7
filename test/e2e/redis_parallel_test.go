//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

const (
	smallRedisHA      = withoutArgoCD + "redis-ha: {enabled: true, haproxy: {replicas: 1}}"
	missingRedisImage = "--set=redis-ha.image.repository=local.test/missing,upgradeCheck.enabled=false"
)

func TestRedisHARecoversFromABadImage(t *testing.T) {
	for _, helm := range []struct{ binary, atomic string }{{"helm3", "--atomic"}, {"helm4", "--rollback-on-failure"}} {
		t.Run(helm.binary, func(t *testing.T) {
			env := live.New(t)
			env.HelmBinary = helm.binary
			env.Install(smallRedisHA, "--set=redis-ha.podManagementPolicy=OrderedReady") // as an earlier chart made it

			// OrderedReady never replaces a pod that is not Ready, so the rollback needs the manual's command.
			err := env.TryInstall(smallRedisHA, missingRedisImage, helm.atomic, "--timeout=40s")
			require.ErrorContains(t, err, "an error occurred while rolling back")
			require.Contains(t, env.Kubectl("get", "pod", redisHAPod(env, 2), "--output=jsonpath={.spec.containers[0].image}"), "local.test/missing")
			assertHAProxyTakesWrites(env)
			env.ReplacePods(redisHAPod(env, 2))
			waitForOnePrimary(env)

			assertSamePods := watchIdentities(t, env, "pod/"+redisHAPod(env, 0), "pod/"+redisHAPod(env, 1), "pod/"+redisHAPod(env, 2))
			env.Kubectl("delete", "statefulset", env.Release+"-redis-ha-server", "--cascade=orphan")
			env.Install(smallRedisHA)
			env.Kubectl("rollout", "status", "statefulset", "--selector", redisHAPods, "--timeout", live.Patience.String())
			assertSamePods("adopting Parallel")

			err = env.TryInstall(smallRedisHA, missingRedisImage, helm.atomic, "--timeout=2m")
			require.ErrorContains(t, err, "has been rolled back")
			waitForOnePrimary(env)
			assertHAProxyTakesWrites(env)
		})
	}
}

func TestRedisHAStartsInParallel(t *testing.T) {
	env := live.New(t)
	env.Install(smallRedisHA)
	for ordinal := range 3 {
		makePrimary(t, env, redisHAPod(env, ordinal))
		t.Run("all deleted, with "+redisHAPod(env, ordinal)+" as the primary", func(t *testing.T) {
			env := env.For(t)
			writer := startRedisWriter(t, env, redisColdStartGoal)
			env.ReplacePods("--selector", redisHAPods)
			waitForOnePrimary(env)
			writer.waitForWrites(env)
		})
	}

	t.Run("pod 0 comes late", func(t *testing.T) {
		env := env.For(t)
		runPods := func(first, count int) {
			env.Kubectl("patch", "statefulset", env.Release+"-redis-ha-server", "--patch",
				fmt.Sprintf(`{"spec": {"ordinals": {"start": %d}, "replicas": %d}}`, first, count))
		}
		runPods(0, 0)
		env.Kubectl("wait", "pods", "--selector", redisHAPods, "--for=delete", "--timeout", live.Patience.String())
		runPods(1, 2)
		primary := waitForAnotherPrimary(env, redisHAPod(env, 0))
		require.Equal(t, "OK", mustRedisCLI(t, env, primary, "set", "kept", "yes"))
		runPods(0, 3)
		assert.Equal(t, primary, waitForOnePrimary(env))
		assert.Equal(t, "yes", mustRedisCLI(t, env, redisHAPod(env, 0), "get", "kept"))
	})
}
