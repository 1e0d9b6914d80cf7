package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	appsv1 "k8s.io/api/apps/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"

	"example.com/argo-cd-chart/test/harness"
)

func TestAnAutoscalerOwnsTheReplicaCount(t *testing.T) {
	t.Parallel()
	release := renderScenario(t, "autoscaling")
	for _, name := range []string{"argocd-server", "argocd-repo-server"} {
		assert.Nil(t, harness.Get[appsv1.Deployment](release, name).Spec.Replicas, name)
		assertHolds(t, `
scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: `+name+`}
minReplicas: 2
maxReplicas: 5
metrics: [{resource: {name: cpu, target: {averageUtilization: 50}}}, {resource: {name: memory, target: {averageUtilization: 50}}}]`,
			harness.Get[autoscalingv2.HorizontalPodAutoscaler](release, name).Spec)
	}
}

func TestAnAutoscalersTargetsCanBeDroppedOrReplaced(t *testing.T) {
	t.Parallel()
	const own = `[{type: Pods, pods: {metric: {name: requests}, target: {type: AverageValue, averageValue: "10"}}}]`
	release := render(t, `
server: {autoscaling: {enabled: true, targetMemoryUtilizationPercentage: null, behavior: {scaleDown: {stabilizationWindowSeconds: 0}}}}
repoServer: {autoscaling: {enabled: true, metrics: `+own+`}}`)
	server := harness.Get[autoscalingv2.HorizontalPodAutoscaler](release, "argocd-server").Spec
	assertYAML(t, `[{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}}]`, server.Metrics)
	assertYAML(t, `scaleDown: {stabilizationWindowSeconds: 0}`, server.Behavior)
	assertYAML(t, own, harness.Get[autoscalingv2.HorizontalPodAutoscaler](release, "argocd-repo-server").Spec.Metrics)
}
