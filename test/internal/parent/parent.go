// Package parent wraps the chart in a parent chart, as GitOps repositories do.
package parent

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
)

// Chart writes a chart named platform with these files, and returns its directory.
// The dependency has the alias, unless that is "".
func Chart(t *testing.T, alias string, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(dir, "charts", "argo-cd"), os.DirFS(harness.ChartDir())))
	require.NoError(t, os.Mkdir(filepath.Join(dir, "templates"), 0o755))
	metadata := `{apiVersion: v2, name: platform, version: 0.1.0, dependencies: [{name: argo-cd, version: "*", alias: "` + alias + `"}]}`
	require.NoError(t, os.WriteFile(filepath.Join(dir, "Chart.yaml"), []byte(metadata), 0o644))
	for name, text := range files {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	return dir
}
