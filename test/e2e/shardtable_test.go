//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/live"
)

// A shardSlot is one row of the table in which dynamic controllers claim their shards.
type shardSlot struct {
	ShardNumber    int
	ControllerName string
	HeartbeatTime  time.Time
}

func shardTable(env *live.Env) (slots []shardSlot, err error) {
	var table corev1.ConfigMap
	if err := env.Get(&table, "configmap", "argocd-app-controller-shard-cm"); err != nil {
		return nil, err
	}
	err = json.Unmarshal([]byte(table.Data["shardControllerMapping"]), &slots)
	return slots, err
}

// claimedShards reads the table, and is an error unless each running controller holds exactly one of so many slots.
func claimedShards(env *live.Env, shards int) ([]shardSlot, error) {
	slots, err := shardTable(env)
	if err != nil {
		return nil, err
	}
	var holders, pods []string
	for _, slot := range slots {
		holders = append(holders, slot.ControllerName)
	}
	for _, pod := range env.Pods(live.Controller) {
		pods = append(pods, pod.Name)
	}
	slices.Sort(holders)
	slices.Sort(pods)
	return slots, live.Expect(len(slots) == shards && slices.Equal(holders, pods), "the slots are held by %q; the pods are %q", holders, pods)
}

// waitForHeartbeats waits until every shard is claimed, and then until each one's heartbeat has advanced.
func waitForHeartbeats(env *live.Env, shards int) {
	var first []shardSlot
	env.Eventually(fmt.Sprintf("%d shards are claimed", shards), func() (err error) {
		first, err = claimedShards(env, shards)
		return err
	})
	env.Eventually("each shard's heartbeat has advanced", func() error {
		later, err := claimedShards(env, shards)
		if err != nil {
			return err
		}
		for i, slot := range later {
			if !slot.HeartbeatTime.After(first[i].HeartbeatTime) {
				return fmt.Errorf("that of shard %d is still %s", slot.ShardNumber, slot.HeartbeatTime)
			}
		}
		return nil
	})
}
