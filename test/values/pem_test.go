package values_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/internal/said"
)

func TestPEMTextThatLostItsLineBreaksGetsAWarningWhereverItStands(t *testing.T) {
	t.Parallel()
	found := warnings(t, `
escaped: &escaped '-----BEGIN OPENSSH PRIVATE KEY-----\nhunter2\n-----END OPENSSH PRIVATE KEY-----'
folded: &folded >
  -----BEGIN CERTIFICATE-----
  hunter2
  -----END CERTIFICATE-----
whole: &whole "-----BEGIN CERTIFICATE-----\r\nhunter2\r\n-----END CERTIFICATE-----"
server: {certificateSecret: {enabled: true, crt: *whole, key: *escaped}}
configs:
  repositories:
    a: {url: a, sshPrivateKey: *escaped}
    b: {url: b, gcpServiceAccountKey: '{"private_key": "-----BEGIN PRIVATE KEY-----\nhunter2\n"}'}
    c: {url: c, sshPrivateKey: *whole}
  credentialTemplates: {a: {url: a, githubAppPrivateKey: *folded}}
  tls: {certificates: {git: *folded}}
  cm:
    oidc.config: |
      issuer: https://sso.example.org
      clientID: a
      rootCA: -----BEGIN CERTIFICATE-----\nhunter2
`, withDomain)
	const words = "in place of its line breaks"
	said.OncePerKey(t, found, map[string]string{
		"server.certificateSecret.key":                      words,
		"configs.repositories.a.sshPrivateKey":              words,
		"configs.credentialTemplates.a.githubAppPrivateKey": words,
		"configs.tls.certificates.git":                      words,
		`configs.cm."oidc.config".rootCA`:                   words,
	})
	assert.NotContains(t, strings.Join(found, ""), "hunter2")
}
