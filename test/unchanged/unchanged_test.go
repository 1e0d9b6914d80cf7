//go:build slow

package unchanged

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/dev/released"
	"example.com/argo-cd-chart/internal/diff"
	"example.com/argo-cd-chart/internal/render"
	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/scenarios"
)

var (
	base       = flag.String("base", "HEAD", "the git revision to compare with")
	moreValues = flag.String("values", "", "a folder of values files to render besides the scenarios")
)

func TestEveryValuesFileGivesWhatItGave(t *testing.T) {
	before := t.TempDir()
	require.NoError(t, released.Export(*base, before))
	for _, file := range valuesFiles(t) {
		values, err := os.ReadFile(file)
		require.NoError(t, err)
		for helm, isHelm4 := range map[string]bool{"helm3": false, "helm4": true} {
			t.Run(filepath.Base(file)+"/"+helm, func(t *testing.T) {
				t.Parallel()
				request := render.Request{
					Helm4: isHelm4, Release: "argocd", Namespace: "argocd", KubeVersion: render.DefaultKubeVersion,
					APIVersions: []string{"monitoring.coreos.com/v1"}, Values: []string{string(values)},
					ChartVersion: "0.0.0", // Every object has a label with the version, so a release would hide all other changes.
				}
				for _, change := range changes(outcome(t, request, before), outcome(t, request, harness.ChartDir())) {
					t.Error(change)
				}
			})
		}
	}
}

func valuesFiles(t *testing.T) (files []string) {
	all, err := scenarios.In(scenarios.Dirs...)
	require.NoError(t, err)
	for _, scenario := range all {
		files = append(files, scenario.Path)
	}
	if *moreValues != "" {
		more, err := filepath.Glob(filepath.Join(*moreValues, "*.yaml"))
		require.NoError(t, err)
		require.NotEmpty(t, more, "%s holds no .yaml file", *moreValues)
		files = append(files, more...)
	}
	return files
}

// outcome is the chart's error, or its notes and each parsed object. The warnings are in both of those.
func outcome(t *testing.T, request render.Request, chart string) map[string]any {
	request.ChartDir = chart
	output, err := render.Chart(request)
	if err != nil {
		return map[string]any{"error": templatePosition.ReplaceAllString(err.Error(), "")}
	}
	parts := map[string]any{"notes": output.Notes}
	for _, document := range output.Documents {
		var object map[string]any
		require.NoError(t, yaml.UnmarshalStrict([]byte(document.Text), &object), document.Source)
		if object == nil {
			continue
		}
		meta, _ := object["metadata"].(map[string]any)
		id := fmt.Sprintf("%v %v/%v", object["kind"], meta["namespace"], meta["name"])
		for parts[id] != nil {
			id += " again"
		}
		parts[id] = object
	}
	return parts
}

var templatePosition = regexp.MustCompile(`^execution error at \(.*?\): `)

// changes has a line for each field that differs. Where either render failed, only the errors are compared.
func changes(before, after map[string]any) (lines []string) {
	if before["error"] != after["error"] {
		return []string{fmt.Sprintf("error: %v -> %v", before["error"], after["error"])}
	}
	for _, difference := range diff.Between(before, after) {
		lines = append(lines, withoutSharedLines(difference).String())
	}
	return lines
}

// withoutSharedLines cuts two texts, such as the notes or a script, to the stretch in which they differ.
func withoutSharedLines(difference diff.Difference) diff.Difference {
	textBefore, wasText := difference.Before.(string)
	textAfter, isText := difference.After.(string)
	if !wasText || !isText {
		return difference
	}
	before, after := strings.SplitAfter(textBefore, "\n"), strings.SplitAfter(textAfter, "\n")
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	return diff.Difference{Path: difference.Path, Before: strings.Join(before, ""), After: strings.Join(after, "")}
}

func TestEveryKindOfChangeIsReported(t *testing.T) {
	before := map[string]any{"notes": "same\na\nsame", "Secret a/gone": map[string]any{}, "Service a/b": map[string]any{"port": 1}}
	after := map[string]any{"notes": "same\nb\nsame", "Service a/b": map[string]any{"port": 2}}
	assert.Equal(t, []string{"Secret a/gone: {} -> <none>", "Service a/b.port: 1 -> 2", `notes: "a\n" -> "b\n"`}, changes(before, after))
	assert.Equal(t, []string{"error: <nil> -> refused"}, changes(before, map[string]any{"error": "refused"}))
}
