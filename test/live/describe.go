package live

import (
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// describe prints what helps to understand a failure.
func (e *Env) describe() {
	e.show("get", "pods", "--output=wide")
	e.show("get", "applications.argoproj.io", "--output=custom-columns=NAME:.metadata.name,SYNC:.status.sync.status,"+
		"HEALTH:.status.health.status,OPERATION:.status.operationState.message,CONDITIONS:.status.conditions[*].message")
	e.show("events", "--types=Warning")

	var pods corev1.PodList
	_ = e.Get(&pods, "pods") // If this fails, so did the first command, which said why.
	for _, pod := range pods.Items {
		for _, container := range append(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses...) {
			logs := []string{"logs", pod.Name, "--container", container.Name, "--tail=20", "--request-timeout=5s"}
			e.show(logs...)
			if container.RestartCount > 0 {
				e.show(append(logs, "--previous")...)
			}
		}
	}
}

func (e *Env) show(args ...string) {
	output, err := e.TryKubectl(args...)
	if err != nil {
		output += err.Error()
	}
	_, _ = fmt.Fprintf(e.t.Output(), "$ kubectl %s\n%s\n", strings.Join(args, " "), output)
}
