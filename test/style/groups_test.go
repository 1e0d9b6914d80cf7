package style

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryLiveTestIsInAGroupThatAWorkflowRuns(t *testing.T) {
	t.Parallel()
	const table = "../e2e/groups.txt"
	tests := matches(t, "../e2e/*_test.go", `(?m)^func (Test\w+)\(t `)
	assert.ElementsMatch(t, tests, matches(t, table, `(?m)^\w+ +(?:local|any) +(\w+)$`), "the live tests, and the rows of %s", table)
	assert.Subset(t, matches(t, "../../.github/workflows/live.yaml", `\{group: (\w+),`), matches(t, table, `(?m)^(\w+) `))
}

// matches returns what the pattern's first group matches in the files.
func matches(t *testing.T, glob, pattern string) (found []string) {
	files, err := filepath.Glob(glob)
	require.NoError(t, err)
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(string(text), -1) {
			found = append(found, match[1])
		}
	}
	require.NotEmpty(t, found, glob)
	return found
}
