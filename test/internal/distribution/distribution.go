// Package distribution offers the chart in each of the ways that users get it, all of them outside the checkout.
package distribution

import (
	"io"
	"log"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/google/go-containerregistry/pkg/registry"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/tools"
)

// A Source is a chart reference, and the flags that Helm needs to fetch it.
type Source struct {
	Name, Chart string
	Flags       []string
}

// All returns the archive of `make package`, that archive in an OCI registry on loopback, and a clone.
// They last until the test ends.
func All(t *testing.T) []Source {
	t.Helper()
	t.Setenv("HELM_CACHE_HOME", t.TempDir())
	archive := Archive(t)
	return []Source{
		{Name: "archive", Chart: archive},
		{Name: "registry", Chart: push(t, archive), Flags: []string{"--plain-http"}},
		{Name: "clone", Chart: filepath.Join(Clone(t), "charts", "argo-cd")},
	}
}

// Archive runs `make package`.
func Archive(t *testing.T) string {
	t.Helper()
	dist := t.TempDir()
	require.NoError(t, tools.Run("make", "--directory", root(t), "package", "DIST="+dist))
	archives, err := filepath.Glob(filepath.Join(dist, "argo-cd-*.tgz"))
	require.NoError(t, err)
	require.Len(t, archives, 1)
	return archives[0]
}

func push(t *testing.T, archive string) string {
	t.Helper()
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	t.Cleanup(server.Close)
	repository := "oci://" + server.Listener.Addr().String() + "/charts"
	require.NoError(t, tools.Run("helm3", "push", archive, repository, "--plain-http"))
	return repository + "/argo-cd"
}

// Clone commits the working tree to a scratch repository, so that uncommitted work is tested too, and clones
// that from a file:// URL with the line endings that Git for Windows asks for.
func Clone(t *testing.T) string {
	t.Helper()
	origin, clone := t.TempDir(), t.TempDir()
	git := func(args ...string) {
		t.Helper()
		cmd := exec.Command("git", args...)
		cmd.Dir = root(t)
		cmd.Env = append(cmd.Environ(), "GIT_CONFIG_GLOBAL=/dev/null")
		_, err := tools.Output(cmd)
		require.NoError(t, err)
	}
	git("init", "--bare", origin)
	git("--git-dir", origin, "--work-tree=.", "add", "--all")
	git("--git-dir", origin, "--work-tree=.", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--message=Snapshot")
	git("clone", "--config=core.autocrlf=true", "file://"+origin, clone)
	return clone
}

func root(t *testing.T) string {
	t.Helper()
	dir, err := tools.Root()
	require.NoError(t, err)
	return dir
}
