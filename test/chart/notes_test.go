package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

func TestNotesLeadToTheDefaultRelease(t *testing.T) {
	t.Parallel()
	notes := render(t, "").Notes()
	assert.Contains(t, notes, "kubectl --namespace argocd port-forward service/argocd-server 8080:443")
	assert.Contains(t, notes, "argocd login localhost:8080 --skip-test-tls --grpc-web --insecure --username admin")
	assert.Contains(t, notes, "argocd-initial-admin-secret")
	assert.Contains(t, notes, "helm test argocd --namespace argocd")
	assert.NotContains(t, notes, "export")
	assert.NotContains(t, notes, "WARNINGS")
}

func TestNotesFollowNamesPortsAndThePassword(t *testing.T) {
	t.Parallel()
	release := render(t, `
nameOverride: delivery
namespaceOverride: platform
global: {domain: "{{ .Release.Name }}.example.com"}
redis-ha: {enabled: true}
server: {ingress: {enabled: true}, service: {servicePortHttp: 8000}}
configs:
  params: {server.insecure: true, server.rootpath: /cd}
  secret: {argocdServerAdminPassword: $2a$10$rRyBsGSHK6.uc8fntPwVIuLVHgsAhAX7TcdrqW/RADU0uh7CaChLa}`, harness.ReleaseName("prod"))
	notes := release.Notes()
	for variable, component := range map[string]harness.Component{
		"SERVER": harness.Server, "REPO_SERVER": harness.RepoServer, "APPLICATION_CONTROLLER": harness.Controller, "REDIS": harness.RedisHA,
	} {
		assert.Contains(t, notes, "export ARGOCD_"+variable+"_NAME="+release.Pod(component).Labels["app.kubernetes.io/name"]+"\n")
	}
	assert.Equal(t, "argocd-redis-ha-haproxy", release.Pod(harness.HAProxy).Labels["app.kubernetes.io/name"], "the CLI's default, which needs no setting")
	assert.Contains(t, notes, "https://prod.example.com/cd")
	assert.Contains(t, notes, "kubectl --namespace platform port-forward service/prod-delivery-server 8080:8000")
	assert.Contains(t, notes, "argocd login localhost:8080 --skip-test-tls --grpc-web --plaintext --grpc-web-root-path cd --username admin\n")
	assert.Contains(t, notes, "helm test prod --namespace argocd")
	assert.NotContains(t, notes, "$2a$")
}

func TestNotesOfferNothingThatIsSwitchedOff(t *testing.T) {
	t.Parallel()
	release := render(t, `{tests: {enabled: false}, configs: {cm: {admin.enabled: false}}}`)
	assert.Contains(t, release.Notes(), "--sso")
	assert.NotContains(t, release.Notes(), "--username")
	assert.NotContains(t, release.Notes(), "helm test")
	assert.Empty(t, release.Names("Pod"))
}

func TestNotesSayWhatAnUninstallTakes(t *testing.T) {
	t.Parallel()
	assert.Contains(t, render(t, `configs: {secret: {keep: false}}`).Notes(), "configs.secret.keep")
	for _, values := range []string{``, `configs: {secret: {createSecret: false}}`} {
		assert.NotContains(t, render(t, values).Notes(), "configs.secret.keep", values)
	}
}
