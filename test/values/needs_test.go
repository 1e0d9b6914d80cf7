package values_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

func TestASwitchWithNothingToActOnGetsAWarning(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `
global: {assumeMonitoringAPI: true}
server: {extensions: {enabled: true}}
controller: {metrics: {enabled: true, applicationLabels: {enabled: true}, rules: {enabled: true}}}
`), map[string]string{
		"server.extensions.enabled":                    "without server.extensions.extensionList",
		"controller.metrics.applicationLabels.enabled": "without controller.metrics.applicationLabels.labels",
		"controller.metrics.rules.enabled":             "without controller.metrics.rules.spec",
	})
}

func TestEveryKeyOfTheSingleRedisGetsAWarningUnderRedisHA(t *testing.T) {
	t.Parallel()
	const words = "redis-ha.enabled is true"
	said.OncePerKey(t, warnings(t, `
redis-ha: {enabled: true}
redis:
  enabled: false
  metrics: {enabled: true, serviceMonitor: {enabled: true}}
  podAnnotations: {a: b}
  image: {repository: mirror.example.org/redis}
  env: {A: b}
  pdb: {minAvailable: 1}
  networkPolicy: {create: false}
`), map[string]string{"redis.metrics": words, "redis.podAnnotations": words, "redis.image": words, "redis.env": words})
}

func TestKeysWithoutWhatTheyNeedKeepTheirIDs(t *testing.T) {
	t.Parallel()
	const values = `
sizing: {clusters: 3}
backup: {enabled: true, existingClaim: a, size: 2Gi}
configs: {cm: {create: false, admin.enabled: false, accounts.ci: apiKey}}
dex: {networkPolicy: {skip: true, ingress: [{}]}}
server: {service: {loadBalancerIP: 192.0.2.1}}
repoServer: {clientCertificate: {certKey: a}}
externalRedis: {tls: {insecureSkipVerify: true}}`
	assert.Len(t, warnings(t, values), 8)
	assert.Empty(t, warnings(t, values, harness.Values(`
acceptWarnings:
  - no-fleet:sizing.clusters
  - overridden:backup.size
  - switched-off:configs.cm.admin.enabled
  - switched-off:configs.cm.accounts.ci
  - skipped:dex.networkPolicy.ingress
  - service-type:server.service.loadBalancerIP
  - no-secret:repoServer.clientCertificate.certKey
  - incomplete:externalRedis.tls.insecureSkipVerify`)))
}

func TestKeysOfTheClientCertificateThatDoNothingGetAWarning(t *testing.T) {
	t.Parallel()
	for values, reason := range map[string]string{
		`repoServer: {clientCertificate: {existingSecret: own}, extraArgs: [--disable-tls]}`: "without TLS",
		`repoServer: {clientCertificate: {existingSecret: own}, image: {tag: v3.4.15}}`:      "from 3.5",
		`repoServer: {clientCertificate: {existingSecret: own, enabled: false}}`:             "enabled is false",
	} {
		said.OncePerKey(t, warnings(t, values), map[string]string{"repoServer.clientCertificate.existingSecret": reason})
	}
	said.OncePerKey(t, warnings(t, `repoServer: {clientCertificate: {caKey: ca.crt}}`),
		map[string]string{"repoServer.clientCertificate.caKey": "without repoServer.clientCertificate.existingSecret"})
}

func TestAlertsAndDashboardWithoutTheirSwitchesGetAWarning(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `controller: {metrics: {rules: {defaults: true}, dashboard: {enabled: true}}}`), map[string]string{
		"controller.metrics.rules.defaults":    "controller.metrics.rules.enabled",
		"controller.metrics.dashboard.enabled": "controller.metrics.enabled",
	})
}

func TestAListenerSetWarnsOfWhatItLacksOrIgnores(t *testing.T) {
	t.Parallel()
	const values = `server: {listenerset: {port: 8443, listeners: [{name: a, port: 80, protocol: HTTP}]}}`
	said.OncePerKey(t, warnings(t, values, harness.Values(`server: {listenerset: {enabled: true}}`)), map[string]string{
		"server.listenerset.parentRef": "names no Gateway",
		"server.listenerset.port":      "has no effect beside server.listenerset.listeners",
	})
	assert.Empty(t, warnings(t, values))
}
