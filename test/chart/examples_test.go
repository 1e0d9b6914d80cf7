package chart_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

func TestEachEnvironmentOfTheProductionExampleIsStrictAndClean(t *testing.T) {
	t.Parallel()
	example := filepath.Join(harness.ChartDir(), "..", "..", "examples", "production")
	for environment, externalSecrets := range map[string]int{"staging": 1, "production": 2} {
		for _, helm := range []harness.Option{harness.Helm3(), harness.Helm4()} {
			release := render(t, "strict: true", helm, harness.ValuesFiles(filepath.Join(example, "base.yaml"), filepath.Join(example, environment+".yaml")),
				harness.Existing("Secret/argocd-server-tls", "Secret/argocd-notifications-secret", "PersistentVolumeClaim/argocd-backups"))
			assert.Len(t, release.Names("ExternalSecret"), externalSecrets, environment)
		}
	}
}

func TestTheSmallExamplesAreStrictAndClean(t *testing.T) {
	t.Parallel()
	for _, file := range []string{"hub/values.yaml", "integrations/eks.yaml", "integrations/oci-registry.yaml", "integrations/slack.yaml", "no-cluster-admin/values.yaml"} {
		render(t, "strict: true", harness.ValuesFiles(filepath.Join(harness.ChartDir(), "..", "..", "examples", file)))
	}
}
