package cli_test

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/parent"
)

// helmfile and chart-testing run these on any chart that has a dependency.
func TestHelmsDependencyCommandsChangeNoFile(t *testing.T) {
	t.Parallel()
	for _, version := range versions {
		for _, command := range []string{"build", "update"} {
			chart := t.TempDir()
			require.NoError(t, os.CopyFS(chart, os.DirFS(harness.ChartDir())))
			before := filesIn(t, chart)
			dependency(t, version, command, chart)
			after := filesIn(t, chart)
			require.ElementsMatch(t, slices.Collect(maps.Keys(before)), slices.Collect(maps.Keys(after)), "%s dependency %s", version, command)
			for name := range before {
				assert.True(t, before[name] == after[name], "%s dependency %s has changed %s", version, command, name)
			}
		}
	}
}

func TestAParentThatBuildsItsDependenciesGetsTheEngineToo(t *testing.T) {
	t.Parallel()
	for _, version := range versions {
		dir := parent.Chart(t, "", map[string]string{"Chart.yaml": `
{apiVersion: v2, name: platform, version: 0.1.0, dependencies: [{name: argo-cd, version: "*", repository: "file://` + harness.ChartDir() + `"}]}`})
		require.NoError(t, os.RemoveAll(filepath.Join(dir, "charts")))
		dependency(t, version, "build", dir)
		assert.Contains(t, template(t, version, dir, "--set=argo-cd.crds.install=false"), "Deployment/argocd-server", version)
	}
}

func TestShowOnlyPrintsTheObjectsOfOneFile(t *testing.T) {
	t.Parallel()
	for _, version := range versions {
		objects := template(t, version, harness.ChartDir(), "--show-only=templates/server/workload.yaml")
		assert.Equal(t, []string{"Deployment/argocd-server"}, slices.Collect(maps.Keys(objects)), version)
	}
}

// dependency gives Helm no repository, so it has none to refresh.
func dependency(t *testing.T, version, command, chart string) {
	t.Helper()
	empty := t.TempDir()
	_, err := helm(t, version, "dependency", command, chart,
		"--repository-config", filepath.Join(empty, "repositories.yaml"), "--repository-cache", empty)
	require.NoError(t, err, "%s dependency %s", version, command)
}

// filesIn returns the text of each file by its path, and "" for each folder.
func filesIn(t *testing.T, dir string) map[string]string {
	t.Helper()
	files, root := map[string]string{}, os.DirFS(dir)
	require.NoError(t, fs.WalkDir(root, ".", func(path string, entry fs.DirEntry, err error) error {
		var text []byte
		if err == nil && !entry.IsDir() {
			text, err = fs.ReadFile(root, path)
		}
		files[path] = string(text)
		return err
	}))
	return files
}
