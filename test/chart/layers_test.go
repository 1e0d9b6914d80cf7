package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

func TestALayerOfMapsAddsToChangesAndRemovesFromAnother(t *testing.T) {
	t.Parallel()
	release := render(t, `
strict: true
global: {env: {REGION: {value: eu}}}
repoServer:
  env: {GOGC: {value: 50}, GOMEMLIMIT: {value: 2GiB}, DEBUG: null}
  volumes: {cache: {emptyDir: {}}}
  volumeMounts: {cache: {mountPath: /cache}}
  extraContainers: {helper: {image: "helper:2"}}
  initContainers: {second: {image: busybox}}
  patches: {deadline: {target: workload, patch: {spec: {progressDeadlineSeconds: 60}}}}`, harness.Values(`
global: {env: {TZ: {value: UTC}}}
repoServer:
  env: {GOMAXPROCS: {value: 2}, GOMEMLIMIT: {value: 1GiB}, DEBUG: {value: true}}
  volumes: {tools: {emptyDir: {}}}
  volumeMounts: {tools: {mountPath: /tools}}
  extraContainers: {helper: {image: "helper:1", args: [serve]}}
  initContainers: {first: {image: busybox}}
  patches: {calm: {target: workload, patch: {spec: {minReadySeconds: 5}}}}`))

	pod := release.Pod(harness.RepoServer)
	assertHolds(t, `{TZ: UTC, REGION: eu, GOMAXPROCS: "2", GOGC: "50", GOMEMLIMIT: 2GiB, DEBUG: null}`, pod.Environment("repo-server"))
	assertHolds(t, `
volumes: [{name: tools}, {name: cache}, {name: tmp}]
initContainers: [{name: copyutil}, {name: first}, {name: second}]
containers:
  - {name: repo-server, volumeMounts: [{name: tools, mountPath: /tools}, {name: cache, mountPath: /cache}]}
  - {name: helper, image: "helper:2", args: [serve]}`, pod.Spec)
	assertHolds(t, `{minReadySeconds: 5, progressDeadlineSeconds: 60}`, fieldOf(pod.Workload, "spec"))
}

func TestRawObjectsKeepTheirBraces(t *testing.T) {
	t.Parallel()
	release := renderScenario(t, "raw-objects")
	assert.Equal(t, []string{"+ ConfigMap/as-map", "+ ConfigMap/as-text"}, release.Changes(render(t, "")))
	assert.Equal(t, map[string]string{"greeting": "Hello {{ .name }}, from {{ .Release.Name }}"}, release.ConfigMap("as-map"))
	assert.Equal(t, map[string]string{"unfinished": "{{ if"}, release.ConfigMap("as-text"))
}
