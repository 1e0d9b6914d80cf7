//go:build e2e

package e2e

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/tools"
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

// Each case goes to a newer Redis, whose data the older cannot read, and back. Without Argo CD, they can run side by side.
func TestMigrationFromAnyVersionOfRedisHA(t *testing.T) {
	const haproxy = "deployment/argocd-redis-ha-haproxy"
	cluster := live.New(t)
	from := func(t *testing.T, version, helm string, haproxies int) (env *live.Env, flags []string) {
		t.Parallel()
		env = cluster.For(t)
		env.Release, env.HelmBinary = "argocd", helm
		env.Namespace = env.NewNamespace(fmt.Sprint(version[:1], "-", helm))
		flags = []string{"--set=createClusterRoles=false", fmt.Sprint("--set=redis-ha.haproxy.replicas=", haproxies)}
		before := *env
		before.Chart = communityChart(t, version, "")
		// The later community charts cannot switch that controller off, and it exits without the CRDs.
		before.Install(onRedis(tools.OlderRedis), append(flags, "--set=applicationSet.replicas=0")...)
		return env, flags
	}

	// 5.55.0 has no password.
	for version, helm := range map[string]string{"5.55.0": "helm4", "8.6.4": "helm3"} {
		t.Run(version+" in place", func(t *testing.T) {
			env, flags := from(t, version, helm, 2)
			unchanged := watchIdentities(t, env, haproxy, "statefulset/argocd-redis-ha-server")
			upgradeRedis(t, env, flags...)
			pods := runningContainers(env, "release=argocd")
			upgradeRedis(t, env, flags...)
			assert.Equal(t, pods, runningContainers(env, "release=argocd"), "the next upgrade restarts no pod")
			rollBackRedis(t, env)
			unchanged("two upgrades and a rollback")
		})
	}

	t.Run("7.9.1 by the plan's command, where Argo CD tracks HAProxy", func(t *testing.T) {
		env, flags := from(t, "7.9.1", "helm4", 1)
		env.Kubectl("label", haproxy, "argocd.argoproj.io/instance=self")
		output, code := env.Plugin(append([]string{"plan", env.Release, env.Chart, "--values", env.File(onRedis(tools.NewerRedis))}, flags...)...)
		require.Equal(t, 3, code, output)
		command := regexp.MustCompile(`kubectl delete \S+ \S+ -n [-\w]+`).FindString(output)
		require.NotEmpty(t, command, output)
		runAsInManual(t, env, command)
		upgradeRedis(t, env, flags...)
		runAsInManual(t, env, command)
		rollBackRedis(t, env)
	})

	// The community's strategy stops no pod first, so the rollback needs the manual's command.
	t.Run("10.1.1 with HAProxy on every node", func(t *testing.T) {
		env, flags := from(t, "10.1.1", "helm3", len(cluster.Nodes()))
		upgradeRedis(t, env, flags...)
		env.Helm("rollback", env.Release, "1")
		env.Kubectl("rollout", "status", "statefulset/argocd-redis-ha-server", "--timeout", live.Patience.String())
		waiting := env.Kubectl("get", "pods", "--selector", haproxyPods, "--field-selector=status.phase=Pending", "--output=name")
		require.NotEmpty(t, waiting, "the rollback no longer needs the manual's command")

		env.Kubectl("delete", "replicaset", "--selector", haproxyPods)
		env.Kubectl("rollout", "status", haproxy, "--timeout", live.Patience.String())
		waitForRedisVersion(t, env, tools.OlderRedis)
	})
}
