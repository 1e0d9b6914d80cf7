package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

func TestAnExtraObjectMayNotTakeTheNameOfOneOfTheCharts(t *testing.T) {
	t.Parallel()
	for _, key := range []string{"extraObjects", "rawObjects"} {
		assertRefuses(t, key+`: [{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm}}]`, key, "argocd-cm")
		render(t, key+`: [{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm, namespace: other}}]`)
	}
}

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
