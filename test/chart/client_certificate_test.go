package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

const certificateVolume = "argocd-repo-server-mtls"

var repoServerClients = []harness.Component{harness.Server, harness.Controller, harness.ApplicationSet, harness.Notifications}

func TestNoPodStartsWithoutTheClientCertificateButTheOneThatMakesIt(t *testing.T) {
	t.Parallel()
	release := render(t, "")
	assert.Contains(t, variableOf(setupOf(release), "TASK"), "genSelfSignedCert")
	assertYAML(t, `{secretName: argocd-repo-server-mtls, optional: false, items: [{key: client-ca.crt, path: client-ca.crt}]}`,
		release.Pod(harness.RepoServer).Volume(certificateVolume).Secret)
	for _, client := range repoServerClients {
		assert.Equal(t, client == harness.Server, *release.Pod(client).Volume(certificateVolume).Secret.Optional, client)
	}
}

func TestTheClientCertificateMayBeCertManagers(t *testing.T) {
	t.Parallel()
	release := render(t, `{strict: true, repoServer: {clientCertificate: {existingSecret: issued, certKey: tls.crt, keyKey: tls.key, caKey: ca.crt}}}`,
		harness.Existing("Secret/issued"))
	assert.NotContains(t, variableOf(setupOf(release), "TASK"), "genSelfSignedCert")
	assertYAML(t, `{secretName: issued, optional: false, items: [{key: ca.crt, path: client-ca.crt}]}`, release.Pod(harness.RepoServer).Volume(certificateVolume).Secret)
	for _, client := range repoServerClients {
		assertYAML(t, `{secretName: issued, optional: false, items: [{key: tls.crt, path: client.crt}, {key: tls.key, path: client.key}]}`,
			release.Pod(client).Volume(certificateVolume).Secret, client)
	}
}

func TestNoPodWaitsForAClientCertificateWhereThatCannotWork(t *testing.T) {
	t.Parallel()
	const switchedOff = `repoServer: {clientCertificate: {enabled: false}}`
	for _, values := range []string{
		switchedOff, `server: {enabled: false}`, `server: {replicas: 0}`, `configs: {params: {reposerver.disable.tls: true}}`,
		`repoServer: {extraArgs: [--disable-tls]}`, `global: {image: {tag: v3.4.15}}`, `notifications: {image: {tag: v3.4.15}}`,
		`configs: {params: {reposerver.client.ca.path: /own/ca.crt}}`,
	} {
		release := render(t, values)
		assert.NotContains(t, release.Manifest(), "genSelfSignedCert", values)
		for _, component := range []harness.Component{harness.RepoServer, harness.Controller} {
			assert.True(t, *release.Pod(component).Volume(certificateVolume).Secret.Optional, values)
		}
	}
	assert.Contains(t, render(t, switchedOff).Pod(harness.RepoServer).Args(), "--client-ca-path=", "an earlier revision's Secret is still there")
}

func TestAnImageOfOnesOwnKeepsTheClientCertificate(t *testing.T) {
	t.Parallel()
	for _, component := range []string{"global", "repoServer", "server", "controller", "applicationSet", "notifications"} {
		for _, image := range []string{
			`{repository: corp/with-sops, tag: 2.1.0}`, `{repository: corp/with-sops, tag: v3.1.0}`,
			`{repository: "corp:5000/argocd", tag: v2.1.0}`, `{tag: 2.1.0-sops}`,
		} {
			values := "{strict: true, " + component + ": {image: " + image + "}}"
			assert.False(t, *render(t, values).Pod(harness.RepoServer).Volume(certificateVolume).Secret.Optional, values)
		}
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
		assertMentions(t, render(t, values).Warnings(), "repoServer.clientCertificate is dropped", reason)
		render(t, values, harness.Values(`{strict: true, repoServer: {clientCertificate: {enabled: false}}}`))
	}
	for values, reason := range map[string]string{
		`{server: {enabled: false}, dex: {enabled: false}}`:           "no server runs",
		`configs: {params: {reposerver.disable.tls: true}}`:           "the repo-server serves without TLS",
		`configs: {params: {reposerver.client.ca.path: /own/ca.crt}}`: "the values set the repo-server's client CA path",
	} {
		assert.Contains(t, render(t, values, harness.Values("strict: true")).Notes(), "no client certificate, since "+reason)
	}
	assert.NotContains(t, render(t, "").Notes(), "no client certificate")
}
