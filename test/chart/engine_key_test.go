package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

// Helm takes a subchart's name as a top-level key of the values. It copies `global` there, and refuses all but a map.
func TestAUsersOwnKeyNamedEngineReachesTemplatesAsWritten(t *testing.T) {
	t.Parallel()
	const reader = `
strict: true
extraObjects: [{apiVersion: v1, kind: ConfigMap, metadata: {name: own}, data: {engine: "{{ toJson .Values.engine }}"}}]`
	for _, helm := range []harness.Option{harness.Helm3(), harness.Helm4()} {
		for _, own := range []string{`{"name":"containerd"}`, `"containerd"`, `["a"]`, `null`} {
			assert.Equal(t, own, render(t, reader, helm, harness.Values("engine: "+own)).ConfigMap("own")["engine"])
		}
	}
}

func TestTemplatesFindNoValuesOfTheEngine(t *testing.T) {
	t.Parallel()
	release := render(t, `extraObjects: [{apiVersion: v1, kind: ConfigMap, metadata: {name: own}, data: {keys: "{{ keys .Values }}"}}]`)
	assert.Contains(t, release.ConfigMap("own")["keys"], "global")
	assert.NotContains(t, release.ConfigMap("own")["keys"], "engine")
}

func TestAnEmptyTextForGlobalKeepsItsDefaults(t *testing.T) {
	t.Parallel()
	for _, values := range []string{`global: ""`, `global: {image: ""}`} {
		assert.Empty(t, render(t, values).Changes(render(t, "")), values)
	}
}
