package values_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

func TestTwoSpellingsThatDisagreeGetAWarning(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile(filepath.Join(harness.EngineDir(), "files", "spellings.yaml"))
	require.NoError(t, err)
	var pairs map[string]string
	require.NoError(t, yaml.Unmarshal(text, &pairs))
	require.Contains(t, pairs, "redis-ha.resources")
	set := func(key, value string) harness.Option {
		return harness.Values("{" + strings.ReplaceAll(key, ".", ": {") + ": " + value + strings.Repeat("}", strings.Count(key, ".")+1))
	}
	for loser, winner := range pairs {
		one, other := "7s", "8s"
		if strings.HasSuffix(loser, "resources") {
			one, other = "{limits: {cpu: 1}}", "{limits: {cpu: 2}}"
		} else if strings.HasSuffix(loser, "AntiAffinity") {
			one, other = "false", "hard"
		}
		said.OncePerKey(t, warnings(t, `redis-ha: {enabled: true}`, set(loser, one), set(winner, other)), map[string]string{loser: winner + " wins"})
	}
}
