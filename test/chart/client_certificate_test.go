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
