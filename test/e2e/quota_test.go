//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/live"
)

func TestEveryStepPassesUnderAResourceQuota(t *testing.T) {
	const values = `
dex: {enabled: false}
notifications: {enabled: false}
applicationSet: {enabled: false}
server:
  resources: &resources {requests: {cpu: 10m, memory: 64Mi}, limits: {cpu: 1, memory: 512Mi}}
  readinessProbe: &probe {initialDelaySeconds: 1, periodSeconds: 1}
repoServer: {resources: *resources, readinessProbe: *probe}
controller: {resources: *resources, readinessProbe: *probe}
redis: {resources: *resources}
upgradeCheck: {enabled: true}
teams: {shop: {repositories: [own], namespaces: [shop], createNamespaces: false}}
bootstrap: {objects: [{kind: AppProject, metadata: {name: own}, spec: {}}]}`
	underEachHelm(t, func(t *testing.T, env *live.Env) {
		env.Kubectl("create", "quota", "all", "--hard=requests.cpu=4,requests.memory=8Gi,limits.cpu=20,limits.memory=16Gi")
		env.Install(values)
		env.Install(values, "--set=teams.shop.repositories={other}")
		assert.Equal(t, []string{"shop=other"}, repositoriesOfTeams(env))
		assert.Contains(t, env.Helm("test", env.Release, "--logs"), "Service/cd-argocd-server:443: ok")
		env.Helm("uninstall", env.Release, "--wait")
		assert.NotContains(t, env.Kubectl("events", "--types=Warning"), "failed quota")
	})
}
