//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/gruntwork-io/terratest/modules/retry"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/tools"
	"example.com/argo-cd-chart/test/live"
)

// userShell returns a way to run commands as a user would, with the argocd CLI and a home and kubeconfig of its own.
func userShell(t *testing.T, env *live.Env) func(commands ...string) (string, error) {
	require.NoError(t, tools.Link("argocd"))
	home := t.TempDir()
	kubeconfig := env.File(env.Kubectl("config", "view", "--flatten"))
	return func(commands ...string) (string, error) {
		return repeatOnExitRace(t, func() (string, error) {
			ctx, cancel := context.WithTimeout(t.Context(), live.Patience)
			defer cancel()
			cmd := exec.CommandContext(ctx, "bash", "-ec", strings.Join(commands, "\n"))
			cmd.Env = []string{"HOME=" + home, "KUBECONFIG=" + kubeconfig, "PATH=" + tools.BinDir() + ":" + os.Getenv("PATH")}
			cmd.WaitDelay = time.Second // The CLI outlives a killed shell, and holds its output open.
			output, err := cmd.CombinedOutput()
			return string(output), err
		})
	}
}

// `argocd --core` starts a server inside itself. If the command is done before that server has read
// the RBAC policy, the CLI cancels the read and takes its own cancellation for a fatal error.
var exitRace = regexp.MustCompile(`error getting RBAC configmap .*context canceled`)

// exitRaceRepeats is few, so that a command that always ends this way fails its test, and soon.
const exitRaceRepeats = 4

// repeatOnExitRace returns the result, good or bad, of the first run that does not end in that race.
func repeatOnExitRace(t *testing.T, run func() (string, error)) (output string, err error) {
	t.Helper()
	retry.DoWithRetry(t, "running the argocd CLI", exitRaceRepeats, 0, func() (string, error) {
		output, err = run()
		return "", live.Expect(!exitRace.MatchString(fmt.Sprint(output, err)), "%s: %v", output, err)
	})
	return output, err
}
