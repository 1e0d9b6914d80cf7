//go:build slow

package unchanged

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/dev/released"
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
				}
				assertSame(t, outcome(t, request, before), outcome(t, request, harness.ChartDir()))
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
		namesakes, _ := parts[id].([]any)
		parts[id] = append(namesakes, object)
	}
	return parts
}

var templatePosition = regexp.MustCompile(`^execution error at \(.*?\): `)

// assertSame goes part by part, since a difference between two whole releases could not be read.
func assertSame(t *testing.T, before, after map[string]any) {
	require.Equal(t, before["error"], after["error"])
	require.ElementsMatch(t, slices.Collect(maps.Keys(before)), slices.Collect(maps.Keys(after)))
	for id := range before {
		assert.Equal(t, before[id], after[id], id)
	}
}
