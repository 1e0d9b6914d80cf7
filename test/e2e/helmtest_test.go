//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

func TestHelmTest(t *testing.T) {
	env := live.New(t)
	env.Install("")
	for _, env.HelmBinary = range []string{"helm3", "helm4"} {
		output := env.Helm("test", env.Release, "--logs")
		assert.Equal(t, 1, strings.Count(output, "Service/cd-argocd-server:443: ok"), output)
	}

	env.Kubectl("scale", "deployment", "cd-argocd-repo-server", "--replicas=0")
	env.Kubectl("delete", "deployment", "cd-argocd-notifications-controller")
	env.Kubectl("patch", "deployment", "cd-argocd-applicationset-controller", `--patch={"spec": {"template": {"spec": {"nodeSelector": {"matches": "nothing"}}}}}`)
	env.Kubectl("patch", "service", "cd-argocd-server", `--patch={"spec": {"selector": {"matches": "nothing"}}}`)
	output, err := env.TryHelm("test", env.Release, "--logs")
	require.Error(t, err, output)
	for _, line := range []string{
		"Deployment/cd-argocd-repo-server: FAILED",
		"Deployment/cd-argocd-notifications-controller: FAILED, it does not exist",
		"Deployment/cd-argocd-applicationset-controller: FAILED",
		"Service/cd-argocd-server:443: FAILED",
		"Deployment/cd-argocd-redis: ok",
	} {
		assert.Equal(t, 1, strings.Count(output, line), "%s in %s", line, output)
	}
	assert.Regexp(t, `Pod/cd-argocd-applicationset-controller-\S+: Pending, Unschedulable: .*selector`, output)
	assert.Equal(t, 1, strings.Count(output, "Pod/cd-argocd-"), output)
	assert.Regexp(t, "Service/cd-argocd-server:443: FAILED, .*connection refused", output)
}
