//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

// oneTeam is a release with the team shop, whose namespace enforces this level.
func oneTeam(env *live.Env, level string) string {
	return withoutOptionalComponents + fmt.Sprintf(`
upgradeCheck: {enabled: false}
teams:
  shop:
    repositories: [https://git.invalid/shop]
    namespaces: [%s-shop]
    namespaceLabels: {%s: true, pod-security.kubernetes.io/enforce: %s}
    project:
      roles: [{name: ci, policies: ["p,proj:shop:ci,applications,get,shop/*,allow"]}]`, env.Namespace, live.TestLabel, level)
}

func TestThePlanKnowsATeam(t *testing.T) {
	env := live.New(t)
	env.HelmBinary = "helm4"
	env.Install(oneTeam(env, "privileged"))
	plan := func(values string) (string, int) {
		return env.Plugin("plan", env.Release, env.Chart, "--reset-values", "--values", env.File(values))
	}

	t.Run("the plan names the pods that the API server then refuses", func(t *testing.T) {
		env := env.For(t)
		pod := func(name, fields string) string {
			return env.File(fmt.Sprintf(`---
{apiVersion: v1, kind: Pod, metadata: {name: %s}, spec: {nodeSelector: {pool: none}, containers: [{name: a, image: local.test/a}], %s}}`, name, fields))
		}
		create := func(args ...string) error {
			_, err := env.TryKubectl(append([]string{"create", "--namespace", env.Namespace + "-shop", "--filename"}, args...)...)
			return err
		}
		env.Eventually("the namespace takes pods", func() error { return create(pod("web", "")) })
		require.NoError(t, create(pod("agent", "hostPID: true")))

		output, code := plan(oneTeam(env, "baseline"))
		assert.Contains(t, output, "Pods that would be refused:\n  Namespace/"+env.Namespace+"-shop will enforce baseline, which refuses agent (host namespaces).\n")
		assert.Equal(t, 3, code)

		env.Install(oneTeam(env, "baseline"))
		assert.NoError(t, create(pod("web-2", ""), "--dry-run=server"))
		assert.ErrorContains(t, create(pod("agent-2", "hostPID: true"), "--dry-run=server"), "violates PodSecurity")
		output, code = plan(oneTeam(env, "baseline"))
		assert.Zero(t, code, output)
	})

	t.Run("the plan names the Applications of a removed team", func(t *testing.T) {
		env.For(t).Applyf(`---
{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: cart},
  spec: {project: shop, source: {repoURL: "https://git.invalid/shop", path: a}, destination: {name: in-cluster, namespace: %s-shop}}}`, env.Namespace)
		output, code := plan(withoutOptionalComponents + "upgradeCheck: {enabled: false}")
		assert.Contains(t, output, "Lost:\n  AppProject/shop, with its tokens. Its Applications stop syncing.\n    Applications: cart\n")
		assert.Equal(t, 3, code)
	})
}
