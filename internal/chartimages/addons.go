package chartimages

import "example.com/argo-cd-chart/internal/tools"

// The images of the local cluster's add-ons.
const (
	Traefik            = "local.test/traefik:1"
	Prometheus         = "local.test/prometheus:1"
	PrometheusOperator = "local.test/prometheus-operator:1"
	PrometheusReloader = "local.test/prometheus-config-reloader:1"
	ValkeyRepository   = "docker.io/valkey/valkey"
	ValkeyTag          = tools.ValkeyVersion + "-alpine"
)
