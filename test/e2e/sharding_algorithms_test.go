//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

// Each shard hears of the change for itself, so two may hold a cluster for a moment.
var whileRedealing = goals{wait: handOverGoal, overlap: 2 * time.Second}

func TestShardsSurviveClustersComingAndGoing(t *testing.T) {
	f := newFleet(t, "replicas: 3")
	for _, kind := range []struct{ name, controller string }{{"StatefulSet", "replicas: 3"}, {"Deployment", dynamicShards(3)}} {
		for _, algorithm := range []string{"round-robin", "legacy"} {
			f.Install(fleetValuesWith(algorithm, kind.controller))
			f.uneven = algorithm == "legacy"
			name := kind.name + " with " + algorithm
			added := strings.ToLower(kind.name) + "-" + algorithm

			var app live.App
			f.survives(t, name+" gains a cluster", 3, whileRedealing, func(f fleet) []string {
				app = f.AddCluster(added)
				app.Path = "app"
				f.CreateApp(app)
				began := time.Now()
				f.WaitSynced(app.Name, "")
				record(t, timing{name + ", until the new cluster's Application is synced", time.Since(began), 0, handOverGoal})
				f.apps = append(slices.Clone(f.apps), app)
				f.waitUntilClaimed(3)
				assert.NoError(t, f.servedOnce(3), name)
				return nil
			})

			// Removing the cluster just added would only restore the deal from before.
			gone := f.apps[0]
			f.apps = append(slices.Clone(f.apps[1:]), app)
			f.survives(t, name+" loses a cluster", 3, whileRedealing, func(f fleet) []string {
				f.Kubectl("delete", "application/"+gone.Name, "secret/cluster-"+gone.Name)
				return nil
			})
		}
	}
}

var applicationMetric = regexp.MustCompile(`(?m)^argocd_app_info\{.*[{,]name="([^"]+)"`)

// unclaimed names those of the Applications that no controller reports as its own.
func (f fleet) unclaimed(names []string) (left []string, failures error) {
	left = slices.Clone(names)
	for _, pod := range f.controllers() {
		text, err := f.Fetch(pod, controllerMetricsPort, "/metrics")
		failures = errors.Join(failures, err)
		for _, match := range applicationMetric.FindAllStringSubmatch(text, -1) {
			left = slices.DeleteFunc(left, func(name string) bool { return name == match[1] })
		}
	}
	return left, failures
}

// This holds a fault of Argo CD, which the chart warns of. The hash is weighted by Applications, but a shard counts a
// new one only if it already owns it. Cluster IDs are random, so Applications are added until the shards disagree.
func TestConsistentHashingStillStrandsClusters(t *testing.T) {
	env := live.New(t)
	env.StartGit()
	env.Push(map[string]string{"empty/README": "Nothing to sync."})
	env.Install(fleetValuesWith("consistent-hashing", "replicas: 3"))
	f := fleet{Env: env}

	var names []string
	for cluster := range 30 {
		app := env.AddCluster(fmt.Sprintf("c%d", cluster))
		for i := range 1 + cluster%4*2 {
			app.Name, app.Path = fmt.Sprintf("c%d-%d", cluster, i), "empty"
			env.CreateApp(app)
			names = append(names, app.Name)
		}
		time.Sleep(2 * time.Second) // Too short a pause costs only the longer watch below.
		stranded, err := f.unclaimed(names)
		require.NoError(t, err)
		if len(stranded) > 0 && f.staysUnrefreshed(t, stranded[0]) {
			require.Equal(t, 3, countReady(env.Pods(live.Controller)))
			t.Logf("MEASURED %s: %d of %d Applications on %d clusters have no shard", t.Name(), len(stranded), len(names), cluster+1)
			return
		}
	}
	t.Fatal("Every Application is served. If this Argo CD has mended consistent-hashing, remove the chart's warning and this test.")
}

func (f fleet) staysUnrefreshed(t *testing.T, name string) bool {
	require.NoError(t, f.Refresh(name))
	for end := time.Now().Add(30 * time.Second); time.Now().Before(end); time.Sleep(time.Second) {
		app, err := f.Application(name)
		require.NoError(t, err)
		if app.Annotations[live.RefreshAnnotation] == "" {
			return false
		}
	}
	return true
}
