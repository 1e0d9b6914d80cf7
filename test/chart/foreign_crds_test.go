package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/test/internal/foreign"
)

func TestOtherProjectsCRDsRefuseBadObjects(t *testing.T) {
	t.Parallel()
	const gateway = "apiVersion: gateway.networking.k8s.io/v1"
	for object, want := range map[string]string{
		gateway + ", kind: GRPCRoute, spec: {rules: [{matches: [{method: {type: Exact}}]}]}":              "'service' or 'method' must be specified",
		gateway + ", kind: HTTPRoute, spec: {hostname: a}":                                                "unknown field spec.hostname",
		gateway + ", kind: BackendTLSPolicy, spec: {}":                                                    "spec.targetRefs: Required",
		gateway + ", kind: ListenerSet, spec: {}":                                                         "spec.parentRef: Required",
		"apiVersion: gateway.networking.k8s.io/v2, kind: HTTPRoute":                                       "does not serve v2",
		"apiVersion: cert-manager.io/v1, kind: Certificate, spec: {secretName: a}":                        "spec.issuerRef: Required",
		"apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, spec: {endpoints: [{interval: x}]}":  "spec.endpoints[0].interval",
		"apiVersion: monitoring.coreos.com/v1, kind: PrometheusRule, spec: {groups: [{}]}":                "name: Required",
		"apiVersion: autoscaling.k8s.io/v1, kind: VerticalPodAutoscaler, spec: {updatePolicy: {mode: a}}": "unknown field spec.updatePolicy.mode",
	} {
		assert.ErrorContains(t, foreign.Validate(&unstructured.Unstructured{Object: parseYAML(t, "{"+object+"}").(map[string]any)}), want)
	}
}
