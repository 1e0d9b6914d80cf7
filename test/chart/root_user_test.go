package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
)

func TestHelpersStartInAPodThatRunsAsRoot(t *testing.T) {
	t.Parallel()
	const (
		asRoot        = `securityContext: {runAsUser: 0, runAsNonRoot: false}, containerSecurityContext: {runAsNonRoot: false}`
		asImagesOwner = `{runAsNonRoot: true, runAsUser: 999}`
	)
	for component, values := range map[harness.Component]string{
		harness.Redis:   `redis: {` + asRoot + `}`,
		harness.RedisHA: `redis-ha: {enabled: true, ` + asRoot + `}`,
	} {
		release := render(t, values)
		assertHolds(t, asImagesOwner, release.Pod(component).Container("secret-init").SecurityContext, values)
		assert.Empty(t, release.Warnings(), values)
	}
	test := harness.Get[corev1.Pod](render(t, `global: {securityContext: {runAsUser: 0}}`), "argocd-test")
	assertHolds(t, asImagesOwner, test.Spec.Containers[0].SecurityContext)
	assert.Nil(t, render(t, "").Pod(harness.Redis).Container("secret-init").SecurityContext.RunAsUser)
}
