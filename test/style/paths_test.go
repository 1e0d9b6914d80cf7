package style

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
)

func TestTheNoticeAndTheAttributesNamePathsThatExist(t *testing.T) {
	t.Parallel()
	for _, file := range []string{"NOTICE", ".gitattributes"} {
		for _, path := range matches(t, "../../"+file, `\b((?:charts|test)/[\w./-]*\w)`) {
			_, err := os.Stat(filepath.Join("..", "..", path))
			assert.NoError(t, err, file)
		}
	}
}

// Helm reads a missing file as an empty text, so this holds for code as for comments.
func TestTheChartNamesOnlyFilesThatTheEngineHas(t *testing.T) {
	t.Parallel()
	mention := regexp.MustCompile(`[\s("](files/[\w/-]+\.\w+)`)
	chart, found := os.DirFS(harness.ChartDir()), 0
	require.NoError(t, fs.WalkDir(chart, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(chart, path)
		for _, match := range mention.FindAllStringSubmatch(string(text), -1) {
			found++
			assert.FileExists(t, filepath.Join(harness.EngineDir(), match[1]), path)
		}
		return err
	}))
	assert.NotZero(t, found)
}
