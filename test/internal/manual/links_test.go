package manual_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/internal/manual"
)

var (
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	mention     = regexp.MustCompile(`(?:^|[^\w/])(docs/[\w/-]+\.md(?:#[\w-]+)?)`)
	punctuation = regexp.MustCompile(`[^\w -]`)
)

// follow fails unless a file exists, and has the heading that a "#" names. Anchors are spelt as on GitHub.
func follow(target string) error {
	path, anchor, _ := strings.Cut(target, "#")
	if anchor == "" {
		_, err := os.Stat(path)
		return err
	}
	page, err := manual.Read(path)
	if err != nil {
		return err
	}
	for _, heading := range page.Headings {
		if anchor == strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading), ""), " ", "-") {
			return nil
		}
	}
	return fmt.Errorf("%s has no heading for #%s", path, anchor)
}

// filesIn lists the files in the repository's files and folders that match the patterns.
func filesIn(t *testing.T, patterns ...string) []string {
	t.Helper()
	var files []string
	for _, pattern := range patterns {
		matches, err := filepath.Glob(filepath.Join(root, pattern))
		require.NoError(t, err)
		require.NotEmpty(t, matches, pattern)
		for _, match := range matches {
			require.NoError(t, filepath.WalkDir(match, func(path string, entry fs.DirEntry, err error) error {
				if err == nil && entry.Type().IsRegular() {
					files = append(files, path)
				}
				return err
			}))
		}
	}
	return files
}

func TestALinkThatLeadsNowhereIsNoticed(t *testing.T) {
	t.Parallel()
	page := filepath.Join(t.TempDir(), "page.md")
	require.NoError(t, os.WriteFile(page, []byte("# The repo-server's `key`\n```sh\n# comment\n```\n"), 0o600))
	assert.NoError(t, follow(page+"#the-repo-servers-key"))
	assert.Error(t, follow(page+"#comment"))
	assert.Error(t, follow(page+".gone"))
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	t.Parallel()
	for _, file := range filesIn(t, "*.md", "docs", "examples/*/*.md", "charts/argo-cd/README.md") {
		page, err := manual.Read(file)
		require.NoError(t, err)
		for _, match := range link.FindAllStringSubmatch(page.Prose, -1) {
			switch target := match[1]; {
			case strings.Contains(target, "://"):
			case strings.HasPrefix(target, "#"):
				assert.NoError(t, follow(file+target), file)
			default:
				assert.NoError(t, follow(filepath.Join(filepath.Dir(file), target)), file)
			}
		}
	}
}

// Pages are named in the notes, in warnings, in descriptions of values, in the plugin's messages and in comments.
func TestEveryPageThatTheProductNamesExists(t *testing.T) {
	t.Parallel()
	mentions := 0
	for _, file := range filesIn(t, "charts", "cmd", "internal", "examples/*/*.yaml", "scripts") {
		if strings.HasSuffix(file, "_test.go") {
			continue
		}
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, match := range mention.FindAllStringSubmatch(string(text), -1) {
			// A page of Argo CD's own manual.
			if strings.HasPrefix(match[1], "docs/operator-manual/") {
				continue
			}
			mentions++
			assert.NoError(t, follow(filepath.Join(root, match[1])), file)
		}
	}
	assert.NotZero(t, mentions)
}

func TestTheREADMEListsEveryPageUnderANameOfItsOwn(t *testing.T) {
	t.Parallel()
	readme, err := manual.Read(filepath.Join(root, "README.md"))
	require.NoError(t, err)
	pages, err := manual.Pages(root)
	require.NoError(t, err)
	names := map[string]bool{}
	for _, page := range pages {
		path, name := strings.TrimPrefix(filepath.ToSlash(page.Path), root+"/"), filepath.Base(page.Path)
		assert.True(t, strings.Contains(readme.Prose, "]("+path+")"), "README.md has no link to %s", path)
		assert.False(t, names[name], "two pages are called %s, and the live tests find a page by its name", name)
		names[name] = true
	}
}
