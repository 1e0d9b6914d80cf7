package live

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/tools"
	"example.com/argo-cd-chart/dev/upstream"
)

// StartFlux runs Flux's source-controller and helm-controller for the objects in this namespace, until the test ends.
// They are processes of the test, and so need no image. They reach a Service by its address, and not by its name.
func (e *Env) StartFlux() {
	e.t.Helper()
	e.needsLocalCluster()
	e.InstallCRDs(e.fluxCRDs("source-controller", "source.toolkit.fluxcd.io"),
		"buckets", "externalartifacts", "gitrepositories", "helmcharts", "helmrepositories", "ocirepositories")
	e.InstallCRDs(e.fluxCRDs("helm-controller", "helm.toolkit.fluxcd.io"), "helmreleases")
	// This runs after the controllers have ended, and before their CRDs are deleted.
	e.t.Cleanup(func() {
		for _, object := range strings.Fields(e.Kubectl("get", "helmreleases,helmcharts,gitrepositories", "--output=name")) {
			e.Kubectl("patch", object, "--type=merge", `--patch={"metadata": {"finalizers": null}}`)
		}
	})
	artifacts := e.freeAddress()
	e.startFluxController("source-controller", "--storage-path="+e.t.TempDir(), "--storage-addr="+artifacts, "--storage-adv-addr="+artifacts)
	e.startFluxController("helm-controller")
}

// fluxCRDs is the pattern of a controller's CRDs, for InstallCRDs.
func (e *Env) fluxCRDs(controller, group string) string {
	e.t.Helper()
	source := e.must(upstream.GoIn("flux", "list", "-m", "-f", "{{.Dir}}", "github.com/fluxcd/"+controller))
	return filepath.Join(source, "config", "crd", "bases", group+"_%s.yaml")
}

func (e *Env) startFluxController(name string, flags ...string) {
	e.t.Helper()
	home := e.t.TempDir()
	log, err := os.Create(filepath.Join(home, "log"))
	require.NoError(e.t, err)
	controller := exec.CommandContext(e.t.Context(), e.must(tools.Path(name)),
		append(flags, "--watch-all-namespaces=false", "--metrics-addr=0", "--health-addr=0", "--log-encoding=console")...)
	controller.Env = []string{"KUBECONFIG=" + e.kubeconfig, "RUNTIME_NAMESPACE=" + e.Namespace, "HOME=" + home, "TMPDIR=" + home}
	controller.Stdout, controller.Stderr = log, log
	require.NoError(e.t, controller.Start())
	e.t.Cleanup(func() {
		ending := controller.Wait() // The test's context has killed it.
		require.NoError(e.t, log.Close())
		if e.t.Failed() {
			text, err := os.ReadFile(log.Name())
			require.NoError(e.t, err)
			e.t.Logf("%s (%v):\n%s", name, ending, text)
		}
	})
}

func (e *Env) freeAddress() string {
	e.t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(e.t, err)
	require.NoError(e.t, listener.Close())
	return listener.Addr().String()
}
