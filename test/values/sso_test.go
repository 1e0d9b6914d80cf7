package values_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

func TestAnySSOWithoutAnAddressOfItsOwnGetsAWarning(t *testing.T) {
	t.Parallel()
	for key, values := range map[string]string{
		`configs.cm."oidc.config"`: `configs: {cm: {oidc.config: "{issuer: 'https://sso.example.org', clientID: a}"}}`,
		`configs.cm."dex.config"`:  `configs: {cm: {dex.config: "connectors: [{type: github, id: a, name: a, config: {clientID: a}}]"}}`,
	} {
		said.OncePerKey(t, warnings(t, values), map[string]string{key: "still the placeholder https://argocd.example.com"})
		said.OncePerKey(t, warnings(t, values, harness.Values(`global: {domain: ""}`)), map[string]string{key: "url is empty"})
		assert.Empty(t, warnings(t, values, withDomain))
	}
}

func TestAReferenceStandsForAnyTextOfASetting(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `
configs:
  cm:
    dex.config: |
      connectors:
        - {type: saml, id: a, name: a, config: {caData: $sso:ca}}
        - {type: ldap, id: b, name: b, config: {rootCAData: $sso:ca, insecureNoSSL: $sso:plain}}
        - {type: oidc, id: c, name: c, config: {issuer: $sso:issuer, rootCAs: [$sso:ca]}}
`, withDomain), map[string]string{`configs.cm."dex.config".connectors[1].config.insecureNoSSL`: "true or false"})
}

func TestAnEntryThatUsersHaveStoredInALiveSecretIsNotMissing(t *testing.T) {
	t.Parallel()
	const values = `
configs: {cm: {oidc.config: "{issuer: 'https://sso.example.org', clientID: a, clientSecret: $oidc.secret}"}}
notifications: {notifiers: {service.slack: "token: $slack-token"}}`
	live := func(fields string) harness.Option {
		metadata := `namespace: argocd, managedFields: [{manager: a, operation: Update, fieldsV1: {` + fields + `"f:data": {"f:oidc.secret": {}, "f:slack-token": {}}}}]`
		return harness.Live(
			`{apiVersion: v1, kind: Secret, metadata: {name: argocd-secret, `+metadata+`}, data: {oidc.secret: YQ==}}`,
			`{apiVersion: v1, kind: Secret, metadata: {name: argocd-notifications-secret, `+metadata+`}, data: {slack-token: YQ==}}`)
	}
	assert.Empty(t, warnings(t, values, withDomain, live(""), harness.Upgrade()))

	missing := map[string]string{`configs.cm."oidc.config"`: "$oidc.secret", `notifications.notifiers."service.slack"`: "$slack-token"}
	said.OncePerKey(t, warnings(t, values, withDomain), missing)
	const byHelm = `"f:metadata": {"f:labels": {"f:app.kubernetes.io/managed-by": {}}}, `
	said.OncePerKey(t, warnings(t, values, withDomain, live(byHelm), harness.Upgrade()), missing)
}
