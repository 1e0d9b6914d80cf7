//go:build slow

package oldcharts

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v4/pkg/chart/v2/loader"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/migrate"
	"example.com/argo-cd-chart/internal/plan"
	"example.com/argo-cd-chart/internal/render"
	"example.com/argo-cd-chart/internal/versions"
	"example.com/argo-cd-chart/internal/yamledit"
	"example.com/argo-cd-chart/test/harness"
)

var chartVersions = []string{"5.55.0", "6.11.1", "7.9.1", "8.6.4", "9.7.1"}

func folder(t *testing.T, variable string) string {
	path := os.Getenv(variable)
	require.DirExists(t, path, "%s must name a folder with a folder for each of %v", variable, chartVersions)
	return path
}

func files(t *testing.T, path ...string) []string {
	found, err := filepath.Glob(filepath.Join(path...))
	require.NoError(t, err)
	return found
}

// TestTheChartsOwnFiles takes each chart with no values, with its values.yaml pasted, and with the samples here.
func TestTheChartsOwnFiles(t *testing.T) {
	for _, version := range chartVersions {
		chart := filepath.Join(folder(t, "E2E_COMMUNITY_CHARTS"), version)
		migrateEach(t, chart, slices.Concat([]string{os.DevNull, filepath.Join(chart, "values.yaml")},
			files(t, chart, "ci", "ha-static-values.yaml"), files(t, "testdata", version, "*.yaml")))
	}
}

func TestPublicFiles(t *testing.T) {
	count := 0
	for _, version := range chartVersions {
		written := files(t, folder(t, "E2E_COMMUNITY_VALUES"), version, "*.yaml")
		assert.NotEmpty(t, written, "files for chart %s", version)
		migrateEach(t, filepath.Join(folder(t, "E2E_COMMUNITY_CHARTS"), version), written)
		count += len(written)
	}
	assert.GreaterOrEqual(t, count, 20)
}

func migrateEach(t *testing.T, oldChart string, paths []string) {
	loaded, err := loader.Load(oldChart)
	require.NoError(t, err)
	old, isArgoCDs := migrate.ReadChart(loaded)
	require.True(t, isArgoCDs)
	for _, path := range paths {
		t.Run(filepath.Base(oldChart)+"/"+filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			file, err := os.ReadFile(path)
			require.NoError(t, err)
			request := migrate.Request{File: file, Old: old, Chart: requestFor(harness.ChartDir())}
			migrated, account, err := migrate.Values(request)
			require.NoError(t, err)
			said := account.Report().Text()
			t.Log(said)

			before, _ := install(t, oldChart, file)
			labelled, _ := migrate.ChartOf(before)
			assert.Equal(t, old.Version, labelled.Version)
			after, warnings := install(t, harness.ChartDir(), migrated)
			if account.Awakened != nil { // They may change anything, so the rest is compared without them.
				for _, key := range account.Awakened {
					assert.Contains(t, said, key)
				}
				rest, _, err := migrate.Values(migrate.Request{File: without(t, file, account.Awakened), Old: old, Chart: request.Chart})
				require.NoError(t, err)
				after, _ = install(t, harness.ChartDir(), rest)
			}
			for _, difference := range differences(meaningOf(before), meaningOf(after)) {
				t.Error(difference)
			}
			for _, hit := range versions.Between(before, after) {
				assert.True(t, hit.IsGuess || strings.Contains(strings.Join(account.Left, "\n"), hit.Problem), "the plan would show: %s", hit.Text())
			}
			for _, warning := range warnings { // `strict` passes, or the rest is named.
				assert.Contains(t, said, warning)
			}

			request.File = migrated
			again, _, err := migrate.Values(request)
			require.NoError(t, err)
			assert.Equal(t, string(migrated), string(again), "a second run")
		})
	}
}

var parentsKeys = []string{"argo-cd", "argocd"}

func without(t *testing.T, saved []byte, keys []string) []byte {
	file, err := yamledit.Parse(saved)
	require.NoError(t, err)
	for _, key := range keys {
		require.NoError(t, file.Delete(strings.Split(key, ".")))
		for _, parent := range parentsKeys {
			require.NoError(t, file.Delete(strings.Split(parent+"."+key, ".")))
		}
	}
	return file.Bytes()
}

func requestFor(chart string) render.Request {
	return render.Request{ChartDir: chart, Release: "argocd", Namespace: "argocd", KubeVersion: render.DefaultKubeVersion,
		Omit: []string{"crds"}, APIVersions: []string{"monitoring.coreos.com/v1"}}
}

var keyOfAWarning = regexp.MustCompile(`(?m)^- (\S+?)[:,]? .*\[\S+\]$`)

// install renders a file, and gives the keys that the chart warns of. Of a parent's file it takes this chart's part.
func install(t *testing.T, chart string, file []byte) (_ *argocd.Installation, warnings []string) {
	values, err := render.ParseValues([]string{string(file)})
	require.NoError(t, err)
	request := requestFor(chart)
	request.Given = values
	for _, name := range parentsKeys {
		if below, isParents := values[name].(map[string]any); isParents {
			request.Given = below
			if global, isSet := values["global"].(map[string]any); isSet {
				request.Given = loader.MergeMaps(below, map[string]any{"global": global})
			}
		}
	}
	output, err := render.Chart(request)
	require.NoError(t, err)
	manifest, err := plan.Rendered(output.Documents, request.Namespace)
	require.NoError(t, err)
	for _, match := range keyOfAWarning.FindAllStringSubmatch(output.Notes, -1) {
		warnings = append(warnings, match[1])
	}
	return manifest.Installation(), warnings
}

func differences(before, after meaning) (lines []string) {
	both := maps.Clone(before)
	maps.Copy(both, after)
	for _, name := range slices.Sorted(maps.Keys(both)) {
		if before[name] != after[name] && !isIntended(name, before, after) {
			lines = append(lines, name+": "+before[name]+" -> "+after[name])
		}
	}
	return lines
}
