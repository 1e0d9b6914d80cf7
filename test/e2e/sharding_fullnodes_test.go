//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/released"
	"example.com/argo-cd-chart/test/live"
)

const (
	hardSpread  = ", podAntiAffinity: hard"
	hostNetwork = ", hostNetwork: true, dnsPolicy: ClusterFirstWithHostNet"
)

func newEnvWithHostAccess(t *testing.T) *live.Env {
	env := live.New(t)
	require.Len(t, env.Nodes(), 3, "this test fills three nodes")
	env.Kubectl("label", "namespace", env.Namespace, "--overwrite", "pod-security.kubernetes.io/enforce=privileged")
	return env
}

func onOneNode(env *live.Env) string {
	return fmt.Sprintf(", nodeSelector: {kubernetes.io/hostname: %s}", env.Nodes()[1])
}

// reportsABadImage shows that Helm 3, which waits only for the pods that a strategy keeps available, notices a failed
// rollout, that so many pods stay Ready, and that the good values mend it.
func (f fleet) reportsABadImage(t *testing.T, name, controller string, stayReady int) {
	t.Run(name, func(t *testing.T) {
		f := f.in(t)
		err := f.TryInstall(fleetValues(controller+fmt.Sprintf(unpullableImage.values, "bad")), giveUpSoon, withoutTheCheck)
		assert.ErrorContains(t, err, "context deadline exceeded")
		assert.Equal(t, stayReady, countReady(f.Pods(live.Controller)))
		f.Install(fleetValues(controller))
		f.waitForRollout()
	})
}

func TestShardsSurviveOnFullNodes(t *testing.T) {
	hard := dynamicShards(3) + hardSpread
	f := installFleet(newEnvWithHostAccess(t), fleetValues(hard))
	f.survives(t, "hard anti-affinity", 3, seamlessly, upgradeController(hard+changed("once")))
	f.reportsABadImage(t, "hard anti-affinity and a bad image", hard, 2)

	hard += ", deploymentStrategy: {rollingUpdate: {maxSurge: 100%, maxUnavailable: 0}}"
	f.survives(t, "hard anti-affinity with a full surge", 3, seamlessly, upgradeController(hard+changed("twice")))
	f.reportsABadImage(t, "a full surge and a bad image", hard, 3)

	onHost := dynamicShards(3) + hostNetwork
	f.Install(fleetValues(onHost))
	f.survives(t, "hostNetwork", 3, seamlessly, upgradeController(onHost+changed("once")))
	f.reportsABadImage(t, "hostNetwork and a bad image", onHost, 2)

	alone := dynamicShards(1) + hostNetwork + onOneNode(f.Env)
	f.Install(fleetValues(alone))
	f.survives(t, "hostNetwork on the only node", 1, seamlessly, upgradeController(alone+changed("once")))
	f.reportsABadImage(t, "the only node and a bad image", alone, 0)
}

// The pods of 1.0.0 release no slot, and their hard anti-affinity repels the pods of every later revision.
func TestShardsSurviveTheUpgradeFromTheFirstRelease(t *testing.T) {
	first := t.TempDir()
	require.NoError(t, released.Export(released.V1, first))
	for _, helm := range []string{"helm3", "helm4"} {
		t.Run(helm, func(t *testing.T) {
			env := newEnvWithHostAccess(t)
			current := env.Chart
			env.HelmBinary, env.Chart = helm, first
			f := installFleet(env, fleetValues(dynamicShards(3)))
			upgrade := func(controller string) shardEvent {
				return func(f fleet) []string {
					former := f.controllers()
					f.Chart = current
					f.Install(fleetValues(controller))
					return former
				}
			}

			f.survives(t, "defaults", 3, afterExpiry, upgrade(dynamicShards(3)))
			alone := dynamicShards(1) + hostNetwork + onOneNode(env)
			f.Install(fleetValues(alone))
			f.survives(t, "hostNetwork on the only node", 1, afterExpiry, upgrade(alone))
			// Last, since its pods would keep those of a later case waiting.
			f.Install(fleetValues(dynamicShards(3) + hardSpread))
			f.survives(t, "hard anti-affinity on full nodes", 3, afterExpiry, upgrade(dynamicShards(3)+hardSpread))
		})
	}
}
