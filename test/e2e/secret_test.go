//go:build e2e

package e2e

import (
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

const (
	serverOnly        = "controller: {replicas: 0}\nrepoServer: {replicas: 0}" + withoutOptionalComponents
	withWebhookSecret = serverOnly + "configs: {secret: {githubSecret: hook}}"
)

// watchSecret adds a local user to argocd-secret, and returns a check that it holds what it holds now, with that webhook secret or none.
func watchSecret(t *testing.T, env *live.Env) func(webhookSecret, after string) {
	env.Kubectl("patch", "secret", "argocd-secret", `--patch={"stringData": {"accounts.ci.tokens": "[]", "oidc.clientSecret": "by hand"}}`)
	stored := liveSecret(t, env, "argocd-secret")
	delete(stored, "webhook.github.secret")
	require.Contains(t, stored, "server.secretkey")
	require.Contains(t, stored, "admin.password")
	return func(webhookSecret, after string) {
		t.Helper()
		want := maps.Clone(stored)
		if webhookSecret != "" {
			want["webhook.github.secret"] = []byte(webhookSecret)
		}
		require.Equal(t, want, liveSecret(t, env, "argocd-secret"), "after %s", after)
	}
}

func TestSecretSurvivesLeavingTheReleasedChart(t *testing.T) {
	secretSurvivesLeaving(t, releasedChart(t))
}

// secretSurvivesLeaving has Helm 3 install, after which Helm 4 applies on the client too.
func secretSurvivesLeaving(t *testing.T, previous string) {
	start := func(t *testing.T, values string) (*live.Env, func(webhookSecret, after string)) {
		env := live.New(t)
		env.Release = "argocd"
		installChart(env, previous, values)
		return env, watchSecret(t, env)
	}

	t.Run("that had an entry", func(t *testing.T) {
		env, expect := start(t, withWebhookSecret)
		for _, env.HelmBinary = range []string{"helm3", "helm4"} {
			env.Install(serverOnly)
			expect("", "an upgrade that removes the entry, under "+env.HelmBinary)
			rollBackTo(env, 1)
			expect("hook", "its rollback")
		}
	})

	t.Run("that had none", func(t *testing.T) {
		env, expect := start(t, serverOnly)
		require.ErrorContains(t, env.TryInstall(serverOnly+"server: {extraArgs: [--unknown]}", "--atomic", "--timeout=30s"), "rolled back")
		expect("", "an upgrade that failed and was rolled back")

		env.Install(withWebhookSecret)
		expect("hook", "an upgrade that adds an entry")
		restore := commandsInNotes(t, env, `kubectl .* (get|patch) secret argocd-secret\b`)
		env.Helm("rollback", env.Release, "1", "--wait")
		// The Secret is not empty for long: a server that starts writes new keys.
		assert.NotContains(t, liveSecret(t, env, "argocd-secret"), "accounts.ci.tokens", "the rollback that the notes warn of")
		runAsInManual(t, env, restore)
		expect("", "the command in the notes")
	})
}

func TestSecretIsRestoredByHandAfterAReplace(t *testing.T) {
	env := live.New(t)
	env.Install(serverOnly)
	expect := watchSecret(t, env)
	env.Install(serverOnly, "--force")
	require.Empty(t, liveSecret(t, env, "argocd-secret"))
	env.Install(serverOnly) // This must not replace the backup with nothing.
	runAsInManual(t, env, fromManual(t, "upgrading.md", "Restoring by hand", "sh"))
	expect("", "the command in the manual")
}

func TestAddedEntriesAreKeptWithoutHooks(t *testing.T) {
	const (
		base    = "controller: {replicas: 0}\nrepoServer: {replicas: 0}\nserver: {replicas: 0}\ndex: {enabled: false}\napplicationSet: {enabled: false}\n"
		without = base + "configs: {keepAddedEntries: true}"
		with    = base + `
configs: {keepAddedEntries: true, secret: {extra: {ours: b3Vycw==}}, tls: {certificates: {ours: a}}, gpg: {keys: {ours: a}}}
notifications: {secret: {items: {ours: a}}}`
	)
	objects := []string{"secret/argocd-secret", "secret/argocd-notifications-secret", "configmap/argocd-tls-certs-cm", "configmap/argocd-gpg-keys-cm"}
	for _, helm := range []string{"helm3", "helm4"} {
		t.Run(helm, func(t *testing.T) {
			env := live.New(t)
			env.HelmBinary = helm
			expect := func(after string) {
				for _, object := range objects {
					assert.JSONEq(t, `{"added": "YQ=="}`, env.Kubectl("get", object, "--output=jsonpath={.data}"), "%s after %s", object, after)
				}
			}
			env.Install(without, "--wait=false")
			for _, object := range objects {
				env.Kubectl("patch", object, `--patch={"data": {"added": "YQ=="}}`)
			}
			env.Install(with, "--wait=false", "--no-hooks")
			env.Install(without, "--wait=false", "--no-hooks")
			expect("removing the last entry")
			env.Install(with, "--wait=false", "--no-hooks")
			env.Helm("rollback", env.Release, "1", "--no-hooks")
			expect("a rollback past adding one")
		})
	}
}
