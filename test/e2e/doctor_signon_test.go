//go:build e2e

package e2e

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"example.com/argo-cd-chart/test/live"
)

// visitServer makes one request, as a browser would, and follows no redirect.
func visitServer(t *testing.T, env *live.Env, request *http.Request) (response *http.Response) {
	env.Eventually("the server answers", func() (err error) { // It restarts in process when its settings change.
		browser := clientFor(env.PortForward(env.Pod(live.Server), 8080))
		browser.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		response, err = browser.Do(request)
		return err
	})
	require.NoError(t, response.Body.Close())
	return response
}

func visitPage(t *testing.T, env *live.Env, address string) *http.Response {
	request, err := http.NewRequest(http.MethodGet, address, nil)
	require.NoError(t, err)
	return visitServer(t, env, request)
}

func acceptsWebhook(t *testing.T, env *live.Env, secret string) bool {
	const body = `{"hook_id": 1}`
	signature := hmac.New(sha256.New, []byte(secret))
	signature.Write([]byte(body))
	request, err := http.NewRequest(http.MethodPost, dexSite+"/api/webhook", strings.NewReader(body))
	require.NoError(t, err)
	request.Header.Set("X-GitHub-Event", "ping")
	request.Header.Set("X-Hub-Signature-256", fmt.Sprintf("sha256=%x", signature.Sum(nil)))
	return visitServer(t, env, request).StatusCode == http.StatusOK
}

func TestDoctorMendsSingleSignOnAndWebhooks(t *testing.T) {
	env := live.New(t)
	env.StartGit()
	issuer := env.StartWeb("user", "password") + "/issuer"
	const hook = `{apiVersion: v1, kind: Secret, metadata: {name: hook, labels: {app.kubernetes.io/part-of: argocd}}, stringData: {secret: zqx-of-the-hook}}`
	env.Apply(hook)
	env.Install(quickStart+`
notifications: {enabled: false}
applicationSet: {enabled: false}
global: {domain: argocd.test}
configs: {secret: {githubSecret: "$hook:secret"}}`, "--set=dex.enabled=true")
	set := func(key, value string) {
		_, err := env.Client.CoreV1().ConfigMaps(env.Namespace).Patch(t.Context(), "argocd-cm", types.MergePatchType,
			fmt.Appendf(nil, `{"data": {%q: %q}}`, key, value), metav1.PatchOptions{})
		require.NoError(t, err)
	}
	setProvider := func(issuer, client string) {
		set("oidc.config", fmt.Sprintf("{name: SSO, issuer: %q, clientID: %s, clientSecret: zqx-of-the-client}", issuer, client))
	}
	answers := func(d diagnosis) bool {
		return d.code == 0 && strings.Contains(fmt.Sprint(d.Checked), "Single sign-on answers")
	}

	fromHealthToHealth(t, env, "the Secret behind a webhook's secret is gone", func(t *testing.T, env *live.Env) {
		require.True(t, acceptsWebhook(t, env, "zqx-of-the-hook"))
		env.Kubectl("delete", "secret", "hook")
		finding := onlyFinding(t, env, 3, "secret-missing")
		assert.Contains(t, finding.Problem, "webhook.github.secret in Secret/argocd-secret refers to the Secret hook,")
		env.ReplacePods("--selector", live.Server) // A running server does not hear of a deletion.
		assert.False(t, acceptsWebhook(t, env, "zqx-of-the-hook"))
		assert.True(t, acceptsWebhook(t, env, "$hook:secret"))

		require.Contains(t, finding.Remedy, "Make it, with the label app.kubernetes.io/part-of=argocd")
		env.Apply(hook)
		env.Eventually("the server accepts the webhook", func() error { return live.Expect(acceptsWebhook(t, env, "zqx-of-the-hook"), "it refuses it") })
	})

	fromHealthToHealth(t, env, "the issuer has a trailing slash", func(t *testing.T, env *live.Env) {
		setProvider(issuer+"/", "first")
		finding := onlyFinding(t, env, 3, "sso-fails")
		assert.Contains(t, evidenceOf(finding), "did not match")
		assert.Equal(t, http.StatusInternalServerError, visitPage(t, env, dexSite+"/auth/login").StatusCode)

		require.Equal(t, "Remove the slash at the end of the issuer in oidc.config.", finding.Remedy)
		setProvider(issuer, "first")
		diagnosisThat(t, env, "hears the provider", answers)
		requests, err := env.Webhooks()
		require.NoError(t, err)
		assert.Empty(t, requests, "what the doctor has made the server send to the provider")
		assert.Equal(t, "first:zqx-of-the-client", clientOfTheServer(t, env))
	})

	fromHealthToHealth(t, env, "the server runs older settings than argocd-cm has", func(t *testing.T, env *live.Env) {
		// The server restarts in process for the first write, and most often misses the second.
		client := ""
		env.Eventually("the server has missed a change", func() error {
			client = fmt.Sprint("client-", time.Now().Unix())
			_, err := env.Client.CoreV1().Secrets(env.Namespace).Patch(t.Context(), "argocd-secret", types.MergePatchType,
				fmt.Appendf(nil, `{"stringData": {"webhook.gogs.secret": "zqx-%d"}}`, time.Now().UnixNano()), metav1.PatchOptions{})
			require.NoError(t, err)
			setProvider(issuer, client)
			time.Sleep(5 * time.Second) // Only time tells a missed change from a late one.
			return live.Expect(!strings.Contains(visitPage(t, env, dexSite+"/auth/login").Header.Get("Location"), client), "it has heard both")
		})
		finding := onlyFinding(t, env, 3, "sso-stale")
		assert.Equal(t, []string{"The server runs another clientID."}, finding.Evidence)

		follow(t, env, finding, "")
		env.Kubectl("rollout", "status", "deployments", "--selector", live.Server)
		diagnosisThat(t, env, "hears the provider", answers)
		assert.Equal(t, client+":zqx-of-the-client", clientOfTheServer(t, env))
	})

	fromHealthToHealth(t, env, "the issuer of a connector of Dex has a trailing slash", func(t *testing.T, env *live.Env) {
		setConnector := func(issuer string) {
			set("dex.config", fmt.Sprintf(`connectors: [{type: mockCallback, id: mock, name: Mock},
  {type: oidc, id: corp, name: Corp, config: {issuer: %q, clientID: dex, clientSecret: zqx-of-dex}}]`, issuer))
		}
		leadsToTheProvider := func() bool {
			atDex := visitPage(t, env, dexSite+"/auth/login").Header.Get("Location")
			return strings.HasPrefix(visitPage(t, env, strings.Replace(atDex, "/auth?", "/auth/corp?", 1)).Header.Get("Location"), issuer)
		}
		set("oidc.config", "")
		diagnosisThat(t, env, "finds single sign-on off", func(d diagnosis) bool { return d.code == 0 })
		setConnector(issuer + "/")
		finding := diagnosisThat(t, env, "names the connector", func(d diagnosis) bool {
			return len(d.Findings) == 1 && d.Findings[0].Problem == "These connectors of Dex fail: corp"
		}).Findings[0]
		assert.False(t, leadsToTheProvider())
		assert.NotEmpty(t, finding.Evidence)

		require.Contains(t, finding.Remedy, "down to a slash at its end")
		setConnector(issuer)
		diagnosisThat(t, env, "hears Dex", answers)
		assert.True(t, leadsToTheProvider())
	})
}
