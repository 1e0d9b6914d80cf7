package effects_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const sso = "oidc.config: 'issuer: a', "

func TestPeopleWhoLoseTheirWayIn(t *testing.T) {
	t.Parallel()
	const accounts, noAdmin = "accounts.ci: apiKey, accounts.lead: login, accounts.unused: 'login, apiKey', ", "admin.enabled: 'false', "
	project := func(roles string) string { return object("AppProject/shop", "spec: {roles: ["+roles+"]}") }
	running := []string{
		settings(sso + accounts), policy("g, ops, role:admin", "g, devs, role:readonly"), project("{name: ci, jwtTokens: [{iat: 1}]}"),
		entries("Secret/argocd-secret", `accounts.ci.tokens: '[{"id": "a"}]', accounts.lead.password: a, accounts.former.password: a, accounts.former.tokens: '[{"id": "a"}]'`),
	}
	const lastAdministrator = "Nobody can administer Argo CD any more, as admin and ops can today"
	for name, c := range map[string]struct{ changes, want []string }{
		"admin goes, and ops stay": {[]string{settings(sso + accounts + noAdmin)}, nil},
		"admin and ops go":         {[]string{settings(sso + accounts + noAdmin), policy("g, devs, role:readonly")}, []string{lastAdministrator, "These lose every right: ops"}},
		"to an account with no password": {[]string{settings(sso + accounts + noAdmin), policy("g, unused, role:admin", "g, ops, role:readonly", "g, devs, role:readonly")},
			[]string{lastAdministrator}},
		"to an account with one": {[]string{settings(sso + accounts + noAdmin), policy("g, lead, role:admin", "g, ops, role:readonly", "g, devs, role:readonly")}, nil},
		"single sign-on goes":    {[]string{settings(accounts)}, []string{"Single sign-on goes, and with it the way in of devs, ops and every other user of the provider"}},
		"the accounts go":        {[]string{settings(sso)}, []string{"These accounts can no longer log in: lead", "The tokens of these stop working: ci"}},
		"a role with tokens":     {[]string{project("")}, []string{"The tokens of these stop working: proj:shop:ci"}},
		"the claim goes": {[]string{entries("ConfigMap/argocd-rbac-cm", `scopes: "[email]", policy.csv: "g, ops, role:admin\ng, devs, role:readonly"`)},
			[]string{"Argo CD no longer reads the claim that names devs and ops"}},
		"a name comes back": {[]string{settings(sso + accounts + "accounts.former: 'login, apiKey'")},
			[]string{"The new account former takes over the password and tokens of an earlier account with its name"}},
		"a new name": {[]string{settings(sso + accounts + "accounts.other: login")}, nil},
	} {
		var problems []string
		for _, finding := range change(t, running, c.changes...).Lost {
			problems = append(problems, finding.Problem)
		}
		assert.Equal(t, c.want, problems, name)
	}
}

func TestRightsAreWhatThePolicyGrants(t *testing.T) {
	t.Parallel()
	const member, sync = "g, devs, role:dev", "p, role:dev, applications, sync, shop/*, allow"
	running := []string{settings(sso), policy(member, sync), object("Application/web-prod", "spec: {project: shop}")}
	for name, c := range map[string]struct{ changes, want []string }{
		"a renamed role":     {[]string{policy("g, devs, role:b", "p, role:b, applications, sync, shop/*, allow")}, nil},
		"a role for nobody":  {[]string{policy(member, sync, "p, role:idle, clusters, get, *, allow")}, nil},
		"a line that is had": {[]string{policy(member, sync, "p, devs, applications, sync, shop/cart, allow")}, nil},
		"exec, while off":    {[]string{policy(member, sync, "p, role:dev, exec, create, */*, allow")}, nil},
		"a comma, unquoted":  {[]string{policy(member, "p, role:dev, applications, sync, {shop,pay}/*, allow")}, []string{"devs loses: every right"}}, // The comma parts the fields.
		"a quoted pattern":   {[]string{policy(member, `p, role:dev, applications, sync, "{shop,pay}/*", allow`)}, []string{"devs gains: sync, rollback on applications pay/*"}},
		"a denial":           {[]string{policy(member, sync, "p, role:dev, applications, *, */*-prod, deny")}, []string{"devs loses: sync, rollback on applications shop/*-prod"}},
		"all but one": {[]string{policy(member, sync, "p, role:dev, clusters, get, *, allow", "p, role:dev, clusters, get, https://a, deny")},
			[]string{"devs gains: get on clusters *; except get on clusters https://a"}},
		"an administrator": {[]string{policy(member, sync, "g, devs, role:admin", "g, ops, role:admin")}, []string{"devs, ops gain: an administrator's rights"}},
		"a default role": {[]string{settings(sso + "users.anonymous.enabled: 'true'"), entries("ConfigMap/argocd-rbac-cm", `policy.default: "role:a", policy.csv: "p, role:a, projects, get, *, allow\n`+member+`\n`+sync+`"`)},
			[]string{"everyone who logs in, anyone with no login gain: get on projects *"}},
		"an account": {[]string{settings(sso + "accounts.ci: apiKey, admin.enabled: 'false'")}, []string{"The account admin loses: login", "The account ci gains: apiKey"}},
		"a project": {[]string{object("AppProject/default", "spec: {sourceRepos: ['*', '!https://a'], destinations: [{server: '*', namespace: '*'}]}")},
			[]string{"The project default loses: from https://a, the cluster-wide kinds */*"}},
	} {
		assert.Equal(t, c.want, change(t, running, c.changes...).Rights, name)
	}
}
