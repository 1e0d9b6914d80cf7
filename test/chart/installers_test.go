package chart_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

func valuesOfInstaller(name string) harness.Option {
	return harness.ValuesFiles(filepath.Join(harness.ChartDir(), "..", "..", "examples", name, "values.yaml"))
}

func TestTheFluxExampleIsStrictAndClean(t *testing.T) {
	t.Parallel()
	render(t, "strict: true", valuesOfInstaller("flux"), harness.Helm4(), harness.Live())
}

// helm-diff under Helm 3 holds the release against such a dry run.
func TestTheHelmfileAndOpenTofuExamplesStoreWhatAClientSideDryRunGives(t *testing.T) {
	t.Parallel()
	for _, installer := range []string{"helmfile", "opentofu"} {
		for name, more := range map[string]string{"as it is": "", "with Redis HA": "redis-ha: {enabled: true, podManagementPolicy: Parallel}"} {
			t.Run(installer+"/"+name, func(t *testing.T) {
				t.Parallel()
				values := valuesOfInstaller(installer)
				installed := render(t, more, values, harness.Live())
				assert.Empty(t, installed.Changes(render(t, more, values)), "the install")
				upgraded := render(t, more, values, harness.Upgrade(), harness.Live(installed.Manifest()))
				assert.Empty(t, upgraded.Changes(render(t, more, values, harness.Upgrade())), "an upgrade")
			})
		}
	}
}
