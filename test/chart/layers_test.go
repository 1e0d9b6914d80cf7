package chart_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

func TestALayerAddsToObjectsByNameAndRemovesOneWithNull(t *testing.T) {
	t.Parallel()
	release := render(t, "strict: true", harness.Values(`
extraObjects:
  a: {apiVersion: v1, kind: ConfigMap, metadata: {name: extra-a}}
  gone: {apiVersion: v1, kind: ConfigMap, metadata: {name: gone}}
rawObjects: {a: {apiVersion: v1, kind: ConfigMap, metadata: {name: raw-a}}}
bootstrap: {objects: {a: {apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: team-a}, spec: {description: a}}}}`, `
extraObjects: {b: {apiVersion: v1, kind: ConfigMap, metadata: {name: extra-b}}, gone: null}
rawObjects: {b: {apiVersion: v1, kind: ConfigMap, metadata: {name: raw-b}}}
bootstrap: {objects: {b: {apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: team-b}, spec: {description: b}}}}`))
	assert.Subset(t, release.Names("ConfigMap"), []string{"extra-a", "extra-b", "raw-a", "raw-b"})
	assert.False(t, release.Has("ConfigMap", "gone"))
	assert.Contains(t, release.Manifest(), "team-a")
	assert.Contains(t, release.Manifest(), "team-b")
}

func TestOneWarningIsAcceptedByItsID(t *testing.T) {
	t.Parallel()
	twoWarnings := harness.Values(`{redis: {resources: {limits: {memory: 1Gi}}}, redis-ha: {enabled: true}, server: {resorces: {a: b}}}`)
	refusal := harness.Refusal(t, "strict: true", twoWarnings)
	assert.Contains(t, refusal, "[ignored-with-redis-ha:redis.resources]")
	assert.Contains(t, refusal, "[unread:server.resorces]")

	release := render(t, `acceptWarnings: ["ignored-with-redis-ha:redis.resources", "matches:nothing"]`, twoWarnings)
	assert.Len(t, release.Warnings(), 1)
	assert.Contains(t, release.Notes(), "[unread:server.resorces]")
	assert.NotContains(t, release.Notes(), "redis.resources")

	release = render(t, `{strict: true, acceptWarnings: ["ignored-with-redis-ha:redis.resources", "unread:server.resorces"]}`, twoWarnings)
	assert.Empty(t, release.Warnings())
}

func TestAWarningsIDOutlastsALineAddedAboveIt(t *testing.T) {
	t.Parallel()
	for _, above := range []string{"", `g, a, role:admin\n`} {
		notes := render(t, `configs: {rbac: {policy.csv: "`+above+`p, role:a, apps, get, *, allow"}}`).Notes()
		assert.Contains(t, notes, "[unknown-resource:configs.rbac.policy.csv:role.a.apps.get.*.allow]")
	}
}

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
	for _, file := range []string{"integrations/eks.yaml", "integrations/oci-registry.yaml", "integrations/slack.yaml", "no-cluster-admin/values.yaml"} {
		render(t, "strict: true", harness.ValuesFiles(filepath.Join(harness.ChartDir(), "..", "..", "examples", file)))
	}
}
