package main

import (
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
		assert.Contains(t, output, "example:shop gains, in Argo CD: role:team:shop:admin")
		assert.Regexp(t, `shop gains, in Argo CD: .*web`, output)
		assert.NotContains(t, output, "project.yaml")

		output, code = chartPlan(t, append(before, "--values", file(t, ""))...)
		assert.Equal(t, exitHarmful, code, output)
		assert.Contains(t, output, "AppProject/shop, with its tokens")
		assert.Contains(t, output, "role:team:shop:viewer (held by example:shop) loses")
		assert.Contains(t, output, "Namespace/shop leaves the release, but stays")
	}
}
