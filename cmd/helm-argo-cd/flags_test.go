package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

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
