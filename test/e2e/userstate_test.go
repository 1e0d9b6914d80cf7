//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"example.com/argo-cd-chart/test/live"
)

// userState is what users would lose if an upgrade or a rollback went wrong.
type userState struct {
	t            *testing.T
	env          *live.Env
	password     string
	token        string
	application  types.UID
	secrets      map[string]string
	pushes       int
	redisPods    string
	repositories string
}

// recordUserState syncs an Application and logs in, on a release that is running.
func recordUserState(t *testing.T, env *live.Env, password string) *userState {
	t.Helper()
	s := &userState{t: t, env: env, password: password, redisPods: singleRedisPods}
	env.StartGit()
	env.CreateApp(live.App{Name: "hello"})
	s.application = s.syncNewCommit()
	s.token = env.Login(password).Token
	s.secrets = generatedSecrets(s.t, s.env)
	s.repositories = s.readRepositories()
	return s
}

// changeAdminPassword does so as the UI would, and returns the new one.
func changeAdminPassword(t *testing.T, env *live.Env) string {
	const changed = "changed-by-the-admin"
	initial := env.AdminPassword()
	body := fmt.Sprintf(`{"currentPassword": %q, "newPassword": %q}`, initial, changed)
	require.NoError(t, env.Login(initial).Send(http.MethodPut, "/api/v1/account/password", body))
	return changed
}

// addRepository stores one through the API.
func (s *userState) addRepository() {
	body := fmt.Sprintf(`{"repo": %q, "name": "stored"}`, s.env.GitURL())
	s.env.Eventually("the repository is stored", func() error {
		return s.env.Login(s.password).Send(http.MethodPost, "/api/v1/repositories?upsert=true", body)
	})
	s.repositories = s.readRepositories()
	require.Contains(s.t, s.repositories, `"url"`)
}

func (s *userState) readRepositories() string {
	return s.env.Kubectl("get", "secrets", "--selector=argocd.argoproj.io/secret-type=repository", "--output=jsonpath={.items[*].data}")
}

func (s *userState) assertIntact(after string) {
	s.t.Helper()
	require.Equal(s.t, s.secrets, generatedSecrets(s.t, s.env), "after %s", after)
	assert.Equal(s.t, s.application, s.syncNewCommit(), "the Application after %s", after)
	s.env.Eventually("the first login still counts after "+after, func() error {
		session := s.env.Login(s.password)
		session.Token = s.token
		return session.Get("/api/v1/applications/hello", &live.Application{})
	})
	assert.Equal(s.t, s.repositories, s.readRepositories(), "the repositories after %s", after)
	redis := s.env.Pod(s.redisPods)
	assert.Contains(s.t, s.env.Exec(redis, "env", "REDISCLI_AUTH="+s.secrets["argocd-redis auth"], "redis-cli", "ping"), "PONG", "after %s", after)
}

func (s *userState) syncNewCommit() types.UID {
	s.t.Helper()
	s.pushes++
	s.env.WaitSynced("hello", s.env.Push(map[string]string{"hello/configmap.yaml": live.ConfigMap("hello", strconv.Itoa(s.pushes))}))
	app, err := s.env.Application("hello")
	require.NoError(s.t, err)
	return app.UID
}

// generatedSecrets reads what Argo CD has made for itself.
func generatedSecrets(t *testing.T, env *live.Env) map[string]string {
	t.Helper()
	values := map[string]string{}
	for _, entry := range []string{"argocd-secret admin.password", "argocd-secret server.secretkey", "argocd-secret tls.key", "argocd-redis auth"} {
		name, key, _ := strings.Cut(entry, " ")
		values[entry] = string(liveSecret(t, env, name)[key])
		require.NotEmpty(t, values[entry], entry)
	}
	return values
}

// assertOutlivesUninstall uninstalls the release.
func (s *userState) assertOutlivesUninstall() {
	s.t.Helper()
	s.env.Helm("uninstall", s.env.Release, "--wait")
	assert.Empty(s.t, s.env.Kubectl("get", "deployments,statefulsets,services", "--selector", "app.kubernetes.io/instance="+s.env.Release, "--output=name"))
	assert.Empty(s.t, s.env.Kubectl("get", "customresourcedefinitions", "applications.argoproj.io", "applicationsets.argoproj.io", "appprojects.argoproj.io",
		"--output=jsonpath={.items[*].metadata.deletionTimestamp}"))
	app, err := s.env.Application("hello")
	require.NoError(s.t, err)
	assert.Equal(s.t, s.application, app.UID)
	assert.Nil(s.t, app.DeletionTimestamp)
	assert.Equal(s.t, strconv.Itoa(s.pushes), s.env.Kubectl("get", "configmap", "hello", "--output=jsonpath={.data.value}"))
}

func liveSecret(t *testing.T, env *live.Env, name string) map[string][]byte {
	t.Helper()
	var secret corev1.Secret
	require.NoError(t, env.Get(&secret, "secret", name))
	return secret.Data
}

func rollBackTo(env *live.Env, revision int) {
	env.Helm("rollback", env.Release, strconv.Itoa(revision), "--wait", "--timeout", live.Patience.String())
}
