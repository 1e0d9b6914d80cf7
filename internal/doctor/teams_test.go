package doctor_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAProjectIsHeldToItsConfigMap(t *testing.T) {
	t.Parallel()
	const (
		repositories = "sourceRepos: ['https://git.example.com/shop'], "
		role         = "{name: ci, policies: ['p, proj:shop:ci, applications, get, shop/*, allow']"
		source       = "{metadata: {name: shop}, spec: {" + repositories + "clusterResourceWhitelist: [], roles: [{name: ci, policies: ['p,proj:shop:ci,applications,get,shop/*,allow']}]}}"
	)
	found := func(projects string) string {
		d := diagnose(t, fmt.Sprintf(`
ConfigMaps:
  - {metadata: {name: cd-team-shop, labels: {release: cd, argo-cd-chart/team: shop}}, data: {project.yaml: %q}}
  - {metadata: {name: of-another-release, labels: {argo-cd-chart/team: web}}, data: {project.yaml: "{}"}}
Projects: %s`, source, projects))
		return textOf(append(d.Broken, d.AtRisk...))
	}
	project := func(spec string) string {
		return "[{metadata: {name: shop, annotations: {argo-cd-chart/roles: 'ci,former'}}, spec: {" + spec + "}}]"
	}
	assert.Empty(t, found(project(repositories+"roles: ["+role+"}]")))
	assert.Empty(t, found(project(repositories+"roles: [{name: added}, "+role+", jwtTokens: [{iat: 1}]}]")))
	assert.Empty(t, found("null"), "the projects could not be read")

	assert.Regexp(t, "^The project shop of ConfigMap/cd-team-shop is missing[^\n]*\n[^\n]*$", found("[]"))
	for spec, want := range map[string]string{
		"sourceRepos: ['*'], roles: [" + role + "}]":                         `spec.sourceRepos: ["https://git.example.com/shop"] -> ["*"]`,
		repositories + "syncWindows: [{kind: deny}], roles: [" + role + "}]": `spec.syncWindows: <none> -> [{"kind":"deny"}]`,
		repositories + "roles: [" + role + ", groups: [all]}]":               `spec.roles[ci].groups: <none> -> ["all"]`,
		repositories + "roles: [" + role + "}, {name: former}]":              `spec.roles[former]: <none> -> {"name":"former"}`,
	} {
		text := found(project(spec))
		assert.Contains(t, text, "The project shop differs from ConfigMap/cd-team-shop")
		assert.Equal(t, []string{want}, evidence(text))
	}
}

func TestAProjectThatARollbackLeftIsNamed(t *testing.T) {
	t.Parallel()
	d := diagnose(t, `
Deployments: [{metadata: {name: repo-server, uid: now}}]
ConfigMaps: [{metadata: {name: cd-team-shop, labels: {release: cd, argo-cd-chart/team: shop}}, data: {project.yaml: "{}"}}]
Projects:
  - {metadata: {name: shop, labels: {argo-cd-chart/team: shop}, annotations: {argo-cd-chart/written-for: now}}}
  - {metadata: {name: left, labels: {argo-cd-chart/team: left}, annotations: {argo-cd-chart/written-for: now}}}
  - {metadata: {name: uninstalled, labels: {argo-cd-chart/team: uninstalled}, annotations: {argo-cd-chart/written-for: before}}}`)
	if assert.Len(t, d.AtRisk, 1) {
		assert.Contains(t, d.AtRisk[0].Remedy, "delete appproject left")
	}
}
