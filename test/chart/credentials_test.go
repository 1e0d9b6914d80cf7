package chart_test

import (
	"strings"
	"testing"
	"text/template"

	"github.com/Masterminds/sprig/v3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/test/harness"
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
		assert.Equal(t, plain.Secret(name), fetched(t, object, store), name)
		assert.Equal(t, fieldOf(secret, "metadata.labels"), fieldOf(object, "spec.target.template.metadata.labels"), name)
		assert.Equal(t, fieldOf(secret, "metadata.annotations"), fieldOf(object, "spec.target.template.metadata.annotations"), name)
	}
}

func TestAnExternalSecretThatCannotWorkIsNamed(t *testing.T) {
	t.Parallel()
	assertRefuses(t, `configs: {repositories: {a: {url: a, externalSecret: {data: {password: a}}}}}`, "configs.repositories.a.externalSecret", "secretStoreRef")
	assertRefuses(t, `configs: {repositories: {a: {url: a, externalSecret: {secretStoreRef: {name: a}, data: {password: {}}}}}}`, "data.password", "key")
	warnings := render(t, `configs: {repositories: {a: {password: a, externalSecret: {secretStoreRef: {name: a}, data: {url: a, password: a, usrname: a}}}}}`).Warnings()
	assertMentions(t, warnings, "configs.repositories.a.password", "externalSecret fills")
	assertMentions(t, warnings, "data.usrname", "Did you mean username?")
	assert.Len(t, warnings, 2)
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
	assert.Subset(t, cm, map[string]string{"accounts.ci": "apiKey, login", "accounts.former": "login", "accounts.former.enabled": "false"})
	assert.NotContains(t, cm, "accounts.removed")
	assert.Subset(t, release.ConfigMap("argocd-rbac-cm"), map[string]string{
		"policy.csv": "p, role:deployer, applications, sync, */*, allow", "policy.accounts.csv": "g, ci, role:deployer\ng, ci, role:readonly\n",
	})

	warnings := render(t, `configs: {accounts: {ci: {capabilities: [apikey], roles: [admin], role: a}}}`).Warnings()
	assertMentions(t, warnings, "configs.accounts.ci ", `"apikey"`)
	assertMentions(t, warnings, "configs.accounts.ci.roles", "neither built in nor defined")
	assertMentions(t, warnings, "configs.accounts.ci.role ", "Did you mean configs.accounts.ci.roles?")
	assertMentions(t, []string{harness.Refusal(t, `configs: {accounts: {admin: {}}}`)}, "configs.accounts.admin", "built-in")
}
