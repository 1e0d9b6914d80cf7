package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
)

// Argo CD takes a setting as a flag, a variable or a parameter, so whatever follows from one must follow from each.

func TestThePlainHTTPServerIsKnownHoweverItIsSet(t *testing.T) {
	t.Parallel()
	for _, values := range []string{
		`server: {extraArgs: [--insecure, --rootpath, /cd]}`,
		`server: {env: {ARGOCD_SERVER_INSECURE: true, ARGOCD_SERVER_ROOTPATH: /cd}}`,
		`configs: {params: {server.insecure: true, server.rootpath: /cd}}`,
	} {
		release := render(t, values, harness.Values(`server: {service: {servicePortHttp2: 8080}}`))
		assert.Contains(t, release.Notes(), "http://localhost:8080/cd", values)
		assert.Contains(t, release.Notes(), "--plaintext --grpc-web-root-path cd", values)
		assertHolds(t, `[{port: 8080, appProtocol: kubernetes.io/h2c}]`, harness.Get[corev1.Service](release, "argocd-server").Spec.Ports, values)
	}
	assert.Contains(t, render(t, `{server: {extraArgs: [--insecure=false]}, configs: {params: {server.insecure: true}}}`).Notes(), "https://localhost:8080/")
}

func TestClientsFollowARepoServerWithoutTLSHoweverItIsSet(t *testing.T) {
	t.Parallel()
	for _, values := range []string{
		`repoServer: {extraArgs: [--disable-tls]}`,
		`repoServer: {env: {ARGOCD_REPO_SERVER_DISABLE_TLS: true}}`,
		`configs: {params: {reposerver.disable.tls: true}}`,
	} {
		release := render(t, values, harness.Values(`configs: {params: {server.repo.server.plaintext: false}}`))
		assert.Contains(t, release.Pod(harness.RepoServer).Args(), "--client-ca-path=", values)
		assert.Equal(t, "true", release.Pod(harness.Controller).Env("ARGOCD_APPLICATION_CONTROLLER_REPO_SERVER_PLAINTEXT"), values)
		assert.Equal(t, "false", release.Pod(harness.Server).Env("ARGOCD_SERVER_REPO_SERVER_PLAINTEXT"), "the user's own key wins")
	}
}

func TestOnlyAFlagMayBeAsShortAsOneOrZero(t *testing.T) {
	t.Parallel()
	assertRefuses(t, `controller: {extraArgs: [--dynamic-cluster-distribution-enabled=1]}`, "needs a Deployment")
	assertRefuses(t, `controller: {dynamicClusterDistribution: true, env: {`+dynamicVariable+`: "1"}}`, dynamicVariable, "every pod would manage every cluster")

	elsewhere := harness.Values(`{applicationSet: {allowAnyNamespace: true}, configs: {params: {applicationsetcontroller.namespaces: team}}}`)
	assert.Empty(t, render(t, `applicationSet: {extraArgs: [--enable-scm-providers=0]}`, elsewhere).Warnings())
	assert.Contains(t, harness.Refusal(t, `applicationSet: {env: {ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_SCM_PROVIDERS: "0"}}`, elsewhere), "SCM provider")
}
