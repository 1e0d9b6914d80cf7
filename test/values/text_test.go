package values_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/intstr"

	"example.com/argo-cd-chart/test/harness"
)

func TestNumbersAndBooleansBecomeTheirTextInEveryMap(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, `
entries: &entries {big: 12345678, switch: true, zero: 0, gone: null}
global: {additionalLabels: *entries, podAnnotations: *entries, nodeSelector: *entries, image: {tag: 1234567}}
configs:
  cm: *entries
  params: *entries
  rbac: *entries
  gpg: {keys: *entries}
  tls: {certificates: *entries}
  secret: {extra: *entries, githubSecret: 12345678}
  repositories: {charts: *entries}
  credentialTemplates: {app: *entries}
notifications: {secret: {items: *entries}, notifiers: *entries}
server:
  podLabels: {tier: 1}
  extraArgs: [--repo-server-timeout-seconds, 12345678]
  env: [{name: BIG, value: 12345678}]
  service: {annotations: *entries}
`)
	server := release.Pod(harness.Server)
	for name, data := range map[string]map[string]string{
		"cm":                  release.ConfigMap("argocd-cm"),
		"params":              release.ConfigMap("argocd-cmd-params-cm"),
		"rbac":                release.ConfigMap("argocd-rbac-cm"),
		"gpg":                 release.ConfigMap("argocd-gpg-keys-cm"),
		"tls":                 release.ConfigMap("argocd-tls-certs-cm"),
		"notifiers":           release.ConfigMap("argocd-notifications-cm"),
		"secret":              release.Secret("argocd-secret"),
		"repository":          release.Secret("argocd-repo-charts"),
		"credential template": release.Secret("argocd-repo-creds-app"),
		"notification items":  release.Secret("argocd-notifications-secret"),
		"labels":              server.Workload.GetLabels(),
		"pod annotations":     server.Annotations,
		"node selector":       server.Spec.NodeSelector,
		"Service annotations": release.Object("Service", "argocd-server").GetAnnotations(),
	} {
		assert.Subset(t, data, map[string]string{"big": "12345678", "switch": "true", "zero": "0"}, name)
		assert.NotContains(t, data, "gone", name)
	}
	assert.Equal(t, "12345678", release.Secret("argocd-secret")["webhook.github.secret"])
	assert.Equal(t, "1", server.Labels["tier"])
	assert.Equal(t, "12345678", server.Env("BIG"))
	assert.Contains(t, server.Args(), "12345678")
	assert.Equal(t, "quay.io/argoproj/argocd:1234567", server.Main().Image)
}

func TestListsAndMapsTakeTheFormThatArgoCDReads(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, `
configs:
  params:
    application.namespaces: [a, b]
    server: {insecure: true, webhook.parallelism.limit: 1000000}
  cm:
    dex.config: {connectors: [{type: mockCallback, id: mock}]}
    exec: {enabled: true}
  rbac:
    scopes: [groups, email]
  clusterCredentials:
    prod: {server: "https://prod", namespaces: [a, b], config: {tlsClientConfig: {insecure: false}}}
`)
	assert.Subset(t, release.ConfigMap("argocd-cmd-params-cm"), map[string]string{
		"application.namespaces": "a,b", "server.insecure": "true", "server.webhook.parallelism.limit": "1000000",
	})
	assert.YAMLEq(t, `connectors: [{type: mockCallback, id: mock}]`, release.ConfigMap("argocd-cm")["dex.config"])
	assert.Equal(t, "true", release.ConfigMap("argocd-cm")["exec.enabled"])
	assert.YAMLEq(t, `[groups, email]`, release.ConfigMap("argocd-rbac-cm")["scopes"])
	assert.Equal(t, "a,b", release.Secret("argocd-cluster-prod")["namespaces"])
	assert.JSONEq(t, `{"tlsClientConfig": {"insecure": false}}`, release.Secret("argocd-cluster-prod")["config"])
}

func TestZeroIsKept(t *testing.T) {
	t.Parallel()
	release := harness.Render(t,
		onEveryComponent(`{revisionHistoryLimit: 0, terminationGracePeriodSeconds: 0, pdb: {enabled: true, maxUnavailable: 0},
  readinessProbe: {enabled: true, initialDelaySeconds: 0}}`),
		withCommitServer,
		harness.Values(`{server: {replicas: 0}, configs: {clusterCredentials: {prod: {server: "https://prod", shard: 0, config: {}}}}}`))

	for _, component := range components {
		pod := release.Pod(component)
		assertZero(t, pod.Workload, "spec", "revisionHistoryLimit")
		assertZero(t, pod.Workload, "spec", "template", "spec", "terminationGracePeriodSeconds")
		if probe := pod.Main().ReadinessProbe; assert.NotNil(t, probe, component) {
			assert.Zero(t, probe.InitialDelaySeconds, component)
		}
	}
	budgets := harness.All[policyv1.PodDisruptionBudget](release)
	require.Len(t, budgets, len(components))
	for _, budget := range budgets {
		assert.Equal(t, new(intstr.FromInt32(0)), budget.Spec.MaxUnavailable, budget.Name)
		assert.Nil(t, budget.Spec.MinAvailable, budget.Name)
	}
	assertZero(t, release.Pod(harness.Server).Workload, "spec", "replicas")
	assert.Equal(t, "0", release.Secret("argocd-cluster-prod")["shard"])
}

func assertZero(t *testing.T, object *unstructured.Unstructured, path ...string) {
	t.Helper()
	value, found, err := unstructured.NestedFieldNoCopy(object.Object, path...)
	require.NoError(t, err)
	require.True(t, found, "%s has no %v", object.GetName(), path)
	assert.EqualValues(t, 0, value, "%s %v", object.GetName(), path)
}

func TestNoDomainMeansNoURLAndNoHost(t *testing.T) {
	t.Parallel()
	for _, domain := range []string{`null`, `""`} {
		release := harness.Render(t, `
global: {domain: `+domain+`}
server: {ingress: {enabled: true}, ingressGrpc: {enabled: true}}
applicationSet: {ingress: {enabled: true}}
`)
		assert.NotContains(t, release.ConfigMap("argocd-cm"), "url")
		ingresses := harness.All[networkingv1.Ingress](release)
		require.Len(t, ingresses, 3)
		for _, ingress := range ingresses {
			assert.Empty(t, ingress.Spec.Rules[0].Host, ingress.Name)
		}
	}
}

func TestTextThatLooksLikeYAMLOrATemplateChangesOnlyItsOwnField(t *testing.T) {
	t.Parallel()
	values := func(text string) string {
		return asValues(t, tree{"configs": tree{
			"repositories":        tree{"git": tree{"url": "https://git", "password": text}},
			"credentialTemplates": tree{"git": tree{"url": "https://git", "password": text}},
			"clusterCredentials":  tree{"prod": tree{"server": "https://prod", "project": text, "config": tree{}}},
			"secret":              tree{"extra": tree{"token": text}},
		}})
	}
	plain := harness.Render(t, values("plain"))
	for _, text := range []string{"*", "a\nkind: Pod\n---\nb: \"c' {{ .Values }} #\\ "} {
		release := harness.Render(t, values(text))
		assert.Equal(t, text, release.Secret("argocd-repo-git")["password"])
		assert.Equal(t, text, release.Secret("argocd-repo-creds-git")["password"])
		assert.Equal(t, text, release.Secret("argocd-cluster-prod")["project"])
		assert.Equal(t, text, release.Secret("argocd-secret")["token"])
		assert.Len(t, release.Changes(plain), 4)
	}
}

func TestLongTemplatedValuesRender(t *testing.T) {
	t.Parallel()
	words := strings.Repeat("word ", 30)
	long := `'{{ printf "%s %s" "` + words + `" .Release.Name }}'`
	release := harness.Render(t, onEveryComponent(`{env: [{name: LONG, value: `+long+`}],
  extraContainers: [{name: side, image: side, args: [`+long+`]}]}`), withCommitServer)
	for _, component := range components {
		assert.Equal(t, words+" argocd", release.Pod(component).Env("LONG"), component)
		assert.Equal(t, []string{words + " argocd"}, release.Pod(component).Container("side").Args, component)
	}
	assert.Empty(t, release.Warnings())
}

// The harness refuses duplicates, so the entry found here is the only one.
func TestUsersEntriesReplaceBuiltInOnes(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, `
global:
  env: [{name: ARGOCD_LOG_FORMAT_TIMESTAMP, value: mine}]
  extraVolumes: [{name: tmp, emptyDir: {medium: Memory}}]
server:
  env: [{name: REDIS_SERVER, value: "cache:6379"}]
`, withCommitServer)
	assert.Equal(t, "cache:6379", release.Pod(harness.Server).Env("REDIS_SERVER"))
	for _, component := range components {
		assert.Equal(t, "mine", release.Pod(component).Env("ARGOCD_LOG_FORMAT_TIMESTAMP"), component)
		if component != harness.Redis {
			assert.Equal(t, corev1.StorageMediumMemory, release.Pod(component).Volume("tmp").EmptyDir.Medium, component)
		}
	}
}

func TestTheAdminPasswordLogsNobodyOut(t *testing.T) {
	t.Parallel()
	const values = `configs: {secret: {argocdServerAdminPassword: $2a$10$abcdefghijklmnopqrstuv}}`
	release := harness.Render(t, values)
	assert.Equal(t, release.Manifest(), harness.Render(t, again(values), harness.Upgrade()).Manifest())
	// Two renders may fall in one second, so equal output does not rule out the clock.
	assert.Equal(t, "1970-01-01T00:00:00Z", release.Secret("argocd-secret")["admin.passwordMtime"])
}
