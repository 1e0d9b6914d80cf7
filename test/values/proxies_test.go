package values_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

func TestAnAnnotationThatAsksAnInsecureServerForTLSGetsAWarning(t *testing.T) {
	t.Parallel()
	insecure := harness.Values(`configs: {params: {server.insecure: true}}`)
	for key, values := range map[string]string{
		"server.ingress":     `server: {ingress: {enabled: true, ingressClassName: alb, annotations: {alb.ingress.kubernetes.io/healthcheck-protocol: HTTPS}}}`,
		"server.ingress.aws": `server: {ingress: {enabled: true, controller: aws, aws: {serviceAnnotations: {alb.ingress.kubernetes.io/healthcheck-protocol: HTTPS}}}}`,
		"server.ingress.gke": `server: {ingress: {enabled: true, controller: gke, gke: {backendConfig: {healthCheck: {type: HTTPS}}}}}`,
		"server.ingressGrpc": `server: {ingressGrpc: {enabled: true, annotations: {haproxy.org/server-ssl: "true"}}}`,
		"server.service":     `server: {service: {annotations: {traefik.ingress.kubernetes.io/service.serversscheme: https}}}`,
	} {
		said.OncePerKey(t, warnings(t, values, insecure), map[string]string{key: "TLS to an insecure server"})
	}
	assert.Empty(t, warnings(t, `server: {ingress: {enabled: true, annotations: {alb.ingress.kubernetes.io/healthcheck-protocol: HTTP}}}`, insecure))
	assert.Empty(t, warnings(t, `
server:
  ingress:
    enabled: true
    ingressClassName: alb
    annotations: {alb.ingress.kubernetes.io/healthcheck-protocol: HTTPS, alb.ingress.kubernetes.io/backend-protocol: HTTPS}`))
}

func TestAPlainHealthCheckOfAServerWithTLSGetsAWarning(t *testing.T) {
	t.Parallel()
	const values = `
server:
  ingress:
    enabled: true
    ingressClassName: alb
    annotations: {alb.ingress.kubernetes.io/healthcheck-protocol: HTTP, alb.ingress.kubernetes.io/backend-protocol: HTTPS}`
	said.OncePerKey(t, warnings(t, values), map[string]string{"server.ingress": "the ALB's health check"})
	assert.Empty(t, warnings(t, values, harness.Values(`server: {ingress: {annotations: {alb.ingress.kubernetes.io/success-codes: 200-399}}}`)))
}
