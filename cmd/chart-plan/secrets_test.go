package main

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNotEvenRevealPrintsASecret(t *testing.T) {
	t.Parallel()
	const values = `
configs:
  secret: {githubSecret: WORD1, argocdServerAdminPassword: WORD2, extra: {a: WORD3}}
  repositories: {apps: {url: "https://me:WORD4@git.example.com/apps.git", password: WORD5}}
  clusterCredentials: {prod: {server: "https://prod.example.com", config: {bearerToken: WORD6}}}
notifications: {secret: {items: {slack-token: WORD7}}}
extraObjects:
  - {apiVersion: v1, kind: Secret, metadata: {name: map}, stringData: {a: WORD8}}
  - "{apiVersion: v1, kind: Secret, metadata: {name: text}, stringData: {a: WORD9}}"`
	output, code := betweenValues(t, strings.ReplaceAll(values, "WORD", "qxold"), strings.ReplaceAll(values, "WORD", "qxnew"), "--reveal", "--full")
	assert.Equal(t, exitChanges, code, output)
	for _, secret := range []string{"argocd-secret", "argocd-repo-apps", "argocd-cluster-prod", "argocd-notifications-secret", "map", "text"} {
		assert.Contains(t, output, "Secret/"+secret+" data.")
	}
	assert.NotContains(t, output, "qx")
	assert.NotContains(t, output, base64.StdEncoding.EncodeToString([]byte("qxo")))
	assert.NotContains(t, output, base64.StdEncoding.EncodeToString([]byte("qxn")))
}

func TestMessagesNeverQuoteACredential(t *testing.T) {
	t.Parallel()
	const text = "\n  - |\n    apiVersion: v1\n    kind: Secret\n    metadata: {name: a}\n    stringData:\n      "
	const fields = "extraObjects: [{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: "
	for name, values := range map[string]string{
		"an alias in the values":     "configs: {secret: {githubSecret: *qx1}}",
		"braces in the values":       "configs: {secret: {githubSecret: {{qx1}}}}",
		"a text for a map":           "configs: {secret: {extra: qx1}}",
		"a text for a section":       "notifications: {secret: qx1}",
		"a map for a text":           "externalRedis: {host: redis, password: {a: qx1}}",
		"a text for a repository":    "configs: {repositories: {apps: qx1}}",
		"an alias in the output":     "rawObjects:" + text + "a: *qx1",
		"a template that fails":      "extraObjects:" + text + "a: qx1\n      b: '{{ index 1 1 }}'",
		"a template that is cut off": "extraObjects:" + text + "a: qx1\n      b: '{{ if true }}'",
		"braces in a text":           "extraObjects:" + text + "a: 'qx1{{qx2}}qx3'",
		"braces in a map":            fields + "{a: 'qx1{{qx2}}qx3'}}]",
		"open braces":                fields + "{a: 'qx1{{qx2'}}]",
		"a field in braces":          fields + "{a: 'qx1{{.qx2}}'}}]",
		"a key of one's own":         "dbPassword: qx1ab\n" + fields + "{a: '{{ .Values.dbPassword | fail }}'}}]",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, helm := range []string{"3", "4"} {
				output, _ := chartPlan(t, "--from", "testdata/earlier-chart.yaml", "--values", file(t, values), "--helm", helm)
				assert.Regexp(t, "^chart-plan: |Warnings:", output)
				assert.NotContains(t, output, "qx")
			}
		})
	}
}
