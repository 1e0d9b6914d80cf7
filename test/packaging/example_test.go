//go:build packaging

package packaging

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/internal/distribution"
)

// It takes the steps of the example's README.
func TestExampleRepositoryTestsItsOwnValues(t *testing.T) {
	clone, repository := distribution.Clone(t), t.TempDir()
	require.NoError(t, os.CopyFS(repository, os.DirFS(filepath.Join(clone, "examples", "gitops"))))
	run(t, repository, "go", "mod", "edit", "-replace", "example.com/argo-cd-chart="+clone)
	run(t, repository, "go", "get", "-t", ".")
	assert.Contains(t, run(t, repository, "go", "test", "-v", "."), "--- PASS: TestProductionSurvivesTheLossOfANode")

	require.NoError(t, os.WriteFile(filepath.Join(repository, "values", "staging.yaml"), []byte("server: {replica: 2}"), 0o644))
	cmd := exec.Command("go", "test", ".")
	cmd.Dir = repository
	output, err := cmd.CombinedOutput()
	assert.Error(t, err, "a mistyped key passed")
	assert.Contains(t, string(output), "server.replica")
}
