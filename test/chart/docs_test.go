package chart_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/manual"
)

func TestEveryValuesExampleInTheDocsRendersWithoutAWarning(t *testing.T) {
	t.Parallel()
	root := filepath.Join(harness.ChartDir(), "..", "..")
	pages, err := manual.Pages(root)
	require.NoError(t, err)
	for _, path := range []string{filepath.Join(root, "README.md"), filepath.Join(harness.ChartDir(), "README.md.gotmpl")} {
		page, err := manual.Read(path)
		require.NoError(t, err)
		pages = append(pages, page)
	}
	examples := 0
	for _, page := range pages {
		for _, block := range page.Blocks {
			if block.Language != "yaml" && block.Language != "yml" {
				continue
			}
			examples++
			t.Run(fmt.Sprintf("%s:%d", filepath.Base(page.Path), block.Line), func(t *testing.T) {
				t.Parallel()
				render(t, "strict: true", harness.Values(block.Text), harness.APIVersions(monitoringAPI),
					harness.Existing("Secret/*", "ConfigMap/*", "PersistentVolumeClaim/*"))
			})
		}
	}
	assert.NotZero(t, examples)
}

func TestTheManualsSecondArgoCDSharesNoClusterWideObjectWithTheFirst(t *testing.T) {
	t.Parallel()
	values, err := manual.Example(filepath.Join(harness.ChartDir(), "..", ".."), "two-argo-cds.md", "Two Argo CDs in one cluster", "yaml")
	require.NoError(t, err)
	first := render(t, "", harness.WithCRDs())
	second := render(t, values, harness.WithCRDs(), harness.ReleaseName("edge"), harness.Namespace("argocd-edge"))
	assert.Empty(t, second.Names("CustomResourceDefinition"))
	for _, kind := range []string{"ClusterRole", "ClusterRoleBinding"} {
		require.NotEmpty(t, second.Names(kind))
		for _, name := range second.Names(kind) {
			assert.NotContains(t, first.Names(kind), name)
		}
	}
}
