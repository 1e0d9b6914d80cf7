package values_test

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	networkingv1 "k8s.io/api/networking/v1"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/keytable"
	"example.com/argo-cd-chart/test/internal/said"
)

func assertSameRelease(t *testing.T, clean, other string, options ...harness.Option) {
	t.Helper()
	assert.Empty(t, harness.Render(t, other, options...).Changes(harness.Render(t, clean, options...)))
}

const cleanFile = `global:
  podAnnotations:
    owner: Équipe für 配置
configs:
  rbac:
    policy.csv: |
      g, équipe, role:admin
      g, others, role:readonly
server:
  replicas: 2
  resources: {limits: {memory: 1Gi}}
repoServer:
  resources: {limits: {memory: 1Gi}}
`

func TestFilesAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, cleanFile)
	assert.Equal(t, "g, équipe, role:admin\ng, others, role:readonly\n", release.ConfigMap("argocd-rbac-cm")["policy.csv"])
	assert.Equal(t, "Équipe für 配置", release.Pod(harness.Server).Annotations["owner"])

	const resources = "{limits: {memory: 1Gi}}"
	for name, saved := range map[string]string{
		"CRLF":            strings.ReplaceAll(cleanFile, "\n", "\r\n"),
		"byte-order mark": "\ufeff" + cleanFile,
		"document marks":  "# values\n---\n" + cleanFile + "...\n",
		"anchors":         "sizes: &size " + resources + "\n" + strings.ReplaceAll(cleanFile, resources, "{<<: *size}"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			assertSameRelease(t, cleanFile, saved)
		})
	}
}

func TestEveryNumberAndSwitchMayBeQuoted(t *testing.T) {
	t.Parallel()
	quoted := tree{}
	for _, k := range keytable.All(t) {
		if k.Unused {
			continue
		}
		switch value := k.Default.(type) {
		case bool:
			put(quoted, k.Path, strconv.FormatBool(value))
		case float64:
			put(quoted, k.Path, strconv.Itoa(int(value)))
		}
	}
	assertSameRelease(t, "", asValues(t, quoted))
}

func TestKubernetesFieldsGetTheTypesOfItsAPI(t *testing.T) {
	t.Parallel()
	assertSameRelease(t, `
global:
  tolerations: [{key: spot, value: "true", effect: NoExecute, tolerationSeconds: 30}]
  imagePullSecrets: [{name: mirror}]
  affinity: {nodeAffinity: {matchExpressions: [{key: generation, operator: In, values: ["5", x, "6"]}]}}
server:
  containerSecurityContext: {runAsUser: 1234567, readOnlyRootFilesystem: false}
  dnsConfig: {options: [{name: ndots, value: "2"}]}
  pdb: {enabled: true, minAvailable: 1}
  vpa: {enabled: true, updateMode: "Off"}
  topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {weight: "1"}}}]
`, `
global:
  tolerations: [{key: spot, value: true, effect: NoExecute, tolerationSeconds: "30"}]
  imagePullSecrets: [mirror]
  affinity: {nodeAffinity: {matchExpressions: [{key: generation, operator: In, values: [5, x, 6]}]}}
server:
  containerSecurityContext: {runAsUser: "1234567", readOnlyRootFilesystem: "false"}
  dnsConfig: {options: [{name: ndots, value: 2}]}
  pdb: {enabled: "True", minAvailable: "1"}
  vpa: {enabled: "yes", updateMode: Off}
  topologySpreadConstraints: [{maxSkew: "1", topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {weight: "1"}}}]
`, harness.Existing("Secret/mirror"))
}

func TestEmptySectionsKeepTheirDefaults(t *testing.T) {
	t.Parallel()
	keys := keytable.All(t)
	for depth := 1; depth <= 4; depth++ {
		emptied := tree{}
		for _, k := range keys {
			if k.Kind == "section" && len(k.Path) == depth {
				put(emptied, k.Path, nil)
			}
		}
		assertSameRelease(t, "", asValues(t, emptied))
	}
}

func TestAnyEmptyValueStandsForAnother(t *testing.T) {
	t.Parallel()
	keys := keytable.All(t)
	for _, empty := range []any{nil, "", []any{}, tree{}} {
		values := tree{}
		for _, k := range keys {
			if k.Kind != "section" && k.Kind != "any" && isEmpty(k.Default) {
				put(values, k.Path, empty)
			}
		}
		assertSameRelease(t, "", asValues(t, values))
	}
}

func isEmpty(value any) bool {
	return slices.ContainsFunc([]any{nil, "", []any{}, tree{}}, func(empty any) bool { return reflect.DeepEqual(value, empty) })
}

func TestNullOnEveryKeyStillGivesAWorkingRelease(t *testing.T) {
	t.Parallel()
	nulls := tree{}
	for _, k := range keytable.All(t) {
		if k.Kind != "section" {
			put(nulls, k.Path, nil)
		}
	}
	release := harness.Render(t, asValues(t, nulls))
	assert.Empty(t, harness.Render(t, asValues(t, nulls), harness.Helm4()).Changes(release), "from Helm 3 to Helm 4")
	assert.Equal(t, harness.Render(t, "").Components(), release.Components())
	assert.Nil(t, release.Pod(harness.Server).Main().SecurityContext)
	assert.NotContains(t, release.ConfigMap("argocd-cm"), "resource.exclusions")
	assert.Contains(t, release.Warnings(), "dex.enabled has no value, so its default, true, applies. Set true or false.")
}

func TestMapsByNameEqualTheirLists(t *testing.T) {
	t.Parallel()
	assertSameRelease(t, onEveryComponent(`{
  env: [{name: A, value: "1"}, {name: B, value: ""}, {name: C, valueFrom: {fieldRef: {fieldPath: metadata.name}}}],
  volumes: [{name: cache, emptyDir: {}}],
  volumeMounts: [{name: cache, mountPath: /a}, {name: cache, mountPath: /b}],
  initContainers: [{name: prepare, image: tool}],
  patches: [{target: workload, patch: {spec: {minReadySeconds: 7}}}]}`), onEveryComponent(`{
  env: {A: 1, B: "", C: {valueFrom: {fieldRef: {fieldPath: metadata.name}}}, D: null},
  volumes: {cache: {emptyDir: {}}},
  volumeMounts: {cache: {mountPath: /a}, second: {name: cache, mountPath: /b}},
  initContainers: {prepare: {image: tool}},
  extraArgs: [null],
  patches: {patient: {target: workload, patch: {spec: {minReadySeconds: 7}}}}}`), withCommitServer)
}

func TestShapesThatOlderChartsLetThroughKeepTheirResultAndWarn(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, `
server:
  ingress: {enabled: true, tls: [{hosts: [cd.example.com], secretName: mine}]}
  ingressGrpc: {enabled: true, tls: []}
extraObjects:
  note: {apiVersion: v1, kind: ConfigMap, metadata: {name: note}}
`)
	assert.Equal(t, []networkingv1.IngressTLS{{Hosts: []string{"argocd.example.com"}, SecretName: "argocd-server-tls"}},
		harness.Get[networkingv1.Ingress](release, "argocd-server").Spec.TLS)
	assert.Empty(t, harness.Get[networkingv1.Ingress](release, "argocd-server-grpc").Spec.TLS)
	assert.True(t, release.Has("ConfigMap", "note"))
	said.OncePerKey(t, release.Warnings(), map[string]string{"server.ingress.tls": "extraTls"})
}
