package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

func TestAnImageOfOnesOwnIsTakenForABuildOfTheGlobalOne(t *testing.T) {
	t.Parallel()
	own := harness.Values(`repoServer: {image: {repository: corp/with-sops, tag: 2.1.0}, clientCertificate: {enabled: false}}`)
	assert.Contains(t, render(t, "", own).Pod(harness.RepoServer).Args(), "--client-ca-path=")
	assert.NotContains(t, render(t, `global: {image: {tag: v3.4.15}}`, own).Pod(harness.RepoServer).Args(), "--client-ca-path=",
		"Argo CD 3.4 exits over that flag")
}
