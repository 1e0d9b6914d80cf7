package chart_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/parent"
	"example.com/argo-cd-chart/test/internal/said"
)

const (
	oldPolicy = `server: {rbacConfig: {policy.csv: "g, admins, role:admin"}}`
	oidcEntry = `oidc.config: "{name: sso, issuer: 'https://sso.example.com', clientID: cd}"`
)

func TestATakeOverThatWouldDropALoginOrThePolicyIsRefused(t *testing.T) {
	t.Parallel()
	for values, want := range map[string]string{
		oldPolicy:                               "server.rbacConfig is read by the running chart 5.55.0 but not by this one, so the upgrade would drop its policy.csv from argocd-rbac-cm.",
		`server: {config: {` + oidcEntry + `}}`: "drop its oidc.config from argocd-cm.",
		`server: {config: {dex.config: "connectors: []", admin.enabled: false}}`:             "drop its admin.enabled, dex.config from argocd-cm.",
		`{server: {config: {url: "https://a.example"}}, configs: {cm: {` + oidcEntry + `}}}`: "drop its url from argocd-cm.",
		`{` + oldPolicy + `, configs: {rbac: {policy.csv: "g, others, role:admin"}}}`:        "drop its policy.csv",
		`server: {rbacConfigCreate: false}`:                                                  "overwrite your own argocd-rbac-cm.",
		`{server: {configEnabled: true}, configs: {cm: {create: false}}}`:                    "delete argocd-cm.",
	} {
		refusal := harness.Refusal(t, values, fromChart("5.55.0")...)
		assert.Contains(t, refusal, want)
		assert.Contains(t, refusal, "Run `helm argo-cd migrate argocd -n argocd > values.yaml`")
	}
}

func TestAnOldKeyThatLosesNoLoginOnlyWarns(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		values  string
		options []harness.Option
	}{
		"the running chart ignored it": {oldPolicy, fromChart("6.0.0")},
		"so did chart 1.1.0":           {oldPolicy, fromChart("1.1.0")},
		"and this chart":               {oldPolicy, fromThisChart()},
		"no cluster":                   {oldPolicy, []harness.Option{harness.Upgrade()}},
		"it has been copied":           {`{` + oldPolicy + `, configs: {rbac: {policy.csv: "g, admins, role:admin\n"}}}`, fromChart("5.55.0")},
		"other entries":                {`server: {config: {url: "https://a.example", admin.enabled: "true", oidc.config: ""}}`, fromChart("5.55.0")},
		"neither makes the ConfigMap":  {`{` + oldPolicy + `, configs: {rbac: {create: false}}}`, fromChart("5.55.0")},
		"both make it":                 {`server: {configEnabled: true}`, fromChart("5.6.0")},
		"it is no map":                 {`server: {config: text}`, fromChart("5.55.0")},
	} {
		t.Run(name, func(t *testing.T) {
			said.Mentions(t, render(t, c.values, c.options...).Warnings(), "is set, but nothing reads it")
		})
	}
}

func TestTheRefusalHoldsBelowAParentChartAndUnderFlux(t *testing.T) {
	t.Parallel()
	options := append(upgradeFrom(`labels: {helm.sh/chart: cd-5.55.0_0a1b2c3d}`), harness.Chart(parent.Chart(t, "cd", nil)), harness.Helm4())
	assert.Contains(t, harness.Refusal(t, "cd: {"+oldPolicy+"}", options...), "is read by the running chart 5.55.0")
}

func TestTheRefusalOutlivesAFailedUpgrade(t *testing.T) {
	t.Parallel()
	record := func(revision, status string) harness.Option {
		return harness.Live(fmt.Sprintf(`{apiVersion: v1, kind: Secret, metadata: {name: sh.helm.release.v1.argocd.v%s, labels: {status: %s}}}`, revision, status))
	}
	attempt := harness.Live(render(t, "", append(fromChart("5.55.0"), record("4", "deployed"))...).Manifest())
	assert.Contains(t, harness.Refusal(t, oldPolicy, attempt, record("5", "failed"), harness.Revision(6)), "is read by the running chart 5.55.0")
	said.Mentions(t, render(t, oldPolicy, attempt, record("5", "deployed"), harness.Revision(6)).Warnings(), "nothing reads it")
}

func TestHAProxyKeepsTheSelectorOfAnOlderCommunityChart(t *testing.T) {
	t.Parallel()
	const old, current = `{app: redis-ha-haproxy, release: argocd}`, `{app: redis-ha-haproxy, component: haproxy, release: argocd}`
	for name, c := range map[string]struct{ metadata, running, want string }{
		"before 9.1":            {"", old, old},
		"since":                 {"", current, current},
		"tracked by label":      {"labels: {argocd.argoproj.io/instance: self}", old, current},
		"tracked by annotation": {"annotations: {argocd.argoproj.io/tracking-id: self}", old, current},
	} {
		t.Run(name, func(t *testing.T) {
			release := render(t, redisHA, harness.Upgrade(), harness.Live(fmt.Sprintf(
				`{apiVersion: apps/v1, kind: Deployment, spec: {selector: {matchLabels: %s}}, metadata: {name: argocd-redis-ha-haproxy, %s}}`, c.running, c.metadata)))
			deployment := harness.Get[appsv1.Deployment](release, "argocd-redis-ha-haproxy")
			assertYAML(t, c.want, deployment.Spec.Selector.MatchLabels)
			assertYAML(t, c.want, harness.Get[corev1.Service](release, "argocd-redis-ha-haproxy").Spec.Selector)
			assertHolds(t, current, deployment.Spec.Template.Labels)
		})
	}
}
