package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/internal/render"
)

func TestAChangeOfTeamsIsShownAsRights(t *testing.T) {
	t.Parallel()
	const shop = "teams: {shop: {deployers: [example:shop], repositories: [https://git.example.com/shop], namespaces: [shop]}}"
	const wider = "teams: {shop: {admins: [example:shop], repositories: [https://git.example.com/shop], namespaces: [shop, web]}}"
	underHelm := file(t, installed(t, render.Request{Values: []string{shop}, HasCluster: true}))
	for _, before := range [][]string{{"--from-values", file(t, shop)}, {"--from", underHelm}} {
		output, code := chartPlan(t, append(before, "--values", file(t, wider))...)
		assert.Equal(t, exitChanges, code, output)
		assert.Contains(t, output, "Rights:\n  The team shop gains: admins example:shop, into web\n  The team shop loses: deployers example:shop\n\n")
		assert.NotContains(t, output, "project.yaml")

		output, code = chartPlan(t, append(before, "--values", file(t, ""))...)
		assert.Equal(t, exitHarmful, code, output)
		assert.Contains(t, output, "AppProject/shop, with its tokens")
		assert.Contains(t, output, "stays in the cluster: Namespace/shop\n")
	}
}

func TestThreeNewTeamsAreThreeLinesOfNews(t *testing.T) {
	t.Parallel()
	const teams = `
teamDefaults:
  admins: ["example:{team}-leads"]
  repositories: ["https://git.example.com/{team}/*"]
  namespaces: ["{team}", "{team}-staging"]
  impersonate: true
teams: {pay: {}, search: {}, shop: {}}`
	output, code := betweenValues(t, "", teams)
	assert.Equal(t, exitChanges, code, output)
	assert.Contains(t, output, `
Rights:
  New team pay: admins example:pay-leads, into pay and pay-staging, from https://git.example.com/pay/*
  New team search: admins example:search-leads, into search and search-staging, from https://git.example.com/search/*
  New team shop: admins example:shop-leads, into shop and shop-staging, from https://git.example.com/shop/*

`)
	assert.NotRegexp(t, "Job/|ServiceAccount/|Role|Namespace/", output)
	assert.LessOrEqual(t, strings.Count(output, "\n"), 40)

	full, _ := betweenValues(t, "", teams, "--full")
	assert.Regexp(t, `example:shop-leads gains: .*sync.* on applications shop/\*`, full)
	assert.Contains(t, full, "+ ServiceAccount/team.shop.shop\n")
}

func TestWithNoHooksATeamsProjectStays(t *testing.T) {
	t.Parallel()
	const shop = "teams: {shop: {repositories: [https://git.example.com/shop], namespaces: [%s]}}"
	output, _ := betweenValues(t, fmt.Sprintf(shop, "a"), fmt.Sprintf(shop, "b"))
	assert.Contains(t, output, "The team shop loses: into a")
	output, _ = betweenValues(t, fmt.Sprintf(shop, "a"), fmt.Sprintf(shop, "b"), "--no-hooks")
	assert.NotContains(t, output, "The team shop")
}

func TestTheLineOfATeamStandsForAllThatItGets(t *testing.T) {
	t.Parallel()
	output, _ := betweenValues(t, "", `
teams:
  shop:
    admins: [leads]
    repositories: ["https://git.example.com/shop/*"]
    namespaces: [shop]
    allow: [applicationSets, repositories]
    quota: {pods: 50}
    token: {secretName: argocd-token, namespace: shop}`)
	assert.Contains(t, output, "New team shop: admins leads, deployers team-shop-token, into shop, from https://git.example.com/shop/*, "+
		"Applications in shop-apps, its own applicationsets and repositories\n")
	assert.NotRegexp(t, "leads gains|The account|New: ", output)
}

func TestALabelOfAClusterIsShownAsTheRightsThatItGrants(t *testing.T) {
	t.Parallel()
	const fleet = `
configs: {clusterCredentials: {europe: {server: "https://europe.example.com", labels: {environment: %s}, serviceAccountToken: {enabled: true}}}}
teamDefaults: {repositories: ["https://git.example.com/{team}"], namespaces: ["{team}"]}
teams: {shop: {clusterSelector: {environment: production}}, lab: {clusterSelector: {environment: staging}}}`
	output, _ := betweenValues(t, fmt.Sprintf(fleet, "staging"), fmt.Sprintf(fleet, "production"))
	assert.Contains(t, output, "The team lab loses: into lab on europe\n  The team shop gains: into shop on europe\n")
	assert.Contains(t, output, "the upgrade does not apply that: europe")

	output, _ = betweenValues(t, fmt.Sprintf(fleet, "staging"), fmt.Sprintf(fleet, "staging")+"\nserver: {replicas: 2}")
	assert.NotContains(t, output, "europe")

	output, _ = betweenValues(t, fmt.Sprintf(fleet, "staging"), "")
	assert.Contains(t, output, "keep their rights there: europe")

	external := fmt.Sprintf(fleet, "staging, from: vault}, externalSecret: {secretStoreRef: {name: a}, data: {config.tlsClientConfig.caData: a}")
	output, _ = betweenValues(t, external, strings.Replace(external, "lab: {", "lab: {quota: {pods: 1}, ", 1))
	assert.Contains(t, output, "the upgrade does not apply that: europe")
}

func TestAWiderRoleOfATeamIsNews(t *testing.T) {
	t.Parallel()
	const shop = "teams: {shop: {repositories: [https://git.example.com/shop], namespaces: [shop], impersonate: true, clusterRole: %s}}"
	output, _ := betweenValues(t, fmt.Sprintf(shop, "edit"), fmt.Sprintf(shop, "cluster-admin"))
	assert.Contains(t, output, "team.shop.shop gains, in shop: the rights of ClusterRole/cluster-admin\n")
}
