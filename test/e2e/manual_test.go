//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/tools"
	"example.com/argo-cd-chart/test/live"
)

// fromManual returns the first block of a language after a heading of a page in docs/.
func fromManual(t *testing.T, page, heading, language string) string {
	t.Helper()
	root, err := tools.Root()
	require.NoError(t, err)
	text, err := os.ReadFile(filepath.Join(root, "docs", page))
	require.NoError(t, err)
	block := regexp.MustCompile("(?s)# " + regexp.QuoteMeta(heading) + "\n.*?```" + language + "\n(.*?)```").FindSubmatch(text)
	require.NotNil(t, block, "%s has no %s block under %q", page, language, heading)
	return string(block[1])
}

// runAsInManual runs commands with the variables that the manual uses, and with the test's Helm.
func runAsInManual(t *testing.T, env *live.Env, commands ...string) {
	t.Helper()
	setup := fmt.Sprintf(`set -o pipefail; release=%s namespace=%s; helm() { %s "$@"; }`, env.Release, env.Namespace, env.HelmBinary)
	output, err := userShell(t, env)(setup, strings.Join(commands, "\n"))
	require.NoError(t, err, output)
}
