package style

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func fromRoot(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile("../../" + path)
	require.NoError(t, err)
	return string(text)
}

func TestRenovateSeesEveryImageAndEveryPinnedProgram(t *testing.T) {
	t.Parallel()
	var config struct {
		CustomManagers []struct{ ManagerFilePatterns, MatchStrings []string }
	}
	require.NoError(t, json.Unmarshal([]byte(fromRoot(t, "renovate.json")), &config))
	pins := map[string]string{"charts/argo-cd/values.yaml": `(?m)^ +tag: "?\w`, "dev/tools/tools.go": `=\d`}
	require.Len(t, config.CustomManagers, len(pins))
	for _, manager := range config.CustomManagers {
		path := strings.NewReplacer("/^", "", "$/", "", `\`, "").Replace(manager.ManagerFilePatterns[0])
		count := func(pattern string) int { return len(regexp.MustCompile(pattern).FindAllString(fromRoot(t, path), -1)) }
		assert.NotZero(t, count(pins[path]), path)
		assert.Equal(t, count(pins[path]), count(manager.MatchStrings[0]), path)
	}
}

func TestThePluginHasTheChartsVersion(t *testing.T) {
	t.Parallel()
	version := regexp.MustCompile(`(?m)^version: .+`)
	assert.Equal(t, version.FindString(fromRoot(t, "charts/argo-cd/Chart.yaml")), version.FindString(fromRoot(t, "plugin.yaml")))
}
