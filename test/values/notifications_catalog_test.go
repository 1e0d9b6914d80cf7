package values_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

var withCatalog = harness.Values(`notifications: {catalog: true}`)

func TestTheCatalogHasTheUsualNames(t *testing.T) {
	t.Parallel()
	want := []string{"context"}
	for _, event := range []string{
		"created", "deleted", "deployed", "health-degraded", "sync-failed", "sync-running", "sync-status-unknown", "sync-succeeded",
	} {
		want = append(want, "trigger.on-"+event, "template.app-"+event)
	}
	release := harness.Render(t, "", withCatalog)
	assert.ElementsMatch(t, want, slices.Collect(maps.Keys(release.ConfigMap("argocd-notifications-cm"))))
	assert.Empty(t, release.Warnings())
	assert.NotRegexp(t, `\$[A-Za-z_{]`, release.Manifest(), "envsubst and Flux would fill it in")
	assert.Len(t, harness.Render(t, "").ConfigMap("argocd-notifications-cm"), 1)
}

func TestAUsersEntryWinsOverTheCatalog(t *testing.T) {
	t.Parallel()
	for _, helm := range []harness.Option{harness.Helm3(), harness.Helm4()} {
		entries := harness.Render(t, `
notifications:
  templates: {template.app-deployed: "message: mine"}
  triggers:
    trigger: {on-deleted: [{when: "false", send: [app-deleted]}]}
    trigger.on-created: null`, withCatalog, helm).ConfigMap("argocd-notifications-cm")
		assert.Equal(t, "message: mine", entries["template.app-deployed"])
		assert.YAMLEq(t, `[{when: "false", send: [app-deleted]}]`, entries["trigger.on-deleted"])
		assert.NotContains(t, entries, "trigger.on-created")
		assert.Contains(t, entries, "trigger.on-deployed")
	}
}

func TestTheChecksKnowTheCatalog(t *testing.T) {
	t.Parallel()
	values := `
notifications:
  notifiers: {service.slack: {username: argocd}}
  triggers: {trigger.on-mine: [{when: "true", send: [app-created]}]}
  subscriptions: [{recipients: ["slack:a"], triggers: [on-sync-failed]}]`
	assert.Empty(t, warnings(t, values, withCatalog))
	without := warnings(t, values)
	said.Mentions(t, without, "the trigger on-sync-failed", "set notifications.catalog to true")
	said.Mentions(t, without, "the template app-created", "set notifications.catalog to true")
	said.Mentions(t, warnings(t, `notifications: {subscriptions: [{triggers: [on-sync-faild]}]}`, withCatalog), "on-sync-faild")
}
