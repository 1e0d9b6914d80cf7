package live

import (
	"os/exec"

	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/dev/tools"
)

// CutOffFromAPI drops what the control plane sends to one pod until the test ends, which only the local cluster allows.
// The pod's calls to the API server then hang, while its kubelet works on.
func (e *Env) CutOffFromAPI(pod corev1.Pod) {
	e.t.Helper()
	e.needsLocalCluster()
	route := func(verb string) {
		e.must(tools.Output(exec.Command("ip", "route", verb, "blackhole", pod.Status.PodIP)))
	}
	route("add")
	e.t.Cleanup(func() { route("delete") })
}
