package versions_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/Masterminds/semver/v3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/versions"
	"example.com/argo-cd-chart/test/harness"
)

func rendered(t *testing.T, values string, options ...harness.Option) *argocd.Installation {
	t.Helper()
	return argocd.Read("argocd", harness.Render(t, values, append(options, harness.Namespace("argocd"), harness.WithCRDs())...).Objects())
}

func TestTheValuesOfEveryRulePassStrictAndSilenceIt(t *testing.T) {
	const values = `
strict: true
global: {domain: argocd.corp.example}
crds: {annotations: {argocd.argoproj.io/sync-options: Prune=false}}
notifications:
  templates:
    template.sick: |
      message: "{{range .app.status.resources}}{{.health.status}}{{end}}"
configs:
  cm:
    dex.config: |
      connectors: [{type: github, id: github, name: GitHub, config: {clientID: a, clientSecret: b, orgs: [{name: corp}]}}]
  rbac:
    policy.csv: |
      ` + seesShop + `
      ` + deletes + `
      g, ` + annAtDex + `, role:dev`
	live := parse(t, appHolding("a", "", "{kind: Endpoints, name: db}, "+self)+createsOnly+
		argo("AppProject", "web", "roles: [{name: ci, policies: ['p, proj:web:ci, applications, get, web/*, allow']}]"))
	unchanged := rendered(t, values).With(live, nil)
	before := unchanged.With(parse(t, settings("")+syncPolicy), nil)
	before.Version = semver.MustParse("2.14.21")

	var lines, ids []string
	for _, hit := range versions.Between(before, unchanged) {
		lines, ids = append(lines, hit.Values...), append(ids, hit.ID)
	}
	withValues := slices.DeleteFunc(slices.Collect(maps.Keys(examples)), func(id string) bool { return examples[id].values == nil })
	require.ElementsMatch(t, withValues, ids)

	for _, helm := range []harness.Option{harness.Helm3(), harness.Helm4()} {
		after := rendered(t, "", helm, harness.Values(append([]string{values}, lines...)...)).With(live, nil)
		assert.Empty(t, versions.Between(before, after), strings.Join(lines, "\n"))
	}
}

func TestTheChartsDefaultsSpareASelfManagedRelease(t *testing.T) {
	after := rendered(t, "").With(parse(t, appHolding("a", "", self)), nil)
	before := after.With(nil, nil)
	before.Version = semver.MustParse("3.0.0")
	assert.Empty(t, versions.Between(before, after))
}

func TestTheStepBackTo34OpensTheRepoServerAndNothingElse(t *testing.T) {
	const older = "\nglobal: {image: {tag: v3.4.7}}"
	for values, want := range map[string][]string{
		"":                          {"back-open-repo-server"},
		"redis-ha: {enabled: true}": {"back-open-repo-server"},
		"repoServer: {clientCertificate: {enabled: false}}": nil,
	} {
		assert.Equal(t, want, slices.Collect(maps.Keys(byID(versions.Between(rendered(t, values), rendered(t, values+older))))), values)
	}
}
