//go:build e2e

package fleet

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

// BenchmarkShards has 100 clusters, each with one Application, on three shards of each kind.
func BenchmarkShards(b *testing.B) {
	for _, kind := range []struct {
		name      string
		isDynamic bool
	}{{"StatefulSet", false}, {"Deployment", true}} {
		b.Run(kind.name, func(b *testing.B) {
			values := func(replicas int, mark string) string {
				return fmt.Sprintf(`
sizing: {applications: 100, clusters: 100}
controller: {dynamicClusterDistribution: %t, replicas: %d, podAnnotations: {mark: %s}}
dex: {enabled: false}
notifications: {enabled: false}
applicationSet: {enabled: false}`, kind.isDynamic, replicas, mark)
			}
			memory := watchMemory(b)
			f := newFleet(b, size{100, 100, 0}, values(2, "first"))
			f.survives("2-to-3", func() { f.install(values(3, "first")) })
			f.survives("rollout", func() { f.install(values(3, "second")) })
			f.survives("ten-added", func() { f.add(10, 10) })
			gone := f.apps[:10]
			f.apps = f.apps[10:]
			f.survives("ten-removed", func() {
				objects := []string{"delete"}
				for _, app := range gone {
					objects = append(objects, "application/"+app.Name, "secret/cluster-"+strings.TrimPrefix(app.Namespace, f.Namespace+"-"))
				}
				f.Kubectl(objects...)
			})
			// A shard holds on to a cluster for a while after it has moved to another.
			reportWithinLimit(b, controller, memory.of(b, f.Env)[controller])
		})
	}
}

// survives reports the longest wait for a refresh during an event, and wants one of three shards on each cluster after it.
func (f *fleet) survives(name string, event func()) {
	ctx, stop := context.WithCancel(f.b.Context())
	defer stop()
	apps := f.apps
	var asking sync.WaitGroup
	asking.Go(func() {
		// Each in turn. More than five a second would be most of the machine's work.
		for i, ticks := 0, time.Tick(200*time.Millisecond); ctx.Err() == nil; i++ {
			assert.NoError(f.b, f.Refresh(apps[i%len(apps)].Name))
			<-ticks
		}
	})
	event()
	f.Eventually("three shards claim each cluster once", func() error { return f.dealtOnce(f.controllerMetric("argocd_app_info")) })
	stop()
	asking.Wait()
	// A shard finishes the work that it had queued before a cluster moved away, so the first round may still overlap.
	f.Eventually("a round of refreshes has one shard on each cluster", func() error { return f.dealtOnce(f.reconcileAll()) })
	require.NoError(f.b, f.dealtOnce(f.reconcileAll()), "the next round after %s", name)
	report(f.b, f.watch.takeLongestWait().Seconds(), name+"-wait-s")
}

// reconcileAll refreshes every Application, and gives the series that counted a reconciliation meanwhile.
func (f *fleet) reconcileAll() (worked map[[2]string]float64) {
	before := f.controllerMetric("argocd_app_reconcile_count")
	f.askForRefreshes()
	f.Eventually("each cluster has been reconciled", func() error {
		worked = f.controllerMetric("argocd_app_reconcile_count")
		maps.DeleteFunc(worked, func(series [2]string, count float64) bool { return count == before[series] })
		pods := podsByCluster(worked)
		return live.Expect(!slices.ContainsFunc(f.apps, func(app live.App) bool { return pods[app.Server] == nil }), "%d have", len(pods))
	})
	return worked
}

var destination = regexp.MustCompile(`dest_server="([^"]*)"`)

func podsByCluster(series map[[2]string]float64) map[string][]string {
	pods := map[string][]string{}
	for key := range series {
		cluster := destination.FindStringSubmatch(key[1])[1]
		pods[cluster] = append(pods[cluster], key[0])
	}
	return pods
}

// dealtOnce is an error unless each cluster has a series on exactly one pod, and three pods have any.
func (f *fleet) dealtOnce(series map[[2]string]float64) error {
	pods, busy := podsByCluster(series), map[string]bool{}
	for _, app := range f.apps {
		if len(pods[app.Server]) != 1 {
			return fmt.Errorf("%s is with the shards %v", app.Server, pods[app.Server])
		}
		busy[pods[app.Server][0]] = true
	}
	return live.Expect(len(busy) == 3, "the shards are %v", busy)
}
