package chart_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"

	"example.com/argo-cd-chart/test/harness"
)

// routesOf lists an Ingress's routes in order, as "host/path -> service:port".
func routesOf(ingress *networkingv1.Ingress) (routes []string) {
	for _, rule := range ingress.Spec.Rules {
		for _, path := range rule.HTTP.Paths {
			routes = append(routes, fmt.Sprintf("%s%s -> %s:%d", rule.Host, path.Path, path.Backend.Service.Name, path.Backend.Service.Port.Number))
		}
	}
	return routes
}

func TestIngressesLeadToTheUIToGRPCAndToTheWebhook(t *testing.T) {
	t.Parallel()
	release := renderScenario(t, "ingress")
	for name, want := range map[string]struct{ route, tls string }{
		"argocd-server":                    {"cd.example.com/ -> argocd-server:80", "{hosts: [cd.example.com], secretName: argocd-server-tls}"},
		"argocd-server-grpc":               {"grpc.cd.example.com/ -> argocd-server:443", "{hosts: [grpc.cd.example.com], secretName: argocd-server-grpc-tls}"},
		"argocd-applicationset-controller": {"hooks.example.com/api/webhook -> argocd-applicationset-controller:7000", "{hosts: [hooks.example.com], secretName: argocd-applicationset-controller-tls}"},
	} {
		ingress := harness.Get[networkingv1.Ingress](release, name)
		assert.Equal(t, []string{want.route}, routesOf(ingress))
		assertYAML(t, "["+want.tls+"]", ingress.Spec.TLS)
		assert.Equal(t, new("nginx"), ingress.Spec.IngressClassName)
	}
	assert.Equal(t, "https://cd.example.com", release.ConfigMap("argocd-cm")["url"])
}

func TestEveryKindOfIngressTakesTemplatedExtras(t *testing.T) {
	t.Parallel()
	for _, controller := range []string{"generic", "aws", "gke"} {
		ingress := harness.Get[networkingv1.Ingress](render(t, `
server:
  ingress:
    enabled: true
    controller: `+controller+`
    hostname: "{{ .Release.Name }}.example.com"
    labels: {release: "{{ .Release.Name }}"}
    annotations: {release: "{{ .Release.Name }}"}
    extraHosts: [{name: b.example.com, path: /b}]
    extraPaths: [{path: /first, pathType: Prefix, backend: {service: {name: "{{ .Release.Name }}-other", port: {number: 81}}}}]
    extraRules: [{host: c.example.com, http: {paths: [{path: /c, pathType: Prefix, backend: {service: {name: '{{ include "argo-cd.server.fullname" . }}', port: {number: 80}}}}]}}]
    extraTls: [{hosts: ["{{ .Release.Name }}.example.org"], secretName: own}]`, harness.Existing("Service/argocd-other")), "argocd-server")
		routes := routesOf(ingress)
		assert.Equal(t, "argocd.example.com/first -> argocd-other:81", routes[0], controller)
		assert.Subset(t, routes, []string{"argocd.example.com/ -> argocd-server:443", "b.example.com/b -> argocd-server:443", "c.example.com/c -> argocd-server:80"}, controller)
		assertHolds(t, `{metadata: {labels: {release: argocd}, annotations: {release: argocd}}, spec: {tls: [{hosts: [argocd.example.org], secretName: own}]}}`, ingress, controller)
	}
}

func TestAnAWSIngressSendsGRPCToAServiceOfItsOwn(t *testing.T) {
	t.Parallel()
	release := renderScenario(t, "ingress-aws")
	ingress := harness.Get[networkingv1.Ingress](release, "argocd-server")
	assert.Equal(t, []string{"cd.example.com/ -> argocd-server-grpc:80", "cd.example.com/ -> argocd-server:80"}, routesOf(ingress))
	require.JSONEq(t, `[{"field": "http-header", "httpHeaderConfig": {"httpHeaderName": "Content-Type", "values": ["application/grpc"]}}]`,
		ingress.Annotations["alb.ingress.kubernetes.io/conditions.argocd-server-grpc"])
	assertHolds(t, `{metadata: {annotations: {alb.ingress.kubernetes.io/backend-protocol-version: GRPC}}, spec: {type: ClusterIP}}`,
		harness.Get[corev1.Service](release, "argocd-server-grpc"))
}

func TestAGKEIngressComesWithItsConfigurationAndCertificate(t *testing.T) {
	t.Parallel()
	release := renderScenario(t, "ingress-gke")
	assertHolds(t, `{kubernetes.io/ingress.class: gce, networking.gke.io/managed-certificates: argocd-server, networking.gke.io/v1beta1.FrontendConfig: argocd-server}`,
		harness.Get[networkingv1.Ingress](release, "argocd-server").Annotations)
	assertHolds(t, `{apiVersion: cloud.google.com/v1, spec: {healthCheck: {requestPath: /healthz}}}`, release.Object("BackendConfig", "argocd-server"))
	assertHolds(t, `{apiVersion: networking.gke.io/v1beta1, spec: {redirectToHttps: {enabled: true}}}`, release.Object("FrontendConfig", "argocd-server"))
	assertHolds(t, `{apiVersion: networking.gke.io/v1, spec: {domains: [cd.example.com, argo.example.com]}}`, release.Object("ManagedCertificate", "argocd-server"))
}
