package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"

	"example.com/argo-cd-chart/test/harness"
)

func TestEveryWayToTurnTLSOffMovesTheRoutes(t *testing.T) {
	t.Parallel()
	const routes = `server: {ingress: {enabled: true}, httproute: {enabled: true}, grpcroute: {enabled: true}}`
	for values, port := range map[string]string{
		`server: {extraArgs: [--insecure]}`:                                                     "80",
		`server: {env: [{name: ARGOCD_SERVER_INSECURE, value: "true"}]}`:                        "80",
		`configs: {params: {server.insecure: true}}`:                                            "80",
		`{configs: {params: {server.insecure: true}}, server: {extraArgs: [--insecure=false]}}`: "443",
	} {
		release := render(t, values, harness.Values(routes))
		assertHolds(t, `{rules: [{http: {paths: [{backend: {service: {port: {number: `+port+`}}}}]}}]}`,
			harness.Get[networkingv1.Ingress](release, "argocd-server").Spec, values)
		backend := `{spec: {rules: [{backendRefs: [{port: ` + port + `}]}]}}`
		assertHolds(t, backend, release.Object("HTTPRoute", "argocd-server"), values)
		assertHolds(t, backend, release.Object("GRPCRoute", "argocd-server-grpc"), values)
	}
}

func TestTheDerivedAddressesHaveTheServersPath(t *testing.T) {
	t.Parallel()
	for _, values := range []string{
		`configs: {params: {server.rootpath: /cd}}`,
		`configs: {params: {server.basehref: /cd/}}`,
		`server: {extraArgs: [--rootpath, cd/]}`,
		`{global: {domain: argocd.example.com/cd}, configs: {params: {server.rootpath: /cd}}}`,
	} {
		release := render(t, values, harness.Values(`configs: {cm: {statusbadge.enabled: true}}`))
		assertHolds(t, `{url: "https://argocd.example.com/cd", statusbadge.url: "https://argocd.example.com/cd/"}`, release.ConfigMap("argocd-cm"), values)
		assert.Contains(t, release.ConfigMap("argocd-notifications-cm")["context"], "https://argocd.example.com/cd", values)
	}
}

func TestRoutesHoldTheReferencesAsTheAPIServerCompletesThem(t *testing.T) {
	t.Parallel()
	release := render(t, `
server:
  grpcroute: {enabled: true, parentRefs: [{name: edge}, {group: "", kind: Service, name: mesh}]}
  httproute: {enabled: true, rules: [{backendRefs: [{name: old, port: 80, weight: 0}]}]}`)
	assertYAML(t, `
parentRefs: [{group: gateway.networking.k8s.io, kind: Gateway, name: edge}, {group: "", kind: Service, name: mesh}]
rules: [{backendRefs: [{group: "", kind: Service, name: argocd-server, port: 443, weight: 1}]}]`,
		fieldOf(release.Object("GRPCRoute", "argocd-server-grpc"), "spec"))
	assertHolds(t, `[{backendRefs: [{group: "", kind: Service, name: old, weight: 0}]}]`, fieldOf(release.Object("HTTPRoute", "argocd-server"), "spec.rules"))
}

func TestTheGRPCIngressGetsAServiceForItsAnnotations(t *testing.T) {
	t.Parallel()
	release := render(t, `server: {ingressGrpc: {enabled: true, serviceAnnotations: {scheme: h2c}, extraHosts: [other.example.com]}}`)
	assertHolds(t, `{metadata: {annotations: {scheme: h2c}}, spec: {type: ClusterIP}}`, harness.Get[corev1.Service](release, "argocd-server-grpc"))
	assert.Empty(t, harness.Get[corev1.Service](release, "argocd-server").Annotations)
	for _, rule := range harness.Get[networkingv1.Ingress](release, "argocd-server-grpc").Spec.Rules {
		assert.Equal(t, "argocd-server-grpc", rule.HTTP.Paths[0].Backend.Service.Name, rule.Host)
	}
}
