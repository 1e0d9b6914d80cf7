package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const hub = "../../examples/hub/values.yaml"

func TestSpokePrintsOneClustersHalfAndNoCredential(t *testing.T) {
	t.Parallel()
	for _, helm := range []string{"3", "4"} {
		output, code := plugin(t, "", "spoke", "europe", "-f", hub, "--helm", helm, "--release", "cd")
		assert.Zero(t, code, output)
		assert.Contains(t, output, "name: hub:system:serviceaccount:ops:argocd-server\n")
		assert.Contains(t, output, "--selector 'argo-cd-chart/hub=cd-argocd,argo-cd-chart/spoke!=")
		assert.Regexp(t, `(?s)^[^-]*release cd, whose Argo CD is in the namespace ops.*?\n---\napiVersion: v1\nkind: Namespace\n`, output)
		assert.NotRegexp(t, `\blab\b|search|kind: Secret|EUROPE_CA`, output)
	}

	output, code := plugin(t, "", "spoke", "lab", "-f", hub, "--set", "configs.clusterCredentials.lab.config.bearerToken=zqx")
	assert.Zero(t, code, output)
	assert.Contains(t, output, "a token of the ServiceAccount argocd-hub in ops")
	assert.NotRegexp(t, `europe|zqx|kind: Secret|spoke\.enabled`, output)
}

func TestSpokeNeverGivesTheRightsToHelmsDefaultNamespace(t *testing.T) {
	t.Parallel()
	output, _ := plugin(t, "", "spoke", "europe", "-f", hub, "-n", "default")
	assert.Contains(t, output, "name: hub:system:serviceaccount:argocd:argocd-server\n")
}

func TestSpokeSaysWhatIsMissing(t *testing.T) {
	t.Parallel()
	for want, args := range map[string][]string{
		"name one cluster":             {"-f", hub},
		"Did you mean europe?":         {"europ", "-f", hub},
		"Pass the values that have it": {"europe"},
	} {
		output, code := plugin(t, "", append([]string{"spoke"}, args...)...)
		assert.Equal(t, 1, code)
		assert.Contains(t, output, want)
	}
	output, code := plugin(t, "", "spoke", "a", "--set", "configs.clusterCredentials.a.server=https://a")
	assert.Zero(t, code)
	assert.Contains(t, output, "Set configs.clusterCredentials.a.spoke.enabled to true")
}
