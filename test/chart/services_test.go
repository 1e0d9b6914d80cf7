package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
)

func TestPortsSayWhatTheySpeak(t *testing.T) {
	t.Parallel()
	release := render(t, `
strict: true
configs: {params: {server.insecure: true}}
server: {service: {servicePortHttp2: 8080, servicePortHttp2AppProtocol: grpc}}
`)
	assert.Equal(t, new("grpc"), harness.Get[corev1.Service](release, "argocd-server").Spec.Ports[2].AppProtocol)
	assert.Equal(t, new("TCP"), harness.Get[corev1.Service](release, "argocd-dex-server").Spec.Ports[0].AppProtocol)
}

func TestTheControllersHeadlessServiceTakesLabelsAndAnnotations(t *testing.T) {
	t.Parallel()
	release := render(t, `{strict: true, controller: {service: {labels: {a: b}, annotations: {c: d}}}}`)
	service := release.Object("Service", "argocd-application-controller")
	assert.Equal(t, "b", service.GetLabels()["a"])
	assert.Equal(t, map[string]string{"c": "d"}, service.GetAnnotations())
}
