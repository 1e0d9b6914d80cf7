package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"

	"example.com/argo-cd-chart/dev/upstream"
	"example.com/argo-cd-chart/test/harness"
)

func TestABusyServerHasAsLongToAnswerAsArgoCDGivesIt(t *testing.T) {
	t.Parallel()
	for component, path := range map[harness.Component]string{
		harness.Server:     "manifests/base/server/argocd-server-deployment.yaml",
		harness.RepoServer: "manifests/base/repo-server/argocd-repo-server-deployment.yaml",
	} {
		var theirs appsv1.Deployment
		require.NoError(t, upstream.ReadYAML(path, &theirs))
		want, got := theirs.Spec.Template.Spec.Containers[0].LivenessProbe, render(t, "").Pod(component).Main().LivenessProbe
		assert.Equal(t, []int32{want.TimeoutSeconds, want.PeriodSeconds}, []int32{got.TimeoutSeconds, got.PeriodSeconds}, component)
	}
}
