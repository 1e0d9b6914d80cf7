package style

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const table = "../e2e/groups.txt"

func TestEveryLiveTestIsInAGroupThatAWorkflowRuns(t *testing.T) {
	t.Parallel()
	tests := matches(t, "../e2e/*_test.go", `(?m)^func (Test\w+)\(t `)
	assert.ElementsMatch(t, tests, matches(t, table, `(?m)^\w+ +(?:local|any) +(\w+)$`), "the live tests, and the rows of %s", table)
	assert.Subset(t, matches(t, "../../.github/workflows/live.yaml", `\{group: (\w+),`), matches(t, table, `(?m)^(\w+) `))
}

func TestTheJobsOfCIRunEachCoreTestOnce(t *testing.T) {
	t.Parallel()
	const workflow = "../../.github/workflows/ci.yaml"
	matches(t, workflow, `(make e2e LIVE_PART=\$\{\{ strategy.job-index }} LIVE_PARTS=\$\{\{ strategy.job-total }})`)
	jobs := len(strings.Split(matches(t, workflow, `part: \[(.*?)]`)[0], ","))
	all, wanted := matches(t, table, `(?m)^\w+ +\w+ +(\w+)$`), matches(t, table, `(?m)^core +any +(\w+)$`)
	var run []string
	for job := range jobs {
		output, err := dryRunOfPart(job, jobs)
		require.NoError(t, err, output)
		flag := regexp.MustCompile(`-skip '(.*?)'`).FindStringSubmatch(output)
		require.NotNil(t, flag, output)
		share := slices.DeleteFunc(slices.Clone(all), regexp.MustCompile(flag[1]).MatchString)
		assert.InDelta(t, len(wanted)/jobs, len(share), 1, "tests of job %d", job)
		run = append(run, share...)
	}
	assert.ElementsMatch(t, wanted, run)
}

func TestAPartThatWouldRunNoLiveTestIsRefused(t *testing.T) {
	t.Parallel()
	output, err := dryRunOfPart(2, 2)
	assert.Error(t, err)
	assert.Contains(t, output, "must be below LIVE_PARTS")
}

func dryRunOfPart(part, parts int) (string, error) {
	output, err := exec.Command("make", "--directory=../..", "--dry-run", "e2e", "E2E_KUBECONFIG=unused",
		fmt.Sprint("LIVE_PART=", part), fmt.Sprint("LIVE_PARTS=", parts)).CombinedOutput()
	return string(output), err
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
