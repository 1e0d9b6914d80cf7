package values_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/internal/said"
)

func TestAPolicyThatGrantsNothingGetsAWarning(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `
configs:
  rbac:
    policy.default: "role:viewer"
    policy.csv: |
      # Developers
      p, role:dev, application, get, */*, allow
      p, role:dev, applications, read, */*, allow
      p, role:dev, app*, action/*, */*, deny
    policy.team.csv: ["p, role:dev, logs, get, */*, permit"]
`), map[string]string{
		`configs.rbac."policy.default"`:           "neither built in nor defined",
		`configs.rbac."policy.csv", line 2,`:      `the resource "application"`,
		`configs.rbac."policy.csv", line 3,`:      `the action "read"`,
		`configs.rbac."policy.team.csv", line 1,`: "allow or deny",
	})
	said.OncePerKey(t, refusals(t, `configs: {rbac: {policy.csv: "p, role:dev, applications, get, */*"}}`),
		map[string]string{`configs.rbac."policy.csv", line 1,`: "has 5 fields"})
	assert.Empty(t, warnings(t, `configs: {rbac: {policy.default: "role:a", policy.csv: "${POLICY}"}}`))
}

func TestALoginThatWillFailGetsAWarning(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `
configs:
  secret: {extra: {dex.secret: a}}
  cm:
    url: cd.example.org
    accounts.ci: apikey
    oidc.config: {issuer: a, clientID: $sso:id, clientSecret: $oidc.secret}
    dex.config: {connectors: [{type: github, config: {clientID: $CLIENT_ID, clientSecret: $dex.secret}}]}
  clusterCredentials: {a: {server: "https://a", config: {}}, b: {server: "https://a/", config: {}}}
`), map[string]string{
		"configs.cm.url":                      "no scheme",
		`configs.cm."accounts.ci"`:            "apiKey or login",
		`configs.cm."oidc.config"`:            "$oidc.secret",
		`configs.cm."dex.config"`:             "while oidc.config is set",
		"configs.clusterCredentials.b.server": "the cluster a too",
	})
}

func TestTurningTheAdminOffNeedsAnotherWayIn(t *testing.T) {
	t.Parallel()
	for other, isWayIn := range map[string]bool{
		"accounts.ci: apiKey": false, "accounts.me: login, accounts.me.enabled: false": false,
		"accounts.me: login": true, "oidc.config: {issuer: a, clientID: b}": true,
	} {
		assert.Equal(t, isWayIn, len(warnings(t, `configs: {cm: {admin.enabled: false, `+other+`}}`, withDomain)) == 0, other)
	}
}

func TestANotificationThatIsNeverSentGetsAWarning(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `
notifications:
  notifiers: {slack: "token: a", service.email: "host: a"}
  templates: {template.synced: "message: a"}
  triggers:
    on-sync: "[]"
    trigger.on-failure: [{when: "true", send: [synced, failed]}]
    defaultTriggers: "- on-failure\n- on-health"
  subscriptions: [{recipients: [email:a], triggers: [on-failure, on-sync]}]
`), map[string]string{
		"notifications.notifiers.slack":               "Name it service.slack",
		"notifications.triggers.on-sync":              "Name it trigger.on-sync",
		`notifications.triggers."trigger.on-failure"`: "Add template.failed",
		`notifications.triggers."defaultTriggers"`:    "Add trigger.on-health",
		"notifications.subscriptions":                 "Add trigger.on-sync",
	})
}

func TestAWorkloadThatCannotScaleStartOrMoveGetsAWarning(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `
server:
  autoscaling: {enabled: true, minReplicas: 2}
  resources: {limits: {cpu: 1}}
  pdb: {enabled: true, minAvailable: 51%}
repoServer:
  replicas: 2
  resources: {requests: {cpu: 1000m, memory: 1000M}, limits: {cpu: 1, memory: 1Gi}}
  pdb: {enabled: true, minAvailable: 50%}
dex: {pdb: {enabled: true, minAvailable: 1}}
controller: {pdb: {enabled: true, maxUnavailable: 0}}
notifications: {pdb: {enabled: true, maxUnavailable: 10%}}
`), map[string]string{
		"server.autoscaling.targetMemoryUtilizationPercentage": "server.resources.requests.memory",
		"server.pdb.minAvailable":                              "no eviction with 2 running",
		"dex.pdb.minAvailable":                                 "no eviction with 1 running",
		"controller.pdb.maxUnavailable":                        "no eviction",
	})
}
