package values_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

var withSSO = harness.Values(`{global: {domain: cd.example.org}, configs: {cm: {oidc.config: "{issuer: 'https://sso.example.org', clientID: a}"}}}`)

// assertPolicy wants for each line of a policy one warning with the given words, or none where those are "".
func assertPolicy(t *testing.T, lines [][2]string, options ...harness.Option) {
	t.Helper()
	var policy []string
	wanted := map[string]string{}
	for i, line := range lines {
		if policy = append(policy, line[0]); line[1] != "" {
			wanted[fmt.Sprintf(`configs.rbac."policy.csv", line %d,`, i+1)] = line[1]
		}
	}
	values := asValues(t, tree{"configs": tree{"rbac": tree{"policy.csv": strings.Join(policy, "\n")}}})
	said.OncePerKey(t, warnings(t, values, options...), wanted)
}

func TestAGroupThatNoGLineHasGetsAWarning(t *testing.T) {
	t.Parallel()
	assertPolicy(t, [][2]string{
		{"p, developers, applications, get, */*, allow", "g, developers, role:NAME"},
		{"p, developers, logs, get, */*, allow", ""},
		{"p, ann@example.org, logs, get, */*, allow", "no g line"},
		{"p, testers, applications, get, */*, allow", ""},
		{"g, testers, role:readonly", ""},
		{"p, viewer, applications, get, */*, allow", ""},
		{"g, support, viewer", ""},
		{"p, ci, applications, get, */*, allow", ""},
		{"p, role:spare, applications, get, */*, allow", ""},
	}, withSSO, harness.Values(`configs: {accounts: {ci: {}}}`))
	assertPolicy(t, [][2]string{{"p, developers, applications, get, */*, allow", ""}})
}

func TestADenialOfWhatTheDefaultRoleAllowsGetsAWarning(t *testing.T) {
	t.Parallel()
	const words = "asks the default first"
	assertPolicy(t, [][2]string{
		{"p, role:a, applications, get, prod/*, deny", words},
		{"p, role:a, applications, *, prod/*, deny", words},
		{"p, role:a, *, *, *, deny", words},
		{"p, role:a, applications, sync, prod/*, deny", ""},
		{"p, role:a, exec, *, */*, deny", ""},
	}, harness.Values(`configs: {rbac: {policy.default: "role:readonly"}}`))
	assertPolicy(t, [][2]string{
		{"g, role:all, role:base", ""},
		{"p, role:base, applications, sync, dev*/*, allow", ""},
		{"p, role:base, applications, sync, dev-secret/*, deny", ""},
		{"p, role:a, applications, sync, dev-shop/*, deny", words},
		{"p, role:a, applications, sync, dev-secret/*, deny", ""},
		{"p, role:a, applications, sync, prod/*, deny", ""},
	}, harness.Values(`configs: {rbac: {policy.default: "role:all"}}`))
}

func TestAnActionOrObjectThatNoRequestHasGetsAWarning(t *testing.T) {
	t.Parallel()
	assertPolicy(t, [][2]string{
		{"p, role:a, applicationsets, sync, */*, allow", "Use one of get, create, update, delete"},
		{"p, role:a, exec, get, */*, allow", "Use one of create"},
		{"p, role:a, logs, delete, */*, allow", "does not know for logs"},
		{"p, role:a, *, sync, */*, allow", ""},
		{"p, role:a, applications, action/apps/Deployment/restart, */*, allow", ""},
		{"p, role:a, clusters, get, uat, allow", "its address, https://uat.example.org."},
		{"p, role:a, clusters, get, shop/europe, allow", "its address, shop/https://eu.example.org."},
		{"p, role:a, clusters, get, in-cluster, allow", "https://kubernetes.default.svc"},
		{"p, role:a, clusters, get, elsewhere, allow", "an address"},
		{"p, role:a, clusters, get, https://uat.example.org, allow", ""},
		{"p, role:a, clusters, get, shop/*, allow", ""},
		{"p, role:a, repositories, get, charts, allow", "its address, https://*@git.example.org/charts."},
		{"p, role:a, applications, get, shop, allow", "shop/*"},
		{"p, role:a, projects, get, shop/*, allow", "as in shop."},
	}, harness.Values(`
configs:
  clusterCredentials:
    uat: {server: "https://uat.example.org/", config: {}}
    europe: {server: "https://eu.example.org", project: shop, config: {}}
  repositories: {charts: {url: "https://me:hunter2@git.example.org/charts"}}`))
}

func TestOnlyAnActionThatChangesSomethingOpensTheDoorToAnonymousUsers(t *testing.T) {
	t.Parallel()
	anonymous := harness.Values(`configs: {cm: {users.anonymous.enabled: true}, rbac: {policy.default: "role:guest"}}`)
	assertPolicy(t, [][2]string{
		{"p, role:guest, applications, list, */*, allow", "does not know"},
		{"p, role:guest, *, watch, *, allow", "does not know"},
		{"p, role:guest, applicationsets, sync, */*, allow", "does not know"},
		{"p, role:guest, pods, delete, *, allow", "does not know"},
		{"p, role:guest, logs, *, */*, allow", ""},
	}, anonymous)
	for _, action := range []string{"*", "up*", "delete/*/Pod/*", `"{get,sync}"`} {
		values := fmt.Sprintf(`configs: {rbac: {policy.csv: 'p, role:guest, applications, %s, */*, allow'}}`, action)
		said.OncePerKey(t, warnings(t, values, anonymous), map[string]string{`configs.rbac."policy.default"`: "may change things"})
	}
}
