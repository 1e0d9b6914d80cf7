//go:build e2e

package e2e

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

func TestHAExampleSurvivesDrains(t *testing.T) {
	env := live.New(t)
	env.StartGit()
	env.Install(fromManual(t, "high-availability.md", "High availability", "yaml") + withoutDexAndNotifications)
	env.CreateApp(live.App{Name: "hello"})
	paired := []string{live.Server, live.RepoServer, live.ApplicationSet}
	settle := func(after string) {
		env.Kubectl("rollout", "status", "deployments,statefulsets", "--timeout", live.Patience.String())
		for _, component := range paired {
			assert.Len(t, distinctNodes(env.WaitReady(component)), 2, "the nodes of %s after %s", component, after)
		}
	}
	for _, component := range paired {
		env.Kubectl("rollout", "restart", "deployment", "--selector", component)
	}
	settle("a restart")

	needed := map[string]int{live.Server: 1, live.RepoServer: 1, live.ApplicationSet: 1, haproxyPods: 1, redisHAPods: 2}
	for _, node := range env.Nodes() {
		t.Cleanup(func() { env.Kubectl("uncordon", node) })
		drained, done := context.WithCancelCause(t.Context())
		go func() {
			_, err := env.TryKubectl("drain", node, "--pod-selector=app.kubernetes.io/instance="+env.Release, "--delete-emptydir-data", "--timeout", live.Patience.String())
			done(err)
		}()
		for ; drained.Err() == nil; time.Sleep(200 * time.Millisecond) {
			for component, count := range needed {
				ready := 0
				for _, pod := range env.Pods(component) {
					if live.Ready(pod) {
						ready++
					}
				}
				require.GreaterOrEqual(t, ready, count, "Ready pods of %s while %s is drained", component, node)
			}
		}
		require.Equal(t, context.Canceled, context.Cause(drained), "the drain of %s", node)
		require.False(t, slices.Contains(distinctNodes(env.Pods("app.kubernetes.io/instance="+env.Release)), node), "%s still has pods", node)

		env.WaitSynced("hello", env.Push(map[string]string{"hello/configmap.yaml": live.ConfigMap("hello", "without "+node)}))
		require.NoError(t, env.Login(env.AdminPassword()).Get("/api/v1/applications/hello", &live.Application{}))
		env.Kubectl("uncordon", node)
		settle("draining " + node)
	}
}
