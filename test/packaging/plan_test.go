//go:build slow

package packaging

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/distribution"
)

// attempt is run for a program that may fail.
func attempt(t *testing.T, dir, program string, args ...string) (output string, code int) {
	t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	text, err := cmd.CombinedOutput()
	require.NotNil(t, cmd.ProcessState, err)
	return string(text), cmd.ProcessState.ExitCode()
}

func TestInstalledChartPlanWorksOutsideTheCheckout(t *testing.T) {
	clone, archive, elsewhere := distribution.Clone(t), distribution.Archive(t), t.TempDir()
	t.Setenv("GOBIN", elsewhere)
	run(t, clone, "go", "install", "./cmd/chart-plan")
	require.NoError(t, os.WriteFile(filepath.Join(elsewhere, "values.yaml"), []byte(featuresWithFiles), 0o644))

	for _, helm := range []string{"helm3", "helm4"} {
		manifest := run(t, elsewhere, helm, "template", "argocd", archive, "--namespace", "argocd", "--kube-version", "1.34.0", "--values", "values.yaml")
		require.NoError(t, os.WriteFile(filepath.Join(elsewhere, helm+".yaml"), []byte(manifest), 0o644))
	}
	plan := func(args ...string) (string, int) {
		return attempt(t, elsewhere, "./chart-plan", append([]string{"--values", "values.yaml"}, args...)...)
	}
	assertNoChanges := func(args ...string) {
		t.Helper()
		output, code := plan(args...)
		assert.Equal(t, "No changes.\n", output, args)
		assert.Zero(t, code, args)
	}
	require.NoError(t, os.RemoveAll(clone))
	assertNoChanges("--from", "helm3.yaml")
	assertNoChanges("--from", "helm3.yaml", "--chart", archive)
	assertNoChanges("--from", "helm4.yaml", "--helm", "4", "--chart", harness.ChartDir())
	assertNoChanges("--from-values", "values.yaml", "--from-chart", archive, "--chart", harness.ChartDir())
}
