package values_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

func TestAVersionWithoutItsSecurityFixesGetsAWarning(t *testing.T) {
	t.Parallel()
	const values = `{repoServer: {clientCertificate: {enabled: false}}, global: {image: {tag: %s}}}`
	for tag, fixed := range map[string]string{"v3.4.14": "v3.4.15", "v3.5.8": "v3.5.9", "v3.6.2": "v3.6.3", "v3.6.0-rc1": "v3.6.3"} {
		found := warnings(t, fmt.Sprintf(values, tag))
		said.OncePerKey(t, found, map[string]string{"global.image.tag": fixed})
		assert.Contains(t, strings.Join(found, ""), "security fixes")
	}
	for _, tag := range []string{"v3.4.15", "v3.5.9", "v3.6.3", "v3.6.10", "latest"} {
		assert.Empty(t, warnings(t, fmt.Sprintf(values, tag)), tag)
	}
}

func TestPluginsAndSidecarsThatLackEachOtherAreNamed(t *testing.T) {
	t.Parallel()
	const twoPlugins = `configs: {cmp: {plugins: {a: &cat {generate: {command: [cat]}}, b: *cat}, sidecars: {a: {}}}}`
	said.OncePerKey(t, warnings(t, twoPlugins), map[string]string{"configs.cmp.plugins.b": "no sidecar"})
	assert.Empty(t, warnings(t, twoPlugins,
		harness.Values(`repoServer: {extraContainers: {own: {image: a, volumeMounts: [{name: plugin-configs, mountPath: /a, subPath: b.yaml}]}}}`)))
	said.OncePerKey(t, refusals(t, twoPlugins, harness.Values(`configs: {cmp: {sidecars: {c: {}}}}`)),
		map[string]string{"configs.cmp.sidecars.c": "has no plugin"})
}

func TestAContainerThatForbidsItsPodsRootUserIsNamed(t *testing.T) {
	t.Parallel()
	const asRoot = `notifications: {securityContext: {runAsUser: 0}}`
	said.OncePerKey(t, warnings(t, asRoot), map[string]string{
		"notifications.securityContext": `"notifications-controller" forbids, so it will not start. Give that container runAsNonRoot: false`,
	})
	for _, remedy := range []string{`{runAsNonRoot: false}`, `{runAsUser: 999}`} {
		assert.Empty(t, warnings(t, `server: {securityContext: {runAsUser: 0}, containerSecurityContext: `+remedy+`}`), remedy)
	}
}
