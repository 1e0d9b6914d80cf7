package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/manifest"
)

// echoChart prints the values that it and its subchart get.
const echoChart = "testdata/echo"

func TestTheHarnessDiffersBetweenHelmsAsTheBinariesDo(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		layers []string
		field  string // of the echo, in which the two Helms differ
	}{
		"a null among the defaults":       {nil, "own"},
		"a null in a parent's values":     {nil, "child"},
		"nulls in layers":                 {[]string{`{set: 2, map: {a: null}, child: {kept: null}}`, `{set: null, map: {new: null}}`}, "own"},
		"several documents in one file":   {[]string{"set: 2\n---\nset: 3"}, "set"},
		"blank lines that end a document": {nil, "last"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var flags []string
			for _, layer := range c.layers {
				flags = append(flags, "--values", valuesFile(t, layer))
			}
			echoes := map[string]any{}
			for _, version := range versions {
				printed := template(t, version, echoChart, flags...)
				release := harness.Render(t, "", harness.Chart(echoChart), harness.Values(c.layers...), sdks[version])
				assert.Equal(t, printed, manifest.Decode(t, strings.NewReader(release.Manifest())), version)
				echoes[version] = release.ConfigMap("echo")[c.field]
			}
			assert.NotEqual(t, echoes["helm3"], echoes["helm4"], "the case no longer tells the two apart")
		})
	}
}

func TestTheHarnessRefusesWhatEachBinaryDoes(t *testing.T) {
	t.Parallel()
	for _, version := range versions {
		for _, values := range []string{`set: text`, `child: {kept: text}`, `refuse: not today`} {
			_, err := helm(t, version, "template", echoChart, "--values", valuesFile(t, values))
			refusal := harness.Refusal(t, values, harness.Chart(echoChart), sdks[version])
			assert.ErrorContains(t, err, strings.TrimSpace(refusal), version)
		}
	}
}

// Helm 4 drops a null default before it applies the schema.
func TestTheHarnessAppliesTheSchemaAsEachBinaryDoes(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(echoChart)))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "values.schema.json"), []byte(`{"required": ["unset"]}`), 0o644))
	for version, accepted := range map[string]bool{"helm3": true, "helm4": false} {
		_, err := helm(t, version, "template", dir)
		assert.Equal(t, accepted, err == nil, "%s: %v", version, err)
		_, err = harness.TryRender(t, "", harness.Chart(dir), sdks[version])
		assert.Equal(t, accepted, err == nil, "the harness as %s: %v", version, err)
	}
}
