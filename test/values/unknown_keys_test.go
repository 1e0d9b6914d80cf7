package values_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/parent"
	"example.com/argo-cd-chart/test/internal/said"
)

func TestAMisplacedKeyIsFoundAnywhereInTheValuesAndInAnyCase(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `
Tolerations: [{operator: Exists}]
oidc.config: "name: a"
global:
  rbac: {policy.default: "role:readonly"}
  cm: {admin.enabled: false}
  createclusterroles: true
  loglevel: debug
configs:
  githubsecret: a
  knownhosts: a
  ingress: {enabled: true}
  policy.csv: a
  dex: {config: a}
server:
  rbac: {policy.csv: a}
  loglevel: debug
  RBACConfig: {a: b}
  domain: example.org
  notifiers: {a: b}
  repositories: {a: {url: a}}
  service: {NodeSelector: {a: b}}
controller:
  rules: [{verbs: [get]}]
  statusProcessors: 50
  servicemonitr: {enabled: true}
repoServer: {parallelism: {limit: 2}, logformat: json, labels: {a: b}}
dex: {ingress: {enabled: true}}
`), map[string]string{
		"Tolerations":                 "Did you mean global.tolerations?",
		"oidc.config":                 `Did you mean configs.cm."oidc.config"?`,
		"global.rbac":                 "Did you mean configs.rbac?",
		"global.cm":                   "Did you mean configs.cm?",
		"global.createclusterroles":   "Did you mean createClusterRoles?",
		"global.loglevel":             "global.logging.level",
		"configs.githubsecret":        "Did you mean configs.secret.githubSecret?",
		"configs.knownhosts":          "configs.ssh.knownHosts",
		"configs.ingress":             "server.ingress",
		"configs.policy.csv":          `Did you mean configs.rbac."policy.csv"?`,
		"configs.dex":                 `Did you mean configs.cm."dex.config"?`,
		"server.rbac":                 "Did you mean configs.rbac?",
		"server.loglevel":             `configs.params."server.log.level"`,
		"server.RBACConfig":           "Use configs.rbac",
		"server.notifiers":            "Only notifications.notifiers has that name",
		"server.domain":               "global.domain",
		"server.repositories":         "Did you mean configs.repositories?",
		"server.service.NodeSelector": "Did you mean server.nodeSelector?",
		"controller.rules":            "Did you mean controller.clusterRoleRules.rules or controller.roleRules?",
		"controller.statusProcessors": `Did you mean configs.params."controller.status.processors"?`,
		"controller.servicemonitr":    "Did you mean controller.metrics.serviceMonitor?",
		"repoServer.parallelism":      `Did you mean configs.params."reposerver.parallelism.limit"?`,
		"repoServer.logformat":        `configs.params."reposerver.log.format"`,
		"repoServer.labels":           "repoServer.deploymentLabels or repoServer.podLabels",
		"dex.ingress":                 "is like it. Remove it",
	})
}

func TestADefaultOfTheChartIsNotTakenForTheUseOfAnAnchor(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `
global: {replicas: 3, terminationGracePeriodSeconds: 30, automountServiceAccountToken: true}
repoServer: {replicas: 30}
`), map[string]string{
		"global.replicas":                      "server.replicas",
		"global.terminationGracePeriodSeconds": "server.terminationGracePeriodSeconds",
		"global.automountServiceAccountToken":  "server.automountServiceAccountToken",
	})
	assert.Empty(t, warnings(t, `
global:
  replicas: &replicas 3
  containerSecurityContext: &user {runAsUser: 1000}
  resources: &small {limits: {cpu: 1}}
server: {replicas: *replicas, containerSecurityContext: *user, initContainers: [{name: a, image: a, resources: *small}]}
`))
}

func TestTheGlobalKeysOfOtherChartsAreFreeBelowAParent(t *testing.T) {
	t.Parallel()
	below := harness.Chart(parent.Chart(t, "", nil))
	assert.Empty(t, warnings(t, `global: {rbac: {create: true}, nameOverride: a, redis: {enabled: true}, admin: {enabled: true}}`, below))
	said.OncePerKey(t, warnings(t, `global: {rbac: {policy.csv: a}}`, below), map[string]string{"global.rbac": "configs.rbac"})
}

func TestAnErrorNamesAFileThatDoesNotMislead(t *testing.T) {
	t.Parallel()
	for _, helm := range []harness.Option{harness.Helm3(), harness.Helm4()} {
		firstLine, _, _ := strings.Cut(harness.Refusal(t, `controller: {heartbeatTime: 90}`, helm), "\n")
		assert.Contains(t, firstLine, "templates/values/check.yaml")
	}
}
