//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

func TestMigrationWithRedisHA(t *testing.T) {
	previous := previousChart(t, "E2E_PREVIOUS_HA_CHART")
	for _, helm := range []string{"helm3", "helm4"} {
		t.Run(helm, func(t *testing.T) {
			env := live.New(t)
			env.Release, env.HelmBinary = "argocd", helm
			before := *env
			before.Chart = previous
			before.Install(withRedisHA)
			kept := func() string {
				return env.Kubectl("get", "secret/argocd-redis", "statefulset/argocd-redis-ha-server", "deployment/argocd-redis-ha-haproxy",
					"service/argocd-redis-ha-haproxy", "service/argocd-redis-ha-announce-0", "--output=jsonpath={.items[*].metadata.uid} {.items[0].data}")
			}
			identities := kept()
			require.Equal(t, "OK", mustRedisCLI(t, env, waitForOnePrimary(env), "set", "kept", "yes"))

			env.Install(withRedisHA)

			primary := waitForOnePrimary(env)
			env.WaitReady("")
			assert.Equal(t, identities, kept())
			assert.Equal(t, "yes", mustRedisCLI(t, env, primary, "get", "kept"), "the cache must outlive the upgrade")
			startRedisApp(env)
			assertSyncsThroughRedis(t, env, primary)
		})
	}
}
