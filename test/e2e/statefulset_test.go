//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

// controllerOnly takes further keys of the controller. Without the check, a bad image stands for any bad change.
func controllerOnly(keys string) string {
	return fmt.Sprintf("controller: {replicas: 2, %s}\nserver: {replicas: 0}\nrepoServer: {replicas: 0}\nupgradeCheck: {enabled: false}", keys) + withoutOptionalComponents
}

// runningContainers changes if any of the pods is replaced, or any of their containers restarts.
func runningContainers(env *live.Env, selector string) (ids []string) {
	for _, pod := range env.WaitReady(selector) {
		for _, container := range pod.Status.ContainerStatuses {
			ids = append(ids, pod.Name+" "+container.ContainerID)
		}
	}
	return ids
}

func TestStatefulSetRecoversFromABadImage(t *testing.T) {
	const badImage = "image: {repository: registry.invalid/argocd}"
	env := live.New(t)
	env.Install(controllerOnly("podManagementPolicy: OrderedReady")) // as an earlier chart made it

	t.Run("by the manual's command", func(t *testing.T) {
		env := env.For(t)
		untouched := runningContainers(env, live.Controller)[0]
		require.ErrorContains(t, env.TryInstall(controllerOnly(badImage), "--atomic", "--timeout=15s"), "an error occurred while rolling back")
		runAsInManual(t, env, fromManual(t, "upgrading.md", "A StatefulSet that is stuck", "sh"))
		env.Kubectl("rollout", "status", "statefulset", "--selector", live.Controller, "--timeout", live.Patience.String())
		assert.Contains(t, runningContainers(env, live.Controller), untouched)
	})

	t.Run("adopting Parallel stops no pod", func(t *testing.T) {
		env := env.For(t)
		before := runningContainers(env, live.Controller)
		require.Len(t, before, 2)
		runAsInManual(t, env, fromManual(t, "upgrading.md", "Adopting Parallel", "sh"))
		env.Install(controllerOnly(""))
		assert.Equal(t, "Parallel", env.Kubectl("get", "statefulsets", "--selector", live.Controller, "--output=jsonpath={.items[*].spec.podManagementPolicy}"))
		assert.Equal(t, before, runningContainers(env, live.Controller))
	})

	for helm, rollBack := range rollBackOnFailure {
		t.Run("unattended with Parallel under "+helm, func(t *testing.T) {
			env := env.For(t)
			env.HelmBinary = helm
			require.ErrorContains(t, env.TryInstall(controllerOnly(badImage), rollBack, "--timeout=45s"), "has been rolled back")
			assert.Len(t, env.WaitReady(live.Controller), 2)
		})
	}
}
