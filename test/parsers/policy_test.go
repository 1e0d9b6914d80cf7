//go:build slow

package parsers

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/dev/upstream"
	"example.com/argo-cd-chart/test/harness"
)

// role:admin may do everything, so its lines show an action that a new Argo CD has added.
func TestTheTableOfActionsHasEveryResourceAndEveryRightOfTheAdmin(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile(filepath.Join(harness.EngineDir(), "files", "settings.yaml"))
	require.NoError(t, err)
	var settings struct{ ActionsOf map[string][]string }
	require.NoError(t, yaml.Unmarshal(text, &settings))
	var rules struct{ Choices map[string][]string }
	readChartFile(t, "rules.json", &rules)
	assert.ElementsMatch(t, rules.Choices["resources"], slices.Collect(maps.Keys(settings.ActionsOf)))

	policy, err := upstream.ReadFile("assets/builtin-policy.csv")
	require.NoError(t, err)
	rights := regexp.MustCompile(`(?m)^p, \S+, (\S+), (\w+)`).FindAllStringSubmatch(string(policy), -1)
	require.NotEmpty(t, rights)
	for _, right := range rights {
		assert.Contains(t, settings.ActionsOf[right[1]], right[2], right[0])
	}
}
