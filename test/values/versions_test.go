package values_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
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
		release := harness.Render(t, values, withoutCertificate)
		assert.Contains(t, release.Notes(), "["+id+"]", values)
		assert.Len(t, release.Warnings(), 1, values)
	}
	for _, image := range []string{`{tag: v3.6.99}`, `{tag: v3.6}`, `{tag: latest}`, `{repository: corp/tools, tag: v9.0.0}`} {
		assert.Empty(t, warnings(t, "global: {image: "+image+"}"), image)
	}
}

func TestTheClientCertificateIsNeverDroppedInSilence(t *testing.T) {
	t.Parallel()
	for values, reason := range map[string]string{
		`server: {replicas: 0}`:                                         "no server runs",
		`global: {image: {tag: v3.4.15}}`:                               "only from 3.5",
		`global: {image: {repository: corp/argocd-fips, tag: v3.4.15}}`: "only from 3.5",
		`notifications: {image: {tag: v3.4.15}}`:                        "runs in notifications.",
	} {
		said.Mentions(t, warnings(t, values), "repoServer.clientCertificate is dropped", reason)
		harness.Render(t, values, harness.Values(`{strict: true, repoServer: {clientCertificate: {enabled: false}}}`))
	}
	for values, reason := range map[string]string{
		`{server: {enabled: false}, dex: {enabled: false}}`:           "no server runs",
		`configs: {params: {reposerver.disable.tls: true}}`:           "the repo-server serves without TLS",
		`configs: {params: {reposerver.client.ca.path: /own/ca.crt}}`: "the values set the repo-server's client CA path",
	} {
		assert.Contains(t, harness.Render(t, values, harness.Values("strict: true")).Notes(), "no client certificate, since "+reason)
	}
	assert.NotContains(t, harness.Render(t, "").Notes(), "no client certificate")
}
