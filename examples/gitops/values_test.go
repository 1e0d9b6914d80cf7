package gitops

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"

	"example.com/argo-cd-chart/test/harness"
)

// render layers the files as Argo CD would, which has Helm 4. Under strict, a key that nothing reads fails the test.
func render(t *testing.T, environment string) *harness.Release {
	t.Helper()
	return harness.Render(t, "strict: true", harness.Helm4(), harness.ValuesFiles("values/common.yaml", "values/"+environment+".yaml"))
}

func TestEachEnvironmentHasItsAddressAndTheCommonSettings(t *testing.T) {
	for environment, url := range map[string]string{
		"staging":    "https://argocd.staging.example.com",
		"production": "https://argocd.example.com",
	} {
		t.Run(environment, func(t *testing.T) {
			release := render(t, environment)
			assert.Equal(t, url, release.ConfigMap("argocd-cm")["url"])
			assert.Equal(t, "role:readonly", release.ConfigMap("argocd-rbac-cm")["policy.default"])
			// Env gives what the process would see, here by way of a ConfigMap.
			assert.Equal(t, "30", release.Pod(harness.Controller).Env("ARGOCD_APPLICATION_CONTROLLER_STATUS_PROCESSORS"))
		})
	}
}

func TestProductionSurvivesTheLossOfANode(t *testing.T) {
	release := render(t, "production")
	assert.Contains(t, release.Components(), harness.RedisHA)
	for _, name := range []string{"argocd-application-controller", "argocd-server", "argocd-repo-server"} {
		spec := harness.Get[appsv1.Deployment](release, name).Spec
		assert.Greater(t, *spec.Replicas, int32(1), name)
		require.NotNil(t, spec.Template.Spec.Affinity, name)
		assert.NotEmpty(t, spec.Template.Spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution, name)
	}
}
