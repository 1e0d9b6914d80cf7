package live

import (
	"os/exec"
	"sync"

	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/dev/tools"
)

// CutOffFromAPI drops what the control plane sends to one pod, which only the local cluster allows. The pod's calls to
// the API server then hang, while its kubelet works on. reconnect ends that; it also runs when the test ends.
func (e *Env) CutOffFromAPI(pod corev1.Pod) (reconnect func()) {
	e.t.Helper()
	e.needsLocalCluster()
	route := func(verb string) {
		e.must(tools.Output(exec.Command("ip", "route", verb, "blackhole", pod.Status.PodIP)))
	}
	route("add")
	reconnect = sync.OnceFunc(func() { route("delete") })
	e.t.Cleanup(reconnect)
	return reconnect
}
