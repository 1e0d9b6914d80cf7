package values_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

func TestAnEntryThatLacksItsDashIsRefused(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, refusals(t, `
global: {env: {name: HTTP_PROXY, valueFrom: {secretKeyRef: {name: a, key: b}}}}
server: {env: {name: HTTP_PROXY, value: x}, patches: {target: workload, patch: {}}}
repoServer: {volumes: {name: a, emptyDir: {}}, extraContainers: [{name: side, image: a, env: {name: A, value: b}}]}
extraObjects: {apiVersion: v1, kind: ConfigMap, metadata: {name: a}}
`), map[string]string{
		"global.env": "dash", "server.env": "dash", "server.patches": "dash", "repoServer.volumes": "dash",
		"repoServer.extraContainers[0].env": "dash", "extraObjects": "dash",
	})
	assert.Equal(t, "a", harness.Render(t, `server: {env: {name: a, other: b}}`).Pod(harness.Server).Env("name"))
}

func TestKeysThatSetHasSplitAtTheirDotsAreJoinedAgain(t *testing.T) {
	t.Parallel()
	assertSameRelease(t, `
global: {nodeSelector: {kubernetes.io/os: windows}, additionalLabels: {example.com/team: a}}
configs:
  tls: {certificates: {git.example.com: pem}}
  secret: {extra: {oidc.clientSecret: a}}
  clusterCredentials: {a: {server: "https://a", config: {}, labels: {example.com/a: b}}}
notifications: {notifiers: {service.slack: {token: a}}, templates: {template.empty: {}}, secret: {items: {empty: ""}}}
server: {ingress: {enabled: true, annotations: {cert-manager.io/cluster-issuer: le}}}
`, `
global: {nodeSelector: {kubernetes: {io/os: windows}}, additionalLabels: {example: {com/team: a}}}
configs:
  tls: {certificates: {git: {example: {com: pem}}}}
  secret: {extra: {oidc: {clientSecret: a}}}
  clusterCredentials: {a: {server: "https://a", config: {}, labels: {example: {com/a: b}}}}
notifications: {notifiers: {service: {slack: {token: a}}}, templates: {template.empty: {}}, secret: {items: {empty: ""}}}
server: {ingress: {enabled: true, annotations: {cert-manager: {io/cluster-issuer: le}}}}
`)
}

func TestAnAnnotationTypedAsJSONStaysJSON(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, `
typed: &typed
  example.com/ports: [{"HTTPS": 443}]
  example.com/action: {"type": "a&b"}
configs: {clusterCredentials: {prod: {server: "https://prod", config: {}, annotations: *typed}}}
global: {podAnnotations: *typed}
server:
  ingress: {enabled: true, annotations: *typed}
  patches: [{target: service, patch: {metadata: {annotations: *typed}}}]
`)
	for place, annotations := range map[string]map[string]string{
		"Ingress": release.Object("Ingress", "argocd-server").GetAnnotations(),
		"patch":   release.Object("Service", "argocd-server").GetAnnotations(),
		"cluster": release.Object("Secret", "argocd-cluster-prod").GetAnnotations(),
		"pod":     release.Pod(harness.Dex).Annotations,
	} {
		assert.Subset(t, annotations, map[string]string{"example.com/ports": `[{"HTTPS":443}]`, "example.com/action": `{"type":"a&b"}`}, place)
	}
}

func TestAListIsJoinedByWhatArgoCDSplitsItsKeyAt(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, `
strict: true
configs:
  params:
    reposerver.plugin.tar.exclusions: [a, b]
    server.api.content.types: [a, b]
    server.tls.ciphers: [TLS_AES_128_GCM_SHA256, TLS_AES_256_GCM_SHA384]
    reposerver.tls.curvepreferences: [X25519, P256]
    server.content.security.policy: [a, b]
    application.namespaces: [a, b]
  cm: {kustomize.buildOptions: [a, b], kustomize.buildOptions.v5: [a, b], exec.shells: [a, b]}
`)
	assert.Subset(t, release.ConfigMap("argocd-cmd-params-cm"), map[string]string{
		"reposerver.plugin.tar.exclusions": "a;b", "server.api.content.types": "a;b",
		"server.tls.ciphers":              "TLS_AES_128_GCM_SHA256:TLS_AES_256_GCM_SHA384",
		"reposerver.tls.curvepreferences": "X25519:P256", "server.content.security.policy": "a; b", "application.namespaces": "a,b",
	})
	assert.Subset(t, release.ConfigMap("argocd-cm"), map[string]string{
		"kustomize.buildOptions": "a b", "kustomize.buildOptions.v5": "a b", "exec.shells": "a,b",
	})
}

func TestRepositoriesMayBeAListButClustersNeedTheirNames(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, `configs: {repositories: [{url: a}, {url: b}], credentialTemplates: [{url: c}]}`)
	assert.Equal(t, "b", release.Secret("argocd-repo-1")["url"])
	assert.Equal(t, "c", release.Secret("argocd-repo-creds-0")["url"])
	said.OncePerKey(t, release.Warnings(), map[string]string{
		"configs.repositories": "Write a map by name", "configs.credentialTemplates": "Write a map by name",
	})
	said.OncePerKey(t, refusals(t, `configs: {clusterCredentials: [{name: prod, server: "https://prod"}]}`),
		map[string]string{"configs.clusterCredentials": "Key each cluster by its name"})
}

func TestEveryQuantityThatKubernetesReadsIsAccepted(t *testing.T) {
	t.Parallel()
	for _, cpu := range []string{"500000u", "500000000n", "+0.5", "5e-1"} {
		pod := harness.Render(t, `server: {resources: {limits: {cpu: "`+cpu+`"}}}`).Pod(harness.Server)
		assert.EqualValues(t, 500, new(pod.Main().Resources.Limits["cpu"]).MilliValue(), cpu)
	}
}

func TestCredentialsReachArgoCDInTheFormThatItReads(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, `
strict: true
configs:
  clusterCredentials:
    yaml: {server: "https://a", config: "bearerToken: a\ntlsClientConfig: {insecure: true}\n"}
    json: {server: "https://b", config: '{ "BearerToken": "b" }'}
    local: {server: "https://kubernetes.default.svc"}
  repositories: {gcp: {url: a, gcpServiceAccountKey: {"type": "service_account"}}}
`)
	assert.JSONEq(t, `{"bearerToken": "a", "tlsClientConfig": {"insecure": true}}`, release.Secret("argocd-cluster-yaml")["config"])
	assert.Equal(t, `{"bearerToken":"b","tlsClientConfig":{"insecure":false}}`, release.Secret("argocd-cluster-json")["config"])
	assert.JSONEq(t, `{"type": "service_account"}`, release.Secret("argocd-repo-gcp")["gcpServiceAccountKey"])
}
