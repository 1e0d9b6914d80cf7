//go:build e2e

package e2e

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/released"
	"example.com/argo-cd-chart/test/live"
)

// repoServerAnswersAStranger opens a gRPC connection from StartGit's pod, which no policy keeps out. A server that lets
// it in sends its settings, in a frame whose header has nine bytes.
func repoServerAnswersAStranger(t *testing.T, env *live.Env) (answers bool) {
	t.Helper()
	env.Apply(`{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: open}, spec: {podSelector: {}, ingress: [{}]}}`)
	address := env.Kubectl("get", "configmap", "argocd-cmd-params-cm", `--output=jsonpath={.data.repo\.server}`)
	env.Eventually("the repo-server answers or refuses", func() error {
		output, err := env.TryExec("git", "sh", "-c",
			`{ timeout 3 openssl s_client -quiet -alpn h2 -connect "$0" </dev/null | head -c 9 | wc -c; } 2>&1`, address)
		answers = strings.HasSuffix(output, "\n9")
		return live.Expect(answers || strings.Contains(output, "alert certificate required"), "%s: %v", output, err)
	})
	return answers
}

func TestTheRepoServerRefusesAStranger(t *testing.T) {
	env := live.New(t)
	env.StartGit()
	installChart(env, releasedChart(t, released.V11), quickStart)
	require.True(t, repoServerAnswersAStranger(t, env))
	env.CreateApp(live.App{Name: "hello"})
	pushes := 0
	push := func() string {
		pushes++
		return env.Push(map[string]string{"hello/configmap.yaml": live.ConfigMap("hello", strconv.Itoa(pushes))})
	}
	env.WaitSynced("hello", push())

	// Commits keep coming while the release takes the certificate up.
	env.Install(quickStart, "--wait=false")
	var commit string
	env.Eventually("every workload is rolled out", func() error {
		commit = push()
		require.NoError(t, env.Refresh("hello"))
		_, err := env.TryKubectl("rollout", "status", "deployments,statefulsets", "--timeout=1s")
		return err
	})
	env.WaitSynced("hello", commit)
	env.Eventually("no failed sync and no error is left", func() error {
		state := env.Kubectl("get", "application", "hello", "--output=jsonpath={.status.operationState.phase}{.status.conditions}")
		return live.Expect(state == "Succeeded", "it has %s", state)
	})
	assert.False(t, repoServerAnswersAStranger(t, env))

	// The server's pod had started before it made the Secret.
	var answer struct{ Manifests []string }
	require.NoError(t, env.Login(env.AdminPassword()).Get("/api/v1/applications/hello/manifests", &answer))
	assert.Len(t, answer.Manifests, 1)

	t.Run("the CLI syncs through the server and no longer with --core", func(t *testing.T) {
		env := env.For(t)
		shell, setup := userShell(t, env), "kubectl config set-context --current --namespace "+env.Namespace
		output, err := shell(setup, "argocd --core app sync hello")
		require.Error(t, err)
		assert.Contains(t, output, "error resolving repo revision") // The refusal also ends its port-forward, so the cause varies.
		require.NoError(t, env.Login(env.AdminPassword()).Send("POST", "/api/v1/applications/hello/sync", "{}"))
	})

	t.Run("a new certificate by the manual", func(t *testing.T) {
		env := env.For(t)
		before := liveSecret(t, env, "argocd-repo-server-mtls")
		runAsInManual(t, env, fromManual(t, "passwords.md", "The repo-server's client certificate", "sh"))
		assert.NotEqual(t, before, liveSecret(t, env, "argocd-repo-server-mtls"))
		env.WaitSynced("hello", push())
		assert.False(t, repoServerAnswersAStranger(t, env))
	})

	t.Run("a Secret in cert-manager's form", func(t *testing.T) {
		env := env.For(t)
		env.Exec("git", "sh", "-ec", `cd /tmp
			openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=authority -keyout ca.key -out ca.crt
			openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=client -keyout tls.key -out tls.crt -CA ca.crt -CAkey ca.key`)
		create := []string{"create", "secret", "generic", "issued"}
		for _, file := range []string{"ca.crt", "tls.crt", "tls.key"} {
			create = append(create, fmt.Sprintf("--from-literal=%s=%s", file, env.Exec("git", "cat", "/tmp/"+file)))
		}
		env.Kubectl(create...)
		env.Install(quickStart, "--values", env.File(fromManual(t, "security.md", "A certificate of your own", "yaml")), "--set=repoServer.clientCertificate.existingSecret=issued")
		env.WaitSynced("hello", push())
		assert.False(t, repoServerAnswersAStranger(t, env))
	})

	t.Run("switched off", func(t *testing.T) {
		env := env.For(t)
		env.Install(quickStart, "--set=repoServer.clientCertificate.enabled=false")
		env.Eventually("the old repo-server has gone", func() error { return live.Expect(repoServerAnswersAStranger(t, env), "one refuses") })
		output, err := userShell(t, env)("kubectl config set-context --current --namespace "+env.Namespace, "argocd --core app sync hello")
		require.NoError(t, err, output)
	})
}
