package chart_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
)

func TestGatewayRoutesReachAnInsecureServerOverHTTPAndH2C(t *testing.T) {
	t.Parallel()
	release := renderScenario(t, "gateway")
	assertHolds(t, `{parentRefs: [{name: public}], hostnames: [cd.example.com], rules: [{matches: [{path: {value: /}}], backendRefs: [{name: argocd-server, port: 80}]}]}`,
		fieldOf(release.Object("HTTPRoute", "argocd-server"), "spec"))
	assertHolds(t, `{hostnames: [grpc.cd.example.com], rules: [{backendRefs: [{name: argocd-server, port: 8080}]}]}`,
		fieldOf(release.Object("GRPCRoute", "argocd-server-grpc"), "spec"))
	assertHolds(t, `[{name: http2, port: 8080, appProtocol: kubernetes.io/h2c}]`, harness.Get[corev1.Service](release, "argocd-server").Spec.Ports)
	assertHolds(t, `[{matches: [{path: {value: /api/webhook}}], backendRefs: [{name: argocd-applicationset-controller, port: 7000}]}]`,
		fieldOf(release.Object("HTTPRoute", "argocd-applicationset-controller"), "spec.rules"))
}

func TestAGatewayCanSpeakTLSToTheServerFromAListenerOfItsOwn(t *testing.T) {
	t.Parallel()
	release := renderScenario(t, "gateway-tls")
	assertHolds(t, `[{backendRefs: [{name: argocd-server, port: 443}]}]`, fieldOf(release.Object("HTTPRoute", "argocd-server"), "spec.rules"))
	assertHolds(t, `{targetRefs: [{name: argocd-server}], validation: {hostname: cd.example.com}}`, fieldOf(release.Object("BackendTLSPolicy", "argocd-server"), "spec"))
	assertHolds(t, `{parentRef: {name: public}, listeners: [{port: 443}]}`, fieldOf(release.Object("ListenerSet", "argocd-server"), "spec"))
}

func TestARoutesOwnRulesKeepTheirMatchesFiltersAndTimeouts(t *testing.T) {
	t.Parallel()
	const filters = `filters: [{type: RequestHeaderModifier, requestHeaderModifier: {remove: [Cookie]}}]`
	const http = `matches: [{path: {type: PathPrefix, value: /cd}}], timeouts: {request: 1h}, ` + filters
	const grpc = `matches: [{method: {type: Exact, service: version.VersionService}}], ` + filters
	release := render(t, `server: {httproute: {enabled: true, rules: [{`+http+`}]}, grpcroute: {enabled: true, rules: [{`+grpc+`}]}}`)
	assertHolds(t, `[{`+http+`, backendRefs: [{name: argocd-server}]}]`, fieldOf(release.Object("HTTPRoute", "argocd-server"), "spec.rules"))
	assertHolds(t, `[{`+grpc+`, backendRefs: [{name: argocd-server}]}]`, fieldOf(release.Object("GRPCRoute", "argocd-server-grpc"), "spec.rules"))
}

func TestAGRPCRouteWithoutRulesStillHasABackend(t *testing.T) {
	t.Parallel()
	for _, values := range []string{`server: {grpcroute: {enabled: true}}`, `server: {grpcroute: {enabled: true, rules: []}}`} {
		assertHolds(t, `[{matches: null, backendRefs: [{name: argocd-server, port: 443}]}]`, fieldOf(render(t, values).Object("GRPCRoute", "argocd-server-grpc"), "spec.rules"), values)
	}
}

func TestOpenShiftGetsARoute(t *testing.T) {
	t.Parallel()
	release := renderScenario(t, "openshift")
	assertYAML(t, `
host: cd.example.com
to: {kind: Service, name: argocd-server, weight: 100}
port: {targetPort: https}
tls: {termination: passthrough, insecureEdgeTerminationPolicy: None}
wildcardPolicy: None`, fieldOf(release.Object("Route", "argocd-server"), "spec"))
}

func TestOpenShiftPicksEveryUserID(t *testing.T) {
	t.Parallel()
	const values = `{openshift: {enabled: true}, server: {extensions: {enabled: true, extensionList: [{name: metrics}]}}}`
	for _, redis := range []string{`redis: {exporter: {enabled: true}}`, `redis-ha: {enabled: true, exporter: {enabled: true}}`} {
		release := render(t, values, harness.Values(redis, withCommits))
		for _, component := range release.Components() {
			pod := release.Pod(component).Spec
			if pod.SecurityContext != nil {
				assertHolds(t, `{runAsUser: null, runAsGroup: null, fsGroup: null}`, pod.SecurityContext, component)
			}
			for _, container := range slices.Concat(pod.InitContainers, pod.Containers) {
				assertHolds(t, `{runAsUser: null, runAsGroup: null}`, container.SecurityContext, container.Name)
			}
		}
	}
}

func TestCertificatesFillTheSecretsThatArgoCDReads(t *testing.T) {
	t.Parallel()
	release := renderScenario(t, "ingress")
	assertHolds(t, `{secretName: argocd-server-tls, commonName: cd.example.com, dnsNames: [cd.example.com, argo.example.com], issuerRef: {kind: ClusterIssuer, name: letsencrypt}}`,
		fieldOf(release.Object("Certificate", "argocd-server"), "spec"))
	assertHolds(t, `{secretName: argocd-applicationset-controller-tls, dnsNames: [hooks.example.com]}`,
		fieldOf(release.Object("Certificate", "argocd-applicationset-controller"), "spec"))
}

func TestGivenCertificatesAreVerifiedAndRestartWhoReadsThemOnce(t *testing.T) {
	t.Parallel()
	given := onEach(`certificateSecret: {enabled: true, crt: <key>-crt, key: <key>-key}`, harness.Server, harness.RepoServer, harness.Dex)
	const authorities = `{repoServer: {certificateSecret: {ca: authority}}, dex: {certificateSecret: {ca: authority}}}`
	release := render(t, authorities, given)
	for name, component := range map[string]harness.Component{"argocd-server-tls": harness.Server, "argocd-repo-server-tls": harness.RepoServer, "argocd-dex-server-tls": harness.Dex} {
		assert.Equal(t, corev1.SecretTypeTLS, harness.Get[corev1.Secret](release, name).Type)
		assertHolds(t, forComponent(`{tls.crt: <key>-crt, tls.key: <key>-key}`, component), release.Secret(name))
	}
	assert.Equal(t, "authority", release.Secret("argocd-repo-server-tls")["ca.crt"])
	assert.Equal(t, "true", release.Pod(harness.Server).Env("ARGOCD_SERVER_REPO_SERVER_STRICT_TLS"))
	assert.Equal(t, "true", release.Pod(harness.Server).Env("ARGOCD_SERVER_DEX_SERVER_STRICT_TLS"))

	renewed := func(values string) []harness.Component {
		return render(t, values, given, harness.Values(authorities)).Restarts(release)
	}
	assert.Empty(t, renewed(`server: {certificateSecret: {crt: new}}`), "the server reloads its own")
	assert.Equal(t, []harness.Component{harness.Dex, harness.Server}, renewed(`dex: {certificateSecret: {crt: new, ca: new}}`))
	assert.Subset(t, renewed(`repoServer: {certificateSecret: {crt: new, ca: new}}`), []harness.Component{harness.RepoServer, harness.Server})
}

func TestTheServersServiceHasOnlyTheFieldsThatItsTypeAllows(t *testing.T) {
	t.Parallel()
	const settings = `server: {service: {loadBalancerClass: example.com/lb, loadBalancerSourceRanges: [192.0.2.0/24], externalTrafficPolicy: Local}}`
	for kind, want := range map[string]string{
		"ClusterIP":    `{ports: [{port: 443, nodePort: null}], externalTrafficPolicy: null, loadBalancerClass: null}`,
		"NodePort":     `{ports: [{port: 80, nodePort: 30080}, {port: 443, nodePort: 30443}], externalTrafficPolicy: Local, loadBalancerClass: null}`,
		"LoadBalancer": `{ports: [{port: 443, nodePort: null}], externalTrafficPolicy: Local, loadBalancerClass: example.com/lb, loadBalancerSourceRanges: [192.0.2.0/24]}`,
	} {
		service := harness.Get[corev1.Service](render(t, `server: {service: {type: `+kind+`}}`, harness.Values(settings)), "argocd-server")
		assert.EqualValues(t, kind, service.Spec.Type)
		assertHolds(t, want, service.Spec, kind)
	}
}
