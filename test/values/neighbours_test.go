package values_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

// assertWarningIDs wants exactly these warnings for each values text. IDs are separated by spaces.
func assertWarningIDs(t *testing.T, cases map[string]string, options ...harness.Option) {
	t.Helper()
	for values, want := range cases {
		var got []string
		for _, match := range regexp.MustCompile(`(?m) \[(\S+:\S+)\]$`).FindAllStringSubmatch(harness.Render(t, values, options...).Notes(), -1) {
			got = append(got, match[1])
		}
		assert.ElementsMatch(t, strings.Fields(want), got, values)
	}
}

func TestOwnRulesThatLeaveACallerOutGetAWarning(t *testing.T) {
	t.Parallel()
	const (
		scraped   = `server: {metrics: {enabled: true, serviceMonitor: {enabled: true}}, networkPolicy: {ingress: `
		fromNginx = `{from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: ingress-nginx}}}]}`
		release   = `{podSelector: {matchLabels: {app.kubernetes.io/instance: argocd}}}`
		unscraped = "shuts-out-prometheus:server.networkPolicy.ingress"
	)
	assertWarningIDs(t, map[string]string{
		scraped + `[{ports: [{port: 8080}]}]}}`:                                                                 unscraped,
		scraped + `[{ports: [{port: 8083, protocol: UDP}]}]}}`:                                                  unscraped,
		scraped + `[` + fromNginx + `, {ports: [{port: metrics}]}]}}`:                                           "",
		scraped + `[{ports: [{port: 8000, endPort: 9000}]}]}}`:                                                  "",
		scraped + `[{from: [{namespaceSelector: {}}]}]}}`:                                                       "",
		scraped + `[{from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: monitoring}}}]}]}}`: "",

		`server: {networkPolicy: {ingress: [` + fromNginx + `]}}`:                                           "",
		`server: {ingress: {enabled: true}, networkPolicy: {ingress: [{ports: [{port: 443}]}]}}`:            "shuts-out-server-ingress:server.networkPolicy.ingress",
		`dex: {networkPolicy: {ingress: [{ports: [{port: 5558}]}]}}`:                                        "shuts-out-server:dex.networkPolicy.ingress",
		`dex: {networkPolicy: {ingress: [{from: [` + release + `], ports: [{port: 5556}]}]}}`:               "",
		`repoServer: {networkPolicy: {ingress: [{from: [` + release + `], ports: [{port: repo-server}]}]}}`: "",
		`redis: {networkPolicy: {ingress: [{ports: [{port: 6380}]}]}}`: `shuts-out-server:redis.networkPolicy.ingress
			shuts-out-controller:redis.networkPolicy.ingress shuts-out-reposerver:redis.networkPolicy.ingress`,
		`{openshift: {enabled: true}, server: {networkPolicy: {ingress: [{ports: [{port: server}]}]}}}`: "named-port:server.networkPolicy.ingress",
	}, harness.APIVersions("monitoring.coreos.com/v1"))
}

func TestProxiesThatDisagreeWithTheServerOnTLSGetAWarning(t *testing.T) {
	t.Parallel()
	const (
		insecure = "\nconfigs: {params: {server.insecure: true}}"
		attached = `{enabled: true, parentRefs: [{name: edge}]}`
		verified = `backendTLSPolicy: {enabled: true, validation: {hostname: a.example.com, wellKnownCACertificates: System}}`
		albTLS   = `server: {ingress: {enabled: true, controller: aws, annotations: {alb.ingress.kubernetes.io/backend-protocol: HTTPS}}}`
	)
	assertWarningIDs(t, map[string]string{
		`server: {httproute: ` + attached + `, grpcroute: ` + attached + `}`: "redirect-loop:server.httproute redirect-loop:server.grpcroute",
		`server: {httproute: ` + attached + `, extraArgs: [--insecure]}`:     "",
		`server: {httproute: ` + attached + `, ` + verified + `}`:            "",
		`server: {httproute: ` + attached + `, ` + verified + `}` + insecure: "no-tls:server.httproute",
		`server: {ingress: {enabled: true, controller: aws}}`:                "redirect-loop:server.ingress",
		`server: {ingress: {enabled: true, ingressClassName: alb}}`:          "redirect-loop:server.ingress",
		`server: {ingress: {enabled: true, controller: gke}}`:                "redirect-loop:server.ingress",
		`server: {ingress: {enabled: true, ingressClassName: traefik}}`:      "",
		`server: {route: {enabled: true, termination_type: edge}}`:           "redirect-loop:server.route",
		`server: {route: {enabled: true}}` + insecure:                        "no-tls:server.route",
		albTLS:            "",
		albTLS + insecure: "no-tls:server.ingress",
	})
}

func TestAURLWithoutTheServersPathGetsAWarning(t *testing.T) {
	t.Parallel()
	assertWarningIDs(t, map[string]string{
		`configs: {params: {server.rootpath: /cd}, cm: {url: "https://a.example.com"}}`:     "url-lacks-path:configs.cm.url",
		`configs: {params: {server.rootpath: /cd}, cm: {url: "https://a.example.com/cd/"}}`: "",
	})
}

func TestRedisAndMetricsSettingsThatFallShortGetAWarning(t *testing.T) {
	t.Parallel()
	assertWarningIDs(t, map[string]string{
		`redis: {exporter: {enabled: true, image: {tag: v1.82.1}}}`:               "old-version:redis.exporter.image.tag",
		`redis: {exporter: {enabled: true, image: {tag: v1.100.0}}}`:              "",
		`redis-ha: {enabled: true, exporter: {enabled: true, tag: v1.75.0}}`:      "old-version:redis-ha.exporter.tag",
		`redis-ha: {enabled: true, sentinel: {existingSecret: own, auth: false}}`: "switched-off:redis-ha.sentinel.existingSecret",
		`redis-ha: {enabled: true, sentinel: {auth: true, authKey: own}}`:         "no-secret:redis-ha.sentinel.authKey",
		`dex: {metrics: {enabled: true, serviceMonitor: {enabled: true}}}`:        "idle-dex:dex.metrics.serviceMonitor",
	}, harness.APIVersions("monitoring.coreos.com/v1"))
}
