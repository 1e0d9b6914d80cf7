package live

import (
	"encoding/json"
	"os"
	"strings"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
)

// Needs fails the test unless the local cluster was started with these add-ons.
func (e *Env) Needs(addOns ...string) {
	e.t.Helper()
	require.Subset(e.t, strings.Fields(os.Getenv("E2E_ADDONS")), addOns, "the cluster's add-ons: run this with `make e2e-ecosystem`")
}

// In returns the same Env for another of the test's namespaces.
func (e *Env) In(namespace string) *Env {
	other := *e
	other.Namespace = namespace
	return &other
}

// A Neighbour is a pod beside the release. It meets the restricted Pod Security Standard.
type Neighbour struct {
	Name, Image string
	Args        []string
	Labels      map[string]string
	Hosts       map[string]string // the address of each of these names
	IsAdmin     bool              // it may do anything in the cluster
}

// Start runs the pod, and waits until it is Ready.
func (e *Env) Start(pod Neighbour) {
	e.t.Helper()
	e.Kubectl("create", "serviceaccount", pod.Name)
	if pod.IsAdmin {
		binding := e.Namespace + "-" + pod.Name
		e.Kubectl("create", "clusterrolebinding", binding, "--clusterrole=cluster-admin", "--serviceaccount", e.Namespace+":"+pod.Name)
		e.t.Cleanup(func() { e.Kubectl("delete", "clusterrolebinding", binding) })
	}
	aliases := []corev1.HostAlias{}
	for name, address := range pod.Hosts {
		aliases = append(aliases, corev1.HostAlias{IP: address, Hostnames: []string{name}})
	}
	asJSON := func(value any) []byte {
		text, err := json.Marshal(value)
		require.NoError(e.t, err)
		return text
	}
	e.Applyf(`
apiVersion: v1
kind: Pod
metadata: {name: %[1]s, labels: %[2]s}
spec:
  serviceAccountName: %[1]s
  terminationGracePeriodSeconds: 1
  hostAliases: %[3]s
  securityContext: {runAsNonRoot: true, runAsUser: 999, seccompProfile: {type: RuntimeDefault}}
  containers:
    - name: main
      image: %[4]s
      args: %[5]s
      securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}`,
		pod.Name, asJSON(pod.Labels), asJSON(aliases), pod.Image, asJSON(pod.Args))
	e.Kubectl("wait", "pod", pod.Name, "--for=condition=Ready", "--timeout", Patience.String())
}

// InstallCRDs applies a manifest for each kind until the test ends. The pattern is its path, with %s for the kind.
func (e *Env) InstallCRDs(pattern string, kinds ...string) {
	e.t.Helper()
	var paths []string
	for _, kind := range kinds {
		paths = append(paths, strings.Replace(pattern, "%s", kind, 1))
	}
	files := "--filename=" + strings.Join(paths, ",")
	e.Kubectl("apply", "--server-side", "--force-conflicts", files)
	e.t.Cleanup(func() { e.Kubectl("delete", files) })
	e.Kubectl("wait", "--for=condition=Established", files)
}
