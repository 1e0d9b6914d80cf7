package values_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

var withSlack = harness.Values("notifications: {catalog: true, notifiers: {service.slack: {token: a}}}")

func TestAQuotaThatRefusesPlainPodsOrReachesNothingGetsAWarning(t *testing.T) {
	t.Parallel()
	for team, words := range map[string][]string{
		`quota: {requests.cpu: 20}`:                                            {"teams.shop.quota.requests.cpu", "no cpu request", "limits.defaultRequest.cpu"},
		`quota: {memory: 1Gi}, limits: {default: {cpu: 1}}`:                    {"no memory request"},
		`quota: {limits.memory: 1Gi}, limits: {defaultRequest: {memory: 1Mi}}`: {"no memory limit", "limits.default.memory"},
		`quota: {pods: 5}, namespaces: [shop, "shop-*"]`:                       {"teams.shop.quota", "shop-* of teams.shop", "for a pattern"},
		`limits: {max: {cpu: 1}}, namespaces: [shop], clusters: [europe]`:      {"teams.shop.limits", "on another cluster"},
		`quota: {pods: 5}, manageQuotas: true`:                                 {"teams.shop.quota", "manageQuotas"},
		`limits: {defaultRequests: {cpu: 1}}`:                                  {"teams.shop.limits.defaultRequests", "defaultRequest,"},
	} {
		assertOnlyWarning(t, "teams: {shop: {"+team+"}}", words, europe)
	}
	for _, team := range []string{
		`quota: {pods: 0, count/deployments.apps: 5, requests.nvidia.com/gpu: 1, requests.storage: 1Ti, requests.ephemeral-storage: 1Gi}`,
		`quota: {requests.cpu: 20, limits.cpu: 40}, limits: {max: {cpu: 0.5}}`,
		`quota: {requests: {memory: 1Gi}}, limits: {min: {memory: 1Mi}}`,
	} {
		assert.Empty(t, warnings(t, "teams: {shop: {"+team+"}}", likeTeams), team)
	}
}

func TestATeamsKeyThatCannotWorkIsRefusedByItsName(t *testing.T) {
	t.Parallel()
	for team, words := range map[string][]string{
		`quota: {pod: 5}`:                                      {"teams.shop.quota.pod", "nothing that a quota can count"},
		`quota: {hard: {pods: 5}}`:                             {"teams.shop.quota.hard.pods"},
		`quota: {requests.memory: 1GB}`:                        {"teams.shop.quota.requests.memory", "no quantity"},
		`limits: {default: 1Gi}`:                               {"teams.shop.limits.default", "must be a map"},
		`limits: {default: {cpu: a}}`:                          {"teams.shop.limits.default.cpu", "quantity"},
		`limits: {defaultRequest: {cpu: 2}, max: {cpu: 500m}}`: {"teams.shop.limits.max.cpu", "less than defaultRequest.cpu"},
		`notify: {on-deployed: slack}`:                         {"teams.shop.notify.on-deployed", "{slack: deploys}"},
		`notify: {on-deployed: {webhook.chat: ""}}`:            {"teams.shop.notify.on-deployed", "last word"},
		`notify: {on-deployed: {slack: {team}}}`:               {"teams.shop.notify.on-deployed", "in quotes"},
		`policy: ["p, a, logs, get, {team}/*"]`:                {"teams.shop.policy, line 1,", "5 fields"},
	} {
		said.Mentions(t, refusals(t, "teams: {shop: {"+team+"}}", likeTeams, withSlack), words...)
	}
}

func TestASubscriptionThatLeadsNowhereGetsAWarning(t *testing.T) {
	t.Parallel()
	subscribed := harness.Values("{teamDefaults: {notify: {on-deployed: {slack: a}}}, teams: {blog: {}}}")
	for values, words := range map[string][]string{
		`notifications: {catalog: false}`:                                                   {"teamDefaults.notify", "trigger on-deployed", "notifications.catalog"},
		`teams: {shop: {notify: {on-deployed: {email: a}}}}`:                                {"teams.shop.notify", "service email"},
		`teams: {shop: {notify: {on-sync-fail: {slack: a}}}}`:                               {"teams.shop.notify", "trigger on-sync-fail"},
		`{notifications: {image: {tag: v3.5.9}}, teams: {shop: {applicationNamespace: a}}}`: {"teamDefaults.notify", "3.6"},
	} {
		assertOnlyWarning(t, values, words, withSlack, subscribed)
	}
	assertOnlyWarning(t, "notifications: {enabled: false}", []string{"teamDefaults.notify", "notifications.enabled"}, subscribed)
	assert.Empty(t, warnings(t, "", likeTeams, withSlack, subscribed))
}

func TestARightThatGivesMoreOrLessThanItSeemsGetsAWarning(t *testing.T) {
	t.Parallel()
	const pullRequests = "{kind: ApplicationSet, metadata: {name: a}, spec: {generators: [{pullRequest: {}}]}}"
	for values, words := range map[string][]string{
		`teams: {shop: {allow: [applicationSetAPI]}}`:                                                      {"teams.shop.allow", "every repository"},
		`{teams: {shop: {allow: [applicationSets]}}, applicationSet: {enabled: false}}`:                    {"teams.shop.allow", "applicationSet.enabled"},
		`{teams: {shop: {allow: [applicationSets]}}, bootstrap: {objects: [` + pullRequests + `]}}`:        {"bootstrap.objects[0]", "allowed.scm.providers"},
		`teams: {shop: {allow: [repositories], repositories: ["https://a/b/*", "https://a/b/c/*"]}}`:       {"add https://a/b/c/*", "deeper paths"},
		`teams: {shop: {allow: [repositories], repositories: ["https://a/b/*", "https://a/b/**"]}}`:        {"add https://a/b/**", "deeper paths"},
		`teams: {shop: {allow: [repositories], repositories: ["https://a/b/*", "https://*.c/d"]}}`:         {"add https://*.c/d", "one wildcard"},
		`teams: {shop: {policy: ["p, role:team:{team}:admin, applicationsets, create, {team}/*, allow"]}}`: {"teams.shop.policy", "through allow"},
		`teamDefaults: {policy: ["p, role:team:{team}:admin, exec, create, */*, allow"]}`:                  {"teamDefaults.policy", "beyond"},
		`teams: {shop: {policy: ["g, role:team:{team}:admin, role:admin"]}}`:                               {"teams.shop.policy", "beyond"},
		`teams: {shop: {policy: ["# a\np, role:team:{team}:admin, exec, open, {team}/*, allow"]}}`:         {"teams.shop.policy, line 2,", `"open"`},
	} {
		assertOnlyWarning(t, values, words)
	}
	assert.Empty(t, warnings(t, `teams: {shop: {policy: ["g, on-call, role:team:{team}:deployer", "p, role:team:{team}:admin, applications, delete, */*, deny"]}}`, likeTeams))
}
