package plan_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Programs act on these, so none may be renamed. The package versions lists its own.
const releasedIDs = `account-revived applicationset-refused claim-gone cluster-gone cluster-narrowed cluster-unselected credential-gone
credential-unfilled edit-undone entries-lost field-conflict field-fixed flags-conflict kind-unknown last-administrator login-gone
namespace-gone namespace-unwatched not-importable object-deleted object-invalid plugin-gone pods-refused project-gone project-refuses
revision-pending rights-gone spoke-left spoke-outdated sso-gone tokens-gone trust-gone`

func TestEveryIDKeepsItsNameAndIsInTheManual(t *testing.T) {
	t.Parallel()
	const id = `([a-z]+-[a-z]+)`
	inSource := found(t, `(?:ID: +|id: |cause\{|refusal\{|refuse\(|add\(|Kind = |(?:ID|Remedy|remedy) = )"`+id+`"`,
		"*.go", "../effects/*.go", "../argocd/obstacles.go", "../cli/plan*.go")
	assert.Equal(t, strings.Fields(releasedIDs), inSource)
	assert.Subset(t, found(t, "`"+id+"`", "../../docs/operating/planning.md"), inSource)
}

func found(t *testing.T, pattern string, globs ...string) (ids []string) {
	for _, glob := range globs {
		files, err := filepath.Glob(glob)
		require.NoError(t, err)
		for _, file := range files {
			text, err := os.ReadFile(file)
			require.NoError(t, err)
			for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(string(text), -1) {
				ids = append(ids, match[1])
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(ids)))
}
