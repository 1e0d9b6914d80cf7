//go:build slow

package deadvalues

import (
	"fmt"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"
)

// shapes hold a value for the keys whose rule does not say enough. # stands for the sentinel; the first match counts.
var shapes = []struct{ keys, value string }{
	{`^(tests|bootstrap|upgradeCheck|backup|teamsJob|tokensJob)\.patches$`, `[{target: role, patch: {metadata: {annotations: {k#: v}}}}]`},
	{`^acceptWarnings$`, `["unread:server.replicaCount"]`},
	{`\.schedule$`, `"*/# * * * *"`},
	{`\.patches$`, `[{target: workload, patch: {metadata: {annotations: {k#: v}}}}]`},
	{`^(extra|raw)Objects$`, `[{apiVersion: v1, kind: ConfigMap, metadata: {name: k#}}]`},
	{`^bootstrap\.objects$`, `[{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: k#}, spec: {description: a}}]`},
	{`(extraV|\.v)olumeMounts$`, `[{name: shared, mountPath: /k#}]`},
	{`\.(extra|init)Containers$`, `[{name: k#, image: busybox}]`},
	{`\.extraArgs$`, `["--$(k#)"]`},
	{`\.resources$`, `{limits: {memory: "#Mi"}}`},
	{`\.metricsNamespaceSelector$`, `{matchLabels: {k#: v}}`},
	{`\.hostNetworkPeers$`, `[{namespaceSelector: {matchLabels: {k#: v}}}]`},
	{`\.dnsConfig$`, `{searches: [k#]}`},
	{`\.behavior$`, `{scaleUp: {stabilizationWindowSeconds: #}}`},
	{`\.(affinity|additionalAffinities)$`, `{podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: k#}]}}`},
	{`\.deploymentStrategy$`, `{type: RollingUpdate, rollingUpdate: {maxSurge: #}}`},
	{`route\.rules$`, `[{matches: [{headers: [{name: k#, value: v}]}]}]`},
	{`\.existingVolumes$`, `{tmp: {persistentVolumeClaim: {claimName: k#}}}`},
	{`\.clusterCredentials$`, `{k#: {server: "https://example.com", config: {bearerToken: t}}}`},
	{`^configs\.(repositories|credentialTemplates)$`, `{k#: {url: "https://example.com"}}`},
	{`^teamDefaults\.token$`, `{secretName: k#}`},
	{`^teamDefaults\.project$`, `{description: k#}`},
	{`^teamDefaults\.allow$`, `[applicationSets]`},
	{`^teamDefaults\.quota$`, `{count/k#: 1}`},
	{`^teamDefaults\.limits$`, `{max: {cpu: "#"}}`},
	{`^teamDefaults\.notify$`, `{on-deployed: {slack: k#}}`},
	{`^teamDefaults\.policy$`, `["p, k#, logs, get, shop/*, allow"]`},
	{`^teams$|\.accounts$`, `{k#: {}}`},
	{`\.sidecars$`, `{cat: {extraArgs: [--k#]}}`},
	{`\.plugins$`, `{k#: {generate: {command: [cat]}}}`},
	{`\.sentinel\.hosts$`, `["k#:26379"]`},
	{`\.minReplicas$`, `2`},
	{`^redis-ha\.replicas$`, `5`}, // each one gets a Service
	{`\.ipFamilies$`, `[IPv6]`},
	{`\.httpPath$|\.path$|\.telemetryPath$`, `/k#`},
	{`\.timeout\.(reconciliation.*|hard.*|server|client)$`, `"#s"`},
	{`\.ignoreResourceUpdates\.`, `"jsonPointers: [/k#]"`},
	{`\.policy\.csv$`, `"g, k#, role:readonly"`},
	{`\.resource\.exclusions$`, `"[{kinds: [k#]}]"`},
	{`\.argocdServerAdminPassword$`, `$2a$10$k#aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa`},
	{`\.argocdServerAdminPasswordMtime$`, `"2020-01-01T00:00:01Z"`},
	{`^apiVersionOverrides\.`, `k#.example.com/v1`},
}

var formats = map[string]string{
	"budget": `#`, "interval": `"#s"`, "quantity": `"#Mi"`, "version": `"1.30.#"`,
	"digest": `"sha256:#` + strings.Repeat("a", 59) + `"`,
}

// samples returns the values to try. If there is just one, it usually holds the key's sentinel.
func (k key) samples() []any {
	switch {
	case k.Kind == "boolean":
		return []any{false, true}
	case k.matches(`(liveness|startup)Probe\.successThreshold$`): // Kubernetes takes nothing else
		return []any{1, nil}
	case len(k.Choices) > 0:
		var choices []any
		for _, choice := range slices.Backward(k.Choices) {
			choices = append(choices, choice)
		}
		return choices
	case k.Kind == "integer" && k.Max > 0 && k.Max < k.sentinel:
		return []any{k.Max, k.Max - 1}
	}
	var value any
	if err := yaml.Unmarshal([]byte(strings.ReplaceAll(k.shape(), "#", fmt.Sprint(k.sentinel))), &value); err != nil {
		panic(fmt.Errorf("%s: %w", k, err))
	}
	return []any{value}
}

func (k key) shape() string {
	for _, shape := range shapes {
		if k.matches(shape.keys) && (k.Kind != "text" || !strings.HasPrefix(shape.value, "[")) {
			return shape.value
		}
	}
	switch {
	case formats[k.Format] != "":
		return formats[k.Format]
	case k.Kind == "integer" || k.Kind == "countOrText":
		return `#`
	case k.Kind == "map":
		return `{k#: v}`
	case k.Kind == "list" && k.Items == "text":
		return `[k#]`
	case len(k.ID) > 0:
		return `[{` + strings.Join(k.ID, ": k#, ") + `: k#}]`
	case k.Kind == "list":
		return `[{k#: v}]`
	}
	return `k#`
}
