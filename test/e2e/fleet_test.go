//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/argo-cd-chart/test/live"
)

// A fleet is a release with six registered clusters, each with one Application.
type fleet struct {
	*live.Env
	apps    []live.App
	uneven  bool // its algorithm may leave a shard with no cluster
	syncing bool // each event finds every Application in mid-sync
	spares  int  // its pods that have no shard
}

// fleetValues adds the controller's values to a small release that deals its clusters evenly.
func fleetValues(controller string) string {
	return fleetValuesWith("round-robin", controller)
}

func fleetValuesWith(algorithm, controller string) string {
	return fmt.Sprintf(`
controller: {%s}
configs: {params: {controller.sharding.algorithm: %s}}`, controller, algorithm) + withoutOptionalComponents
}

func dynamicShards(replicas int) string {
	return fmt.Sprintf("dynamicClusterDistribution: true, replicas: %d", replicas)
}

func newFleet(t *testing.T, controller string) fleet {
	return installFleet(live.New(t), fleetValues(controller))
}

func installFleet(env *live.Env, values string) fleet {
	f := fleet{Env: env}
	f.StartGit()
	commit := f.Push(map[string]string{"app/configmap.yaml": live.ConfigMap("hello", "fleet")})
	for _, app := range f.AddClusters("c1", "c2", "c3", "c4", "c5", "c6") {
		app.Path = "app"
		f.apps = append(f.apps, app)
	}
	f.Install(values)
	for _, app := range f.apps {
		f.CreateApp(app)
	}
	for _, app := range f.apps {
		f.WaitSynced(app.Name, commit)
	}
	return f
}

func (f fleet) in(t *testing.T) fleet {
	f.Env = f.For(t)
	return f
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
			if byPod, inFleet := values[match[1]]; inFleet {
				byPod[pod], err = strconv.ParseFloat(match[2], 64)
				failures = errors.Join(failures, err)
			}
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
func (f fleet) dealtOnce(values byCluster, shards int) error {
	busy := map[string]float64{}
	for server, pods := range values {
		if len(pods) != 1 {
			return fmt.Errorf("%s is with %d controllers: %v", server, len(pods), values)
		}
		maps.Copy(busy, pods)
	}
	return live.Expect(f.uneven || len(busy) == shards, "%d controllers have clusters, not %d: %v", len(busy), shards, values)
}

// waitUntilClaimed waits until the controllers, none of them among former, report each Application exactly once.
func (f fleet) waitUntilClaimed(shards int, former ...string) {
	f.Eventually(fmt.Sprintf("each cluster is claimed by one of %d shards", shards), func() error {
		pods := f.controllers()
		if slices.ContainsFunc(pods, func(pod string) bool { return slices.Contains(former, pod) }) {
			return fmt.Errorf("some of %q have not been replaced: %q", former, pods)
		}
		claims, err := f.scrape(claimMetric, pods)
		return errors.Join(err, f.dealtOnce(claims, shards))
	})
}

// servedOnce has every Application refreshed, and is an error unless exactly one controller did the work for each cluster.
func (f fleet) servedOnce(shards int) error {
	// A former owner may still be finishing a reconciliation, which it counts only at the end.
	if err := f.refreshAll(); err != nil {
		return err
	}
	pods := f.controllers()
	before, err := f.scrape(reconcileMetric, pods)
	if err != nil {
		return err
	}
	for range 3 { // A second controller would have to lose every race to go unseen.
		if err := f.refreshAll(); err != nil {
			return err
		}
	}
	after, err := f.scrape(reconcileMetric, pods)
	for server, counts := range after {
		maps.DeleteFunc(counts, func(pod string, count float64) bool { return count == before[server][pod] })
	}
	return errors.Join(err, f.dealtOnce(after, shards))
}

func (f fleet) refreshAll() error {
	var unanswered []string
	for _, app := range f.apps {
		if err := f.Refresh(app.Name); err != nil {
			return err
		}
		unanswered = append(unanswered, app.Name)
	}
	// Each in its own time: a watch may be asking for refreshes too, so that there is no moment with none waiting.
	f.Eventually("every Application is refreshed", func() error {
		waiting, err := f.awaitingRefresh()
		if err != nil {
			return err
		}
		unanswered = slices.DeleteFunc(unanswered, func(name string) bool { return !slices.Contains(waiting, name) })
		return live.Expect(len(unanswered) == 0, "not %q", unanswered)
	})
	return nil
}

// awaitingRefresh is asked several times a second, so it reads only the metadata, in one request.
func (f fleet) awaitingRefresh() (names []string, err error) {
	text, err := f.Client.CoreV1().RESTClient().Get().
		AbsPath("/apis/argoproj.io/v1alpha1/namespaces", f.Namespace, "applications").
		SetHeader("Accept", "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1").
		DoRaw(context.Background())
	if err != nil {
		return nil, err
	}
	var list metav1.PartialObjectMetadataList
	if err := json.Unmarshal(text, &list); err != nil {
		return nil, err
	}
	for _, app := range list.Items {
		if app.Annotations[live.RefreshAnnotation] != "" {
			names = append(names, app.Name)
		}
	}
	return names, nil
}
