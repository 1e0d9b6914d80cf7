package live

import (
	"archive/tar"
	"bytes"
	"context"
	_ "embed"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"strings"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/chartimages"
	"example.com/argo-cd-chart/dev/tools"
)

var (
	//go:embed gitserver/manifest.yaml
	gitServer string
	//go:embed gitserver/commit.sh
	commitScript string
)

// StartGit starts a git server with one repository, whose branch is main. It needs no release.
// It runs on the first of Nodes, so cut off another.
func (e *Env) StartGit() {
	e.t.Helper()
	images, err := chartimages.Defaults()
	require.NoError(e.t, err)
	e.Eventually("the namespace has its ServiceAccount", func() error {
		_, err := e.TryKubectl("get", "serviceaccount", "default")
		return err
	})
	e.Apply(strings.NewReplacer("IMAGE", images.ArgoCD, "NODE", e.Nodes()[0]).Replace(gitServer))
	e.WaitReady("app=git")
}

// GitURL is the address of StartGit's repository.
func (e *Env) GitURL() string {
	return fmt.Sprintf("git://git.%s.svc/repo", e.Namespace)
}

// Push commits files, by path, on top of what the repository holds, and returns the commit's id.
func (e *Env) Push(files map[string]string) string {
	e.t.Helper()
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text), Mode: 0o644}
	}
	return e.commit(tree)
}

// PushDir replaces a directory of the repository with a local one, of any size, and returns the commit's id.
func (e *Env) PushDir(local, inRepository string) string {
	e.t.Helper()
	tree, source := fstest.MapFS{}, os.DirFS(local)
	require.NoError(e.t, fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(source, name)
		tree[path.Join(inRepository, name)] = &fstest.MapFile{Data: data, Mode: 0o644}
		return err
	}))
	return e.commit(tree, inRepository)
}

func (e *Env) commit(tree fstest.MapFS, deleted ...string) string {
	e.t.Helper()
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	for name, file := range tree {
		require.NoError(e.t, writer.WriteHeader(&tar.Header{Name: name, Mode: int64(file.Mode), Size: int64(len(file.Data))}))
		_, err := writer.Write(file.Data)
		require.NoError(e.t, err)
	}
	require.NoError(e.t, writer.Close())
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, "kubectl", append(e.addressed("exec", "--stdin", "git", "--", "sh", "-c", commitScript, "commit"), deleted...)...)
	cmd.Stdin = &archive
	return e.must(tools.Output(cmd))
}
