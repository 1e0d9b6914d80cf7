package style

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheProductImportsNothingThatServesDevelopment(t *testing.T) {
	t.Parallel()
	const module = "example.com/argo-cd-chart/"
	packages, err := exec.Command("go", "list", "-deps", "-test", module+"cmd/...", module+"internal/...", module+"charts/...").Output()
	require.NoError(t, err)
	require.Contains(t, string(packages), module+"internal/render")
	assert.NotRegexp(t, module+`(dev|scripts|test)/\S+`, string(packages))
}
