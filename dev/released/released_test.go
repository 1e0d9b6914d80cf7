package released

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestExportWritesTheChartOfThatRelease(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "argo-cd")
	require.NoError(t, Export(V1, dir))
	chart, err := os.ReadFile(filepath.Join(dir, "Chart.yaml"))
	require.NoError(t, err)
	assert.Contains(t, string(chart), "\nversion: 1.0.0\n")
	assert.FileExists(t, filepath.Join(dir, "templates", "NOTES.txt"))
	assert.NoFileExists(t, filepath.Join(dir, "chart.tar"))
}

func TestAMissingRevisionNamesTheRemedy(t *testing.T) {
	assert.ErrorContains(t, Export("0123456789012345678901234567890123456789", t.TempDir()), "git fetch --unshallow")
}
