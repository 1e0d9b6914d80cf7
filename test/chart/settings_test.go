package chart_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/dev/upstream"
	"example.com/argo-cd-chart/test/harness"
)

func TestRepositoriesCredentialsAndClustersBecomeLabelledSecrets(t *testing.T) {
	t.Parallel()
	release := render(t, `
configs:
  repositories: {charts: {url: "https://example.com/charts", type: helm}}
  credentialTemplates: {git: {url: "https://example.com", password: p}}
  clusterCredentials:
    prod: {server: "https://prod.example.com", namespaces: "a,b", clusterResources: true, project: web, labels: {env: prod}, config: {bearerToken: t}}`)
	for name, kind := range map[string]string{"argocd-repo-charts": "repository", "argocd-repo-creds-git": "repo-creds", "argocd-cluster-prod": "cluster"} {
		assert.Equal(t, kind, harness.Get[corev1.Secret](release, name).Labels["argocd.argoproj.io/secret-type"])
	}
	assertYAML(t, `{url: "https://example.com/charts", type: helm}`, release.Secret("argocd-repo-charts"))
	assertYAML(t, `{url: "https://example.com", password: p}`, release.Secret("argocd-repo-creds-git"))
	cluster := release.Secret("argocd-cluster-prod")
	assertHolds(t, `{name: prod, server: "https://prod.example.com", namespaces: "a,b", clusterResources: "true", project: web, shard: null}`, cluster)
	assert.JSONEq(t, `{"bearerToken": "t", "tlsClientConfig": {"insecure": false}}`, cluster["config"])
	assert.Equal(t, "prod", harness.Get[corev1.Secret](release, "argocd-cluster-prod").Labels["env"])
}

const everySetting = `
global: {domain: cd.example.com}
configs:
  cm:
    url: "https://{{ .Release.Name }}.example.com"
    resourceExclusionsAdditional: [{apiGroups: [example.com], kinds: [Widget]}]
  rbac: {policy.csv: "g, admins, role:admin"}
  ssh: {extraHosts: git.example.com ssh-ed25519 AAAA}
  tls: {certificates: {git.example.com: PEM}}
  gpg: {keys: {4AEE18F83AFDEB23: KEY}}
  styles: ".nav-bar { background: teal }"
  cmp: {create: true, plugins: {cat: {generate: {command: [cat]}}}}
  secret: {githubSecret: hub, gitlabSecret: lab, azureDevops: {username: u, password: p}, extra: {dex.secret: s}, argocdServerAdminPassword: $2a$10$hash}
server:
  extensions: {enabled: true, extensionList: [{name: rollouts, env: [{name: EXTENSION_URL, value: "https://example.com/e.tar"}]}]}
notifications:
  context: {region: east}
  notifiers: {service.slack: "token: $slack-token"}
  subscriptions: [{recipients: ["slack:ops"], triggers: [on-failed]}]
  templates: {template.failed: "message: '{{ .app.metadata.name }} failed'"}
  triggers: {trigger.on-failed: "[{send: [failed]}]"}
  secret: {items: {slack-token: xoxb}}
extraObjects:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: "{{ .Release.Name }}-map"}}
  - "{apiVersion: v1, kind: ConfigMap, metadata: {name: {{ .Release.Name }}-text}}"`

func TestSettingsLandUnderTheKeysThatArgoCDReads(t *testing.T) {
	t.Parallel()
	release := render(t, everySetting)
	assert.Equal(t, "https://argocd.example.com", release.ConfigMap("argocd-cm")["url"])
	assert.Equal(t, "g, admins, role:admin", release.ConfigMap("argocd-rbac-cm")["policy.csv"])
	assert.Contains(t, strings.Split(release.ConfigMap("argocd-ssh-known-hosts-cm")["from-values"], "\n"), "git.example.com ssh-ed25519 AAAA")
	assertYAML(t, `git.example.com: PEM`, release.ConfigMap("argocd-tls-certs-cm"))
	assertYAML(t, `4AEE18F83AFDEB23: KEY`, release.ConfigMap("argocd-gpg-keys-cm"))
	assertHolds(t, `{webhook.github.secret: hub, webhook.gitlab.secret: lab, webhook.azuredevops.username: u, webhook.azuredevops.password: p,
		dex.secret: s, admin.password: $2a$10$hash}`, release.Secret("argocd-secret"))
	assertYAML(t, `{apiVersion: argoproj.io/v1alpha1, kind: ConfigManagementPlugin, metadata: {name: cat}, spec: {generate: {command: [cat]}}}`,
		parseYAML(t, release.ConfigMap("argocd-cmp-cm")["cat.yaml"]))
}

func TestAdditionalExclusionsJoinTheDefaultOnes(t *testing.T) {
	t.Parallel()
	settings := render(t, everySetting).ConfigMap("argocd-cm")
	defaults := parseYAML(t, render(t, "").ConfigMap("argocd-cm")["resource.exclusions"]).([]any)
	assert.Equal(t, append(defaults, parseYAML(t, `{apiGroups: [example.com], kinds: [Widget]}`)), parseYAML(t, settings["resource.exclusions"]))
	assert.NotContains(t, settings, "resourceExclusionsAdditional")
}

func TestDefaultSettingsAndKnownHostsIncludeArgoCDsOwn(t *testing.T) {
	t.Parallel()
	release := render(t, "")
	var settings, hosts corev1.ConfigMap
	require.NoError(t, upstream.ReadYAML("manifests/base/config/argocd-cm.yaml", &settings))
	require.NoError(t, upstream.ReadYAML("manifests/base/config/argocd-ssh-known-hosts-cm.yaml", &hosts))
	for key, value := range settings.Data {
		assertYAML(t, value, parseYAML(t, release.ConfigMap("argocd-cm")[key]), key)
	}
	for line := range strings.Lines(hosts.Data["ssh_known_hosts"]) {
		if !strings.HasPrefix(line, "#") {
			assert.Contains(t, release.ConfigMap(hosts.Name)["from-values"], strings.TrimSpace(line))
		}
	}
}

func TestTheServerServesStylesAndExtensions(t *testing.T) {
	t.Parallel()
	release := render(t, everySetting)
	server := release.Pod(harness.Server)
	assert.Equal(t, "./custom/custom.styles.css", release.ConfigMap("argocd-cm")["ui.cssurl"])
	assert.Equal(t, ".nav-bar { background: teal }", strings.TrimSpace(release.ConfigMap("argocd-styles-cm")["custom.styles.css"]))
	assert.Equal(t, "argocd-styles-cm", server.Volume(server.Mount("/shared/app/custom").Name).ConfigMap.Name)

	assert.Subset(t, server.Environment("rollouts"), map[string]string{"EXTENSION_URL": "https://example.com/e.tar", "EXTENSIONS_DIR": "/tmp/extensions"})
	assertHolds(t, `{image: "quay.io/argoprojlabs/argocd-extension-installer:v1.1.0", volumeMounts: [{name: extensions}]}`, server.Container("rollouts"))
	assertHolds(t, `[{name: extensions}]`, server.Main().VolumeMounts)
}

func TestNotificationsKeepTheirOwnBraces(t *testing.T) {
	t.Parallel()
	release := render(t, everySetting)
	settings := release.ConfigMap("argocd-notifications-cm")
	assertYAML(t, `{argocdUrl: "https://cd.example.com", region: east}`, parseYAML(t, settings["context"]))
	assertYAML(t, `[{recipients: ["slack:ops"], triggers: [on-failed]}]`, parseYAML(t, settings["subscriptions"]))
	assert.Subset(t, settings, map[string]string{
		"service.slack": "token: $slack-token", "template.failed": "message: '{{ .app.metadata.name }} failed'", "trigger.on-failed": "[{send: [failed]}]",
	})
	assertYAML(t, `slack-token: xoxb`, release.Secret("argocd-notifications-secret"))
}

func TestExtraObjectsAreTemplatedAsMapsOrText(t *testing.T) {
	t.Parallel()
	assert.Subset(t, render(t, everySetting).Names("ConfigMap"), []string{"argocd-map", "argocd-text"})
}

func TestUsersCanBringTheirOwnSettingsAndAccounts(t *testing.T) {
	t.Parallel()
	release := render(t, `
configs: {cm: {create: false}, params: {create: false}, rbac: {create: false}, ssh: {create: false}, tls: {create: false}, secret: {createSecret: false}}
notifications: {cm: {create: false}, secret: {create: false, name: chat}}
server: {serviceAccount: {create: false, name: own}}`, harness.Existing("ConfigMap/argocd-*", "ServiceAccount/own"))
	assert.Equal(t, []string{"argocd-gpg-keys-cm"}, without(release.Names("ConfigMap"), "redis", "warnings"))
	assert.Empty(t, release.Names("Secret"))
	assert.False(t, release.Has("ServiceAccount", "own"))
	assert.Equal(t, "own", release.Pod(harness.Server).Spec.ServiceAccountName)
	assert.NotEmpty(t, rulesOf(release, harness.Server, clusterWide))
	assert.Contains(t, release.Pod(harness.Notifications).Args(), "--secret-name=chat")
}

func without(names []string, words ...string) (rest []string) {
	for _, name := range names {
		if !slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) }) {
			rest = append(rest, name)
		}
	}
	return rest
}
