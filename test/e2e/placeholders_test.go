//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/released"
	"example.com/argo-cd-chart/test/live"
)

// Chart 1.0.0 had these entries in `data`. Kubernetes never removes what it got as stringData, unless told so there.
func TestEntriesWithPlaceholdersLeaveNoStaleKeyBehind(t *testing.T) {
	const noPods = `
crds: {install: false}
controller: {replicas: 0}
repoServer: {replicas: 0}
server: {replicas: 0}
applicationSet: {enabled: false}
dex: {enabled: false}
redis: {enabled: false}
notifications:
  nodeSelector: {no-such: node}
  secret:
    items: `
	for _, helm := range []string{"helm3", "helm4"} {
		t.Run(helm, func(t *testing.T) {
			env := live.New(t)
			env.HelmBinary = helm
			install := func(items string) map[string]string {
				env.Install(noPods+items, "--wait=false", "--no-hooks")
				stored := map[string]string{}
				for key, value := range liveSecret(t, env, "argocd-notifications-secret") {
					stored[key] = string(value)
				}
				return stored
			}

			current := env.Chart
			env.Chart = t.TempDir()
			require.NoError(t, released.Export(released.V1, env.Chart))
			install(`{slack: "${A}", teams: "${B}", plain: text}`)
			env.Chart = current

			assert.Equal(t, map[string]string{"slack": "${A}", "plain": "text"}, install(`{slack: "${A}", plain: text}`))
			assert.Equal(t, map[string]string{"slack": "${A}", "mail": "${C}"}, install(`{slack: "${A}", mail: "${C}"}`))
			assert.Equal(t, map[string]string{"mail": "${C}"}, install(`{mail: "${C}"}`))
			assert.Empty(t, install(`{}`))
		})
	}
}
