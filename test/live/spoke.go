package live

import (
	"os"
	"path/filepath"

	"github.com/stretchr/testify/require"
)

// SpokeAddress is that of the second API server, which the add-on `spoke` runs. It has the first one's certificate.
const SpokeAddress = "https://10.200.0.1:7443"

// Spoke returns an Env whose Kubectl, Apply and Get reach that API server.
func (e *Env) Spoke() *Env {
	e.t.Helper()
	e.Needs("spoke")
	spoke := *e
	spoke.context = "spoke"
	return &spoke
}

// Trust gives that API server an AuthenticationConfiguration until the test ends. It takes effect within seconds.
func (e *Env) Trust(configuration string) {
	e.t.Helper()
	path := filepath.Join(filepath.Dir(e.kubeconfig), "spoke-authentication.yaml")
	before, err := os.ReadFile(path)
	require.NoError(e.t, err)
	require.NoError(e.t, os.WriteFile(path, []byte(configuration), 0o600))
	e.t.Cleanup(func() { require.NoError(e.t, os.WriteFile(path, before, 0o600)) })
}
