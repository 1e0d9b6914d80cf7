//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

const (
	controllerMetricsPort = 8082
	singleRedisPods       = "app.kubernetes.io/component=redis"
)

// withoutOptionalComponents goes before or after other values.
const withoutOptionalComponents = `
dex: {enabled: false}
notifications: {enabled: false}
applicationSet: {enabled: false}
`

// pushConfigMaps gives each name a path in git, with a ConfigMap of that name.
func pushConfigMaps(env *live.Env, names ...string) string {
	files := map[string]string{}
	for _, name := range names {
		files[name+"/configmap.yaml"] = live.ConfigMap(name, "from git")
	}
	return env.Push(files)
}

// watchIdentities returns a check that objects, given as kind/name, are still the same ones and are not being deleted.
func watchIdentities(t *testing.T, env *live.Env, objects ...string) func(after string) {
	read := func() []string {
		format := `--output=jsonpath={range .items[*]}{.metadata.name}={.metadata.uid}{.metadata.deletionTimestamp} {end}`
		return strings.Fields(env.Kubectl(append([]string{"get", format}, objects...)...))
	}
	before := read()
	require.Len(t, before, len(objects))
	return func(after string) {
		t.Helper()
		assert.Equal(t, before, read(), "after %s", after)
	}
}

func controllerKinds(env *live.Env) string {
	return env.Kubectl("get", "statefulsets,deployments", "--selector", live.Controller, "--output=jsonpath={.items[*].kind}")
}

// readyComponents waits for the release's pods, and names the component of each.
func readyComponents(env *live.Env) (components []string) {
	for _, pod := range env.WaitReady("app.kubernetes.io/instance=" + env.Release) {
		components = append(components, pod.Labels["app.kubernetes.io/component"])
	}
	return components
}
