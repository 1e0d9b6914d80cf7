package chart_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

func TestTheServerRestartsForItsLoginSettingsAndNotForThePolicy(t *testing.T) {
	t.Parallel()
	sso := harness.Values(`
global: {domain: argocd.example.org}
configs:
  cm: {oidc.config: {name: SSO, issuer: "https://sso.example.org", clientID: first, clientSecret: $sso.secret}}
  secret: {extra: {sso.secret: first, other: first}}`)
	before := render(t, "", sso)
	for values, restarts := range map[string]bool{
		`configs: {cm: {oidc.config: {clientID: second}}}`:                               true,
		`configs: {secret: {extra: {sso.secret: second}}}`:                               true,
		`configs: {cm: {oidc.config: null}}`:                                             true,
		`configs: {cm: {dex.config: {connectors: [{type: github, id: a, config: {}}]}}}`: true,
		`configs: {cm: {additionalUrls: ["https://other.example.org"]}}`:                 true,
		`configs: {cm: {oidc.tls.insecure.skip.verify: true}}`:                           true,
		`global: {domain: other.example.org}`:                                            true,
		`configs: {secret: {githubSecret: hook}}`:                                        true,
		`configs: {secret: {extra: {other: second}}}`:                                    false,
		`configs: {rbac: {policy.csv: "g, leads, role:admin", scopes: "[a]"}}`:           false,
		`configs: {accounts: {ci: {}}}`:                                                  false,
	} {
		assert.Equal(t, restarts, slices.Contains(render(t, values, sso).Restarts(before), harness.Server), values)
	}
}
