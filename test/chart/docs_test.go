package chart_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
)

var yamlFence = regexp.MustCompile("(?ms)^( *)```ya?ml\\b.*?\n(.*?)^ *```$")

// yamlBlocks returns a page's YAML blocks by the line that each starts on. Those in lists lose their indentation.
func yamlBlocks(page string) map[int]string {
	blocks := map[int]string{}
	for _, at := range yamlFence.FindAllStringSubmatchIndex(page, -1) {
		indent, body := page[at[2]:at[3]], page[at[4]:at[5]]
		blocks[1+strings.Count(page[:at[0]], "\n")] = strings.ReplaceAll("\n"+body, "\n"+indent, "\n")[1:]
	}
	return blocks
}

func TestYAMLBlocksAreFound(t *testing.T) {
	t.Parallel()
	page := "```text\nx\n```\n```yaml\na: 1\n```\n1. Step\n   ```yml title\n   b:\n     c: 2\n   ```\n"
	assert.Equal(t, map[int]string{4: "a: 1\n", 8: "b:\n  c: 2\n"}, yamlBlocks(page))
}

func TestEveryValuesExampleInTheDocsRendersWithoutAWarning(t *testing.T) {
	t.Parallel()
	root := filepath.Join(harness.ChartDir(), "..", "..")
	pages, err := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	require.NoError(t, err)
	examples := 0
	for _, path := range append(pages, filepath.Join(root, "README.md"), filepath.Join(harness.ChartDir(), "README.md.gotmpl")) {
		page, err := os.ReadFile(path)
		require.NoError(t, err)
		for line, values := range yamlBlocks(string(page)) {
			examples++
			t.Run(fmt.Sprintf("%s:%d", filepath.Base(path), line), func(t *testing.T) {
				t.Parallel()
				render(t, "strict: true", harness.Values(values), harness.APIVersions(monitoringAPI),
					harness.Existing("Secret/*", "ConfigMap/*", "PersistentVolumeClaim/*"))
			})
		}
	}
	assert.NotZero(t, examples)
}
