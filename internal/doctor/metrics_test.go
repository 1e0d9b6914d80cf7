package doctor

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyACountThatRisesShowsAFailingCluster(t *testing.T) {
	t.Parallel()
	read := func(refused, answered int) requests {
		_, counts, err := parseMetrics(fmt.Sprintf(`# TYPE argocd_kubectl_requests_total counter
argocd_kubectl_requests_total{code="401",host="far:6443",method="Get"} %d
argocd_kubectl_requests_total{code="200",host="far:6443",method="Get"} %d
`, refused, answered))
		require.NoError(t, err)
		return counts
	}
	first := read(500, 100)
	assert.Equal(t, map[string]string{"far:6443": unauthorized}, read(540, 100).failingSince(first))
	assert.Empty(t, read(500, 100).failingSince(first), "it failed long ago")
	assert.Empty(t, read(501, 100).failingSince(first), "one request")
	assert.Empty(t, read(540, 140).failingSince(first), "each was tried again with a new token")
}
