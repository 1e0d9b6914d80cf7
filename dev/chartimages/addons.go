package chartimages

import "example.com/argo-cd-chart/dev/tools"

// Pause has no shell. The local cluster's containerd.toml names it too.
const Pause = "registry.k8s.io/pause:3.10"

// The images of the local cluster's add-ons.
const (
	ArgoCD2Tag         = "v2.14.21" // of Argo CD's own repository, as tools/argocd2 pins it
	Traefik            = "local.test/traefik:1"
	Prometheus         = "local.test/prometheus:1"
	PrometheusOperator = "local.test/prometheus-operator:1"
	PrometheusReloader = "local.test/prometheus-config-reloader:1"
	ValkeyRepository   = "docker.io/valkey/valkey"
	ValkeyTag          = tools.ValkeyVersion + "-alpine"
)
