//go:build e2e

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/dev/released"
	"example.com/argo-cd-chart/test/live"
)

func distinctNodes(pods []corev1.Pod) (nodes []string) {
	for _, pod := range pods {
		nodes = append(nodes, pod.Spec.NodeName)
	}
	slices.Sort(nodes)
	return slices.Compact(nodes)
}

func countReady(pods []corev1.Pod) int {
	return len(slices.DeleteFunc(pods, func(pod corev1.Pod) bool { return !live.Ready(pod) }))
}

func TestSoftAntiAffinitySpreadsControllers(t *testing.T) {
	env := live.New(t)
	require.GreaterOrEqual(t, len(env.Nodes()), 3, "this test needs three nodes")
	env.Install("controller: {replicas: 3, dynamicClusterDistribution: true}" + withoutOptionalComponents)
	assert.Len(t, distinctNodes(env.WaitReady(live.Controller)), 3)
}

func TestSoftAntiAffinityInstallsOnOneNode(t *testing.T) {
	env := live.New(t)
	node := env.Nodes()[0]
	env.Install(fmt.Sprintf(`
global: {nodeSelector: {kubernetes.io/hostname: %s}}
controller: {replicas: 3}
server: {replicas: 2}`, node) + withoutOptionalComponents)
	assert.Len(t, env.WaitReady(live.Controller), 3)
	assert.Equal(t, []string{node}, distinctNodes(env.WaitReady("")))
}

func TestHardAntiAffinityRollsOutOnFullNodes(t *testing.T) {
	env := live.New(t)
	nodes := env.Nodes()
	values := func(revision string, servers int) string {
		return fmt.Sprintf(`
global: {affinity: {podAntiAffinity: hard}, podAnnotations: {revision: %[1]s}}
controller: {replicas: %[2]d, dynamicClusterDistribution: true}
repoServer: {replicas: %[2]d}
server: {replicas: %[3]d}`, revision, len(nodes), servers) + withoutOptionalComponents
	}

	installChart(env, releasedChart(t, released.V1), values("released", len(nodes)))
	for _, revision := range []string{"first", "second"} {
		env.Install(values(revision, len(nodes)))
		for _, deployment := range strings.Fields(env.Kubectl("get", "deployments", "--output=name")) {
			env.Kubectl("rollout", "status", deployment, "--timeout", live.Patience.String())
		}
		for _, component := range []string{live.Controller, live.Server, live.RepoServer} {
			pods := env.WaitReady(component)
			assert.ElementsMatch(t, nodes, distinctNodes(pods), component)
			for _, pod := range pods {
				assert.Equal(t, revision, pod.Annotations["revision"], pod.Name)
			}
		}
	}

	env.Install(values("second", len(nodes)+1), "--wait=false")
	env.Eventually("the scheduler refuses one server more than there are nodes", func() error {
		reasons := env.Kubectl("get", "pods", "--selector", live.Server, `--output=jsonpath={.items[*].status.conditions[?(@.reason=="Unschedulable")].message}`)
		return live.Expect(strings.Contains(reasons, "anti-affinity"), "its reasons are %q", reasons)
	})
}

func TestHardAntiAffinityKeepsASingleReplicaUp(t *testing.T) {
	env := live.New(t)
	values := func(global string) string {
		return fmt.Sprintf(`
global: {affinity: {podAntiAffinity: hard}, nodeSelector: {kubernetes.io/hostname: %s}, %s}
controller: {dynamicClusterDistribution: true}`, env.Nodes()[0], global) + withoutOptionalComponents
	}
	rolledOut := func() {
		for _, deployment := range strings.Fields(env.Kubectl("get", "deployments", "--output=name")) {
			env.Kubectl("rollout", "status", deployment, "--timeout", live.Patience.String())
		}
	}

	// The pods of 1.0.0 share their node with no successor, and there is no other. This is the manual's way out.
	current := env.Chart
	env.Chart = t.TempDir()
	require.NoError(t, released.Export(released.V1, env.Chart))
	env.Install(values(""))
	env.Chart = current
	env.Install(values(""), "--wait=false")
	runAsInManual(t, env, fromManual(t, "tuning.md", "Rollouts on full nodes", "sh"))
	rolledOut()

	env.Install(values("podAnnotations: {revision: second}"))
	rolledOut()
	serving := env.WaitReady("")
	for _, pod := range serving {
		assert.Equal(t, "second", pod.Annotations["revision"], pod.Name)
	}

	err := env.TryInstall(values("podAnnotations: {revision: third}, image: {repository: registry.invalid/bad}"), giveUpSoon, withoutTheCheck)
	assert.ErrorContains(t, err, "context deadline exceeded")
	assert.Equal(t, len(serving), countReady(env.Pods("")), "each component still has its pod")
}

func TestHardPodAffinityKeepsTheReleaseInOneZone(t *testing.T) {
	env := live.New(t)
	zoneOf := func(node string) string {
		return env.Kubectl("get", "node", node, `--output=jsonpath={.metadata.labels.topology\.kubernetes\.io/zone}`)
	}
	nodes := env.Nodes()
	require.NotEqual(t, zoneOf(nodes[0]), zoneOf(nodes[len(nodes)-1]), "this test needs nodes in different zones")
	env.Install("global: {affinity: {podAffinity: hard}}\ncontroller: {replicas: 3}" + withoutOptionalComponents)
	zones := map[string]bool{}
	for _, node := range distinctNodes(env.WaitReady("")) {
		zones[zoneOf(node)] = true
	}
	assert.Len(t, zones, 1)
}
