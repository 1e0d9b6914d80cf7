//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

func TestCoreInstall(t *testing.T) {
	env := live.New(t)
	env.StartGit()
	env.Install(`
nameOverride: delivery
server: {enabled: false}` + withoutOptionalComponents)
	assert.ElementsMatch(t, strings.Fields("application-controller repo-server redis"), readyComponents(env))

	// Before any use of the CLI, which would make the default project too.
	commit := pushConfigMaps(env, "hello")
	env.CreateApp(live.App{Name: "hello"})
	env.WaitSynced("hello", commit)

	shell := userShell(t, env)
	output, err := shell(commandsInNotes(t, env, "kubectl config|argocd --core"))
	require.NoError(t, err, output)
	assert.Regexp(t, `hello .* Synced`, output)

	// This reads the controller's cache in Redis, which the CLI finds by name.
	const manifests = "argocd --core app manifests hello"
	output, err = shell(manifests)
	require.Error(t, err, "without the settings of the notes: %s", output)
	output, err = shell(commandsInNotes(t, env, "export"), manifests, "argocd --core app sync hello")
	require.NoError(t, err, output)
	assert.Contains(t, output, "value: from git")
	env.Helm("test", env.Release)
}
