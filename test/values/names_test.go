package values_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

// The harness holds every name to being valid and distinct.
func TestTheLongestReleaseNameWorks(t *testing.T) {
	t.Parallel()
	name := strings.Repeat("r", 53)
	everything := onEveryComponent(`{metrics: {enabled: true}, pdb: {enabled: true, minAvailable: 1}}`)
	for _, values := range []string{
		`{server: {ingress: {enabled: true, controller: aws}}, redis: {exporter: {enabled: true}}}`,
		`redis-ha: {enabled: true}`,
	} {
		long := harness.Render(t, everything, withCommitServer, harness.Values(values), harness.ReleaseName(name))
		short := harness.Render(t, everything, withCommitServer, harness.Values(values))
		assert.Len(t, long.Objects(), len(short.Objects()))
	}
}

func TestLongNamesThatAreDistinctAreOnlyCut(t *testing.T) {
	t.Parallel()
	name := strings.Repeat("r", 40)
	release := harness.Render(t, "", harness.ReleaseName(name))
	assert.Equal(t, name+"-argocd-appl", release.Pod(harness.Controller).Workload.GetName())
	assert.Equal(t, name+"-argocd-applicationset", release.Pod(harness.ApplicationSet).Workload.GetName())
	assert.Equal(t, name+"-argocd-server", release.Pod(harness.Server).Workload.GetName())
}
