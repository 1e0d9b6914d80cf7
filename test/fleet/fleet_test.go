//go:build e2e

package fleet

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

// report logs a figure too, since Go prints none for a benchmark that fails.
func report(b *testing.B, figure float64, unit string) {
	b.Logf("MEASURED %s: %.1f %s", b.Name(), figure, unit)
	b.ReportMetric(figure, unit)
}

// A fleet is a release with its Applications dealt over its clusters. Each has a directory of one repository.
type fleet struct {
	*live.Env
	size
	b       *testing.B
	apps    []live.App
	watch   *watch
	commits int
}

// With polling off, the only work is that which the benchmark asks for. Dex listens only once it has a connector.
const common = `configs: {cm: {timeout.reconciliation: 24h, dex.config: "connectors: [{type: mockCallback, id: mock, name: Mock}]"}}`

// newFleet has Applications that are still empty.
func newFleet(b *testing.B, s size, values string) *fleet {
	f := &fleet{Env: live.New(b), size: s, b: b}
	f.Eventually("the last fleet is gone, and takes no more of the machine", func() error {
		left := f.Kubectl("get", "namespaces", "--field-selector=status.phase=Terminating", "--output=name")
		return live.Expect(left == "", "%d namespaces are left", len(strings.Fields(left)))
	})
	f.StartGit()
	f.install(values)
	f.watch = startWatch(b, f.Env)
	f.add(s.clusters, s.applications)
	return f
}

func (f *fleet) install(values string) { f.Install(values, "--values="+f.File(common)) }

// add registers more clusters, deals more Applications over those, and waits until Argo CD has seen them.
func (f *fleet) add(clusters, applications int) {
	var names []string
	for i := range clusters {
		names = append(names, fmt.Sprintf("c%d", len(f.apps)+i))
	}
	destinations := f.AddClusters(names...)
	files := map[string]string{}
	var added []live.App
	for i := range applications {
		app := destinations[i%clusters]
		app.Name = fmt.Sprintf("app%d", len(f.apps)+i)
		files[app.Name+"/README"] = "Nothing to sync yet."
		added = append(added, app)
	}
	f.Push(files)
	f.CreateApps(added...)
	f.apps = append(f.apps, added...)
	f.watch.waitUntilSynced(added, "")
}

// syncAll commits new contents for every object, asks for every refresh as a webhook would, and times that.
func (f *fleet) syncAll() (allSynced, longestWait time.Duration) {
	f.commits++
	files := map[string]string{}
	for _, app := range f.apps {
		var objects []string
		for i := range f.objects {
			objects = append(objects, live.ConfigMap(fmt.Sprintf("%s-%d", app.Name, i), strings.Repeat(strconv.Itoa(f.commits%10), 1000)))
		}
		files[app.Name+"/objects.yaml"] = strings.Join(objects, "---\n")
	}
	commit := f.Push(files)
	f.watch.takeLongestWait()
	began := time.Now()
	f.askForRefreshes()
	f.watch.waitUntilSynced(f.apps, commit)
	return time.Since(began), f.watch.takeLongestWait()
}

func (f *fleet) askForRefreshes() {
	for _, app := range f.apps {
		require.NoError(f.b, f.Refresh(app.Name))
	}
}

// waitUntilWarm waits until the controllers have loaded every cluster.
func (f *fleet) waitUntilWarm() {
	f.Eventually("every cluster is loaded", func() error {
		loaded := 0
		for _, objects := range f.controllerMetric(`argocd_cluster_api_resource_objects`) {
			if objects > 0 {
				loaded++
			}
		}
		return live.Expect(loaded >= f.clusters, "%d are", loaded)
	})
}

// controllerMetric gives each series of a metric, by pod and labels.
func (f *fleet) controllerMetric(name string) map[[2]string]float64 {
	series := map[[2]string]float64{}
	for _, pod := range f.WaitReady(live.Controller) {
		var text string
		f.Eventually("its metrics answer", func() (err error) {
			text, err = f.Fetch(pod.Name, 8082, "/metrics")
			return err
		})
		for _, match := range regexp.MustCompile(`(?m)^`+name+`(\{.*\})? (\S+)$`).FindAllStringSubmatch(text, -1) {
			value, err := strconv.ParseFloat(match[2], 64)
			require.NoError(f.b, err)
			series[[2]string{pod.Name, match[1]}] = value
		}
	}
	return series
}

func (f *fleet) controllerTotal(name string) (total float64) {
	for _, value := range f.controllerMetric(name) {
		total += value
	}
	return total
}
