package values_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/internal/said"
)

func TestACredentialThatArrivesAsANumberMustBeQuoted(t *testing.T) {
	t.Parallel()
	found := warnings(t, `
configs:
  repositories: {a: {url: a, password: 0123456}, b: {url: b, password: "0123456", githubAppID: 7}}
  credentialTemplates: {a: {url: a, bearerToken: 0x1F}}
  clusterCredentials: {a: {server: a, config: {bearerToken: 1_000}}}
  secret: {githubSecret: 0123456, extra: {anything: 0123456}}
  cm: {oidc.config: {issuer: "https://sso.example.org", clientID: a, clientSecret: 0123456}}
notifications: {secret: {items: {slack: 0123456}}}
redis: {enabled: false}
externalRedis: {host: a, password: 1e3}
repoServer: {env: [{name: DB_PASSWORD, value: 0123456}]}
`, withDomain)
	assert.NotContains(t, strings.Join(found, ""), "42798")
	// The checks of Argo CD's types speak of some of these too.
	found = slices.DeleteFunc(found, func(warning string) bool { return !strings.Contains(warning, "YAML read it") })
	said.OncePerKey(t, found, map[string]string{
		"configs.repositories.a.password":                 "quotes",
		"configs.credentialTemplates.a.bearerToken":       "quotes",
		"configs.clusterCredentials.a.config.bearerToken": "quotes",
		"configs.secret.githubSecret":                     "quotes",
		"configs.secret.extra.anything":                   "quotes",
		`configs.cm."oidc.config".clientSecret`:           "quotes",
		"notifications.secret.items.slack":                "quotes",
		"externalRedis.password":                          "quotes",
		"repoServer.env[0].DB_PASSWORD":                   "quotes",
	})
	assert.Empty(t, warnings(t, `configs: {repositories: {a: {url: a, password: "0123456", githubAppID: 7}}}`))
}

func TestAnExternalSecretThatCannotWorkIsNamed(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, refusals(t, `
configs:
  repositories:
    a: {url: a, externalSecret: {data: {password: a}}}
    b: {url: b, externalSecret: {secretStoreRef: {name: a}, data: {password: {}}}}
`), map[string]string{
		"configs.repositories.a.externalSecret":               "secretStoreRef",
		"configs.repositories.b.externalSecret.data.password": "key",
	})
	said.OncePerKey(t, warnings(t, `
configs: {repositories: {a: {password: a, externalSecret: {secretStoreRef: {name: a}, data: {url: a, password: a, usrname: a}}}}}
`), map[string]string{
		"configs.repositories.a.password":                    "externalSecret fills",
		"configs.repositories.a.externalSecret.data.usrname": "Did you mean username?",
	})
}
