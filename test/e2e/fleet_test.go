//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"example.com/argo-cd-chart/test/live"
)

// A fleet is a release with six registered clusters, each with one Application.
type fleet struct {
	*live.Env
	apps []live.App
}

// fleetValues adds the controller's values to a small release that deals its clusters evenly.
func fleetValues(controller string) string {
	return fmt.Sprintf(`
controller: {%s}
configs: {params: {controller.sharding.algorithm: round-robin}}`, controller) + withoutOptionalComponents
}

func dynamicShards(replicas int) string {
	return fmt.Sprintf("dynamicClusterDistribution: true, replicas: %d", replicas)
}

func newFleet(t *testing.T, controller string) fleet {
	f := fleet{Env: live.New(t)}
	f.StartGit()
	commit := f.Push(map[string]string{"app/configmap.yaml": live.ConfigMap("hello", "fleet")})
	for i := range 6 {
		app := f.AddCluster(fmt.Sprintf("c%d", i+1))
		app.Path = "app"
		f.apps = append(f.apps, app)
	}
	f.Install(fleetValues(controller))
	for _, app := range f.apps {
		f.CreateApp(app)
	}
	for _, app := range f.apps {
		f.WaitSynced(app.Name, commit)
	}
	return f
}

func (f fleet) in(t *testing.T) fleet {
	return fleet{f.For(t), f.apps}
}

var (
	claimMetric     = regexp.MustCompile(`(?m)^argocd_app_info\{.*dest_server="([^"]+)".*\} (\S+)$`)
	reconcileMetric = regexp.MustCompile(`(?m)^argocd_app_reconcile_count\{.*dest_server="([^"]+)".*\} (\S+)$`)
)

// byCluster holds a metric's value by cluster address and then by controller pod.
type byCluster map[string]map[string]float64

func (f fleet) scrape(metric *regexp.Regexp, pods []string) (byCluster, error) {
	values := byCluster{}
	for _, app := range f.apps {
		values[app.Server] = map[string]float64{}
	}
	var failures error
	for _, pod := range pods {
		text, err := f.Fetch(pod, controllerMetricsPort, "/metrics")
		failures = errors.Join(failures, err)
		for _, match := range metric.FindAllStringSubmatch(text, -1) {
			values[match[1]][pod], err = strconv.ParseFloat(match[2], 64)
			failures = errors.Join(failures, err)
		}
	}
	return values, failures
}

func (f fleet) controllers() (names []string) {
	for _, pod := range f.Pods(live.Controller) {
		names = append(names, pod.Name)
	}
	return names
}

// dealtOnce is an error unless each cluster is with exactly one pod, and so many pods have clusters.
func (values byCluster) dealtOnce(shards int) error {
	busy := map[string]float64{}
	for server, pods := range values {
		if len(pods) != 1 {
			return fmt.Errorf("%s is with %d controllers: %v", server, len(pods), values)
		}
		maps.Copy(busy, pods)
	}
	return live.Expect(len(busy) == shards, "%d controllers have clusters, not %d: %v", len(busy), shards, values)
}

// waitUntilClaimed waits until the controllers, none of them among former, report each Application exactly once.
func (f fleet) waitUntilClaimed(shards int, former ...string) {
	f.Eventually(fmt.Sprintf("each cluster is claimed by one of %d shards", shards), func() error {
		pods := f.controllers()
		if slices.ContainsFunc(pods, func(pod string) bool { return slices.Contains(former, pod) }) {
			return fmt.Errorf("some of %q have not been replaced: %q", former, pods)
		}
		claims, err := f.scrape(claimMetric, pods)
		return errors.Join(err, claims.dealtOnce(shards))
	})
}

// servedOnce has every Application refreshed, and is an error unless exactly one controller did the work for each cluster.
func (f fleet) servedOnce(shards int) error {
	pods := f.controllers()
	before, err := f.scrape(reconcileMetric, pods)
	if err != nil {
		return err
	}
	for range 3 { // A second controller would have to lose every race to go unseen.
		for _, app := range f.apps {
			if err := f.Refresh(app.Name); err != nil {
				return err
			}
		}
		f.Eventually("every Application is refreshed", func() error {
			waiting, err := f.awaitingRefresh()
			return errors.Join(err, live.Expect(len(waiting) == 0, "not %q", waiting))
		})
	}
	after, err := f.scrape(reconcileMetric, pods)
	for server, counts := range after {
		maps.DeleteFunc(counts, func(pod string, count float64) bool { return count == before[server][pod] })
	}
	return errors.Join(err, after.dealtOnce(shards))
}

func (f fleet) awaitingRefresh() (names []string, err error) {
	for _, app := range f.apps {
		current, err := f.Application(app.Name)
		if err != nil {
			return nil, err
		}
		if current.Annotations[live.RefreshAnnotation] != "" {
			names = append(names, app.Name)
		}
	}
	return names, nil
}
