package chart_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
)

// addedLines returns what a line diff of two manifests adds, and fails the test if that diff removes a line.
func addedLines(t *testing.T, before, after string) (added []string) {
	t.Helper()
	kept := strings.Split(before, "\n")
	for line := range strings.SplitSeq(after, "\n") {
		if len(kept) > 0 && kept[0] == line {
			kept = kept[1:]
		} else {
			added = append(added, strings.TrimSpace(line))
		}
	}
	require.Empty(t, kept[:min(len(kept), 1)], "this line was changed or removed")
	return added
}

func TestOneAddedEntryShowsAsAddedLinesOnly(t *testing.T) {
	t.Parallel()
	base := []harness.Option{harness.WithCRDs(), harness.Values(`
configs:
  repositories: {git: {url: "https://git.example.com"}}
  clusterCredentials: {prod: {server: "https://prod", config: {}}}
server:
  podAnnotations: {note: "` + strings.Repeat("a long sentence ", 9) + `"}
`)}
	for values, lines := range map[string][]string{
		`global: {additionalLabels: {team: a}}`:                      {"team: a"},
		`crds: {additionalLabels: {team: a}}`:                        {"team: a"},
		`server: {service: {labels: {team: a}}}`:                     {"team: a"},
		`server: {service: {annotations: {note: a && b}}}`:           {"annotations:", "note: 'a && b'"},
		`server: {podAnnotations: {odd: "<no value>"}}`:              {`odd: "\u003cno value>"`},
		`configs: {repositoriesAnnotations: {team: a}}`:              {"annotations:", "team: a"},
		`configs: {clusterCredentials: {prod: {labels: {team: a}}}}`: {"team: a"},
		`controller: {env: {A: <b>}}`:                                {"- name: A", "value: '<b>'"},
		`global: {env: {A: b}}`:                                      {"- name: A", "env:", "value: b"},
	} {
		added := addedLines(t, render(t, "", base...).Manifest(), render(t, values, base...).Manifest())
		slices.Sort(added)
		assert.Equal(t, lines, slices.Compact(added), values)
	}
}

func TestTheDefaultRenderHasFewLongLines(t *testing.T) {
	t.Parallel()
	manifest := render(t, "").Manifest()
	long := slices.DeleteFunc(strings.Split(manifest, "\n"), func(line string) bool { return len(line) <= 120 })
	assert.LessOrEqual(t, len(long), 20, strings.Join(long, "\n"))
	assert.NotContains(t, manifest, `\u00`)
}

func TestScriptsAndMultiLineSettingsPrintAsBlocks(t *testing.T) {
	t.Parallel()
	assert.Contains(t, render(t, "").Manifest(), "<<'END_OF_SCRIPT'\n      end=$(($(date +%s) + TASK_SECONDS))\n")
	for text, printed := range map[string]string{
		"one\n\ntwo\n":         "|\n    one\n\n    two\n",
		"space \n\ttab 🚀\nend": "|-\n    space \n    \ttab 🚀\n    end\n",
		// No block can hold these, but each of their lines is still one line of the diff.
		"one\r\n  two\r\n": `"one\r\n\` + "\n" + `    \  two\r\n"` + "\n",
		"one\ntwo \n":      `"one\n\` + "\n" + `    two \n"` + "\n",
	} {
		values, err := json.Marshal(map[string]any{"configs": map[string]any{"styles": text}})
		require.NoError(t, err)
		release := render(t, string(values))
		assert.Equal(t, text, release.ConfigMap("argocd-styles-cm")["custom.styles.css"])
		assert.Contains(t, release.Manifest(), "custom.styles.css: "+printed)
	}
}
