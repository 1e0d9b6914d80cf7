package values_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

// A mistake is some values, and words of the message about each key.
type mistake struct {
	values string
	wanted map[string]string
}

func about(key, words string) map[string]string { return map[string]string{key: words} }

func inCM(entries string) string { return "configs: {cm: {" + entries + "}}" }

const (
	sso       = "name: SSO, issuer: 'https://sso.example.com', clientID: argocd"
	gitHub    = "type: github, id: gh, name: GitHub"
	withDex   = `configs: {cm: {dex.config: "connectors: [{` + gitHub + `, config: {clientID: a, orgs: [{name: example}]}}]"}}`
	otherArgo = "global: {image: {tag: v3.7.0}}"
)

// Over each of these, the pinned Argo CD exits.
var exits = []mistake{
	{`server: {extraArgs: [--insecrue]}`, about("server.extraArgs", "Did you mean --insecure?")},
	{`server: {extraArgs: [-insecure]}`, about("server.extraArgs", "Did you mean --insecure?")},
	{`server: {extraArgs: [--app-resync=60]}`, about("server.extraArgs", "move it to controller.extraArgs")},
	{`server: {extraArgs: [--insecure, "false"]}`, about("server.extraArgs", "--insecure=false")},
	{`server: {extraArgs: [--rootpath]}`, about("server.extraArgs", "--rootpath has no value")},
	{`server: {patches: [{target: workload, patch: {spec: {template: {spec: {containers: [{name: server, args: [argocd-server, --prot=1]}]}}}}}]}`,
		about("server.patches", "Did you mean --port?")},
	{`controller: {extraArgs: ["--status-processors 50"]}`, about("controller.extraArgs", "--status-processors=VALUE")},
	{`controller: {extraArgs: [--app-resync, 3m]}`, about("controller.extraArgs", "whole number with no unit")},
	{`dex: {extraArgs: [--disable-tsl]}`, about("dex.extraArgs", "Did you mean --disable-tls?")},
	{`global: {env: {ARGOCD_GIT_ATTEMPTS_COUNT: three}}`, about("global.env.ARGOCD_GIT_ATTEMPTS_COUNT", "whole number")},
	{`configs: {params: {reposerver.max.combined.directory.manifests.size: 20MB}}`,
		about(`configs.params."reposerver.max.combined.directory.manifests.size"`, "20M or 1Gi")},
	{`configs: {params: {server.tls.minversion: TLS1.2}}`, about(`configs.params."server.tls.minversion"`, "1.0, 1.1, 1.2, 1.3")},
	{`configs: {params: {server.tls.maxversion: 1.1}}`, about(`configs.params."server.tls.maxversion"`, "below the lowest version, 1.2")},
	{`configs: {params: {server.tls.ciphers: TLS_RSA_WITH_AES_256_GCM_SHA384}}`,
		about(`configs.params."server.tls.ciphers"`, "TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384")},
	{`configs: {params: {server.log.level: loud}}`, about(`configs.params."server.log.level"`, "debug, info")},
	{`configs: {params: {applicationsetcontroller.policy: delete}}`, about(`configs.params."applicationsetcontroller.policy"`, "create-only")},
	{`configs: {rbac: {scopes: groups}}`, about(`configs.rbac."scopes"`, "is not a list")},
	{`configs: {rbac: {policy.csv: "x, a, b"}}`, about(`configs.rbac."policy.csv", line 1,`, "neither p nor g")},
	{inCM(`resource.exclusions: "apiGroups: [example.com]"`), about(`configs.cm."resource.exclusions"`, "is not a list")},
	{inCM(`resourceExclusionsAdditional: [{kinds: Event}]`), about(`configs.cm.resourceExclusionsAdditional[0].kinds`, "is not a list")},
	{inCM(`resource.customizations: "*.example.com/*: {health.lua: 'return {}'}"`), about(`configs.cm."resource.customizations"`, "is not YAML")},
	{inCM(`resource.customizations: {apps/Deployment: {ignoreDifferences: {jsonPointers: [/a]}}}`),
		about(`configs.cm."resource.customizations"."apps/Deployment".ignoreDifferences`, `Put a "|"`)},
	{inCM(`resource.customizations.ignoreDifference.apps_Deployment: "jsonPointers: [/spec/replicas]"`),
		about(`configs.cm."resource.customizations.ignoreDifference.apps_Deployment"`, "ignoreDifferences")},
	{inCM(`resource.customizations.health.a_b_C: "return {}"`), about(`configs.cm."resource.customizations.health.a_b_C"`, "GROUP_KIND")},
	{inCM(`dex.config: "connector: [{type: github}]"`), about(`configs.cm."dex.config"`, "no list of connectors")},
	{inCM(`dex.config: "connectors: [{type: github}]"`), about(`configs.cm."dex.config".connectors[0]`, "no map called config")},
}

func TestASettingOverWhichArgoCDExitsIsRefused(t *testing.T) {
	t.Parallel()
	for _, m := range exits {
		said.OncePerKey(t, refusals(t, m.values), m.wanted)
	}
	said.OncePerKey(t, refusals(t, exits[0].values, harness.Helm4()), exits[0].wanted)
}

func TestOnAnotherVersionOfArgoCDThatIsAWarning(t *testing.T) {
	t.Parallel()
	for _, m := range exits {
		assert.NotEmpty(t, harness.Render(t, m.values, harness.Values(otherArgo)).Warnings(), m.values)
	}
}

func TestWhatWorksOnNoVersionIsRefused(t *testing.T) {
	t.Parallel()
	for _, m := range []mistake{
		{`configs: {rbac: {policy.csv: 'g, my "team", role:admin'}}`, about(`configs.rbac."policy.csv", line 1,`, "has a quote")},
		{`configs: {rbac: {policy.csv: 'g, "team, role:admin'}}`, about(`configs.rbac."policy.csv", line 1,`, "has a quote")},
		{`configs: {params: {controller.status.processors: 0}}`, about(`configs.params."controller.status.processors"`, "1 or more")},
		{`backup: {enabled: true, schedule: "0 25 * * *"}`, about("backup.schedule", "0 to 23")},
		{`backup: {enabled: true, schedule: "@nightly"}`, about("backup.schedule", "@daily")},
	} {
		said.OncePerKey(t, refusals(t, m.values, harness.Values(otherArgo)), m.wanted)
	}
}

// assertWarnings reads them from a strict render, since the harness rejects some of the objects that they are about.
func assertWarnings(t *testing.T, mistakes []mistake) {
	t.Helper()
	for _, m := range mistakes {
		if m.wanted == nil {
			assert.Empty(t, warnings(t, m.values, withDomain))
			continue
		}
		strict := harness.Values("strict: true")
		assert.Contains(t, harness.Refusal(t, m.values, withDomain, strict), "the values have warnings")
		said.OncePerKey(t, refusals(t, m.values, withDomain, strict), m.wanted)
	}
}

func TestASettingThatArgoCDIgnoresOrMisreadsGetsAWarning(t *testing.T) {
	t.Parallel()
	assertWarnings(t, []mistake{
		{`repoServer: {env: {ARGOCD_EXEC_TIMEOUT: "300", ARGOCD_GIT_RETRY_DURATON: 1s}, extraArgs: [--disable-tls=false, stray]}`, map[string]string{
			"repoServer.env.ARGOCD_EXEC_TIMEOUT":      "with its unit",
			"repoServer.env.ARGOCD_GIT_RETRY_DURATON": "Did you mean ARGOCD_GIT_RETRY_DURATION?",
			"repoServer.extraArgs":                    "belongs to no flag",
		}},
		{`configs: {params: {controller.app.state.cache.expiration: 1d, controller.operation.processors: abc}}`, map[string]string{
			`configs.params."controller.app.state.cache.expiration"`: "at most 36000s",
			`configs.params."controller.operation.processors"`:       "whole number",
		}},
		{inCM(`resource.respectRBAC: true, server.rbac.log.enforce.enable: true, ui.bannerURL: "https://a", exec.enabled: "True",
		  application.sync.impersonation.enable: true, application.resourceTrackingMethod: labels, users.session.duration: 1h30m,
		  resource.customizations.health.example.com-Widget: "return {}", ui.theme: dark, timeout.reconciliation: 180`), map[string]string{
			`configs.cm."resource.respectRBAC"`:                              "normal, strict",
			`configs.cm."server.rbac.log.enforce.enable"`:                    "Since Argo CD 3.0",
			`configs.cm."ui.bannerURL"`:                                      `"ui.bannerurl"`,
			`configs.cm."exec.enabled"`:                                      "takes it for false",
			`configs.cm."application.sync.impersonation.enable"`:             `"application.sync.impersonation.enabled"`,
			`configs.cm."application.resourceTrackingMethod"`:                "annotation+label",
			`configs.cm."users.session.duration"`:                            "one number with one unit",
			`configs.cm."resource.customizations.health.example.com-Widget"`: "never matches",
			`configs.cm."ui.theme"`:                                          "ui.cssurl",
			`configs.cm."timeout.reconciliation"`:                            "with its unit",
		}},
		{inCM(`resource.exclusions: "- {apiGroup: example.com, kind: Widget}"`), map[string]string{
			`configs.cm."resource.exclusions"[0]`:          "excludes every resource",
			`configs.cm."resource.exclusions"[0].apiGroup`: "Did you mean apiGroups?",
			`configs.cm."resource.exclusions"[0].kind`:     "Did you mean kinds?",
		}},
		{inCM(`resource.exclusions: FILLED-IN-LATER`), about(`configs.cm."resource.exclusions"`, "so the controller exits")},
		{inCM(`oidc.config: "{isuer: a, clientID: 123, scopes: [openid], requestedScopes: openid}"`), map[string]string{
			`configs.cm."oidc.config"`:                 "has no issuer",
			`configs.cm."oidc.config".isuer`:           "Did you mean issuer?",
			`configs.cm."oidc.config".clientID`:        "put a number in quotes",
			`configs.cm."oidc.config".scopes`:          "Did you mean requestedScopes?",
			`configs.cm."oidc.config".requestedScopes`: "is not a list",
		}},
		{`configs: {ssh: {extraHosts: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAA"}}`, about("configs.ssh.extraHosts, line 1,", "ssh-keyscan")},
		{`server: {extraArgs: [--grpc-web]}`, about("server.extraArgs", "is left out")},
	})
}

func TestANotificationThatCannotBeReadGetsAWarning(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `
notifications:
  notifiers:
    service.slack: "token: [unclosed"
    service.msteams: "recipientUrls: {ops: a}"
    service.email: "{host: a, port: $email-port}"
    service.webhook.hook: "{url: 'https://a/$hook-path', header: [{name: a}]}"
  secret: {items: {email-port: "25"}}
  templates: {template.hello: "message: {{.app.metadata.name}} is ready"}
  subscriptions: [{recipients: ["telegram:ops", "hook"]}]
`), map[string]string{
		`notifications.notifiers."service.slack"`:               "no notification at all",
		`notifications.notifiers."service.msteams"`:             "teams-workflows",
		`notifications.notifiers."service.email".port`:          "whole number",
		`notifications.notifiers."service.webhook.hook"`:        "refers to $hook-path",
		`notifications.notifiers."service.webhook.hook".header`: "Did you mean headers?",
		`notifications.templates."template.hello"`:              "is not YAML",
		"notifications.subscriptions":                           "names the service telegram",
	})
}

func TestACredentialThatCannotBeReadGetsAWarningThatHidesIt(t *testing.T) {
	t.Parallel()
	found := warnings(t, `
configs:
  repositories:
    a: {type: helm, enableOCI: true, url: "oci://hidden.example.com/charts"}
    b: {type: Helm, url: "https://a"}
    c: {type: helm, url: hidden.example.com/charts}
    d: {url: "https://a", insecure: hidden, branch: hidden}
  credentialTemplates: {e: {url: "https://a", insecure: true}}
  clusterCredentials:
    f: {server: "https://f", config: {caData: hidden, tlsClientConfig: {caData: "-----BEGIN hidden"}}}
  cm: {oidc.config: "{`+sso+`, clientSecret:hidden}", dex.config: "a: *hidden"}
dex: {enabled: false}
repoServer: {env: {ARGOCD_REPO_SERVER_OTLP_HEADERS: "Authorization: hidden"}}
`)
	assert.NotContains(t, strings.Join(found, "\n"), "hidden")
	assert.NotContains(t, harness.Refusal(t, `server: {extraArgs: ["--otlp-headers a=hidden", --tokn=hidden, hidden]}`), "hidden")
	for _, words := range []string{
		"repositories.a.url has a scheme", "repositories.b.type is not one of git, helm, oci", "repositories.c.url has no scheme",
		"repositories.d.insecure is not true or false", "d.branch is set, but Argo CD does not read it. The fields there are azure",
		"credentialTemplates.e.insecure is set, but", "config.caData is set, but Argo CD does not read it. It belongs under tlsClientConfig",
		"tlsClientConfig.caData is not base64", `"dex.config" is not YAML`, "OTLP_HEADERS is not pairs",
	} {
		assert.Contains(t, strings.Join(found, "\n"), words)
	}
}

func TestAFieldThatKubernetesDropsGetsAWarning(t *testing.T) {
	t.Parallel()
	const project = `{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: a}, spec: {sourceRepo: [a]}}`
	assertWarnings(t, []mistake{
		{`global: {securityContext: {readOnlyRootFilesystem: true}}`, about("global.securityContext.readOnlyRootFilesystem", "containerSecurityContext")},
		{`server: {containerSecurityContext: {fsGroup: 999}}`, about("server.containerSecurityContext.fsGroup", "server.securityContext")},
		{`dex: {extraContainers: [{name: a, image: a, securityContext: {runAsUsr: 1}}]}`, about("dex.containers[a].securityContext.runAsUsr", "runAsUser")},
		{`bootstrap: {objects: [` + project + `]}`, about("bootstrap.objects[0].spec.sourceRepo", "Did you mean sourceRepos?")},
		{`extraObjects: [` + project + `]`, about("extraObjects[0].spec.sourceRepo", "Did you mean sourceRepos?")},
		{`rawObjects: ["{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a}, spec: {automated: {prune: true}}}"]`,
			about("rawObjects[0].spec.automated", "It belongs under syncPolicy")},
	})
}

func TestAReferenceThatLeadsNowhereGetsAWarning(t *testing.T) {
	t.Parallel()
	login := inCM(`oidc.config: "{`+sso+`, clientSecret: '$sso:key'}"`) + "\n"
	secret := func(labels, entry string) string {
		return `extraObjects: [{apiVersion: v1, kind: Secret, metadata: {name: sso, labels: {` + labels + `}}, stringData: {` + entry + `: x}}]`
	}
	assertWarnings(t, []mistake{
		{`configs: {rbac: {policy.csv: "g, ops, role:amdin"}}`, about(`configs.rbac."policy.csv", line 1,`, "Did you mean role:admin?")},
		{`configs: {rbac: {policy.csv: "g, ops, readonly"}}`, about(`configs.rbac."policy.csv", line 1,`, "Did you mean role:readonly?")},
		{login + secret("", "key"), about(`configs.cm."oidc.config"`, "app.kubernetes.io/part-of: argocd")},
		{login + secret("app.kubernetes.io/part-of: argocd", "other"), about(`configs.cm."oidc.config"`, "name one of other")},
		{login + secret("app.kubernetes.io/part-of: argocd", "key"), nil},
		{"server: {env: {A: {valueFrom: {secretKeyRef: {name: sso, key: key}}}}}\n" + secret("", "other"), about("extraObjects[0]", `no entry "key"`)},
	})
}

func TestBothEndsOfAConnectionAgreeOnTLS(t *testing.T) {
	t.Parallel()
	for _, plain := range []string{
		`dex: {extraArgs: [--disable-tls]}`, `dex: {env: {ARGOCD_DEX_SERVER_DISABLE_TLS: "true"}}`, `configs: {params: {dexserver.disable.tls: true}}`,
	} {
		release := harness.Render(t, withDex, withDomain, harness.Values(plain, "strict: true"))
		assert.Equal(t, "http://argocd-dex-server:5556", release.ConfigMap("argocd-cmd-params-cm")["server.dex.server"], plain)
	}
	for _, m := range []mistake{
		{`server: {extraArgs: [--dex-server-plaintext]}`, about("server.extraArgs", "refuses Dex's certificate")},
		{`configs: {params: {server.dex.server: "http://argocd-dex-server:5556"}}`, about(`configs.params."server.dex.server"`, "without TLS")},
		{`configs: {params: {controller.repo.server.plaintext: true}}`, about(`configs.params."controller.repo.server.plaintext"`, "without TLS")},
		{`notifications: {extraArgs: [--argocd-repo-server-plaintext]}`, about("notifications.extraArgs", "without TLS")},
		{`{repoServer: {extraArgs: [--disable-tls]}, server: {env: {ARGOCD_SERVER_REPO_SERVER_PLAINTEXT: "false"}}}`,
			about("server.env.ARGOCD_SERVER_REPO_SERVER_PLAINTEXT", "has turned off")},
		{`controller: {extraArgs: [--redis-use-tls]}`, about("controller.extraArgs", "redis.tls.enabled")},
	} {
		said.OncePerKey(t, harness.Render(t, withDex, withDomain, harness.Values(m.values)).Warnings(), m.wanted)
	}
}

func TestAnOpenDoorGetsAWarningThatSaysWhoGetsIn(t *testing.T) {
	t.Parallel()
	const role = `configs.rbac."policy.default"`
	door := func(cm, rbac string) string { return "configs: {cm: {" + cm + "}, rbac: {" + rbac + "}}" }
	connector := func(fields string) string { return `dex.config: "connectors: [{` + fields + `}]"` }
	assertWarnings(t, []mistake{
		{door("users.anonymous.enabled: true", "policy.default: role:admin"), about(role, "anyone who reaches the server")},
		{door("users.anonymous.enabled: true", `policy.default: role:a, policy.csv: "g, role:a, role:b\np, role:b, applications, sync, */*, allow"`),
			about(role, "with no login")},
		{door("users.anonymous.enabled: true", "policy.default: role:readonly"), nil},
		{door(connector(gitHub+", config: {clientID: a}"), "policy.default: role:readonly"), about(role, "any GitHub user")},
		{door(connector(gitHub+", config: {clientID: a}"), ""), nil},
		{door(connector(gitHub+", config: {hostName: git.example.com}"), "policy.default: role:readonly"), nil},
		{door(connector("type: microsoft, config: {tenant: common}"), "policy.default: role:readonly"), about(role, "any Microsoft user")},
		{door(`oidc.config: "{issuer: 'https://accounts.google.com', clientID: a}"`, "policy.default: role:readonly"), about(role, "any Google user")},
		{door(connector(gitHub+", config: {clientID: a}, orgs: [{name: example}]"), ""),
			about(`configs.cm."dex.config".connectors[0].orgs`, "any GitHub user can log in")},
	})
}

func TestValidSettingsGetNoWarning(t *testing.T) {
	t.Parallel()
	for _, helm := range []harness.Option{harness.Helm3(), harness.Helm4()} {
		release := harness.Render(t, `
strict: true
configs:
  gpgKeys: {}
  tlsCerts: {data: {}}
  params: {server.tls.minversion: 1.0, controller.k8sclient.retry.max: 0, reposerver.tls.ciphers: "${CIPHERS}", made.up: ""}
  rbac:
    policy.a.csv: "g, role:ops, role:readonly\ng, \"CN=a,DC=b\", role:ops\ng, ci, admin\ng, a, a-projects-group"
    policy.default: role:ops
  cm:
    admin.enabled: "1"
    exec.enabled: "False"
    kustomize.path.v5: /a
    example.com.owner: platform
    oidc.config: "{NAME: SSO, Issuer: 'https://sso.example.com', clientId: ${ID}, clientSecret: '$elsewhere:key', rootCA: }"
    resource.inclusions: "- kinds: [a]\n${MORE}\n"
    resource.customizations.health.Service: return {}
  repositories: {a: {url: "ghcr.io/a", type: helm, enableOCI: "true", githubAppID: 123, insecure: ""}}
controller: {logLevel: "", extraArgs: [--status-processors, 50, -n, argocd, "--app-resync=$(RESYNC)", "${MORE}", a]}
server: {foo: {}, extraArgs: [--insecure=false, --x-frame-options, ""]}
backup: {enabled: true, schedule: "*/15 0-6,23 1 JAN-jun sun"}
`, withDomain, helm)
		assert.Equal(t, "1.0", release.ConfigMap("argocd-cmd-params-cm")["server.tls.minversion"])
	}
}

func TestAMessageHoldsItsAnswer(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `
dex: {containerPortHttp: 1}
redisSecretInit: {tolerations: [{key: a}]}
notifications: {emptyDir: {sizeLimit: 1Gi}}
controller: {logLevel: debug}
`), map[string]string{
		"dex.containerPortHttp":            "dex.servicePortHttp",
		"redisSecretInit.tolerations":      "init container of the Redis pod",
		"notifications.emptyDir.sizeLimit": "no scratch volume",
		"controller.logLevel":              `configs.params."controller.log.level"`,
	})
}

func TestAnIDAcceptsOneFinding(t *testing.T) {
	t.Parallel()
	policy := func(lines string) string { return `{strict: true, configs: {rbac: {policy.csv: "` + lines + `"}}}` }
	const first, second = `p, a, logs, read, *, allow\n`, `p, b, logs, read, *, allow`
	id := regexp.MustCompile(`\[(unknown-action:\S+)\]`).FindStringSubmatch(harness.Refusal(t, policy(first)))
	require.NotNil(t, id)

	accepted := harness.Values("acceptWarnings: [" + id[1] + "]")
	harness.Render(t, policy(first), accepted)
	said.OncePerKey(t, refusals(t, policy(first+second), accepted), about(`configs.rbac."policy.csv", line 2,`, "read"))
	harness.Render(t, policy(first+second), harness.Values(`acceptWarnings: ["unknown-action:configs.rbac.policy.csv"]`))
}
