package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func needsIn(t *testing.T, source string) (map[string][]need, error) {
	t.Helper()
	root, err := parse(valuesFile, source)
	require.NoError(t, err)
	table, err := buildKeyTable(root, key{})
	byKey := map[string][]need{}
	for _, entry := range table.Needs {
		byKey[entry.name] = entry.value
	}
	return byKey, err
}

func TestANeedNamesTheNearestKeyAndPassesDownASection(t *testing.T) {
	needs, err := needsIn(t, `
# -- A.
type: a
## B.
metrics:  # @schema needs:enabled
  # -- C.
  enabled: false
  # -- D.
  name: ""  # @schema needs:nothing
  ## E.
  monitor:
    # -- F.
    enabled: false  # @schema needs:!enabled|type=b/c as rival
`)
	require.NoError(t, err)
	require.Len(t, needs, 1, "neither the switch nor the exempt key")
	inherited, own := needs["metrics.monitor.enabled"][0], needs["metrics.monitor.enabled"][1]
	assert.Equal(t, "switched-off", inherited.ID)
	assert.Equal(t, "has no effect while metrics.enabled is false", inherited.Problem)
	assert.Equal(t, "rival", own.ID)
	assert.Equal(t, "has no effect while metrics.enabled is true", own.Problem)
	assert.Equal(t, term{Key: "type", Words: []string{"b", "c"}}, own.AnyOf[1])
}

func TestANeedOfNoKeyIsAMistake(t *testing.T) {
	_, err := needsIn(t, "# -- A.\na: 1  # @schema needs:enabeld")
	assert.EqualError(t, err, `values.yaml: a: it needs "enabeld", which no section around it has`)
}
