package main

import (
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func asFluxRenders(object *unstructured.Unstructured) {
	labels := map[string]string{"helm.toolkit.fluxcd.io/name": "argo-cd", "helm.toolkit.fluxcd.io/namespace": "flux-system"}
	maps.Copy(labels, object.GetLabels())
	if labels["helm.sh/chart"] != "" {
		labels["helm.sh/chart"] += "_0123456789ab"
	}
	object.SetLabels(labels)
}

func TestAReleaseOfFluxIsFoundFromEitherNamespace(t *testing.T) {
	t.Parallel()
	cluster := &mockCluster{t: t}
	cluster.install("flux-system", "", asFluxRenders)
	server := cluster.serve()
	for _, namespace := range []string{"flux-system", "ops"} {
		output, code := plugin(t, server, "plan", "cd", "-n", namespace)
		assert.Equal(t, "No changes.\n", output, namespace)
		assert.Zero(t, code)

		output, _ = plugin(t, server, "doctor", "cd", "-n", namespace)
		assert.Regexp(t, `^The release cd in ops (?s:.*)Revision 1 of chart 1.0.0 is deployed`, output)
		assert.NotRegexp(t, "missing|Not seen", output)
	}

	output, code := plugin(t, server, "plan", "cd", "-n", "other")
	assert.Contains(t, output, "there is no release cd in the namespace other")
	assert.Equal(t, 1, code)
}
