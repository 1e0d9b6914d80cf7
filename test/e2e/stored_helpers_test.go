//go:build e2e

package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	certutil "k8s.io/client-go/util/cert"

	"example.com/argo-cd-chart/test/live"
)

const (
	hostKey          = "AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl"
	accountPassword  = "of-the-account"
	clusterOfValues  = "https://from-values.invalid"
	notificationsKey = "argocd-notifications-secret"
)

// A storage is what users have stored through Argo CD's API, in a release that is running.
type storage struct {
	t   *testing.T
	env *live.Env

	password, session   string   // the admin's
	accountToken        string   // of the account ci, once it has one
	hosts, certificates []string // by host name
	keys, notifications []string
}

// storeEverything changes the admin's password, and stores one of each thing.
func storeEverything(t *testing.T, env *live.Env) *storage {
	s := &storage{t: t, env: env, password: changeAdminPassword(t, env)}
	env.StartGit()
	pushConfigMaps(env, "hello")
	s.session = env.Login(s.password).Token
	s.send(http.MethodPost, "/api/v1/repositories?upsert=true", map[string]any{"repo": env.GitURL(), "name": "stored"}, nil)
	s.send(http.MethodPost, "/api/v1/clusters?upsert=true", map[string]any{"server": live.InCluster, "name": "stored"}, nil)
	s.storeMore("first")
	return s
}

// storeMore stores those things of which there can be several.
func (s *storage) storeMore(name string) {
	host := name + ".stored.example"
	s.send(http.MethodPost, "/api/v1/certificates?upsert=true", map[string]any{"items": []any{
		map[string]any{"serverName": host, "certType": "https", "certData": newCertificate(s.t, host)},
	}}, nil)
	s.certificates = append(s.certificates, host)
	id, key := newGPGKey(s.env, name)
	s.send(http.MethodPost, "/api/v1/gpgkeys", map[string]any{"keyData": key}, nil)
	s.keys = append(s.keys, id)
	s.env.Kubectl("patch", "secret", notificationsKey, fmt.Sprintf(`--patch={"stringData": {%q: "by hand"}}`, name))
	s.notifications = append(s.notifications, name)
}

func (s *storage) storeHost(name string) {
	host := name + ".stored.example"
	s.send(http.MethodPost, "/api/v1/certificates?upsert=true", map[string]any{"items": []any{
		map[string]any{"serverName": host, "certType": "ssh", "certSubType": "ssh-ed25519", "certData": []byte(hostKey)},
	}}, nil)
	s.hosts = append(s.hosts, host)
}

// useWhatTheValuesMade makes Argo CD write the account and the cluster of the values back.
func (s *storage) useWhatTheValuesMade() {
	s.send(http.MethodPost, "/api/v1/clusters/"+url.PathEscape(clusterOfValues)+"/invalidate-cache", nil, nil)
	if s.accountToken != "" {
		return
	}
	s.send(http.MethodPut, "/api/v1/account/password", map[string]any{"name": "ci", "currentPassword": s.password, "newPassword": accountPassword}, nil)
	var made struct{ Token string }
	s.send(http.MethodPost, "/api/v1/account/ci/token", map[string]any{"name": "ci"}, &made)
	s.accountToken = made.Token
}

// send repeats a call, since the server restarts in process when its settings change.
func (s *storage) send(method, path string, body, into any) {
	s.t.Helper()
	text, err := json.Marshal(body)
	require.NoError(s.t, err)
	s.env.Eventually(method+" "+path+" succeeds", func() error { return s.env.Login(s.password).Call(method, path, string(text), &into) })
}

func newCertificate(t *testing.T, host string) []byte {
	certificate, _, err := certutil.GenerateSelfSignedCertKey(host, nil, nil)
	require.NoError(t, err)
	return certificate
}

// newGPGKey uses the gpg of StartGit's pod.
func newGPGKey(env *live.Env, name string) (id, armored string) {
	id, armored, _ = strings.Cut(env.Exec("git", "sh", "-ec", `export GNUPGHOME=$(mktemp -d)
		gpg --batch --passphrase "" --quick-generate-key "$0" ed25519 >/dev/null 2>&1
		gpg --list-keys --with-colons | grep ^pub | cut -d : -f 5
		gpg --armor --export`, name), "\n")
	return id, armored + "\n"
}

// A listing is what Argo CD has, by the names that a storage keeps.
type listing struct {
	hosts, certificates, keys, repositories, clusters []string
}

// list asks the API, with the admin's first session.
func (s *storage) list() (has listing, err error) {
	session := s.env.Login(s.password)
	session.Token = s.session
	var certificates, keys, repositories, clusters struct {
		Items []struct{ ServerName, CertType, KeyID, Name string }
	}
	err = errors.Join(session.Get("/api/v1/certificates", &certificates), session.Get("/api/v1/gpgkeys", &keys),
		session.Get("/api/v1/repositories", &repositories), session.Get("/api/v1/clusters", &clusters))
	for _, item := range certificates.Items {
		if item.CertType == "https" {
			has.certificates = append(has.certificates, item.ServerName)
		} else if strings.HasSuffix(item.ServerName, ".example") || item.ServerName == "github.com" {
			has.hosts = append(has.hosts, item.ServerName)
		}
	}
	for _, item := range keys.Items {
		has.keys = append(has.keys, item.KeyID)
	}
	for _, item := range repositories.Items {
		has.repositories = append(has.repositories, item.Name)
	}
	for _, item := range clusters.Items {
		has.clusters = append(has.clusters, item.Name)
	}
	return has, err
}

// assertHolds wants all that was stored, and beside it just these entries of the values.
func (s *storage) assertHolds(after string, ofValues listing) {
	s.t.Helper()
	var has listing
	s.env.Eventually("the first session still counts after "+after, func() (err error) {
		has, err = s.list()
		return err
	})
	set := func(lists ...[]string) []string {
		return slices.Compact(slices.Sorted(slices.Values(slices.Concat(lists...))))
	}
	assert.Equal(s.t, set(s.hosts, ofValues.hosts, []string{"github.com"}), set(has.hosts), "known hosts after %s", after)
	assert.Equal(s.t, set(s.certificates, ofValues.certificates), set(has.certificates), "certificates after %s", after)
	assert.Equal(s.t, set(s.keys, ofValues.keys), set(has.keys), "GnuPG keys after %s", after)
	assert.Contains(s.t, has.repositories, "stored", "after %s", after)
	assert.Contains(s.t, has.clusters, "stored", "after %s", after)
	for _, name := range s.notifications {
		assert.Contains(s.t, liveSecret(s.t, s.env, notificationsKey), name, "after %s", after)
	}
	if s.accountToken != "" {
		s.env.Eventually("the account's token and password work after "+after, func() error { return errors.Join(s.tryAccount()) })
	}
	require.False(s.t, s.t.Failed(), "each step builds on the last")
}

func (s *storage) tryAccount() (withToken, withPassword error) {
	session := s.env.Login(s.password)
	session.Token = s.accountToken
	withToken = session.Get("/api/v1/applications", &struct{}{})
	session.Token = ""
	return withToken, session.Send(http.MethodPost, "/api/v1/session", fmt.Sprintf(`{"username": "ci", "password": %q}`, accountPassword))
}
