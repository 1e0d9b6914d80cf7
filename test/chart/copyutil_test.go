package chart_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
)

func TestCopyutilReplacesACopyThatIsCutShortOrRunning(t *testing.T) {
	t.Parallel()
	program, err := exec.LookPath("sleep")
	require.NoError(t, err)
	whole, err := os.ReadFile(program)
	require.NoError(t, err)
	// -n is what the default, --update=none, is called in an older cp.
	release := render(t, `repoServer: {copyutil: {extraArgs: -n}}`)
	for component, name := range map[harness.Component]string{harness.Dex: "argocd-dex", harness.RepoServer: "argocd"} {
		dir := t.TempDir()
		target := filepath.Join(dir, name)
		copyutil := func(over string) {
			var command []string
			for _, word := range release.Pod(component).Container("copyutil").Command {
				command = append(command, strings.NewReplacer("/usr/local/bin/argocd", program, "/shared", dir, "/var/run/argocd", dir).Replace(word))
			}
			output, err := exec.Command(command[0], command[1:]...).CombinedOutput()
			require.NoError(t, err, "%s over %s: %s", component, over, output)
			copied, err := os.ReadFile(target)
			require.NoError(t, err)
			assert.Equal(t, len(whole), len(copied), "%s over %s", component, over)
		}
		copyutil("nothing")

		running := exec.CommandContext(t.Context(), target, "60")
		require.NoError(t, running.Start())
		copyutil("a running copy")
		require.NoError(t, running.Process.Kill())
		_ = running.Wait()

		require.NoError(t, os.Truncate(target, 10))
		copyutil("a copy that was cut short")
	}
}
