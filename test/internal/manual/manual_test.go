package manual_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/internal/manual"
)

const root = "../../.."

func TestAPageIsTakenApart(t *testing.T) {
	t.Parallel()
	page := manual.Parse("# Top\n```sh\n# a comment\n```\n## Steps\n1. Step\n   ```yaml title\n   b:\n     c: 2\n   ```\n")
	assert.Equal(t, manual.Page{
		Headings: []string{"Top", "Steps"},
		Blocks: []manual.Block{
			{Heading: "Top", Language: "sh", Text: "# a comment\n", Line: 2},
			{Heading: "Steps", Language: "yaml", Text: "b:\n  c: 2\n", Line: 7},
		},
		Prose: "# Top\n## Steps\n1. Step\n",
	}, page)
}

// An edit of the manual must not wait for a cluster to show that it has broken a live test.
func TestTheLiveTestsFindTheirExamples(t *testing.T) {
	t.Parallel()
	call := regexp.MustCompile(`fromManual\([\w.]+, "([^"]+)", "([^"]+)", "([^"]+)"\)`)
	files, err := filepath.Glob(filepath.Join(root, "test", "e2e", "*.go"))
	require.NoError(t, err)
	calls := 0
	for _, file := range files {
		source, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, arguments := range call.FindAllStringSubmatch(string(source), -1) {
			calls++
			_, err := manual.Example(root, arguments[1], arguments[2], arguments[3])
			assert.NoError(t, err, file)
		}
	}
	assert.NotZero(t, calls)
}
