package live

import (
	"context"
	"slices"
	"sync"

	"github.com/gruntwork-io/terratest/modules/logger"
	"github.com/gruntwork-io/terratest/modules/shell"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Nodes names the nodes that accept ordinary pods.
func (e *Env) Nodes() (names []string) {
	e.t.Helper()
	list, err := e.Client.CoreV1().Nodes().List(context.Background(), metav1.ListOptions{})
	require.NoError(e.t, err)
	for _, node := range list.Items {
		if !slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool { return t.Effect != corev1.TaintEffectPreferNoSchedule }) {
			names = append(names, node.Name)
		}
	}
	return names
}

// CutOff takes a node's network link down, which only the local cluster allows. Its pods keep running, unreachable.
// reconnect brings the link back and waits until the node accepts pods; it also runs when the test ends.
func (e *Env) CutOff(node string) (reconnect func()) {
	e.t.Helper()
	e.needsLocalCluster()
	setLink := func(state string) {
		e.t.Logf("taking the link of %s %s", node, state)
		shell.RunCommand(e.t, shell.Command{Command: "ip", Args: []string{"link", "set", node, state}, Logger: logger.Discard})
	}
	reconnect = sync.OnceFunc(func() {
		setLink("up")
		e.Eventually(node+" accepts pods", func() error {
			return Expect(slices.Contains(e.Nodes(), node), "it is still tainted")
		})
	})
	e.t.Cleanup(reconnect)
	setLink("down")
	return reconnect
}
