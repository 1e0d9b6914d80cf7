package chart_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	batchv1 "k8s.io/api/batch/v1"
	rbacv1 "k8s.io/api/rbac/v1"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

const withTeamTokens = `
teamDefaults: {repositories: ["https://git.example.com/{team}/*"], namespaces: ["{team}"], token: {secretName: token, namespace: "{team}"}}
teams:
  shop: {admins: [a], token: {expiresIn: 1d12h}}
  bank: {admins: [b], token: null}`

func TestWithNoTokenNothingOfItIsRendered(t *testing.T) {
	t.Parallel()
	for _, options := range [][]harness.Option{nil, {harness.Live(), harness.Upgrade()}} {
		release := render(t, `configs: {accounts: {ci: {capabilities: [apiKey], token: {}}}}`, append(options, likeTeams)...)
		assert.NotContains(t, release.Manifest(), "argocd-token")
	}
}

func TestATokenGivesItsAccountTheCapabilityAndRestartsNothing(t *testing.T) {
	t.Parallel()
	release := render(t, withToken)
	assert.Equal(t, "login,apiKey", release.ConfigMap("argocd-cm")["accounts.ci"])
	assert.Empty(t, release.Warnings())
	assert.Empty(t, release.Restarts(render(t, "")))
	assert.NotRegexp(t, `\$[A-Za-z_{]`, release.Manifest(), "envsubst and Flux would fill it in")

	release = render(t, `configs: {accounts: {ci: {capabilities: []}}}`, harness.Values(withToken))
	assert.Equal(t, "apiKey", release.ConfigMap("argocd-cm")["accounts.ci"])
	assert.Empty(t, release.Warnings())
}

func TestATeamsTokenIsThatOfADeployer(t *testing.T) {
	t.Parallel()
	release := render(t, withTeamTokens, harness.Live())
	assert.Equal(t, "apiKey", release.ConfigMap("argocd-cm")["accounts.team-shop-token"])
	assert.Equal(t, "g, team-shop-token, role:team:shop:deployer\n", release.ConfigMap("argocd-rbac-cm")["policy.accounts.csv"])
	assert.Len(t, release.ConfigMap(tokensJob), 1)
	assertHolds(t, `{namespace: shop, secretName: token, seconds: 129600}`, parseYAML(t, release.ConfigMap(tokensJob)["team-shop-token"]))
	assert.Empty(t, release.Warnings())
}

func TestTheTokensTaskHasRightsOnlyByName(t *testing.T) {
	t.Parallel()
	release := render(t, withToken)
	assertYAML(t, `
- {apiGroups: [""], resources: [configmaps], resourceNames: [argocd-tokens], verbs: [get]}
- {apiGroups: [""], resources: [secrets], resourceNames: [argocd-secret], verbs: [get, patch]}`, harness.Get[rbacv1.Role](release, tokensJob).Rules)
	role := harness.Get[rbacv1.Role](release, "argocd-token-token")
	assert.Equal(t, "ci", role.Namespace)
	assertYAML(t, `
- {apiGroups: [""], resources: [secrets], resourceNames: [token], verbs: [create, get, patch]}
- {apiGroups: [rbac.authorization.k8s.io], resources: [roles], resourceNames: [argocd-token-token], verbs: [get]}`, role.Rules)
	assert.Equal(t, render(t, "").Names("ClusterRoleBinding"), release.Names("ClusterRoleBinding"))
}

func TestAShortLifeIsRenewedEachMinute(t *testing.T) {
	t.Parallel()
	for life, schedule := range map[string]string{"4m": "* * * * *", "59m59s": "* * * * *", "1h": "*/5 * * * *", "30d": "*/5 * * * *"} {
		assert.Equal(t, schedule, harness.Get[batchv1.CronJob](render(t, strings.Replace(withToken, "10h", life, 1)), tokensJob).Spec.Schedule, life)
	}
}

func TestTheTokensAddressIsThePublicOneIfThereIsOne(t *testing.T) {
	t.Parallel()
	for values, want := range map[string]string{
		`{global: {domain: cd.example.org}, configs: {params: {server.rootpath: /cd}}}`: `{server: cd.example.org, url: "https://cd.example.org/cd"}`,
		`configs: {cm: {url: "https://cd.example.org:8443/"}}`:                          `{server: "cd.example.org:8443", url: "https://cd.example.org:8443"}`,
		`configs: {params: {server.insecure: true, server.rootpath: /cd}}`:              `{server: "argocd-server.argocd.svc:80", url: "http://argocd-server.argocd.svc:80/cd"}`,
	} {
		assertHolds(t, want, parseYAML(t, render(t, values, harness.Values(withToken)).ConfigMap(tokensJob)["ci"]), values)
	}
}

func TestTheUpgradeThatRemovesTheLastTokenRevokesIt(t *testing.T) {
	t.Parallel()
	c := withDeliveredToken(t)
	without := func() *harness.Release {
		return render(t, `configs: {accounts: {ci: {capabilities: [apiKey]}}}`, harness.Upgrade(), harness.Live(c.json(c.secrets["argocd/argocd-secret"])))
	}
	c.release = without()
	assert.Empty(t, c.release.Names("CronJob"))
	c.settle("")
	assert.False(t, c.accepts(c.token()))
	assert.NotContains(t, without().Manifest(), tokensJob)
}

func TestATokensNamespaceMustExistOrComeWithTheRelease(t *testing.T) {
	t.Parallel()
	const namespace = `{apiVersion: v1, kind: Namespace, metadata: {name: ci}}`
	cluster := harness.Live(`{apiVersion: v1, kind: Namespace, metadata: {name: default}}`)
	for _, helm := range []harness.Option{harness.Helm3(), harness.Helm4()} {
		said.Mentions(t, []string{harness.Refusal(t, withToken, helm, cluster)},
			"configs.accounts.ci.token.namespace is ci, which does not exist", "kubectl create namespace ci")
		render(t, withToken, helm, cluster, harness.Live(namespace))
	}
	render(t, withToken+"\nextraObjects: ["+namespace+"]", cluster)
	render(t, withTeamTokens, cluster)
	render(t, `configs: {accounts: {ci: {token: {secretName: token}}}}`, cluster)
	render(t, withToken, harness.Live(render(t, "").Manifest())) // as a plan from files does
}

func TestATokenThatCannotWorkIsRefused(t *testing.T) {
	t.Parallel()
	token := func(fields string) string { return `configs: {accounts: {ci: {token: {` + fields + `}}}}` }
	for values, words := range map[string][]string{
		token(`expiresIn: 3m59s`):                                       {"configs.accounts.ci.token.expiresIn", "too short", "4m or more"},
		token(`expiresIn: 3600`):                                        {"configs.accounts.ci.token.expiresIn", "no time with its unit"},
		token(`expiresIn: 0`):                                           {"configs.accounts.ci.token.expiresIn", "no time with its unit"},
		token(`expiresIn: 1.5h`):                                        {"configs.accounts.ci.token.expiresIn", "no time with its unit"},
		token(`secretName: ""`):                                         {"configs.accounts.ci.token has no secretName"},
		token(`secretName: My_Token`):                                   {"configs.accounts.ci.token", "not a valid name"},
		token(`secretName: -a`):                                         {"configs.accounts.ci.token", "not a valid name"},
		token(`namespace: C.I`):                                         {"configs.accounts.ci.token", "not a valid name"},
		token(`secretName: argocd-redis, namespace: argocd`):            {"one of Argo CD's own Secrets"},
		`configs: {accounts: {ci: {token: true}}}`:                      {"configs.accounts.ci.token must be a map"},
		`configs: {accounts: {a.b: {token: {secretName: a}}}}`:          {"configs.accounts.a.b.token", "whose name Argo CD cannot read"},
		`configs: {cm: {accounts.ci: login}}`:                           {`Remove configs.cm."accounts.ci"`},
		`configs: {secret: {extra: {accounts.ci.tokens: "[]"}}}`:        {"Remove accounts.ci.tokens"},
		`server: {enabled: false}`:                                      {"server.enabled is false"},
		withTeamTokens + "\nconfigs: {accounts: {team-shop-token: {}}}": {"teams.shop.token needs the account team-shop-token"},
		withTeamTokens + "\n" + token(`namespace: shop`):                {"teams.shop.token names the Secret shop/token, as configs.accounts.ci.token does"},
	} {
		said.Mentions(t, []string{harness.Refusal(t, values, harness.Values(withToken))}, words...)
	}
	said.Mentions(t, render(t, token("secret: a"), harness.Values(withToken)).Warnings(), "configs.accounts.ci.token.secret", "secretName")
	said.Mentions(t, render(t, `configs: {accounts: {ci: {capabilities: [apiKey]}}}`, harness.Values(withToken)).Warnings(),
		"configs.accounts.ci.capabilities has apiKey")
}
