package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
)

var bounded = harness.Values(`
strict: true
teamDefaults: {quota: {pods: 50, requests.cpu: "20"}, limits: {defaultRequest: {cpu: 100m}, max: {memory: 1073741824}}}`)

func TestEachLocalNamespaceOfATeamGetsItsQuotaAndLimitsWhoeverMadeIt(t *testing.T) {
	t.Parallel()
	for _, option := range []harness.Option{
		harness.Values("{}"),
		harness.Values("teams: {shop: {createNamespaces: false}}"),
		harness.Live("{apiVersion: v1, kind: Namespace, metadata: {name: shop}}"),
	} {
		release := render(t, "teams: {shop: {applicationNamespace: shop-apps}}", likeTeams, bounded, option)
		assertHolds(t, `
- {metadata: {namespace: shop, labels: {argo-cd-chart/team: shop}}, spec: {hard: {pods: "50", requests.cpu: "20"}}}
- {metadata: {namespace: shop-staging}}`, harness.All[corev1.ResourceQuota](release))
		assertHolds(t, `
- {metadata: {namespace: shop, labels: {argo-cd-chart/team: shop}}, spec: {limits: [{type: Container, defaultRequest: {cpu: 100m}, max: {memory: "1073741824"}}]}}
- {metadata: {namespace: shop-staging}}`, harness.All[corev1.LimitRange](release))
		assert.Len(t, release.Names("ResourceQuota"), 2)
	}
}

func TestATeamAddsToTheSharedMapsOrOptsOutOfThem(t *testing.T) {
	t.Parallel()
	shared := harness.Values(`
notifications: {catalog: true, notifiers: {service.slack: {token: a}}}
teamDefaults:
  namespaces: [shop]
  allow: [applicationSets, repositories]
  policy: ["p, role:team:{team}:admin, exec, create, {team}/*, allow"]
  notify: {on-sync-failed: {slack: "{team}-deploys"}, on-deployed: {slack: all}}`)
	for _, helm := range []harness.Option{harness.Helm3(), harness.Helm4()} {
		release := render(t, `
teams:
  shop: {quota: {pods: null, secrets: 9}, limits: {max: null}, notify: {on-deployed: null, on-created: {slack: [a, 100200300]}}}`,
			likeTeams, bounded, shared, helm)
		assertYAML(t, `{secrets: "9", requests.cpu: "20"}`, harness.Get[corev1.ResourceQuota](release, "argocd-team-shop").Spec.Hard)
		assertYAML(t, `[{type: Container, defaultRequest: {cpu: 100m}}]`, harness.Get[corev1.LimitRange](release, "argocd-team-shop").Spec.Limits)
		assertYAML(t, `
notifications.argoproj.io/subscribe.on-sync-failed.slack: shop-deploys
notifications.argoproj.io/subscribe.on-created.slack: a;100200300`, release.Object("AppProject", "shop").GetAnnotations())

		plain := render(t, "teamDefaults: {allow: null, policy: null, notify: null, quota: null, limits: null}", likeTeams, shared, helm)
		for _, nothing := range []string{"null", `""`, "[]", "false"} {
			release := render(t, "teams: {shop: {allow: &no "+nothing+", policy: *no, notify: *no, quota: *no, limits: *no}}", likeTeams, bounded, shared, helm)
			assert.Equal(t, plain.Object("AppProject", "shop"), release.Object("AppProject", "shop"), nothing)
			assert.Equal(t, teamPolicy(plain), teamPolicy(release), nothing)
			assert.Empty(t, append(release.Names("ResourceQuota"), release.Names("LimitRange")...), nothing)
		}
	}
}
