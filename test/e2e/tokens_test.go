//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/argo-cd-chart/test/live"
)

// A tokenSite is a release whose tokens are in one further namespace, each in a Secret that has the name of its account.
type tokenSite struct {
	t         *testing.T
	env       *live.Env
	namespace string
	admin     live.Session
}

func (s *tokenSite) tokenKey(account, more string) string {
	return fmt.Sprintf("token: {secretName: %s, namespace: %s, %s}", account, s.namespace, more)
}

// token is empty if there is none.
func (s *tokenSite) token(account string) string {
	secret, err := s.env.Client.CoreV1().Secrets(s.namespace).Get(context.Background(), account, metav1.GetOptions{})
	if err != nil {
		return ""
	}
	return string(secret.Data["ARGOCD_AUTH_TOKEN"])
}

func (s *tokenSite) as(token string) live.Session {
	return live.Session{URL: s.admin.URL, Token: token}
}

func (s *tokenSite) call(token string) error {
	return s.as(token).Get("/api/v1/applications", &struct{}{})
}

func (s *tokenSite) assertDead(token, what string) {
	s.t.Helper()
	require.NotEmpty(s.t, token, what)
	assert.ErrorContains(s.t, s.call(token), "401", what)
}

func (s *tokenSite) generate(by live.Session, account string) string {
	var made struct{ Token string }
	require.NoError(s.t, by.Call(http.MethodPost, "/api/v1/account/"+account+"/token", "{}", &made))
	s.env.Eventually("the token works", func() error { return s.call(made.Token) })
	return made.Token
}

func (s *tokenSite) waitReplaced(account, old string) {
	s.env.Eventually(account+" has a new token", func() error {
		token := s.token(account)
		return live.Expect(token != "" && token != old, "it has not")
	})
}

func (s *tokenSite) waitGone(account string) {
	s.env.Kubectl("wait", "--for=delete", "secret/"+account, "--namespace", s.namespace)
}

// callEachSecond is a pipeline that starts each second, and ends with another call under the same token 45 s later.
// The function that it returns stops it, and gives the tokens in their order.
func (s *tokenSite) callEachSecond(account string) (stop func() []string) {
	ctx, cancel := context.WithCancel(s.t.Context())
	var group sync.WaitGroup
	var read, distinct []string
	group.Go(func() {
		for ticks := time.Tick(time.Second); ctx.Err() == nil; <-ticks {
			token := s.token(account)
			if read = append(read, token); len(distinct) == 0 || distinct[len(distinct)-1] != token {
				distinct = append(distinct, token)
			}
			assert.NoError(s.t, s.call(token), "a call with the token of the Secret")
			assert.NoError(s.t, s.call(read[max(0, len(read)-45)]), "a call with the token of 45 s ago")
		}
	})
	s.t.Cleanup(group.Wait)
	return func() []string {
		cancel()
		group.Wait()
		s.t.Logf("%d calls with %d tokens", 2*len(read), len(distinct))
		return distinct
	}
}

func TestTokensAreRenewedWithNoFailedCall(t *testing.T) {
	env := live.New(t)
	s := &tokenSite{t: t, env: env, namespace: env.NewNamespace("ci")}
	values := func(accounts string) string {
		return withoutOptionalComponents + fmt.Sprintf(`
configs:
  accounts: {short: {%s}, deleted: {%s}, password: {%s}, manual: {capabilities: [apiKey]}, %s}
`, s.tokenKey("short", "expiresIn: 4m"), s.tokenKey("deleted", ""), s.tokenKey("password", ""), accounts)
	}
	teamNamespace := env.Namespace + "-shop"
	env.Install(values(`joining: {capabilities: [apiKey]}, leaving: {capabilities: [apiKey], `+s.tokenKey("leaving", "")+`}`) + fmt.Sprintf(`
teams:
  shop:
    repositories: ["https://git.example.com/shop/*"]
    namespaces: [%[1]s]
    namespaceLabels: {%[2]s: true}
    token: {secretName: token, namespace: %[1]s}`, teamNamespace, live.TestLabel))
	team := &tokenSite{t: t, env: env, namespace: teamNamespace}
	first := map[string]string{"team": team.token("token")}
	for _, account := range []string{"short", "deleted", "password", "leaving"} {
		first[account] = s.token(account)
	}
	password := env.AdminPassword()
	s.admin = env.Login(password)
	for account, token := range first {
		require.NoError(t, s.call(token), "the token of %s when the install ends", account)
	}
	stop := s.callEachSecond("short")
	child, ofManual, ofJoining := s.generate(s.as(first["short"]), "short"), s.generate(s.admin, "manual"), s.generate(s.admin, "joining")

	t.Log("a team's token is a deployer's")
	for action, want := range map[string]string{"sync/shop/a": "yes", "delete/shop/a": "no", "sync/default/a": "no"} {
		var answer struct{ Value string }
		assert.NoError(t, s.as(first["team"]).Get("/api/v1/account/can-i/applications/"+action, &answer))
		assert.Equal(t, want, answer.Value, action)
	}

	t.Log("the task may write no other Secret")
	asTask := []string{"--namespace", s.namespace, "--as", "system:serviceaccount:" + env.Namespace + ":cd-argocd-tokens"}
	other := env.File("{apiVersion: v1, kind: Secret, metadata: {name: other}}")
	for _, verb := range []string{"create", "apply --server-side"} {
		_, err := env.TryKubectl(append(append(strings.Fields(verb), "--filename", other), asTask...)...)
		assert.ErrorContains(t, err, "forbidden", verb)
	}

	t.Log("a deleted Secret and a new password")
	env.Kubectl("delete", "secret", "deleted", "--namespace", s.namespace)
	require.NoError(t, s.admin.Send(http.MethodPut, "/api/v1/account/password",
		fmt.Sprintf(`{"name": "password", "currentPassword": %q, "newPassword": "a-new-password"}`, password)))
	for _, account := range []string{"deleted", "password"} {
		s.waitReplaced(account, first[account])
		assert.NoError(t, s.call(s.token(account)), account)
		s.assertDead(first[account], account)
	}

	t.Log("an upgrade that removes a token and the team, and adds a token")
	kept := s.token("deleted")
	env.Install(values(`leaving: {capabilities: [apiKey]}, joining: {` + s.tokenKey("joining", "") + `}`))
	joined := s.token("joining")
	assert.NoError(t, s.call(joined))
	s.assertDead(first["leaving"], "a removed token")
	s.assertDead(first["team"], "the token of a removed team")
	s.waitGone("leaving")

	t.Log("a rollback")
	env.Helm("rollback", env.Release, "1", "--wait")
	s.assertDead(joined, "a token that the rollback has removed")
	s.assertDead(first["leaving"], "a removed token, after the rollback")
	s.assertDead(first["team"], "the token of a removed team, after the rollback")
	assert.NoError(t, s.call(s.token("leaving")))
	assert.NoError(t, s.call(team.token("token")))
	assert.Equal(t, kept, s.token("deleted"))

	t.Log("two renewals")
	s.waitReplaced("short", first["short"])
	s.assertDead(child, "a token that was made with a renewed one")
	s.waitReplaced("short", s.token("short"))
	env.Consistently("the new token works", 3*time.Second, func() error { return s.call(s.token("short")) })
	tokens := stop()
	assert.GreaterOrEqual(t, len(tokens), 3)
	s.assertDead(first["short"], "the first token")
	assert.NoError(t, s.call(ofManual), "an administrator's token of an account without `token`")
	assert.NoError(t, s.call(ofJoining), "an administrator's token from before `token`")

	report, _ := env.Plugin("doctor", env.Release)
	assert.NotContains(t, report, "token-not-")
	shown := report + env.Helm("get", "all", env.Release) + env.Kubectl("logs", "--selector=app.kubernetes.io/component=tokens", "--tail=-1")
	assert.Contains(t, shown, "The token of short is in the Secret")
	for _, token := range tokens {
		assert.NotContains(t, shown, token)
	}

	t.Log("a new signing key")
	env.Kubectl("patch", "secret", "argocd-secret", "--patch", `{"stringData": {"server.secretkey": "another-signing-key-of-32-letters"}}`)
	runAsInManual(t, env, "cronjob=cd-argocd-tokens", fromManual(t, "tokens.md", "When a token changes", "sh"))
	s.waitReplaced("deleted", kept)
	s.admin = env.Login(password)
	assert.NoError(t, s.call(s.token("deleted")))
	s.assertDead(kept, "a token under the old key")
}

func TestTokensUnderHelm4AndArgoCD(t *testing.T) {
	env := live.New(t)
	env.HelmBinary = "helm4"
	s := &tokenSite{t: t, env: env, namespace: env.Namespace + "-ci"}
	values := func(accounts string) string {
		return withoutOptionalComponents + "configs: {accounts: {" + accounts + "}}\n"
	}
	withToken := values(`ci: {capabilities: [apiKey], ` + s.tokenKey("ci", "") + `}`)
	require.ErrorContains(t, env.TryInstall(withToken), "kubectl create namespace "+s.namespace)
	env.NewNamespace("ci")
	env.Install(withToken, "--wait=hookOnly")
	first := s.token("ci")
	s.admin = env.Login(env.AdminPassword())
	require.NoError(t, s.call(first))

	t.Log("a Secret of another's")
	env.Kubectl("create", "secret", "generic", "taken", "--namespace", s.namespace, "--from-literal=ARGOCD_AUTH_TOKEN=mine")
	err := env.TryInstall(values(`ci: {capabilities: [apiKey], ` + s.tokenKey("ci", "") + `}, taken: {` + s.tokenKey("taken", "") + `}`))
	assert.ErrorContains(t, err, "taken was not made for this Argo CD")
	assert.Equal(t, first, s.token("ci"))

	t.Log("the last token leaves")
	withNone := values(`ci: {capabilities: [apiKey]}`)
	env.Install(withNone)
	s.assertDead(first, "the last token")
	s.waitGone("ci")
	assert.Equal(t, "mine", s.token("taken"))

	t.Log("Argo CD takes over, and adds a token")
	env.StartGit()
	env.PushDir(env.Chart, chartInGit)
	commit := env.Push(map[string]string{"values.yaml": values(`ci: {capabilities: [apiKey]}, pushed: {` + s.tokenKey("pushed", "") + `}`)})
	env.Apply(selfApp(env, chartInGit))
	waitSelfSettled(env, commit)
	pushed := s.token("pushed")
	s.admin = env.Login(env.AdminPassword())
	assert.NoError(t, s.call(pushed))

	waitSelfSettled(env, env.Push(map[string]string{"values.yaml": values(`ci: {capabilities: [apiKey]}, pushed: {roles: [role:readonly], ` + s.tokenKey("pushed", "") + `}`)}))
	assert.Equal(t, pushed, s.token("pushed"))

	env.WaitSynced("self", env.Push(map[string]string{"values.yaml": values(`ci: {capabilities: [apiKey]}, pushed: {}`)}))
	s.waitGone("pushed")
	s.assertDead(pushed, "the last token, under Argo CD")
}
