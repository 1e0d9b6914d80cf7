//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

func TestHelmTest(t *testing.T) {
	env := live.New(t)
	env.Install("")
	for _, env.HelmBinary = range []string{"helm3", "helm4"} {
		assert.Contains(t, env.Helm("test", env.Release, "--logs"), "Service/cd-argocd-server:443: ok")
	}

	env.Kubectl("scale", "deployment", "cd-argocd-repo-server", "--replicas=0")
	env.Kubectl("delete", "deployment", "cd-argocd-notifications-controller")
	env.Kubectl("patch", "deployment", "cd-argocd-applicationset-controller", `--patch={"spec": {"template": {"spec": {"nodeSelector": {"matches": "nothing"}}}}}`)
	env.Kubectl("patch", "service", "cd-argocd-server", `--patch={"spec": {"selector": {"matches": "nothing"}}}`)
	output, err := env.TryHelm("test", env.Release, "--logs")
	require.Error(t, err, output)
	for _, line := range []string{
		"Deployment/cd-argocd-repo-server: FAILED",
		"Deployment/cd-argocd-notifications-controller: FAILED",
		"Deployment/cd-argocd-applicationset-controller: FAILED",
		"Service/cd-argocd-server:443: FAILED",
		"Deployment/cd-argocd-redis: ok",
	} {
		assert.Contains(t, output, line)
	}
}
