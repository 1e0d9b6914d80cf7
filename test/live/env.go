// Package live runs the chart on a real cluster: the one that E2E_KUBECONFIG names, never the ambient one.
// `make e2e` sets that variable and puts kubectl, helm3 and helm4 on the PATH.
//
// A release owns cluster-wide objects, the CRDs among them, so live tests do not run in parallel.
package live

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gruntwork-io/terratest/modules/random"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	"example.com/argo-cd-chart/dev/tools"
)

// TestLabel marks the namespaces that these tests make, and may therefore delete.
const TestLabel = "argo-cd-chart.test/e2e"

// Env is one test's namespace and the release in it. Change Release, HelmBinary or Chart before installing, if need be.
type Env struct {
	Namespace  string
	Release    string // "cd", since names that only work for a release called argocd are a common fault
	HelmBinary string // "helm3" or "helm4"
	Chart      string // a copy of the chart's directory, which the test may edit
	Client     kubernetes.Interface
	Dynamic    dynamic.Interface

	t          testing.TB
	kubeconfig string
	context    string // of the kubeconfig, if not its current one
}

// New gives a test an empty namespace that enforces the restricted Pod Security Standard, on a cluster without Argo CD.
// When the test ends, all that is removed again, unless E2E_KEEP is set. If it fails, pods, events and logs are printed.
func New(t testing.TB) *Env {
	t.Helper()
	kubeconfig := os.Getenv("E2E_KUBECONFIG")
	require.NotEmpty(t, kubeconfig, "E2E_KUBECONFIG is not set: run the live tests with `make e2e`")
	config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	require.NoError(t, err, "E2E_KUBECONFIG")
	config.QPS = -1
	root, err := tools.Root()
	require.NoError(t, err)

	e := &Env{
		Namespace:  "e2e-" + strings.ToLower(random.UniqueId()),
		Release:    "cd",
		HelmBinary: "helm3",
		Chart:      filepath.Join(t.TempDir(), "argo-cd"),
		Client:     kubernetes.NewForConfigOrDie(config),
		Dynamic:    dynamic.NewForConfigOrDie(config),
		t:          t,
		kubeconfig: kubeconfig,
	}
	require.NoError(t, os.CopyFS(e.Chart, os.DirFS(filepath.Join(root, "charts", "argo-cd"))))
	e.purge() // An earlier run may have been interrupted.
	e.makeNamespace(e.Namespace)
	t.Cleanup(func() {
		if t.Failed() {
			e.describe()
		}
		if os.Getenv("E2E_KEEP") == "" {
			e.purge()
		}
	})
	return e
}

// For returns the same Env for use in a subtest, so that failures are the subtest's.
func (e *Env) For(t testing.TB) *Env {
	sub := *e
	sub.t = t
	t.Cleanup(func() {
		if t.Failed() {
			sub.describe()
		}
	})
	return &sub
}

// NewNamespace makes a further namespace like the test's own, and returns its name.
func (e *Env) NewNamespace(suffix string) string {
	e.t.Helper()
	name := e.Namespace + "-" + suffix
	e.makeNamespace(name)
	return name
}

// RemakeNamespace makes the test's namespace again, after the test has deleted it.
func (e *Env) RemakeNamespace() { e.makeNamespace(e.Namespace) }

func (e *Env) makeNamespace(name string) {
	e.t.Helper()
	e.Apply(namespaceManifest(name))
}

func namespaceManifest(name string) string {
	return fmt.Sprintf(`
apiVersion: v1
kind: Namespace
metadata:
  name: %s
  labels: {%s: "true", pod-security.kubernetes.io/enforce: restricted}`, name, TestLabel)
}

func (e *Env) needsLocalCluster() {
	e.t.Helper()
	require.NotEmpty(e.t, os.Getenv("E2E_LOCAL_CLUSTER"), "this needs the local cluster: mark the test `local` in test/e2e/groups.txt")
}
