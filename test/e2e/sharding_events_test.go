//go:build e2e

package e2e

import (
	"context"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

const (
	handOverLimit = 8 * time.Second
	// A slot that is not released expires after 30 s, and is then taken at the next probe.
	expiryLimit = 45 * time.Second
)

// limits say how long an Application may wait for a refresh, and how long two pods may serve one cluster.
type limits struct{ wait, overlap time.Duration }

var seamlessly = limits{wait: handOverLimit}

// A shardEvent happens to a fleet, and returns the pods that it does away with.
type shardEvent func(f fleet) (former []string)

// survives shows that an event stays within limits, and that so many shards then share the fleet.
func (f fleet) survives(t *testing.T, name string, shards int, limit limits, event shardEvent) {
	finished := false
	passed := t.Run(name, func(t *testing.T) {
		f := f.in(t)
		f.waitForRollout()
		f.waitUntilClaimed(len(f.controllers()))
		finishSyncs := func() {}
		if f.syncing {
			finishSyncs = f.holdInMidSync(t)
		}

		var wait, overlap time.Duration
		var waitErr, overlapErr error
		var watches sync.WaitGroup
		ctx, stopWatching := context.WithCancel(t.Context())
		t.Cleanup(watches.Wait)
		defer stopWatching()
		watches.Go(func() { wait, waitErr = f.longestRefreshWait(ctx) })
		watches.Go(func() { overlap, overlapErr = f.longestOverlap(ctx) })

		former := event(f)
		began := time.Now()
		f.waitForRollout()
		f.waitUntilClaimed(shards, former...)
		claimed := time.Since(began)
		require.NoError(t, f.servedOnce(shards))
		stopWatching()
		watches.Wait()

		t.Logf("MEASURED %s: longest wait %.1f s; two pods on one cluster for %.1f s; each cluster with one shard after %.0f s",
			t.Name(), wait.Seconds(), overlap.Seconds(), claimed.Seconds())
		require.NoError(t, waitErr)
		require.NoError(t, overlapErr)
		assert.LessOrEqual(t, wait, limit.wait, "the longest wait for a refresh")
		assert.LessOrEqual(t, overlap, limit.overlap, "the longest time that two pods served one cluster")
		assert.LessOrEqual(t, claimed, max(limit.wait, expiryLimit), "the time until each cluster had exactly one shard")
		finishSyncs()
		finished = true
	})
	if !passed && !finished {
		t.Fatal("the fleet is in no state for further events")
	}
}

func (f fleet) waitForRollout() {
	for _, workload := range strings.Fields(f.Kubectl("get", "statefulsets,deployments", "--selector", live.Controller, "--output=name")) {
		f.Kubectl("rollout", "status", workload, "--timeout", live.Patience.String())
	}
}
