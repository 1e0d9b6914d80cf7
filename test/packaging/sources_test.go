//go:build slow

package packaging

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/tools"
	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/distribution"
)

// These features read the chart's files, which .helmignore or .gitignore could drop.
const featuresWithFiles = `
strict: true
redis-ha: {enabled: true}
global: {assumeMonitoringAPI: true}
controller: {metrics: {enabled: true, dashboard: {enabled: true}, rules: {enabled: true, defaults: true}}}`

func run(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	output, err := tools.Output(cmd)
	require.NoError(t, err)
	return output
}

func TestEverySourceRendersWhatTheCheckoutDoes(t *testing.T) {
	elsewhere := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(elsewhere, "values.yaml"), []byte(featuresWithFiles), 0o644))
	sources := distribution.All(t)
	for _, helm := range []string{"helm3", "helm4"} {
		render := func(t *testing.T, source distribution.Source) string {
			output := run(t, elsewhere, helm, slices.Concat([]string{"template", "argocd", source.Chart, "--values", "values.yaml"}, source.Flags)...)
			_, manifest, _ := strings.Cut(output, "---\n") // Helm 4 reports a pull first.
			return manifest
		}
		want := render(t, distribution.Source{Chart: harness.ChartDir()})
		require.Contains(t, want, "applications.argoproj.io")
		for _, source := range sources {
			t.Run(helm+"/"+source.Name, func(t *testing.T) { assert.Equal(t, want, render(t, source)) })
		}
	}
}

func TestArchiveHoldsOnlyWhatUsersNeed(t *testing.T) {
	var top []string
	for file := range strings.FieldsSeq(run(t, "", "tar", "-tzf", distribution.Archive(t))) {
		top = append(top, strings.Split(file, "/")[1])
	}
	slices.Sort(top)
	assert.Equal(t, []string{"Chart.lock", "Chart.yaml", "README.md", "charts", "templates", "values.schema.json", "values.yaml"},
		slices.DeleteFunc(slices.Compact(top), func(name string) bool { return name == ".helmignore" }))
}
