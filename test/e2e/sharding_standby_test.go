//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/argo-cd-chart/test/live"
)

const (
	standby = ", standby: 1"
	// Twice as long as a slot lasts.
	longFault = time.Minute
)

var (
	afterTakeOver = goals{wait: 40 * time.Second, overlap: 10 * time.Second}
	// A watch that has failed for a minute may wait as long before it tries again.
	afterOutage = goals{wait: 2 * longFault, overlap: 10 * time.Second}
	afterThaw   = goals{wait: longFault + handOverGoal}
)

func TestShardsSurviveAFrozenController(t *testing.T) {
	f := newFleet(t, dynamicShards(3))
	f.survives(t, "a controller is frozen for a minute", 3, afterThaw, func(f fleet) []string {
		frozen := f.holderOfShard(0)
		thaw := f.freeze(frozen)
		f.Consistently("nothing takes its place", longFault, func() error { return live.Expect(f.holdsASlot(frozen), "its slot is gone") })
		thaw()
		return nil
	})

	f.spares = 1
	f.Install(fleetValues(dynamicShards(3) + standby))
	var frozen, successor string
	f.survives(t, "a controller is frozen beside a standby, and thaws", 3, afterTakeOver, func(f fleet) []string {
		frozen, successor = f.holderOfShard(0), f.spare()
		thaw := f.freeze(frozen)
		f.waitForTakeOver(3, frozen)
		evidence := evidenceOf(onlyFinding(t, f.Env, 3, "pods-not-ready"))
		assert.Contains(t, evidence, "No spare controller is left")
		assert.Contains(t, evidence, "Shard 0: "+successor+".")
		thaw()
		return nil
	})
	assert.Regexp(t, "Shard 0: "+successor+`\..* Spare: `+frozen+`\.`, strings.Join(waitHealthy(t, f.Env).Checked, "\n"))
	for _, f.HelmBinary = range []string{"helm4", "helm3"} {
		assert.Contains(t, f.Helm("test", f.Release, "--logs"), "Shard 0: ok, "+successor+" serves it")
	}

	f.survives(t, "the standby is first to reach the API after an outage of a minute", 3, afterOutage, func(f fleet) []string {
		spare, reconnect := f.spare(), map[string]func(){}
		for _, pod := range f.Pods(live.Controller) {
			reconnect[pod.Name] = f.CutOffFromAPI(pod)
		}
		time.Sleep(longFault)
		reconnect[spare]()
		f.Eventually("it has taken the slot of a live pod", func() error { return live.Expect(f.holdsASlot(spare), "not yet") })
		for _, each := range reconnect {
			each()
		}
		return nil
	})
}

func TestShardsSurviveWithAStandby(t *testing.T) {
	const budget, hard = ", pdb: {enabled: true, minAvailable: 1}", ", podAntiAffinity: hard"
	env := live.New(t)
	env.HelmBinary = "helm4"
	f := installFleet(env, fleetValues(dynamicShards(1)+standby+budget))
	f.spares = 1

	pods := f.Pods(live.Controller)
	require.Len(t, pods, 2)
	assert.NotEqual(t, pods[0].Spec.NodeName, pods[1].Spec.NodeName)
	f.survives(t, "the only shard is frozen, and thaws", 1, afterTakeOver, func(f fleet) []string {
		frozen, successor := f.holderOfShard(0), f.spare()
		thaw := f.freeze(frozen)
		f.waitForTakeOver(1, frozen)
		f.Kubectl("wait", "pdb", "--all", "--for=jsonpath={.status.disruptionsAllowed}=0", "--timeout", live.Patience.String())
		err := f.Client.CoreV1().Pods(f.Namespace).EvictV1(t.Context(), &policyv1.Eviction{ObjectMeta: metav1.ObjectMeta{Name: successor}})
		assert.ErrorContains(t, err, "disruption budget")
		thaw()
		return nil
	})
	f.Kubectl("wait", "pdb", "--all", "--for=jsonpath={.status.disruptionsAllowed}=1", "--timeout", live.Patience.String())
	f.survives(t, "a pod is evicted", 1, whileRecounting, evictOneController(t))

	f.survives(t, "one shard gets hard anti-affinity", 1, whileRecounting, upgradeController(dynamicShards(1)+standby+hard))

	f.survives(t, "1 to 3", 3, whileRecounting, upgradeController(dynamicShards(3)+standby))
	f.survivesBadChanges(t, unpullableImage)
	f.syncing = true
	f.survives(t, "the pod template changes", 3, seamlessly, upgradeController(dynamicShards(3)+standby+changed("once")))
	f.syncing = false
	f.survives(t, "3 to 2", 2, whileRecounting, upgradeController(dynamicShards(2)+standby))

	f.Install(fleetValues(dynamicShards(2) + standby + hard))
	f.survives(t, "a rollout on full nodes", 2, seamlessly, upgradeController(dynamicShards(2)+standby+hard+changed("twice")))

	second := f.Pods("argo-cd-chart/standby")[0].Name
	f.survives(t, "the standby counts two shards too", 2, seamlessly, func(f fleet) []string {
		f.Eventually("it has a slot", func() error {
			if f.waitUntilClaimed(2); !f.holdsASlot(second) { // It races each pod's successor for the slot.
				f.ReplacePods(f.holderOfShard(1))
			}
			return live.Expect(f.holdsASlot(second), "not yet")
		})
		return nil
	})
	f.survives(t, "the standby is removed", 2, seamlessly, func(f fleet) []string {
		f.Install(fleetValues(dynamicShards(2) + hard + changed("twice")))
		return []string{second}
	})

	f.Install(fleetValues(dynamicShards(0) + standby))
	f.Eventually("no controller is left", func() error { return live.Expect(len(f.controllers()) == 0, "there are %q", f.controllers()) })
}

func (f fleet) slots() (slots []shardSlot) {
	f.Eventually("the shard table can be read", func() (err error) {
		slots, err = shardTable(f.Env)
		return err
	})
	return slots
}

func (f fleet) holderOfShard(shard int) string { return f.slots()[shard].ControllerName }

func (f fleet) holdsASlot(pod string) bool {
	return slices.ContainsFunc(f.slots(), func(slot shardSlot) bool { return slot.ControllerName == pod })
}

func (f fleet) spare() string { return slices.DeleteFunc(f.controllers(), f.holdsASlot)[0] }

// freeze stops the controller's process in a pod, and leaves the pod running.
func (f fleet) freeze(pod string) (thaw func()) {
	signal := func(name string) {
		f.Exec(pod, "bash", "-ec", fmt.Sprintf(`process=$(grep -l ^argocd /proc/[0-9]*/comm); kill -%s "${process//[!0-9]}"`, name))
	}
	signal("STOP")
	return func() { signal("CONT") }
}

// waitForTakeOver waits until the other pods serve all clusters, while the one that cannot be asked is still there.
func (f fleet) waitForTakeOver(shards int, from string) {
	others := slices.DeleteFunc(f.controllers(), func(pod string) bool { return pod == from })
	f.Eventually("another pod has taken the shard of "+from, func() error {
		claims, err := f.scrape(claimMetric, others)
		return errors.Join(err, f.dealtOnce(claims, shards))
	})
	f.Eventually("every Application is asked for a refresh", f.refreshAll)
}
