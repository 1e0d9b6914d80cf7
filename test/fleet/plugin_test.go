//go:build e2e

package fleet

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"example.com/argo-cd-chart/test/live"
)

// BenchmarkPlugin times `plan` and `doctor` beside kubectl, and counts their requests for a fleet and for a tenth of it.
// No controller runs, so that nothing else takes the machine. Each Application has the status of ten resources.
func BenchmarkPlugin(b *testing.B) {
	env := live.New(b)
	kubeconfig, requests := countingProxy(b, env)
	counts := map[string][]int64{}
	made := 0
	for _, clusters := range []int{10, 100} {
		values := "controller: {replicas: 0}\nupgradeCheck: {enabled: false}\nconfigs:\n  clusterCredentials:\n"
		for i := range clusters {
			values += fmt.Sprintf("    c%d: {server: 'https://c%[1]d.invalid', config: {bearerToken: token-%[1]d}}\n", i)
		}
		env.Install(values)
		env.Kubectl("create", "--validate=false", "--filename", env.File(syncedApplications(made, 10*clusters)))
		made = 10 * clusters

		commands := map[string][]string{"plan": {"plan", env.Release, "-f", env.File(values), "--set", "server.replicas=2"}, "doctor": {"doctor", env.Release}}
		baseline := median(func() { env.Kubectl("get", "applications", "--output=json") })
		for name, args := range commands {
			requests.Store(0)
			output, code := env.Plugin(append(args, "--kubeconfig", kubeconfig)...)
			require.NotEqual(b, 1, code, output)
			require.NotContains(b, output, "Not seen")
			counts[name] = append(counts[name], requests.Load())
			if took := median(func() { env.Plugin(args...) }); clusters == 100 {
				report(b, float64(took.Milliseconds()), name+"-ms")
				report(b, float64(requests.Load()), name+"-requests")
				report(b, float64(baseline.Milliseconds()), "kubectl-ms")
				assert.LessOrEqual(b, took, 3*baseline, name)
			}
		}
	}
	for name, count := range counts {
		assert.Equal(b, count[0], count[1], "the requests of %s", name)
	}
}

func median(run func()) time.Duration {
	var times []time.Duration
	for range 5 {
		start := time.Now()
		run()
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	return times[len(times)/2]
}

func syncedApplications(from, to int) string {
	var text strings.Builder
	resources := strings.Repeat("{version: v1, kind: ConfigMap, namespace: a, name: a, status: Synced}, ", 10)
	for i := from; i < to; i++ {
		fmt.Fprintf(&text, `
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: app%d}
spec: {project: default, source: {repoURL: "https://git.invalid/a", path: app%[1]d}, destination: {name: c%d, namespace: a}}
status: {sync: {status: Synced}, health: {status: Healthy}, resources: [%s]}`, i, i/10, resources)
	}
	return text.String()
}

// countingProxy gives a kubeconfig that reaches the cluster through a proxy on loopback.
func countingProxy(b *testing.B, env *live.Env) (kubeconfig string, requests *atomic.Int64) {
	config, err := clientcmd.BuildConfigFromFlags("", os.Getenv("E2E_KUBECONFIG"))
	require.NoError(b, err)
	target, err := url.Parse(config.Host)
	require.NoError(b, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.Transport, err = rest.TransportFor(config)
	require.NoError(b, err)

	requests = &atomic.Int64{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		proxy.ServeHTTP(w, r)
	}))
	b.Cleanup(server.Close)
	return env.File(fmt.Sprintf("{current-context: a, contexts: [{name: a, context: {cluster: a}}], clusters: [{name: a, cluster: {server: %q}}]}", server.URL)), requests
}
