package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

func TestAnArgoCDThatTheChartWasNotMadeForGetsOneWarning(t *testing.T) {
	t.Parallel()
	withoutCertificate := harness.Values(`repoServer: {clientCertificate: {enabled: false}}`)
	for values, id := range map[string]string{
		`global: {image: {tag: v4.0.0}}`:                           "new-version:global.image.tag",
		`global: {image: {tag: v3.10.0-rc1}}`:                      "new-version:global.image.tag",
		`global: {image: {repository: corp/argocd, tag: v4.0.0}}`:  "new-version:global.image.tag",
		`server: {image: {tag: v4.0.0}}`:                           "new-version:server.image.tag",
		`global: {image: {registry: corp.example, tag: v2.14.21}}`: "old-version:global.image.tag",
		`repoServer: {image: {tag: v3.3.0}}`:                       "old-version:repoServer.image.tag",
		`global: {image: {repository: corp/mirror, tag: v3.6.1}}`:  "security-fixes:global.image.tag",
		`global: {image: {tag: v3.5.1}}`:                           "security-fixes:global.image.tag",
	} {
		release := render(t, values, withoutCertificate)
		assert.Contains(t, release.Notes(), "["+id+"]", values)
		assert.Len(t, release.Warnings(), 1, values)
	}
	for _, image := range []string{`{tag: v3.6.99}`, `{tag: v3.6}`, `{tag: latest}`, `{repository: corp/tools, tag: v9.0.0}`} {
		assert.Empty(t, render(t, "global: {image: "+image+"}").Warnings(), image)
	}
}

func TestAnImageOfOnesOwnIsTakenForABuildOfTheGlobalOne(t *testing.T) {
	t.Parallel()
	own := harness.Values(`repoServer: {image: {repository: corp/with-sops, tag: 2.1.0}, clientCertificate: {enabled: false}}`)
	assert.Contains(t, render(t, "", own).Pod(harness.RepoServer).Args(), "--client-ca-path=")
	assert.NotContains(t, render(t, `global: {image: {tag: v3.4.15}}`, own).Pod(harness.RepoServer).Args(), "--client-ca-path=",
		"Argo CD 3.4 exits over that flag")
}
