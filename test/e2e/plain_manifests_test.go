//go:build e2e

package e2e

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/chartimages"
	"example.com/argo-cd-chart/dev/upstream"
	"example.com/argo-cd-chart/test/live"
)

// plainManifests is Argo CD's install.yaml, with the images that the cluster has.
func plainManifests(t *testing.T, namespace string) string {
	text, err := upstream.ReadFile("manifests/install.yaml")
	require.NoError(t, err)
	images, err := chartimages.Defaults()
	require.NoError(t, err)
	manifests := regexp.MustCompile(`image: \S+/redis:\S+`).ReplaceAllLiteralString(string(text), "image: "+images.Redis)
	return strings.NewReplacer("imagePullPolicy: Always", "imagePullPolicy: IfNotPresent", "namespace: argocd\n", "namespace: "+namespace+"\n").Replace(manifests)
}

func TestMovingFromThePlainManifests(t *testing.T) {
	underEachHelm(t, func(t *testing.T, env *live.Env) {
		env.Release = "argocd"
		env.Kubectl("apply", "--server-side", "--filename", env.File(plainManifests(t, env.Namespace)))
		env.Kubectl("rollout", "status", "deployment/argocd-server", "--timeout", live.Patience.String())
		env.Kubectl("label", "pods", "--selector=app.kubernetes.io/name=argocd-server", live.Server) // by which Login finds it
		state := recordUserState(t, env, env.AdminPassword())
		env.Kubectl("patch", "configmap", "argocd-cm", "--patch", `{"data": {"ui.bannercontent": "Staging"}}`)
		env.Kubectl("patch", "configmap", "argocd-rbac-cm", "--patch", `{"data": {"policy.default": "role:readonly"}}`)

		values, account, code := env.Migrate(env.Release)
		require.Zero(t, code, account)
		assert.YAMLEq(t, `
global: {domain: ""}
configs:
  cm: {ui.bannercontent: Staging, application.instanceLabelKey: app.kubernetes.io/instance}
  rbac: {policy.default: "role:readonly"}`, values)
		plan := []string{"plan", env.Release, env.Chart, "--values", env.File(values)}

		output, code := env.Plugin(append(plan, "--install")...)
		assert.Equal(t, 3, code)
		assert.Contains(t, output, "Secret/argocd-secret exists, and Helm cannot import it")

		runAsInManual(t, env, fromManual(t, "migrating.md", "From Argo CD's plain manifests", "sh"))
		flags := map[string][]string{"helm3": {"--take-ownership"}, "helm4": {"--take-ownership", "--force-conflicts"}}[env.HelmBinary]
		output, code = env.Plugin(append(append(plan, "--install"), flags...)...)
		assert.Equal(t, 2, code, output)
		env.Install(values, flags...)
		state.assertIntact("the move")

		output, code = env.Plugin(plan...)
		assert.Zero(t, code, output)
		assert.Equal(t, "Staging", env.Kubectl("get", "configmap", "argocd-cm", "--output", `jsonpath={.data.ui\.bannercontent}`))

		again, account, code := env.Migrate(env.Release)
		assert.Zero(t, code, account)
		assert.YAMLEq(t, values, again, "from the release")
	})
}
