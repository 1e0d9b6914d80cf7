package values_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

func TestCombinationsThatWillDisappoint(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, `
createClusterRoles: false
configs:
  params:
    application.namespaces: team-a
    server.insecure: "yes"
    reposerver.git.request.timeout: 30
    server.webhook.parallelism.limit: 5000
  cm: {timeout.reconciliation: 180, oidc.config: "name: [", dex.config: "connectors: []"}
  cmp: {plugins: {tool: {generate: {command: [tool]}}}}
  repositories: {git: {username: me}}
  secret: {argocdServerAdminPasswordMtime: yesterday}
server:
  ingress: {enabled: true, ingressClassName: nginx, hostname: cd.example.com}
  ingressGrpc: {enabled: true, annotations: {kubernetes.io/ingress.class: nginx}}
  httproute: {enabled: true}
  certificate: {enabled: true}
  podLabels: {version: 1.10}
  env: [{name: VERSION, value: 1.10}]
  metrics: {serviceMonitor: {enabled: true}}
  pdb: {enabled: true, minAvailable: 1, maxUnavailable: 1}
applicationSet: {allowAnyNamespace: true, ingress: {pathType: Regex}}
dex: {enabled: false}
redis: {image: {tag: 7.0}}
extraObjects:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: mine}, data: {name: "app-{{ .team }}"}}
`)
	said.OncePerKey(t, release.Warnings(), map[string]string{
		`configs.params."application.namespaces"`:           "createClusterRoles",
		`configs.params."server.insecure"`:                  "true or false",
		`configs.params."reposerver.git.request.timeout"`:   "with its unit",
		`configs.params."server.webhook.parallelism.limit"`: "at most 1000",
		`configs.cm."timeout.reconciliation"`:               "with its unit",
		`configs.cm."oidc.config"`:                          "is not YAML at line 1",
		`configs.cm."dex.config"`:                           "dex.enabled is false",
		"configs.cmp.plugins":                               "configs.cmp.create is false",
		"configs.repositories.git":                          "has no url",
		"server.ingress.hostname":                           "still the placeholder https://argocd.example.com, so SSO will fail",
		"server.ingress":                                    "loop on redirects",
		"server.ingressGrpc":                                "backend-protocol: GRPCS",
		"configs.secret.argocdServerAdminPasswordMtime":     "such as 2026",
		"server.httproute":                                  "loop on redirects",
		"server.httproute.parentRefs":                       "no Gateway",
		"server.certificate.issuer.name":                    "is empty",
		"server.env[0]":                                     "lost digits",
		"server.podLabels.version":                          "lost digits",
		"server.metrics.serviceMonitor.enabled":             "server.metrics.enabled is false",
		"server.pdb":                                        "takes one",
		"applicationSet.allowAnyNamespace":                  "createClusterRoles is false",
		"applicationSet.ingress.pathType":                   "Prefix, Exact",
		"redis.image.tag":                                   "lost digits",
		"extraObjects":                                      "Helm consumes the braces around .team and leaves a gap. Use rawObjects",
	})
	assert.Empty(t, release.Names("ClusterRole"))
}

func TestSettingsThatLackTheirSwitchGetAWarning(t *testing.T) {
	t.Parallel()
	const settings = `
global: {networkPolicy: {create: false, defaultDenyIngress: true}}
controller:
  clusterRoleRules: {rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}
  metrics: {applicationLabels: {labels: [team]}}
  deploymentAnnotations: {team: platform}
repoServer:
  serviceAccount: {create: false, annotations: {eks.amazonaws.com/role-arn: role}}
  networkPolicy: {ingress: [{}], egress: [{}]}
notifications: {clusterRoleRules: {rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}}
server:
  service: {loadBalancerSourceRanges: [192.0.2.0/24], servicePortHttp2: 8080}
  ingress: {enabled: true, gke: {frontendConfig: {redirectToHttps: {enabled: true}}}}
  certificate: {enabled: true, issuer: {name: ca}}
  certificateSecret: {enabled: true, crt: c, key: k}
`
	said.OncePerKey(t, harness.Render(t, settings).Warnings(), map[string]string{
		"global.networkPolicy.defaultDenyIngress":     "global.networkPolicy.create is false",
		"controller.clusterRoleRules.rules":           "controller.clusterRoleRules.enabled is false",
		"controller.metrics.applicationLabels.labels": "controller.metrics.applicationLabels.enabled is false",
		"controller.deploymentAnnotations":            "Set controller.statefulsetAnnotations",
		"repoServer.serviceAccount.annotations":       "repoServer.serviceAccount.create is false",
		"repoServer.networkPolicy.ingress":            "repoServer.networkPolicy.create is false",
		"repoServer.networkPolicy.egress":             "repoServer.networkPolicy.create is false",
		"server.service.loadBalancerSourceRanges":     "LoadBalancer",
		"server.service.servicePortHttp2":             "server.insecure",
		"server.ingress.gke":                          "server.ingress.controller",
		"server.certificateSecret":                    "the same Secret",
	})
	assert.Empty(t, harness.Render(t, `
global: {networkPolicy: {create: true}}
configs: {params: {server.insecure: true}}
controller: {clusterRoleRules: {enabled: true}, metrics: {applicationLabels: {enabled: true}}, dynamicClusterDistribution: true}
repoServer: {serviceAccount: {create: true}}
server: {service: {type: LoadBalancer}, ingress: {controller: gke}, certificate: {enabled: false}}
`, harness.Values(settings)).Warnings())
}

func TestApplicationSetsElsewhereNeedTheirPermission(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, `configs: {params: {applicationsetcontroller: {namespaces: team-a, enable.scm.providers: false}}}`)
	said.OncePerKey(t, release.Warnings(), map[string]string{
		`configs.params."applicationsetcontroller.namespaces"`: "applicationSet.allowAnyNamespace",
	})
}

func TestEveryBudgetThatProtectsNothingGetsAWarning(t *testing.T) {
	t.Parallel()
	wanted := map[string]string{}
	for _, component := range components {
		wanted[string(component)+".pdb"] = "minAvailable: 0 protects nothing"
	}
	said.OncePerKey(t, harness.Render(t, onEveryComponent(`{pdb: {enabled: true}}`), withCommitServer).Warnings(), wanted)
}

func TestNginxSetUpsThatWorkGetNoWarning(t *testing.T) {
	t.Parallel()
	nginx := harness.Values(`{global: {domain: cd.example.com}, server: {ingress: {enabled: true, ingressClassName: nginx, hostname: cd.example.com}}}`)
	for _, values := range []string{
		`server: {ingress: {annotations: {nginx.ingress.kubernetes.io/backend-protocol: HTTPS}}}`,
		`server: {ingress: {annotations: {nginx.ingress.kubernetes.io/ssl-passthrough: true}}}`,
		`server: {extraArgs: [--insecure]}`,
		`configs: {params: {server.insecure: true}}`,
	} {
		assert.Empty(t, harness.Render(t, values, nginx).Warnings(), values)
	}
}

func TestARedisThatIsIgnoredOrMissingGetsAWarning(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, harness.Render(t, `externalRedis: {existingSecret: cache}`, harness.Existing("Secret/cache")).Warnings(),
		map[string]string{"externalRedis.existingSecret": "host"})
	said.OncePerKey(t, harness.Render(t, `redis: {enabled: false}`, harness.Existing("Secret/*")).Warnings(),
		map[string]string{"redis.enabled": "externalRedis"})
}
