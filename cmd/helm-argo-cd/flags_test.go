package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/tools"
	"example.com/argo-cd-chart/internal/cli"
)

// A line of Helm's help, such as `  -l, --labels stringToString   Labels` or `      --dry-run string[="client"]   simulate`.
var helpLine = regexp.MustCompile(`(?m)^  (?:-(\w), | {4})--([-\w]+)( \w+)?(\[=)?`)

func TestThePlanTakesEveryFlagOfHelmUpgrade(t *testing.T) {
	t.Parallel()
	plan, _, err := cli.Plugin().Find([]string{"plan"})
	require.NoError(t, err)
	plan.InitDefaultHelpFlag()
	for _, helm := range []string{"helm3", "helm4"} {
		program, err := tools.Path(helm)
		require.NoError(t, err)
		help, err := exec.Command(program, "upgrade", "--help").Output()
		require.NoError(t, err)
		lines := helpLine.FindAllStringSubmatch(string(help), -1)
		require.Greater(t, len(lines), 50)
		for _, line := range lines {
			letter, name, takesTheNextWord := line[1], line[2], line[3] != "" && line[4] == ""
			if flag := plan.Flag(name); assert.NotNil(t, flag, "%s --%s", helm, name) {
				assert.Equal(t, letter, flag.Shorthand, name)
				assert.Equal(t, takesTheNextWord, flag.NoOptDefVal == "", name)
			}
		}
	}
}

func TestFlagsThatChangeTheOutcomeAreHonoured(t *testing.T) {
	t.Parallel()
	cluster := &mockCluster{t: t}
	cluster.install("ops", "", asRendered)
	server := cluster.serve()
	editor := filepath.Join(t.TempDir(), "post-renderer")
	require.NoError(t, os.WriteFile(editor, []byte("#!/bin/sh\nexec sed \"$1\"\n"), 0o755))

	for _, c := range []struct {
		flags []string
		want  string
		code  int
	}{
		{[]string{"--wait", "--timeout", "10m", "--atomic", "--dry-run=server", "-l", "a=b", "-o", "table"}, "^No changes.\n$", 0},
		{[]string{"--helm=4", "--force-replace", "--server-side=true"}, "Refused:\n  Helm 4 cannot both replace", 3},
		{[]string{"--server-side=always"}, "takes true, false or auto", 1},
		{[]string{"--recreate-pods"}, "Deployment/cd-argocd-server.*: --recreate-pods", 2},
		{[]string{"--post-renderer", editor, "--post-renderer-args", "s/cd-argocd-dex-server/other/"}, "Deployment/cd-argocd-dex-server, with its pods", 3},
		{[]string{"-o", "yaml"}, "verdict: No changes.", 0},
	} {
		output, code := plugin(t, server, append([]string{"plan", "cd"}, c.flags...)...)
		assert.Regexp(t, c.want, output, c.flags)
		assert.Equal(t, c.code, code, c.flags)
	}
}
