//go:build e2e

package e2e

import (
	"context"
	"strconv"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/argo-cd-chart/test/live"
)

// longestOverlap looks twice a second until ctx ends, and returns the longest time from the first to the last of a run
// of looks in which two pods reported the same cluster as theirs.
func (f fleet) longestOverlap(ctx context.Context) (longest time.Duration, err error) {
	since := map[string]time.Time{}
	for ticks := time.Tick(500 * time.Millisecond); ctx.Err() == nil; <-ticks {
		now := time.Now()
		holders, err := f.countHolders()
		if err != nil {
			return 0, err
		}
		for _, app := range f.apps {
			if holders[app.Server] < 2 {
				delete(since, app.Server)
			} else if first, running := since[app.Server]; running {
				longest = max(longest, now.Sub(first))
			} else {
				since[app.Server] = now
			}
		}
	}
	return longest, nil
}

// countHolders asks all controllers at once for their clusters, also those that are being deleted.
func (f fleet) countHolders() (map[string]int, error) {
	api := f.Client.CoreV1().Pods(f.Namespace)
	pods, err := api.List(context.Background(), metav1.ListOptions{LabelSelector: live.Controller})
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), 500*time.Millisecond)
	defer cancel()
	answers := make([][]byte, len(pods.Items))
	var asking sync.WaitGroup
	for i, pod := range pods.Items {
		if pod.Status.Phase == corev1.PodRunning {
			// A pod that is starting or has stopped does not answer, and serves nothing.
			asking.Go(func() {
				answers[i], _ = api.ProxyGet("http", pod.Name, strconv.Itoa(controllerMetricsPort), "/metrics", nil).DoRaw(ctx)
			})
		}
	}
	asking.Wait()
	holders := map[string]int{}
	for _, answer := range answers {
		for _, match := range claimMetric.FindAllSubmatch(answer, -1) {
			holders[string(match[1])]++
		}
	}
	return holders, nil
}
