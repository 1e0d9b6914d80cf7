// Command wiring writes the engine's files/wiring.json: which environment variable of which
// component reads which ConfigMap key. It follows Argo CD's own manifests, with corrections.
// Run it from the root of the repository.
package main

import (
	"encoding/json"
	"fmt"
	"log"

	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/dev/upstream"
	"example.com/argo-cd-chart/scripts/generate/internal/jsonfile"
)

const (
	params   = "argocd-cmd-params-cm"
	settings = "argocd-cm"
)

const generatedMark = "Generated from Argo CD's manifests by `make generate`. Do not edit."

type file struct {
	Generated  string            `json:"generated"`
	Components map[string]wiring `json:"components"`
}

// wiring holds one component's keys, by ConfigMap and variable.
type wiring map[string]map[string]string

// A correction replaces the variable that Argo CD's manifests give a parameter. "" means no variable.
type correction struct{ component, key, wrong, right string }

var corrections = []correction{
	// The binary reads another name than the manifest sets.
	{"repoServer", "reposerver.metrics.listen.address", "ARGOCD_REPO_SERVER_LISTEN_METRICS_ADDRESS", "ARGOCD_REPO_SERVER_METRICS_LISTEN_ADDRESS"},
	// The binary takes this variable for the name of its flag, so the chart passes --metrics-address instead.
	{"server", "server.metrics.listen.address", "ARGOCD_SERVER_METRICS_LISTEN_ADDRESS", ""},
	// Documented for all components and read by the server, but missing from its manifest.
	{"server", "log.format.timestamp", "", "ARGOCD_LOG_FORMAT_TIMESTAMP"},
}

func main() {
	if err := generate(); err != nil {
		log.Fatal(err)
	}
}

func generate() error {
	pods, err := upstream.Pods()
	if err != nil {
		return err
	}
	table := map[string]wiring{}
	for component, pod := range pods {
		table[component] = wiringOf(pod.Containers[0])
	}
	for _, c := range corrections {
		if err := c.apply(table[c.component][params]); err != nil {
			return err
		}
	}
	text, err := json.MarshalIndent(file{Generated: generatedMark, Components: table}, "", "  ")
	if err != nil {
		return err
	}
	return jsonfile.Write("charts/argo-cd/charts/engine/files/wiring.json", append(text, '\n'))
}

func wiringOf(container corev1.Container) wiring {
	found := wiring{params: {}, settings: {}}
	for _, env := range container.Env {
		if env.ValueFrom == nil || env.ValueFrom.ConfigMapKeyRef == nil {
			continue
		}
		ref := env.ValueFrom.ConfigMapKeyRef
		if found[ref.Name] == nil {
			log.Fatalf("%s reads ConfigMap %s, which the chart does not wire", env.Name, ref.Name)
		}
		found[ref.Name][env.Name] = ref.Key
	}
	return found
}

// apply fails once Argo CD changes the entry, so that no correction outlives its cause.
func (c correction) apply(keys map[string]string) error {
	current := ""
	for variable, key := range keys {
		if key == c.key {
			current = variable
		}
	}
	if current != c.wrong {
		return fmt.Errorf("%s now reads %s from %q, not %q: review its correction", c.component, c.key, current, c.wrong)
	}
	delete(keys, c.wrong)
	if c.right != "" {
		keys[c.right] = c.key
	}
	return nil
}
