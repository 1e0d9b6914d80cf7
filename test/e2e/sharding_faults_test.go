//go:build e2e && faults

package e2e

import (
	"context"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/live"
)

// These limits follow from timers, not from the machine's speed: a shard's slot expires after 30 s and is then taken at
// the next probe; Kubernetes notices a lost node after 50 s, and the controller's pod tolerates that for 20 s.
const (
	handOverLimit = 45 * time.Second
	lostNodeLimit = 90 * time.Second
)

// A shardEvent happens to a fleet, and returns the pods that it does away with.
type shardEvent func(f fleet) (former []string)

func upgradeController(values string) shardEvent {
	return func(f fleet) []string {
		former := f.controllers()
		f.Install(fleetValues(values), "--wait=false")
		return former
	}
}

func deleteOneController(f fleet) []string {
	pod := f.controllers()[0]
	f.Kubectl("delete", "pod", pod, "--wait=false")
	return []string{pod}
}

// survives shows that no Application waits longer than limit during an event, and that so many shards then share the fleet.
func (f fleet) survives(t *testing.T, name string, shards int, limit time.Duration, event shardEvent) {
	t.Run(name, func(t *testing.T) {
		f := f.in(t)
		var longest time.Duration
		var watchErr error
		var watch sync.WaitGroup
		ctx, stopWatching := context.WithCancel(t.Context())
		t.Cleanup(watch.Wait)
		defer stopWatching()
		watch.Go(func() { longest, watchErr = f.longestRefreshWait(ctx) })

		former := event(f)
		began := time.Now()
		f.waitUntilClaimed(shards, former...)
		claimed := time.Since(began)
		// A single new controller serves everything until its first probe, and may then have to wait for the slot.
		f.WaitReady(live.Controller)
		f.waitUntilClaimed(shards)
		require.NoError(t, f.servedOnce(shards))
		stopWatching()
		watch.Wait()

		t.Logf("MEASURED %s: longest wait %.0f s; each cluster with one shard after %.0f s", t.Name(), longest.Seconds(), claimed.Seconds())
		require.NoError(t, watchErr)
		assert.LessOrEqual(t, longest, limit, "the longest wait for a refresh")
		assert.LessOrEqual(t, claimed, limit, "the time until each cluster had exactly one shard")
	})
}

func TestShardsSurviveScaling(t *testing.T) {
	f := newFleet(t, dynamicShards(3))
	f.survives(t, "nothing happens", 3, handOverLimit, func(fleet) []string { return nil })
	f.survives(t, "3 to 2", 2, handOverLimit, upgradeController(dynamicShards(2)))
	f.survives(t, "2 to 3", 3, handOverLimit, upgradeController(dynamicShards(3)))
	f.survives(t, "3 to 1", 1, handOverLimit, upgradeController(dynamicShards(1)))
}

func TestShardsSurviveRestarts(t *testing.T) {
	f := newFleet(t, dynamicShards(3))
	f.survives(t, "the pod template changes", 3, handOverLimit, upgradeController(dynamicShards(3)+", podAnnotations: {changed: once}"))
	f.survives(t, "a pod is deleted", 3, handOverLimit, deleteOneController)
}

func TestShardsSurviveAChangeOfKind(t *testing.T) {
	f := newFleet(t, "replicas: 3")
	identities := func(f fleet) string {
		return f.Kubectl("get", "applications", "--output=jsonpath={.items[*].metadata.uid} {.items[*].status.sync.status}")
	}
	before := identities(f)

	f.survives(t, "StatefulSet to Deployment", 3, handOverLimit, upgradeController(dynamicShards(3)))
	assert.Equal(t, "Deployment", controllerKinds(f.Env))
	f.survives(t, "Deployment to StatefulSet", 3, handOverLimit, upgradeController("replicas: 3"))
	assert.Equal(t, "StatefulSet", controllerKinds(f.Env))
	assert.Equal(t, before, identities(f), "the same Applications, still Synced")
}

func TestShardsSurviveALostNode(t *testing.T) {
	f := newFleet(t, dynamicShards(3))
	// Controllers cannot work without the repo-server, Redis and git, so those share the node that stays.
	safe := f.Nodes()[0]
	onSafeNode := "{nodeSelector: {kubernetes.io/hostname: " + safe + "}}"
	f.Install(fleetValues(dynamicShards(3)) + "\nrepoServer: " + onSafeNode + "\nredis: " + onSafeNode)
	f.waitUntilClaimed(3)
	pods := f.Pods(live.Controller)
	victim := pods[slices.IndexFunc(pods, func(pod corev1.Pod) bool { return pod.Spec.NodeName != safe })]

	reconnect := f.CutOff(victim.Spec.NodeName)
	f.survives(t, "a node is cut off", 3, lostNodeLimit, func(fleet) []string { return []string{victim.Name} })
	f.survives(t, "the node returns", 3, handOverLimit, func(f fleet) []string {
		reconnect()
		f.Kubectl("wait", "pod", victim.Name, "--for=delete", "--timeout", live.Patience.String())
		return nil
	})
}

func TestRollingStrategyReplacesOneShardAtATime(t *testing.T) {
	rolling := dynamicShards(3) + ", deploymentStrategy: {type: RollingUpdate}"
	f := newFleet(t, rolling)
	former := f.controllers()
	f.Install(fleetValues(rolling+", podAnnotations: {changed: once}"), "--wait=false")

	fewest := len(f.apps)
	f.Eventually("the rollout has finished", func() error {
		pods := f.controllers()
		claims, _ := f.scrape(claimMetric, pods) // A pod that is starting does not answer, and claims nothing.
		served := 0
		for _, holders := range claims {
			served += min(len(holders), 1)
		}
		fewest = min(fewest, served)
		replaced := !slices.ContainsFunc(pods, func(pod string) bool { return slices.Contains(former, pod) })
		return live.Expect(replaced && served == len(f.apps), "%d clusters are served by %q", served, pods)
	})
	assert.Equal(t, 4, fewest, "the fewest clusters served at any moment: all but one shard's")
	assert.NoError(t, f.servedOnce(3))
}
