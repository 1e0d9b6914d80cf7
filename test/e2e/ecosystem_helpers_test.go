//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

const (
	ssoPassword = "sso-password"
	withDex     = `
configs:
  cm:
    dex.config:
      connectors: [{type: mockPassword, id: mock, name: Mock, config: {username: kilgore, password: ` + ssoPassword + `}}]`
	// Git is then read only when something asks for it.
	withoutPolling = `configs: {cm: {timeout.reconciliation: 24h}}`
)

// layers are flags for Helm, with a values file for each text.
func layers(env *live.Env, values ...string) (flags []string) {
	for _, text := range values {
		flags = append(flags, "--values="+env.File(text))
	}
	return flags
}

// A webRepository is served over HTTP, since Argo CD matches a webhook to no git:// address.
type webRepository struct{ url, values string }

func startWebRepository(env *live.Env) webRepository {
	env.StartGit()
	env.Push(map[string]string{"cached/configmap.yaml": live.ConfigMap("cached", "first")})
	url := env.StartWeb("reader", "secret") + "/repo"
	return webRepository{url, fmt.Sprintf(`configs: {repositories: {web: {url: %q, username: reader, password: secret}}}`, url)}
}

// assertWebhookRefreshes needs withoutPolling, and the Application "cached" to have read the repository already.
func (r webRepository) assertWebhookRefreshes(t *testing.T, env *live.Env, site, address string) {
	t.Helper()
	commit := env.Push(map[string]string{"cached/configmap.yaml": live.ConfigMap("cached", time.Now().String())})
	revision := func() string {
		app, err := env.Application("cached")
		require.NoError(t, err)
		return app.Status.Sync.Revision
	}
	require.NotEqual(t, commit, revision(), "before the webhook")
	event := fmt.Sprintf(`{"ref": "refs/heads/main", "after": %q, "repository": {"html_url": %q, "default_branch": "main"}}`, commit, r.url)
	env.Eventually("a webhook has Argo CD see the commit", func() error {
		request, err := http.NewRequest(http.MethodPost, site+"/api/webhook", strings.NewReader(event))
		require.NoError(t, err)
		request.Header.Set("X-GitHub-Event", "push")
		response, err := clientFor(address).Do(request)
		if err != nil {
			return err
		}
		return errors.Join(response.Body.Close(), live.Expect(revision() == commit, "not yet; the answer was %s", response.Status))
	})
}

func waitForDexLogin(env *live.Env, site, address string) (token string) {
	env.Eventually("a login through Dex succeeds", func() (err error) {
		token, err = logInThroughDex(site, address, ssoPassword)
		return err
	})
	return token
}

func clusterIP(env *live.Env, service string) string {
	return env.Kubectl("get", "service", service, "--output=jsonpath={.spec.clusterIP}")
}
