package values_test

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

func TestKeysThatNothingReadsGetTheKeyThatWasMeant(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, harness.Render(t, `
reposerver: {replicas: 2}
redisHA: {enabled: true}
notification: {enabled: false}
server.replicas: 2
global:
  domian: cd.example.com
  affinity:
    nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [a]}}
    podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: []}
server:
  replicaCount: 3
  rbacConfig: {policy.default: "role:admin"}
  nodeselector: {a: b}
  resorces: {limits: {cpu: 1}}
  args: [--insecure]
  frobnicate: true
  hostname: cd.example.com
  serviceAccount: {podLabels: {a: b}}
  resources: {limit: {cpu: 1}}
repoServer: {serviceMonitor: {enabled: true}, existingVolumes: {temp: {emptyDir: {}}}}
redisSecretInit: {jobAnnotations: {a: b}}
configs:
  params: {controller.status.procesors: 50, insecure: true, timeout.reconciliation: 60s, made.up: x}
  cm: {server.insecure: true, exec.enable: true, policy.csv: x, repositories: x}
  rbac: {policy.cvs: x}
  clusterCredentials: {prod: {server: "https://prod", config: {}, bearerToken: x, shard: first}}
`).Warnings(), map[string]string{
		"reposerver":      "Did you mean repoServer?",
		"redisHA":         "Did you mean redis-ha?",
		"notification":    "Did you mean notifications?",
		"server.replicas": "nested keys",
		"global.domian":   "Did you mean global.domain?",
		"global.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution": "takes presets",
		"global.affinity.podAffinity":                  "<component>.affinity",
		"server.replicaCount":                          "server.replicas",
		"server.rbacConfig":                            "Use configs.rbac. `helm argo-cd migrate`",
		"server.nodeselector":                          "Did you mean server.nodeSelector?",
		"server.resorces":                              "Did you mean server.resources?",
		"server.args":                                  "server.extraArgs",
		"server.frobnicate":                            "nothing reads it",
		"server.hostname":                              "nothing reads it",
		"server.serviceAccount.podLabels":              "Did you mean server.podLabels?",
		"server.resources.limit":                       "limits",
		"repoServer.existingVolumes.temp":              "tmp",
		"configs.clusterCredentials.prod.shard":        "not a whole number",
		"repoServer.serviceMonitor":                    "Did you mean repoServer.metrics.serviceMonitor?",
		"redisSecretInit.jobAnnotations":               "has no effect",
		`configs.params."controller.status.procesors"`: `Did you mean "controller.status.processors"?`,
		`configs.params."insecure"`:                    `Did you mean "server.insecure"?`,
		`configs.params."timeout.reconciliation"`:      "belongs in configs.cm",
		`configs.params."made.up"`:                     "nothing reads it",
		`configs.cm."server.insecure"`:                 "belongs in configs.params",
		`configs.cm."exec.enable"`:                     `Did you mean "exec.enabled"?`,
		`configs.cm."policy.csv"`:                      "belongs in configs.rbac",
		`configs.cm."repositories"`:                    "Use configs.repositories",
		`configs.rbac."policy.cvs"`:                    `Did you mean "policy.csv"?`,
		"configs.clusterCredentials.prod.bearerToken":  "config (for its credentials)",
	})
}

func TestEveryRemovedKeyGetsItsAdvice(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile(filepath.Join(harness.EngineDir(), "files", "removed-keys.yaml"))
	require.NoError(t, err)
	var removed map[string]struct {
		To, Advice string
		Parts      map[string]string
	}
	require.NoError(t, yaml.Unmarshal(text, &removed))

	delete(removed, "applicationSet.replicaCount") // It is in values.yaml, and has a warning of its own.

	values, wanted := tree{}, map[string]string{}
	// In this order, an entry for the server replaces the one for any component.
	for _, entry := range slices.Sorted(maps.Keys(removed)) {
		path := strings.Replace(entry, "*.", "server.", 1)
		put(values, strings.Split(path, "."), "x")
		newKeys := cmp.Or(removed[entry].To, strings.Join(slices.Sorted(maps.Values(removed[entry].Parts)), ", "))
		wanted[path] = strings.ReplaceAll(cmp.Or(removed[entry].Advice, "Use "+newKeys+"."), "*.", "server.")
	}
	said.OncePerKey(t, harness.Render(t, asValues(t, values)).Warnings(), wanted)
}

func TestOwnKeysAndFreeMapsGetNoWarning(t *testing.T) {
	t.Parallel()
	assert.Empty(t, harness.Render(t, `
strict: true
enabled: true
dev: {region: eu}
service: {port: 80}
global: {imageRegistry: mirror, environment: prod, labels: {a: b}, image: {pullSecrets: []}, postgresql: {auth: {}}}
configs:
  cm: {accounts.alice: login, ui.bannerurl: "https://example.com", helm.enable: true, my.own: x}
  rbac: {policy.team-a.csv: ""}
  params: {server.profile.enabled: true, server.metrics.listen.address: 0.0.0.0, reposerver.git.request.timeout: 1m30s}
server: {podLabels: {replicaCount: x}, config: null}
`).Warnings())
}

const secretsInWrongPlaces = `
configs:
  secret: {argocdServerAdminPassword: hunter2, githubSecrets: hunter2, gitlabSecret: 98765.4321}
  params: {redis.password: hunter2}
  repositories: {git: {password: hunter2}}
server: {config: {oidc.config: hunter2}}
`

func TestWarningsReachTheNotesAndAConfigMapWithoutSecretValues(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, secretsInWrongPlaces)
	require.Len(t, release.Warnings(), 6)
	stored := strings.Join(slices.Collect(maps.Values(release.ConfigMap("argocd-chart-warnings"))), "\n")
	for _, warning := range release.Warnings() {
		assert.Contains(t, stored, warning)
		assert.Contains(t, release.Notes(), warning)
	}
	assert.NotRegexp(t, "hunter2|98765", stored+release.Notes())
	assert.False(t, harness.Render(t, "").Has("ConfigMap", "argocd-chart-warnings"))
}

func TestStrictTurnsAllWarningsIntoOneError(t *testing.T) {
	t.Parallel()
	var refused []string
	for _, line := range refusals(t, secretsInWrongPlaces+"strict: true") {
		parts := regexp.MustCompile(`^(.*) \[[-a-z]+:\S+\]$`).FindStringSubmatch(line)
		require.NotNil(t, parts, "no ID ends %q", line)
		refused = append(refused, parts[1])
	}
	assert.ElementsMatch(t, harness.Render(t, secretsInWrongPlaces).Warnings(), refused)
}
