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

		output, code := env.Plugin("plan", env.Release, env.Chart, "--install")
		assert.Equal(t, 3, code)
		assert.Contains(t, output, "Secret/argocd-secret exists, and Helm cannot import it")

		runAsInManual(t, env, fromManual(t, "migrating.md", "From Argo CD's plain manifests", "sh"))
		flags := map[string][]string{"helm3": {"--take-ownership"}, "helm4": {"--take-ownership", "--force-conflicts"}}[env.HelmBinary]
		output, code = env.Plugin(append([]string{"plan", env.Release, env.Chart, "--install"}, flags...)...)
		assert.Equal(t, 2, code, output)
		env.Install("", flags...)
		state.assertIntact("the move")

		output, code = env.Plugin("plan", env.Release, env.Chart)
		assert.Zero(t, code, output)
	})
}
