package doctor

import (
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	dto "github.com/prometheus/client_model/go"
	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/internal/argocd"
)

// Metrics are what one pod of the controller says of the clusters that it serves.
type Metrics struct {
	Connected map[string]bool   // by a cluster's address
	Objects   map[string]int    // in its caches, by the same
	Serves    map[string]bool   // the same, for the clusters whose Applications it has now
	Failing   map[string]string // by a cluster's host: unauthorized or unanswered, if its requests fail just now
	NeverIn   map[string]bool   // by the same: it has answered with nothing but 401
}

// metricsOf gives those of the pods that speak for a cluster. A pod keeps its cache of a cluster that has moved to another pod.
func (p *Patient) metricsOf(server string) []Metrics {
	all := slices.Collect(maps.Values(p.Metrics))
	if owners := slices.DeleteFunc(slices.Clone(all), func(m Metrics) bool { return !m.Serves[server] }); len(owners) > 0 {
		return owners
	}
	return all
}

// What the controller counts in place of a status, or as one.
const (
	unauthorized = "401"
	unanswered   = "<error>"
)

// requests are counted by host, and then by status.
type requests map[string]map[string]float64

// The controller tries each broken watch again after a second.
const betweenReadings = 1500 * time.Millisecond

// readMetrics looks twice if requests to a cluster have ever failed. The controller calls a cluster connected until it
// next loads the whole cache, which may be a day later, so only a count that rises shows a revoked token or a lost route.
func (o *observer) readMetrics(pod corev1.Pod) {
	metrics, first, err := o.scrape(pod)
	hasFailed := func(c argocd.Cluster) bool { return first[hostOf(c)][unauthorized]+first[hostOf(c)][unanswered] > 0 }
	if err == nil && slices.ContainsFunc(o.argoCD().Clusters, hasFailed) {
		time.Sleep(betweenReadings)
		var second requests
		metrics, second, err = o.scrape(pod)
		metrics.Failing = second.failingSince(first)
	}
	if err != nil {
		o.miss("Which clusters "+pod.Name+" reaches", err)
		return
	}
	o.record(func() { o.Metrics[pod.Name] = metrics })
}

func (o *observer) scrape(pod corev1.Pod) (Metrics, requests, error) {
	reply, err := o.client.AskPod(o.ctx, pod, "http", portOf(pod, "metrics"), "/metrics")
	if err == nil && reply.Status != http.StatusOK {
		err = fmt.Errorf("it answers with the status %d", reply.Status)
	}
	if err != nil {
		return Metrics{}, nil, err
	}
	return parseMetrics(reply.Body)
}

func parseMetrics(text string) (Metrics, requests, error) {
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(strings.NewReader(text))
	metrics, counts := Metrics{Connected: map[string]bool{}, Objects: map[string]int{}, Serves: map[string]bool{}, NeverIn: map[string]bool{}}, requests{}
	for _, sample := range families["argocd_app_info"].GetMetric() {
		metrics.Serves[labelOf(sample, "dest_server")] = true
	}
	for _, sample := range families["argocd_cluster_connection_status"].GetMetric() {
		metrics.Connected[labelOf(sample, "server")] = sample.GetGauge().GetValue() == 1
	}
	for _, sample := range families["argocd_cluster_api_resource_objects"].GetMetric() {
		metrics.Objects[labelOf(sample, "server")] = int(sample.GetGauge().GetValue())
	}
	for _, sample := range families["argocd_kubectl_requests_total"].GetMetric() {
		host := labelOf(sample, "host")
		if counts[host] == nil {
			counts[host] = map[string]float64{}
		}
		counts[host][labelOf(sample, "code")] += sample.GetCounter().GetValue()
	}
	for host, byStatus := range counts {
		metrics.NeverIn[host] = len(byStatus) == 1 && byStatus[unauthorized] > 0
	}
	return metrics, counts, err
}

func labelOf(sample *dto.Metric, name string) string {
	for _, label := range sample.GetLabel() {
		if label.GetName() == name {
			return label.GetValue()
		}
	}
	return ""
}

// failingSince overlooks a token that has just been renewed, and a watch that has just been restarted.
func (r requests) failingSince(earlier requests) map[string]string {
	failing := map[string]string{}
	for host := range r {
		more := func(status string) float64 { return r[host][status] - earlier[host][status] }
		for _, status := range []string{unanswered, unauthorized} {
			if more(status) > max(1, 2*more("200")) {
				failing[host] = status
			}
		}
	}
	return failing
}

func hostOf(c argocd.Cluster) string {
	if address, err := url.Parse(c.Server); err == nil && address.Host != "" {
		return address.Host
	}
	return c.Server
}
