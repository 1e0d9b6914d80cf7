package chart_test

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	networkingv1 "k8s.io/api/networking/v1"
	rbacv1 "k8s.io/api/rbac/v1"

	"example.com/argo-cd-chart/dev/upstream"
	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/scenarios"
)

func TestTheChartGivesEnvsubstAndFluxNothingToFillIn(t *testing.T) {
	t.Parallel()
	variable := regexp.MustCompile(`\$[A-Za-z_{]\w*`)
	all, err := scenarios.In(scenarios.Dirs...)
	require.NoError(t, err)
	for _, scenario := range all {
		values, err := os.ReadFile(scenario.Path)
		require.NoError(t, err)
		assert.Subset(t, variable.FindAllString(string(values), -1), variable.FindAllString(renderScenario(t, scenario.Name).Manifest(), -1), scenario.Name)
	}
	for _, redis := range []string{"", redisHA} {
		release := render(t, `
{backup: {enabled: true}, upgradeCheck: {enabled: true}, redis: {livenessProbe: {enabled: true}, tls: {enabled: true, secretName: a}}}`,
			harness.Values(redis), harness.Existing("Secret/a"))
		assert.Empty(t, variable.FindAllString(release.Manifest(), -1))
	}
}

func TestTheRepoServerHasATokenOnlyIfTheValuesGiveItAUse(t *testing.T) {
	t.Parallel()
	for values, hasToken := range map[string]bool{
		``: false,
		`repoServer: {podAnnotations: {team: a}}`:                                                   false,
		`repoServer: {automountServiceAccountToken: true}`:                                          true,
		`repoServer: {rbac: [{apiGroups: [""], resources: [secrets], verbs: [get]}]}`:               true,
		`repoServer: {clusterRoleRules: {enabled: true, rules: [{verbs: [get]}]}}`:                  true,
		`repoServer: {serviceAccount: {create: false, name: default}}`:                              true,
		`repoServer: {serviceAccount: {annotations: {eks.amazonaws.com/role-arn: a}}}`:              true,
		`global: {podAnnotations: {vault.hashicorp.com/agent-inject: true}}`:                        true,
		`repoServer: {initContainers: [{name: a, image: a}]}`:                                       true,
		`configs: {cmp: {plugins: {a: {generate: {command: [a]}}}, sidecars: {a: {}}}}`:             true,
		`repoServer: {extraContainers: [{name: a, image: a}], automountServiceAccountToken: false}`: false,
	} {
		assert.Equal(t, hasToken, *render(t, values).Pod(harness.RepoServer).Spec.AutomountServiceAccountToken, values)
	}
}

func TestABusyServerHasAsLongToAnswerAsArgoCDGivesIt(t *testing.T) {
	t.Parallel()
	for component, path := range map[harness.Component]string{
		harness.Server:     "manifests/base/server/argocd-server-deployment.yaml",
		harness.RepoServer: "manifests/base/repo-server/argocd-repo-server-deployment.yaml",
	} {
		var theirs appsv1.Deployment
		require.NoError(t, upstream.ReadYAML(path, &theirs))
		want, got := theirs.Spec.Template.Spec.Containers[0].LivenessProbe, render(t, "").Pod(component).Main().LivenessProbe
		assert.Equal(t, []int32{want.TimeoutSeconds, want.PeriodSeconds}, []int32{got.TimeoutSeconds, got.PeriodSeconds}, component)
	}
}

func TestImpersonationBringsTheRightToImpersonate(t *testing.T) {
	t.Parallel()
	const impersonation = "configs: {cm: {application.sync.impersonation.enabled: true}}\n"
	may := func(rules []rbacv1.PolicyRule) bool {
		return slices.ContainsFunc(rules, func(rule rbacv1.PolicyRule) bool {
			return slices.Equal(rule.Verbs, []string{"impersonate"}) && slices.Equal(rule.Resources, []string{"serviceaccounts"})
		})
	}
	assert.NotContains(t, render(t, "").Manifest(), "- impersonate")
	assert.True(t, may(harness.Get[rbacv1.ClusterRole](render(t, impersonation), "argocd-server").Rules))
	for _, name := range []string{"argocd-server", "argocd-application-controller"} {
		assert.True(t, may(harness.Get[rbacv1.Role](render(t, impersonation+"createClusterRoles: false"), name).Rules), name)
	}
}

func TestOnlyCallersMayUseIstiosTunnel(t *testing.T) {
	t.Parallel()
	release := render(t, `controller: {networkPolicy: {egress: [{ports: [{port: 443}]}]}}`)
	rules := harness.Get[networkingv1.NetworkPolicy](release, "argocd-repo-server").Spec.Ingress
	assertYAML(t, `[{port: 8081, protocol: TCP}, {port: 15008, protocol: TCP}]`, rules[0].Ports)
	assertYAML(t, `[{port: 8084}]`, rules[1].Ports, "every namespace may read the metrics")
	assert.Equal(t, rules[0].Ports, harness.Get[networkingv1.NetworkPolicy](release, "argocd-application-controller").Spec.Egress[1].Ports)
}

func TestTheSentinelsHaveAPasswordWhereverRedisHasOne(t *testing.T) {
	t.Parallel()
	for values, password := range map[string]string{
		``:                                    "<Secret/argocd-redis auth>",
		`redis-ha: {auth: false}`:             "",
		`redis-ha: {sentinel: {auth: false}}`: "",
	} {
		assert.Equal(t, password, render(t, values, harness.Values(redisHA, "strict: true")).Pod(harness.RedisHA).Env("SENTINEL_PASSWORD"), values)
	}
}

func TestAVersionWithoutItsSecurityFixesGetsAWarning(t *testing.T) {
	t.Parallel()
	for tag, fixed := range map[string]string{"v3.4.14": "v3.4.15", "v3.5.8": "v3.5.9", "v3.6.2": "v3.6.3", "v3.6.0-rc1": "v3.6.3"} {
		assertMentions(t, render(t, "global: {image: {tag: "+tag+"}}").Warnings(), "global.image.tag", "security fixes", fixed)
	}
	for _, tag := range []string{"v3.4.15", "v3.5.9", "v3.6.3", "v3.6.10", "v3.7.0", "latest"} {
		assert.Empty(t, render(t, "global: {image: {tag: "+tag+"}}").Warnings(), tag)
	}
}
