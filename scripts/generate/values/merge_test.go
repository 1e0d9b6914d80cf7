package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/tools"
)

// An addition puts lines below the first line of a file that starts with `below`.
type addition struct{ name, file, below, lines string }

var additions = []addition{
	{"a pod option", blocksFile, "  schedulerName:", "  # -- New.\n  newA: \"\"\n"},
	{"another pod option", blocksFile, "  hostNetwork:", "  # -- New.\n  newB: false\n"},
	{"a key of every budget", blocksFile, "  minAvailable:", "  # -- New.\n  newC: 1\n"},
	{"a key of one budget", valuesFile, "    # END pdb", "    # -- New.\n    newD: []\n"},
	{"a key of one image", valuesFile, "    digest:", "    # -- New.\n    newE: \"\"\n"},
	{"a key of a component", valuesFile, "server:", "  # -- New.\n  newF: {}\n"},
	{"a section", valuesFile, "  cliAccess:", "  ## New.\n  newG:\n    # -- New.\n    enabled: false\n"},
}

func TestBranchesThatEachAddAKeyMergeIntoWhatWouldBeGenerated(t *testing.T) {
	base := generatedWith(t)
	var branches []string
	for _, added := range additions {
		branches = append(branches, generatedWith(t, added))
	}
	for i, ours := range additions {
		for j, theirs := range additions[:i] {
			t.Run(ours.name+" and "+theirs.name, func(t *testing.T) {
				t.Parallel()
				both := generatedWith(t, ours, theirs)
				for _, file := range []string{blocksFile, valuesFile, schemaFile, keyTableFile} {
					merged := filepath.Join(t.TempDir(), "merged")
					write(t, merged, read(t, filepath.Join(branches[i], file)))
					require.NoError(t, tools.Run("git", "merge-file", merged, filepath.Join(base, file), filepath.Join(branches[j], file)), file)
					require.NoError(t, tools.Run("diff", merged, filepath.Join(both, file)))
				}
			})
		}
	}
}

// generatedWith is a directory with the chart's sources, those additions, and what is generated from them.
func generatedWith(t *testing.T, additions ...addition) string {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.MkdirAll(filepath.Join(dir, filepath.Dir(keyTableFile)), 0o755))
	for _, file := range []string{blocksFile, valuesFile} {
		text := read(t, filepath.Join("../../..", chartDir, file))
		for _, added := range additions {
			if added.file == file {
				above, rest, found := strings.Cut(text, "\n"+added.below)
				require.True(t, found, "%s has no line %q", file, added.below)
				text = above + "\n" + added.below + strings.Replace(rest, "\n", "\n"+added.lines, 1)
			}
		}
		write(t, filepath.Join(dir, file), text)
	}
	require.NoError(t, generate(dir))
	return dir
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
}
