//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/live"
)

// The server stores its own keys in argocd-secret, beside those that come and go with the values.
func TestUpgradeRollbackAndUninstallKeepUsersState(t *testing.T) {
	for _, run := range []struct{ helm, extra string }{
		// Helm 3 deletes all of a Secret's data along with the last key that a chart sets. The manual's remedy is to keep one.
		{"helm3", `{keep: "true"}`},
		{"helm4", `{}`},
	} {
		t.Run(run.helm, func(t *testing.T) {
			env := live.New(t)
			env.HelmBinary = run.helm
			install := func(webhookSecret string) {
				env.Install(fmt.Sprintf("%s\nconfigs: {secret: {githubSecret: %q, extra: %s}}", withoutOptionalComponents, webhookSecret, run.extra))
			}
			install("")
			state := recordUserState(t, env, env.AdminPassword())
			expect := func(webhookSecret, after string) {
				t.Helper()
				state.assertIntact(after)
				assert.Equal(t, webhookSecret, string(liveSecret(t, env, "argocd-secret")["webhook.github.secret"]), "after %s", after)
			}

			install("hook")
			expect("hook", "adding a key")
			install("")
			expect("", "removing it")
			rollBackTo(env, 2)
			expect("hook", "rolling back to the key")
			rollBackTo(env, 1)
			expect("", "rolling back to before it")

			state.assertOutlivesUninstall()
			install("")
			assert.Equal(t, state.application, state.syncNewCommit(), "the Application after installing again")
		})
	}
}
