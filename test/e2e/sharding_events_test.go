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
	handOverGoal = 8 * time.Second
	// A slot that is not released expires after 30 s, and is then taken at the next probe.
	expiryGoal = 45 * time.Second
)

// goals say how long an Application should wait for a refresh at most, and how long two pods may serve one cluster.
// Until every pod is replaced, it may take as long as the wait, as an expiry, or as `replaced`.
type goals struct{ wait, overlap, replaced time.Duration }

var seamlessly = goals{wait: handOverGoal}

// A shardEvent happens to a fleet, and returns the pods that it does away with.
type shardEvent func(f fleet) (former []string)

// survives shows that so many shards share the fleet after an event, and times the hand-over.
func (f fleet) survives(t *testing.T, name string, shards int, goal goals, event shardEvent) {
	finished := false
	passed := t.Run(name, func(t *testing.T) {
		f := f.in(t)
		f.waitForRollout()
		f.waitUntilClaimed(len(f.controllers()) - f.spares)
		finishSyncs := func() {}
		if f.syncing {
			finishSyncs = f.holdInMidSync(t)
		}

		idleWait := f.idleRefreshWait(t)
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

		require.NoError(t, waitErr)
		require.NoError(t, overlapErr)
		record(t, timing{"the longest wait for a refresh", wait, idleWait, goal.wait})
		record(t, timing{"until each cluster has one shard", claimed, idleWait, max(goal.wait, expiryGoal, goal.replaced)})
		if goal.overlap == 0 {
			assert.Zero(t, overlap, "two pods served one cluster")
		} else {
			record(t, timing{"two pods on one cluster", overlap, 0, goal.overlap})
		}
		finishSyncs()
		finished = true
	})
	if !passed && !finished {
		t.Fatal("the fleet is in no state for further events")
	}
}

// idleRefreshWait is the baseline, which only the benchmark needs.
func (f fleet) idleRefreshWait(t *testing.T) time.Duration {
	if !*withGoals {
		return 0
	}
	ctx, cancel := context.WithTimeout(t.Context(), 6*time.Second)
	defer cancel()
	wait, err := f.longestRefreshWait(ctx)
	require.NoError(t, err)
	return wait
}

func (f fleet) waitForRollout() {
	for _, workload := range strings.Fields(f.Kubectl("get", "statefulsets,deployments", "--selector", live.Controller, "--output=name")) {
		f.Kubectl("rollout", "status", workload, "--timeout", live.Patience.String())
	}
}
