//go:build e2e

package e2e

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/live"
)

var (
	// Kubernetes notices a lost node after 50 s, and the controller's pod tolerates that for 20 s.
	afterLostNode        = goals{wait: 90 * time.Second, overlap: 10 * time.Second}
	afterLostNodeStandby = goals{wait: afterTakeOver.wait, overlap: afterLostNode.overlap, replaced: afterLostNode.wait}
	// The pod gives up its silent connection to the API server after 45 s, which is 15 s after its slot has expired.
	afterShortCut = goals{wait: afterTakeOver.wait, overlap: 20 * time.Second}
)

func TestShardsSurviveALostNode(t *testing.T) {
	f := newFleet(t, dynamicShards(3))
	// Controllers cannot work without the repo-server, Redis and git, so those share the node that stays.
	safe := f.Nodes()[0]
	onSafeNode := "{nodeSelector: {kubernetes.io/hostname: " + safe + "}}"
	others := "\nrepoServer: " + onSafeNode + "\nredis: " + onSafeNode

	losesANode := func(with string, goal goals) {
		victim := f.holderAloneOnItsNode(safe)
		var reconnect func()
		f.survives(t, "a node is cut off"+with, 3, goal, func(fleet) []string {
			reconnect = f.CutOff(victim.Spec.NodeName) // The whole test's fleet, or the node would return as this step ends.
			return []string{victim.Name}
		})
		f.survives(t, "the node returns"+with, 3, afterExpiry, func(f fleet) []string {
			reconnect()
			f.Kubectl("wait", "pod", victim.Name, "--for=delete", "--timeout", live.Patience.String())
			return nil
		})
	}
	f.Install(fleetValues(dynamicShards(3)) + others)
	losesANode("", afterLostNode)

	f.spares = 1
	f.Install(fleetValues(dynamicShards(3)+standby) + others)
	losesANode(" beside a standby", afterLostNodeStandby)

	victim := f.holderAloneOnItsNode(safe)
	f.survives(t, "a node returns with a pod that has lost its slot", 3, afterShortCut, func(f fleet) []string {
		reconnect := f.CutOff(victim.Spec.NodeName)
		f.waitForTakeOver(3, victim.Name)
		reconnect()
		return nil
	})
}

// holderAloneOnItsNode finds a pod with one of three shards, on a node that has no other controller and is not the safe one.
func (f fleet) holderAloneOnItsNode(safe string) (alone corev1.Pod) {
	f.Eventually("a shard has a node to itself", func() error {
		f.waitForRollout()
		f.waitUntilClaimed(3)
		byNode := map[string][]corev1.Pod{}
		for _, pod := range f.Pods(live.Controller) {
			byNode[pod.Spec.NodeName] = append(byNode[pod.Spec.NodeName], pod)
		}
		for node, pods := range byNode {
			if alone = pods[0]; node != safe && len(pods) == 1 && f.holdsASlot(alone.Name) {
				return nil
			}
		}
		for _, pods := range byNode { // A spare pod that is alone takes the slot, or else the next pod may land elsewhere.
			for _, pod := range pods {
				if len(pods) > 1 && f.holdsASlot(pod.Name) {
					f.ReplacePods(pod.Name)
					return live.Expect(false, "%s has shared its node", pod.Name)
				}
			}
		}
		return live.Expect(false, "no node has just one")
	})
	return alone
}
