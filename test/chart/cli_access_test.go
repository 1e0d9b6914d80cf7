package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

func TestCLIAccessLetsTheServerFindAndForwardInItsOwnNamespaceOnly(t *testing.T) {
	t.Parallel()
	before, after := render(t, ""), render(t, `server: {cliAccess: true}`)
	needed := parseRules(t, `[
  {apiGroups: [""], resources: [pods, services], verbs: [list]},
  {apiGroups: [""], resources: [pods/portforward], verbs: [create]}]`)
	held := rulesOf(after, harness.Server, inOwnNamespace)
	assert.Empty(t, notCovered(held, needed))
	assert.Empty(t, notCovered(append(needed, rulesOf(before, harness.Server, inOwnNamespace)...), held))
	assert.Equal(t, rulesOf(before, harness.Server, clusterWide), rulesOf(after, harness.Server, clusterWide))
}
