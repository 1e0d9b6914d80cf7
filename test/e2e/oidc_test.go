//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

// clientOfTheServer starts a login, and returns the ID and the secret with which the server then asks for a token.
func clientOfTheServer(t *testing.T, env *live.Env) string {
	browser := clientFor(env.PortForward(env.Pod(live.Server), 8080))
	browser.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	var err error
	browser.Jar, err = cookiejar.New(nil)
	require.NoError(t, err)
	visit := func(path string) *http.Response {
		response, err := browser.Get(dexSite + path)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		return response
	}

	provider, err := visit("/auth/login").Location()
	require.NoError(t, err)
	visit("/auth/callback?" + url.Values{"code": {"any"}, "state": provider.Query()["state"]}.Encode())
	requests, err := env.Webhooks()
	require.NoError(t, err)
	return requests[strings.LastIndex(requests, "\n")+1:]
}

func TestTheServerLogsInWithTheClientOfTheValues(t *testing.T) {
	underEachHelm(t, func(t *testing.T, env *live.Env) {
		env.StartGit()
		issuer := env.StartWeb("user", "password") + "/issuer"
		withClient := func(name, policy string) string {
			return quickStart + fmt.Sprintf(`
global: {domain: argocd.test}
configs:
  cm: {oidc.config: {name: SSO, issuer: %q, clientID: %[2]s, clientSecret: $sso.secret}}
  secret: {extra: {sso.secret: of-%[2]s}}
  rbac: {policy.csv: %[3]q}`, issuer, name, policy)
		}
		env.Install(withClient("first", ""))
		env.WaitReady(live.Server)
		assert.Equal(t, "first:of-first", clientOfTheServer(t, env))

		env.Install(withClient("second", ""))
		env.WaitReady(live.Server)
		assert.Equal(t, "second:of-second", clientOfTheServer(t, env))

		before := runningContainers(env, live.Server)
		env.Install(withClient("second", "g, leads, role:admin"))
		assert.Equal(t, before, runningContainers(env, live.Server), "a change of policy")
	})
}
