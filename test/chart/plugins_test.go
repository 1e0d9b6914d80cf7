package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

const twoPlugins = `configs: {cmp: {plugins: {a: {generate: {command: [cat]}}, b: {generate: {command: [cat]}}}}}`

func TestAnEmptySidecarIsAWholeOne(t *testing.T) {
	t.Parallel()
	release := render(t, `{strict: true, configs: {cmp: {sidecars: {a: {}, b: {}}}}}`, harness.Values(twoPlugins))
	pod := release.Pod(harness.RepoServer)
	assert.Contains(t, release.ConfigMap("argocd-cmp-cm"), "a.yaml")
	assert.Equal(t, pod.Main().Image, pod.Container("a").Image)
	assertHolds(t, `{command: [/var/run/argocd/argocd-cmp-server], securityContext: {runAsUser: 999, readOnlyRootFilesystem: true}}`, pod.Container("a"))
	assertYAML(t, `
- {name: var-files, mountPath: /var/run/argocd}
- {name: plugins, mountPath: /home/argocd/cmp-server/plugins}
- {name: plugin-configs, mountPath: /home/argocd/cmp-server/config/plugin.yaml, subPath: b.yaml}
- {name: plugin-b-tmp, mountPath: /tmp}`, pod.Container("b").VolumeMounts)

	onOpenShift := render(t, `{openshift: {enabled: true}, configs: {cmp: {sidecars: {a: {}}}}}`, harness.Values(twoPlugins))
	assert.Nil(t, onOpenShift.Pod(harness.RepoServer).Container("a").SecurityContext.RunAsUser)
}

func TestASidecarTakesTheOptionsOfAContainer(t *testing.T) {
	t.Parallel()
	pod := render(t, `
strict: true
global: {env: {A: global}, image: {registry: mirror.example.com}}
configs:
  cmp:
    sidecars:
      a:
        image: example.com/tool:1
        extraArgs: [--loglevel=debug]
        env: {B: "{{ .Release.Name }}"}
        resources: {limits: {memory: 1Gi}}
        containerSecurityContext: {readOnlyRootFilesystem: "false"}
      b: {image: {repository: example.com/other, tag: "2"}}
`, harness.Values(twoPlugins)).Pod(harness.RepoServer)
	assertHolds(t, `{image: "example.com/tool:1", args: [--loglevel=debug], resources: {limits: {memory: 1Gi}},
  securityContext: {runAsUser: 999, readOnlyRootFilesystem: false}}`, pod.Container("a"))
	assert.Equal(t, map[string]string{"HOME": "/tmp", "A": "global", "B": "argocd"}, pod.Environment("a"))
	assert.Equal(t, "mirror.example.com/other:2", pod.Container("b").Image)
}
