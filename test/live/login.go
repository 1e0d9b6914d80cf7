package live

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// AdminPassword waits for the password that the server generates at its first start.
func (e *Env) AdminPassword() (password string) {
	e.t.Helper()
	e.Eventually("the admin has a password", func() error {
		secret, err := e.Client.CoreV1().Secrets(e.Namespace).Get(context.Background(), "argocd-initial-admin-secret", metav1.GetOptions{})
		if err == nil {
			password = string(secret.Data["password"])
		}
		return err
	})
	return password
}

// A Session is a login to the server's API.
type Session struct {
	URL   string // through a port-forward to one pod, which ends with that pod
	Token string
}

// Login logs in as admin, over HTTPS, through the server's Service.
func (e *Env) Login(password string) Session {
	e.t.Helper()
	return e.LoginAs("admin", password)
}

// LoginAs is Login for any local account.
func (e *Env) LoginAs(account, password string) (session Session) {
	e.t.Helper()
	e.WaitReady(Server)
	service := e.Kubectl("get", "services", "--selector", Server, "--output=jsonpath={.items[*].metadata.name}")
	service = strings.Fields(service)[0] // The metrics Service, if any, has a longer name.
	credentials, err := json.Marshal(map[string]string{"username": account, "password": password})
	require.NoError(e.t, err)
	// The server restarts in process when its settings change, which also ends a port-forward.
	e.Eventually(account+" is logged in", func() error {
		session.URL = "https://" + e.PortForward("service/"+service, 443)
		return session.Call(http.MethodPost, "/api/v1/session", string(credentials), &session)
	})
	return session
}

// Get decodes the answer to a path of the API, such as "/api/v1/applications".
func (s Session) Get(path string, into any) error {
	return s.Call(http.MethodGet, path, "", into)
}

// Send makes a call of the API that has a JSON body, such as a PUT to "/api/v1/account/password".
func (s Session) Send(method, path, body string) error {
	return s.Call(method, path, body, &struct{}{})
}

// The server's certificate is self-signed.
var apiClient = http.Client{Timeout: Patience / 10, Transport: &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}}

// Call makes any call of the API, and decodes its answer.
func (s Session) Call(method, path, body string, into any) error {
	request, err := http.NewRequest(method, s.URL+path, strings.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	if s.Token != "" {
		request.Header.Set("Authorization", "Bearer "+s.Token)
	}
	response, err := apiClient.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		reason, _ := io.ReadAll(response.Body) // The status alone will do.
		return fmt.Errorf("%s %s: %s: %s", method, path, response.Status, reason)
	}
	return json.NewDecoder(response.Body).Decode(into)
}
