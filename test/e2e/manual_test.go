//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/tools"
	"example.com/argo-cd-chart/test/internal/manual"
	"example.com/argo-cd-chart/test/live"
)

// fromManual returns the first block of a language under a heading. The page is named without its folder.
func fromManual(t *testing.T, page, heading, language string) string {
	t.Helper()
	root, err := tools.Root()
	require.NoError(t, err)
	block, err := manual.Example(root, page, heading, language)
	require.NoError(t, err)
	return block
}

// runAsInManual runs commands with the variables that the manual uses, and with the test's Helm.
func runAsInManual(t *testing.T, env *live.Env, commands ...string) {
	t.Helper()
	setup := fmt.Sprintf(`set -o pipefail; release=%s namespace=%s; helm() { %s "$@"; }`, env.Release, env.Namespace, env.HelmBinary)
	output, err := userShell(t, env)(setup, strings.Join(commands, "\n"))
	require.NoError(t, err, output)
}
