package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

func TestOneWarningIsAcceptedByItsID(t *testing.T) {
	t.Parallel()
	twoWarnings := harness.Values(`{redis: {resources: {limits: {memory: 1Gi}}}, redis-ha: {enabled: true}, server: {resorces: {a: b}}}`)
	refusal := harness.Refusal(t, "strict: true", twoWarnings)
	assert.Contains(t, refusal, "[ignored-with-redis-ha:redis.resources]")
	assert.Contains(t, refusal, "[unread:server.resorces]")

	release := render(t, `acceptWarnings: ["ignored-with-redis-ha:redis.resources", "matches:nothing"]`, twoWarnings)
	assert.Len(t, release.Warnings(), 1)
	assert.Contains(t, release.Notes(), "[unread:server.resorces]")
	assert.NotContains(t, release.Notes(), "redis.resources")

	release = render(t, `{strict: true, acceptWarnings: ["ignored-with-redis-ha:redis.resources", "unread:server.resorces"]}`, twoWarnings)
	assert.Empty(t, release.Warnings())
}

func TestAWarningsIDOutlastsALineAddedAboveIt(t *testing.T) {
	t.Parallel()
	for _, above := range []string{"", `g, a, role:admin\n`} {
		notes := render(t, `configs: {rbac: {policy.csv: "`+above+`p, role:a, apps, get, *, allow"}}`).Notes()
		assert.Contains(t, notes, "[unknown-resource:configs.rbac.policy.csv:role.a.apps.get.*.allow]")
	}
}
