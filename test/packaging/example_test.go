//go:build slow

package packaging

import (
	"os"
	"path/filepath"
	"strings"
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
	run(t, repository, "go", "mod", "tidy")
	assert.Contains(t, run(t, repository, "go", "test", "-v", "."), "--- PASS: TestProductionSurvivesTheLossOfANode")

	run(t, repository, "git", "init")
	run(t, repository, "git", "add", "values")
	before := strings.TrimSpace(run(t, repository, "git", "write-tree"))
	assert.Equal(t, "**No changes.**", run(t, repository, "./plan.sh", "staging", before))

	require.NoError(t, os.WriteFile(filepath.Join(repository, "values", "staging.yaml"), []byte("{server: {replica: 2}, dex: {enabled: false}}"), 0o644))
	output, code := attempt(t, repository, "go", "test", ".")
	assert.NotZero(t, code, "a mistyped key passed")
	assert.Contains(t, output, "server.replica")

	output, code = attempt(t, repository, "./plan.sh", "staging", before)
	assert.Equal(t, 3, code)
	assert.Contains(t, output, "Deployment/argocd-dex-server, with its pods")
}
