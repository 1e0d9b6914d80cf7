//go:build e2e

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/live"
)

func TestMigrationOfASelfManagedRelease(t *testing.T) {
	t.Run("single Redis", func(t *testing.T) { takeOver(t, previousChart(t, "E2E_PREVIOUS_CHART"), "{}", singleRedisPods) })
	t.Run("Redis HA", func(t *testing.T) { takeOver(t, previousChart(t, "E2E_PREVIOUS_HA_CHART"), withRedisHA, redisHAPods) })
}

func takeOver(t *testing.T, previous, values, redisPods string) {
	require.DirExists(t, previous, "this test pushes the community chart to git, so name its directory")
	env := live.New(t)
	env.Release = "argocd"
	env.StartGit()
	env.PushDir(previous, "previous")
	env.PushDir(env.Chart, chartInGit)
	pushConfigMaps(env, "hello")
	commit := env.Push(map[string]string{"values.yaml": values})

	before := *env
	before.Chart = previous
	before.Install(values)
	// As users have it: Helm's install still owns its fields.
	env.Apply(strings.Replace(selfApp(env, "previous"), takeOverFromHelm, "", 1))
	env.CreateApp(live.App{Name: "hello"})
	waitSelfSettled(env, commit)
	env.WaitSynced("hello", commit)
	password, secrets := env.AdminPassword(), generatedSecrets(t, env)
	unchanged := watchIdentities(t, env, "application/self", "application/hello", "configmap/hello", "crd/applications.argoproj.io")

	env.Apply(selfApp(env, chartInGit))
	env.Eventually("it syncs the new path", func() error {
		path := env.Kubectl("get", "application", "self", "--output=jsonpath={.status.operationState.syncResult.source.path}")
		return live.Expect(path == chartInGit, "it synced %q", path)
	})
	waitSelfSettled(env, commit)
	unchanged("the changed path")
	for _, pod := range env.WaitReady(redisPods) {
		assert.Equal(t, "secret-init", pod.Spec.InitContainers[0].Name)
		assert.False(t, slices.ContainsFunc(pod.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == "health" }), "a volume of the previous chart")
	}
	assert.Equal(t, secrets, generatedSecrets(t, env))
	env.Login(password)
	env.WaitSynced("hello", env.Push(map[string]string{"hello/configmap.yaml": live.ConfigMap("hello", "after the move")}))
}
