//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/dev/tools"
	"example.com/argo-cd-chart/test/live"
)

func TestEcosystemValkeySurvivesFaults(t *testing.T) {
	env := live.New(t)
	env.Needs("valkey")
	assertRedisHASurvivesFaults(t, env, layers(env, fromManual(t, "high-availability.md", "Valkey", "yaml"))...)
	assert.Equal(t, tools.ValkeyVersion, redisField(mustRedisCLI(t, env, waitForOnePrimary(env), "info", "server"), "valkey_version"))
}

func TestEcosystemRepoServerHasKustomizeAndLFS(t *testing.T) {
	env := live.New(t)
	env.StartGit()
	env.Install(withoutOptionalComponents)
	commit := env.Push(map[string]string{"built/kustomization.yaml": `
configMapGenerator: [{name: built, literals: [value=generated], options: {disableNameSuffixHash: true}}]`})
	env.CreateApp(live.App{Name: "built"})
	env.WaitSynced("built", commit)
	assert.Equal(t, "generated", env.Kubectl("get", "configmap", "built", "--output=jsonpath={.data.value}"))
	assert.Contains(t, env.Exec(env.Pod(live.RepoServer), "sh", "-c", "git lfs version && git config filter.lfs.process"), "git-lfs filter-process")
}
