//go:build e2e

package e2e

import (
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

const dexSite = "https://argocd.test"

// clientFor finds every host at one address.
func clientFor(address string) *http.Client {
	return &http.Client{Timeout: live.Patience / 10, Transport: &http.Transport{
		TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, // The certificates are self-signed.
		DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, address)
		},
	}}
}

// logInThroughDex does what a browser would, with the site at an address, and returns the session's token.
func logInThroughDex(site, address, password string) (string, error) {
	jar, err := cookiejar.New(nil)
	if err != nil {
		return "", err
	}
	browser := clientFor(address)
	browser.Jar = jar
	form, err := browser.Get(site + "/auth/login")
	if err != nil {
		return "", err
	}
	_ = form.Body.Close()
	end, err := browser.PostForm(form.Request.URL.String(), url.Values{"login": {"kilgore"}, "password": {password}})
	if err != nil {
		return "", err
	}
	defer func() { _ = end.Body.Close() }()
	for _, cookie := range jar.Cookies(end.Request.URL) {
		if cookie.Name == "argocd.token" {
			return cookie.Value, nil
		}
	}
	page, _ := io.ReadAll(io.LimitReader(end.Body, 300))
	return "", fmt.Errorf("no token: %s at %s: %s", end.Status, end.Request.URL.Path, page)
}

func TestDexLoginWithSecretsThatArriveLate(t *testing.T) {
	env := live.New(t)
	env.Install(`
global: {domain: argocd.test}
configs:
  secret: {createSecret: false}
  cm:
    dex.config:
      connectors:
        - {type: mockPassword, id: mock, name: Mock, config: {username: kilgore, password: "$sso:password"}}`, "--wait=false")
	env.Eventually("the server waits for its Secret", func() error {
		events := env.Kubectl("events", "--types=Warning")
		return live.Expect(strings.Contains(events, `secret "argocd-secret" not found`), "the warnings are %q", events)
	})

	const secret = `{apiVersion: v1, kind: Secret, metadata: {name: %s, labels: {app.kubernetes.io/part-of: argocd}}, stringData: {%s}}`
	env.Applyf(secret, "argocd-secret", "webhook.github.secret: late")
	env.WaitReady("app.kubernetes.io/instance=" + env.Release)
	env.Applyf(secret, "sso", "password: later-still")

	var address, token string
	env.Eventually("a login through Dex succeeds", func() (err error) {
		address = env.PortForward(env.Pod(live.Server), 8080)
		token, err = logInThroughDex(dexSite, address, "later-still")
		return err
	})
	var user struct {
		LoggedIn bool   `json:"loggedIn"`
		Issuer   string `json:"iss"`
	}
	require.NoError(t, live.Session{URL: "https://" + address, Token: token}.Get("/api/v1/session/userinfo", &user))
	assert.True(t, user.LoggedIn)
	assert.Equal(t, dexSite+"/api/dex", user.Issuer)
	_, err := logInThroughDex(dexSite, address, "wrong")
	assert.ErrorContains(t, err, "no token")
}
