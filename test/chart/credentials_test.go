package chart_test

import (
	"cmp"
	"strings"
	"testing"
	"text/template"

	"github.com/Masterminds/sprig/v3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

// fetched makes a Secret's data of an ExternalSecret as the operator does: Go templates with Sprig, over what it fetched.
func fetched(t *testing.T, object *unstructured.Unstructured, store map[string]string) map[string]string {
	t.Helper()
	remote := map[string]string{}
	for _, entry := range fieldOf(object, "spec.data").([]any) {
		key, _, _ := unstructured.NestedString(entry.(map[string]any), "remoteRef", "key")
		remote[entry.(map[string]any)["secretKey"].(string)] = store[key]
	}
	data := map[string]string{}
	for field, text := range fieldOf(object, "spec.target.template.data").(map[string]any) {
		parsed, err := template.New(field).Option("missingkey=error").Funcs(sprig.TxtFuncMap()).Parse(text.(string))
		require.NoError(t, err)
		var result strings.Builder
		require.NoError(t, parsed.Execute(&result, remote))
		data[field] = result.String()
	}
	return data
}

func TestAnExternalSecretMakesTheSecretThatTheValuesWouldHave(t *testing.T) {
	t.Parallel()
	store := map[string]string{"git": `pass"word`, "token": `to"ken`, "ca": "Y2E="}
	external := render(t, `
strict: true
store: &store {kind: ClusterSecretStore, name: vault}
configs:
  repositoriesAnnotations: {a: b}
  repositories:
    git: &git
      url: https://git
      username: "{{ me }}"
      externalSecret: {secretStoreRef: *store, data: {password: {key: git, property: password}}}
  credentialTemplates: {git: *git}
  clusterCredentials:
    prod:
      server: https://prod
      labels: {tier: one}
      config: {tlsClientConfig: {serverName: api}}
      externalSecret: {secretStoreRef: *store, data: {config.bearerToken: token, config.tlsClientConfig.caData: ca}}
`)
	plain := render(t, `
configs:
  repositoriesAnnotations: {a: b}
  repositories: {git: &git {url: "https://git", username: "{{ me }}", password: 'pass"word'}}
  credentialTemplates: {git: *git}
  clusterCredentials:
    prod: {server: "https://prod", labels: {tier: one}, config: {bearerToken: 'to"ken', tlsClientConfig: {serverName: api, caData: Y2E=}}}
`)
	for _, name := range []string{"argocd-repo-git", "argocd-repo-creds-git", "argocd-cluster-prod"} {
		assert.False(t, external.Has("Secret", name))
		object, secret := external.Object("ExternalSecret", name), plain.Object("Secret", name)
		want, got := plain.Secret(name), fetched(t, object, store)
		assert.JSONEq(t, cmp.Or(want["config"], "{}"), cmp.Or(got["config"], "{}"), name)
		want["config"], got["config"] = "", ""
		assert.Equal(t, want, got, name)
		assert.Equal(t, fieldOf(secret, "metadata.labels"), fieldOf(object, "spec.target.template.metadata.labels"), name)
		assert.Equal(t, fieldOf(secret, "metadata.annotations"), fieldOf(object, "spec.target.template.metadata.annotations"), name)
	}
}

func TestAnAccountGetsItsKeysAndItsRolesBesideTheUsersPolicy(t *testing.T) {
	t.Parallel()
	release := render(t, `
strict: true
configs:
  rbac: {policy.csv: "p, role:deployer, applications, sync, */*, allow"}
  accounts:
    ci: {capabilities: [apiKey, login], roles: ["role:deployer", "role:readonly"]}
    former: {enabled: false}
    removed: null
`)
	cm := release.ConfigMap("argocd-cm")
	assert.Subset(t, cm, map[string]string{"accounts.ci": "apiKey,login", "accounts.former": "login", "accounts.former.enabled": "false"})
	assert.NotContains(t, cm, "accounts.removed")
	assert.Subset(t, release.ConfigMap("argocd-rbac-cm"), map[string]string{
		"policy.csv": "p, role:deployer, applications, sync, */*, allow", "policy.accounts.csv": "g, ci, role:deployer\ng, ci, role:readonly\n",
	})

	warnings := render(t, `configs: {accounts: {ci: {capabilities: [apikey], roles: [readonly], role: a}}}`).Warnings()
	said.Mentions(t, warnings, "configs.accounts.ci ", `"apikey"`)
	said.Mentions(t, warnings, "configs.accounts.ci.roles", "neither built in nor defined")
	said.Mentions(t, warnings, "configs.accounts.ci.role ", "Did you mean configs.accounts.ci.roles?")
	said.Mentions(t, []string{harness.Refusal(t, `configs: {accounts: {admin: {}}}`)}, "configs.accounts.admin", "built-in")
}

func TestAnAccountCannotSayMoreThanItSeemsTo(t *testing.T) {
	t.Parallel()
	assertRefuses(t, `configs: {accounts: {ci: {enabled: false}}, cm: {accounts.ci.enabled: true}}`, "configs.accounts.ci.enabled", `configs.cm."accounts.ci.enabled"`)
	assertRefuses(t, `configs: {accounts: {ci: {enabled: false}}, cm: {accounts.ci.enabled: null}}`, "configs.accounts.ci.enabled")
	assert.Equal(t, "false", render(t, `configs: {accounts: {ci: {enabled: false}}, cm: {accounts.ci.enabled: "False"}}`).ConfigMap("argocd-cm")["accounts.ci.enabled"])
	for _, role := range []string{`"role:readonly\ng, everyone, role:admin"`, `"role:readonly\rx"`, `"a, b"`, `'a"b'`} {
		assertRefuses(t, `configs: {accounts: {ci: {roles: [`+role+`]}}}`, "configs.accounts.ci.roles", "its own entry")
	}
}

func TestNoCredentialStandsInAnExternalSecret(t *testing.T) {
	t.Parallel()
	const external = `externalSecret: {secretStoreRef: {name: vault}, data: {project: a}}`
	for entry, key := range map[string]string{
		`repositories: {a: {url: a, password: hunter2, %s}}`:                                                      "configs.repositories.a.password",
		`credentialTemplates: {a: {url: a, sshPrivateKey: hunter2, %s}}`:                                          "configs.credentialTemplates.a.sshPrivateKey",
		`repositories: {a: {url: "https://me:hunter2@git.example.com", %s}}`:                                      "configs.repositories.a.url",
		`clusterCredentials: {a: {server: a, config: '{"BearerToken": "hunter2"}', %s}}`:                          "configs.clusterCredentials.a.config.BearerToken",
		`clusterCredentials: {a: {server: a, config: {tlsClientConfig: {keyData: hunter2}}, %s}}`:                 "config.tlsClientConfig.keyData",
		`clusterCredentials: {a: {server: a, config: {execProviderConfig: {env: {CLIENT_SECRET: hunter2}}}, %s}}`: "env.CLIENT_SECRET",
	} {
		refusal := harness.Refusal(t, "configs: {"+strings.Replace(entry, "%s", external, 1)+"}")
		said.Mentions(t, []string{refusal}, key, "externalSecret.data")
		assert.NotContains(t, refusal, "hunter2")
	}
	assert.Empty(t, render(t, `configs: {clusterCredentials: {a: {server: a, `+external+`, config: {tlsClientConfig: {caData: Y2E=},
	  execProviderConfig: {env: {AZURE_FEDERATED_TOKEN_FILE: /token}}}}}}`).Warnings())
}

func TestAnnotationsOfAnExternalSecretStayText(t *testing.T) {
	t.Parallel()
	object := render(t, `
configs:
  repositoriesAnnotations: {note: "{{ .password }}"}
  repositories: {a: {url: a, externalSecret: {secretStoreRef: {name: vault}, data: {password: a}}}}`).Object("ExternalSecret", "argocd-repo-a")
	assert.Equal(t, `{{ "{{" }} .password }}`, fieldOf(object, "spec.target.template.metadata.annotations.note"))
}

func TestAnEntryThatLeavesItsExternalSecretGetsASecretOfItsOwn(t *testing.T) {
	t.Parallel()
	secret := func(name, more string) string {
		return `{apiVersion: v1, kind: Secret, metadata: {name: ` + name + `, labels: {argocd.argoproj.io/secret-type: repository}` + more + `}}`
	}
	for live, name := range map[string]string{
		secret("argocd-repo-a", ""): "argocd-repo-a",
		secret("argocd-repo-a", ", ownerReferences: [{apiVersion: external-secrets.io/v1, kind: ExternalSecret, name: a, uid: a}]"): "argocd-repo-a-plain",
		secret("argocd-repo-a-plain", ""): "argocd-repo-a-plain",
	} {
		release := render(t, `configs: {repositories: {a: {url: a}}}`, harness.Live(live), harness.APIVersions("external-secrets.io/v1"))
		assert.ElementsMatch(t, []string{"argocd-secret", "argocd-notifications-secret", name}, release.Names("Secret"))
	}
}
