package values_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/parent"
	"example.com/argo-cd-chart/test/internal/said"
)

func TestKeysOfOursAmongTheUsersOwnGetAWarning(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `
ingress: {enabled: true}
tolerations: [{operator: Exists}]
cm: {admin.enabled: false}
global:
  resources: {limits: {cpu: 1}}
  dnsPolicy: Default
  containerSecurityContext: {runAsUser: 1}
  envFrom: [{secretRef: {name: a}}]
  extraEnv: {A: b}
  networkPolicy: {allowAll: true}
  image: {pullSecrets: [a]}
`), map[string]string{
		"ingress":                         "Did you mean server.ingress?",
		"tolerations":                     "Did you mean global.tolerations?",
		"cm":                              "Did you mean configs.cm?",
		"global.resources":                "server.resources",
		"global.dnsPolicy":                "server.dnsPolicy",
		"global.containerSecurityContext": "server.containerSecurityContext",
		"global.envFrom":                  "server.envFrom",
		"global.extraEnv":                 "Use global.env",
		"global.networkPolicy.allowAll":   "nothing reads it",
		"global.image.pullSecrets":        "nothing reads it",
	})
}

func TestSuchAKeyIsFreeWhileAnAnchorOrATemplateUsesIt(t *testing.T) {
	t.Parallel()
	assert.Empty(t, warnings(t, `
resources: &small {limits: {cpu: 1}}
domain: example.org
server: {resources: *small, env: {A: "{{ .Values.domain }}"}}
`))
}

func TestAParentsOwnImageKeysAreFreeAndTheNotesNameThoseThatMoveOurImages(t *testing.T) {
	t.Parallel()
	dir := parent.Chart(t, "", map[string]string{
		"templates/NOTES.txt": `{{ include "platform/charts/argo-cd/templates/NOTES.txt" (index .Subcharts "argo-cd") }}`,
	})
	release := harness.Render(t, `global: {image: {pullSecrets: [a], registry: mirror.example.com}}`, harness.Chart(dir))
	assert.Empty(t, release.Warnings())
	assert.Contains(t, release.Notes(), "global.image.registry is mirror.example.com")
	assert.NotContains(t, harness.Render(t, `global: {image: {registry: mirror.example.com}}`).Notes(), "subchart")
}

func TestUnknownFieldsOfEntriesThatTheChartOrArgoCDReadsGetAWarning(t *testing.T) {
	t.Parallel()
	found := warnings(t, `
server:
  extensions: {enabled: true, extensionList: [{name: a, url: "https://a"}]}
  ingress: {enabled: true, extraHosts: [{name: a.example.com, paths: [/]}]}
  patches: [{target: service, type: json, patch: {}}]
configs:
  clusterCredentials:
    a: {server: "https://a", config: {bearer_token: hunter2, tlsClientConfig: {ca: hunter2}}}
    b: {server: "https://b"}
    c: {server: "https://c", config: hunter2}
  repositories:
    a: {url: a, passwordSecret: {name: a, key: b}, sshPrivatekey: hunter2, username: {name: hunter2}}
`)
	said.OncePerKey(t, found, map[string]string{
		"server.extensions.extensionList[0].url":                 "name, env, volumeMounts",
		"server.ingress.extraHosts[0].paths":                     "name, path, pathType",
		"server.patches[0].type":                                 "target, patch",
		"configs.clusterCredentials.a.config.bearer_token":       "Did you mean bearerToken?",
		"configs.clusterCredentials.a.config.tlsClientConfig.ca": "does not read it",
		"configs.clusterCredentials.b.config":                    "is missing",
		"configs.clusterCredentials.c.config":                    "Write it as a map",
		"configs.repositories.a.passwordSecret":                  "Set password itself",
		"configs.repositories.a.sshPrivatekey":                   "Did you mean sshPrivateKey?",
		"configs.repositories.a.username":                        "is not text",
	})
	assert.NotContains(t, strings.Join(found, ""), "hunter2")
}

func TestSettingsThatCannotDoWhatTheySayGetAWarning(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `
global: {domain: cd.example.org, image: {tag: v2.10.4}}
repoServer: {image: {tag: v3.3.9}}
notifications: {image: {repository: example.com/own, tag: 1.2.3}}
controller: {heartbeatTime: 20, nodeFailureTolerationSeconds: 5}
dex: {containerPorts: {http: 6000}}
server: {podAntiAffinity: hard, affinity: {nodeAffinity: {}}, service: {externalTrafficPolicy: Local}}
configs:
  params: {hydrator.enabled: true, server.rootpath: /}
  cm: {dex.config: "staticClients: [{id: a}]"}
`), map[string]string{
		"global.image.tag":                        "3.4 and later",
		"repoServer.image.tag":                    "3.4 and later",
		"repoServer.clientCertificate":            "only from 3.5",
		"controller.heartbeatTime":                "dynamicClusterDistribution",
		"controller.nodeFailureTolerationSeconds": "dynamicClusterDistribution",
		"dex.containerPorts.http":                 "fixes that port at 5556",
		"server.service.externalTrafficPolicy":    "NodePort or LoadBalancer",
		"server.podAntiAffinity":                  "server.affinity replaces",
		`configs.params."hydrator.enabled"`:       "commitServer.enabled",
		`configs.params."server.rootpath"`:        "Remove it",
		`configs.cm."dex.config"`:                 "connectors",
	})
}

func TestAllContentOfAnObjectThatIsNotMadeGetsAWarning(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `
crds: {install: false, keep: false, additionalLabels: {a: b}}
configs:
  secret: {createSecret: false, githubSecret: x, azureDevops: {password: x}, annotations: {a: b}}
  cm: {create: false, admin.enabled: false, accounts.ci: apiKey, exec.enabled: true}
  rbac: {create: false, policy.default: "role:readonly"}
  ssh: {create: false, knownHosts: x}
notifications: {cm: {create: false}, triggers: {trigger.a: b}, secret: {create: false, name: own}}
server: {serviceAccount: {create: false, name: own, labels: {a: b}}, certificateSecret: {key: a}}
createClusterRoles: false
controller: {clusterRoleRules: {enabled: true, rules: [{verbs: [get]}]}}
`), map[string]string{
		"crds.additionalLabels":               "crds.install",
		"configs.secret.githubSecret":         "configs.secret.createSecret",
		"configs.secret.azureDevops.password": "configs.secret.createSecret",
		"configs.secret.annotations":          "configs.secret.createSecret",
		`configs.cm."admin.enabled"`:          "configs.cm.create",
		`configs.cm."accounts.ci"`:            "configs.cm.create",
		`configs.rbac."policy.default"`:       "configs.rbac.create",
		"configs.ssh.knownHosts":              "configs.ssh.create",
		"notifications.triggers":              "notifications.cm.create",
		"server.certificateSecret.key":        "server.certificateSecret.enabled",
		"controller.clusterRoleRules.rules":   "createClusterRoles",
		"server.serviceAccount.labels":        "server.serviceAccount.create",
	})
}

func TestOnlySkipOptsOutOfTheNetworkPolicies(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, `{server: {networkPolicy: {create: false}}, dex: {networkPolicy: {skip: true}}}`)
	said.OncePerKey(t, release.Warnings(), map[string]string{"server.networkPolicy.create": "server.networkPolicy.skip"})
	assert.True(t, release.Has("NetworkPolicy", "argocd-server"))
	assert.False(t, release.Has("NetworkPolicy", "argocd-dex-server"))

	assert.Empty(t, warnings(t, onEveryComponent(`{networkPolicy: {create: false}}`)), "a copy of the community chart's defaults")
	said.OncePerKey(t, warnings(t, `{global: {networkPolicy: {defaultDenyIngress: true}}, dex: {networkPolicy: {skip: true}}}`),
		map[string]string{"dex.networkPolicy.skip": "nothing reaches them"})
}

func TestAProxyThatWouldGetTheReleasesOwnCallsGetsAWarning(t *testing.T) {
	t.Parallel()
	const proxy = `global: {env: {https_proxy: "http://proxy:3128", NO_PROXY: %q}}`
	found := warnings(t, fmt.Sprintf(proxy, ".svc,.cluster.local"))
	require.Len(t, found, 4, "one for each caller")
	assert.Contains(t, found, "global.env sets a proxy, and NO_PROXY lacks the short names by which server calls the "+
		"release's Services. Add argocd-dex-server,argocd-repo-server to NO_PROXY.")
	for _, exceptions := range []string{"argocd-repo-server:8081, argocd-dex-server", "*", "${NO_PROXY}"} {
		assert.Empty(t, warnings(t, fmt.Sprintf(proxy, exceptions)), exceptions)
	}
	assert.Empty(t, warnings(t, `repoServer: {env: {HTTPS_PROXY: "http://proxy:3128"}}`), "it calls none of them")
}

func TestNoSuggestionMeansSomethingElse(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `
redis: {auth: {enabled: true}, hardAntiAffinity: true}
redis-ha: {sentinel: {password: a}}
configs: {url: a, secret: {create: false}}
server: {ingress: {aws: {enabled: true}}}
`), map[string]string{
		"redis.auth":                 "redisSecretInit.enabled",
		"redis.hardAntiAffinity":     "Remove it",
		"redis-ha.sentinel.password": "redis-ha.sentinel.existingSecret",
		"configs.url":                "configs.cm.url",
		"configs.secret.create":      "configs.secret.createSecret",
		"server.ingress.aws.enabled": "The keys of server.ingress.aws are backendProtocolVersion",
	})
}

func TestThousandsOfWarningsAreCutWithACount(t *testing.T) {
	t.Parallel()
	repositories := tree{}
	for i := range 1500 {
		repositories[fmt.Sprint("repository-", i)] = tree{"name": "no url"}
	}
	release := harness.Render(t, asValues(t, tree{"configs": tree{"repositories": repositories}}))
	listed := release.Warnings()
	count := fmt.Sprintf("... and %d more.", 1500-(len(listed)-1))
	assert.Equal(t, count, listed[len(listed)-1])
	inNotes := strings.Count(release.Notes(), "has no url")
	assert.Contains(t, release.Notes(), fmt.Sprintf("... and %d more.", 1500-inNotes))
	assert.Less(t, len(release.Notes()), 110_000)
}
