//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/internal/tools"
	"example.com/argo-cd-chart/test/live"
)

// userShell returns a way to run commands as a user would, with the argocd CLI and a home and kubeconfig of its own.
func userShell(t *testing.T, env *live.Env) func(commands ...string) (string, error) {
	require.NoError(t, tools.Link("argocd"))
	home := t.TempDir()
	kubeconfig := env.File(env.Kubectl("config", "view", "--flatten"))
	return func(commands ...string) (string, error) {
		return repeatOnExitRace(env, func() (string, error) {
			cmd := exec.CommandContext(t.Context(), "bash", "-ec", strings.Join(commands, "\n"))
			cmd.Env = []string{"HOME=" + home, "KUBECONFIG=" + kubeconfig, "PATH=" + tools.BinDir() + ":" + os.Getenv("PATH")}
			output, err := cmd.CombinedOutput()
			return string(output), err
		})
	}
}

// `argocd --core` starts a server inside itself. If the command is done before that server has read
// the RBAC policy, the CLI cancels the read and takes its own cancellation for a fatal error.
var exitRace = regexp.MustCompile(`error getting RBAC configmap .*context canceled`)

// repeatOnExitRace returns the result, good or bad, of the first run that does not end in that race.
func repeatOnExitRace(env *live.Env, run func() (string, error)) (output string, err error) {
	env.Eventually("the argocd CLI has run", func() error {
		output, err = run()
		return live.Expect(!exitRace.MatchString(fmt.Sprint(output, err)), "%s: %v", output, err)
	})
	return output, err
}
