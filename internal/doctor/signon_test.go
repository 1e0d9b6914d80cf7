package doctor_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheServersLoginIsHeldToItsSettings(t *testing.T) {
	t.Parallel()
	const (
		oidc     = "url: 'https://cd.example.com/', oidc.config: '{issuer: \"https://id.example.com/\", clientID: $sso.id, requestedScopes: [openid, email]}'"
		dex      = "url: 'https://cd.example.com', dex.config: 'connectors: [{id: corp}]'"
		callback = "redirect_uri=https://cd.example.com/auth/callback"
	)
	redirect := func(query string) string { return "Status: 303, Location: 'https://id.example.com/auth?" + query + "'" }
	fails := func(issuer, why string) string {
		return fmt.Sprintf("Status: 500, Body: 'failed to query provider %q: %s'", issuer, why)
	}
	for _, c := range []struct{ settings, login, id, want string }{
		{"", "Status: 404", "", "healthy"},
		{oidc, redirect("client_id=zqx&scope=openid+email&" + callback), "", "Single sign-on answers"},
		{dex, redirect("client_id=argo-cd&" + callback), "", "Single sign-on answers"},
		{oidc, redirect("client_id=zqxold&scope=openid+email&" + callback), "sso-stale", "another clientID"},
		{oidc, redirect("client_id=zqx&scope=openid&" + callback), "sso-stale", "another requestedScopes"},
		{dex, redirect("client_id=argo-cd&redirect_uri=https://old/auth/callback"), "sso-stale", "another url"},
		{oidc, fails("https://old.example.com", "no such host"), "sso-stale", "another issuer"},
		{oidc, "Status: 404", "sso-stale", "offers no single sign-on"},
		{"", redirect(""), "sso-stale", "still offers"},
		{oidc, fails("https://id.example.com/", `it did not match "https://id.example.com"`), "sso-fails", "Remove the slash"},
		{oidc, fails("https://id.example.com/", "x509: unknown authority"), "sso-fails", "rootCA"},
		{oidc, fails("https://id.example.com/", "404 Not Found: zqx of the provider"), "sso-fails", "404 Not Found\n"},
		{oidc, "Status: 504", "sso-fails", "reach the provider"},
		{"oidc.config: '['", "Status: 404", "sso-fails", "cannot parse oidc.config"},
		{dex, "Status: 500", "sso-fails", "dex: {enabled: true}"},
		{dex, redirect("client_id=argo-cd&"+callback) + ", FailedConnectors: [corp]", "sso-fails", "connectors of Dex fail: corp"},
	} {
		d := diagnose(t, fmt.Sprintf(`
ConfigMaps: [{metadata: {name: argocd-cm}, data: {%s}}]
Secrets: [{metadata: {name: argocd-secret, labels: {app.kubernetes.io/part-of: argocd}}, data: {sso.id: %s}}]
Logins: {server-1: {%s}}`, c.settings, encoded("zqx"), c.login))
		if c.id == "" {
			assert.Empty(t, ids(d), c)
		} else {
			only(t, d, c.id)
		}
		assert.Contains(t, d.Report().Text(), c.want)
		assert.NotContains(t, d.Report().Text(), "zqx")
	}
}

func TestAWebhooksSecretMayBeAReference(t *testing.T) {
	t.Parallel()
	for value, want := range map[string][]string{
		"$hook:secret": nil, "$Zqx!9": nil, "zqx": nil,
		"$zqxa:zqxb": {"secret-missing"}, "$hook:zqx": {"secret-entry-missing"}, "$bare:secret": {"secret-unlabelled"}, "$zqx.secret": {"secret-entry-missing"},
	} {
		d := diagnose(t, fmt.Sprintf(`
Secrets:
  - {metadata: {name: argocd-secret, labels: &label {app.kubernetes.io/part-of: argocd}}, data: {webhook.gitlab.secret: %s}}
  - {metadata: {name: hook, labels: *label}, data: {secret: YQ==}}
  - {metadata: {name: bare}, data: {secret: YQ==}}`, encoded(value)))
		assert.Equal(t, want, ids(d), value)
		assert.NotContains(t, d.Report().JSON(), "zqx")
	}
}
