//go:build e2e && migration

package e2e

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

func TestMigrationOfASelfManagedRelease(t *testing.T) {
	previous := os.Getenv("E2E_PREVIOUS_CHART")
	require.DirExists(t, previous, "set E2E_PREVIOUS_CHART to the absolute path of the community chart's directory")
	env := live.New(t)
	env.Release = "argocd"
	env.StartGit()
	env.PushDir(previous, "previous")
	env.PushDir(env.Chart, chartInGit)
	pushConfigMaps(env, "hello")
	commit := env.Push(map[string]string{"values.yaml": "{}"})

	before := *env
	before.Chart = previous
	before.Install("")
	env.Apply(selfApp(env, "previous"))
	env.CreateApp(live.App{Name: "hello"})
	waitSelfSettled(env, commit)
	env.WaitSynced("hello", commit)
	password := env.AdminPassword()
	keys := func() string {
		return env.Kubectl("get", "secrets", "argocd-secret", "argocd-redis", `--output=jsonpath={.items[*].data.server\.secretkey} {.items[*].data.auth}`)
	}
	keysBefore := keys()
	unchanged := watchIdentities(t, env, "application/self", "application/hello", "configmap/hello", "crd/applications.argoproj.io")

	env.Apply(selfApp(env, chartInGit))
	env.Eventually("it syncs the new path", func() error {
		path := env.Kubectl("get", "application", "self", "--output=jsonpath={.status.operationState.syncResult.source.path}")
		return live.Expect(path == chartInGit, "it synced %q", path)
	})
	waitSelfSettled(env, commit)
	unchanged("the changed path")
	assert.Equal(t, "secret-init", env.Kubectl("get", "deployment", "argocd-redis", "--output=jsonpath={.spec.template.spec.initContainers[*].name}"))
	assert.Equal(t, keysBefore, keys())
	env.Login(password)
	env.WaitSynced("hello", env.Push(map[string]string{"hello/configmap.yaml": live.ConfigMap("hello", "after the move")}))
}
