package live

import (
	"strings"

	"github.com/gruntwork-io/terratest/modules/k8s"
	"github.com/gruntwork-io/terratest/modules/logger"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/labels"
	kubectlutil "k8s.io/kubectl/pkg/util"
)

// PortForward reaches a port of a pod, or of "service/NAME", until the test ends. It returns a loopback address.
func (e *Env) PortForward(target string, port int) string {
	e.t.Helper()
	if service, ok := strings.CutPrefix(target, "service/"); ok {
		target, port = e.behindService(service, port)
	}
	tunnel := e.tunnel(target, port)
	tunnel.ForwardPort(e.t)
	e.t.Cleanup(tunnel.Close)
	return tunnel.Endpoint()
}

func (e *Env) tunnel(pod string, port int) *k8s.Tunnel {
	const anyLocalPort = 0
	return k8s.NewTunnelWithLogger(e.kubectlOptions(), k8s.ResourceTypePod, pod, anyLocalPort, port, logger.Discard)
}

// behindService follows a Service's port to a Ready pod. A tunnel to the Service would take the port for the pod's.
func (e *Env) behindService(name string, port int) (podName string, podPort int) {
	e.t.Helper()
	service := k8s.GetService(e.t, e.kubectlOptions(), name)
	pod := k8s.GetPod(e.t, e.kubectlOptions(), e.Pod(labels.FormatLabels(service.Spec.Selector)))
	targetPort, err := kubectlutil.LookupContainerPortNumberByServicePort(*service, *pod, int32(port))
	require.NoError(e.t, err)
	return pod.Name, int(targetPort)
}

func (e *Env) kubectlOptions() *k8s.KubectlOptions {
	return k8s.NewKubectlOptions("", e.kubeconfig, e.Namespace)
}
