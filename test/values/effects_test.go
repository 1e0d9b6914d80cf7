package values_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/test/harness"
)

func firstOf(t *testing.T, object *unstructured.Unstructured, path ...string) tree {
	t.Helper()
	list, _, err := unstructured.NestedSlice(object.Object, path...)
	require.NoError(t, err)
	require.NotEmpty(t, list)
	return list[0].(tree)
}

func TestHostnamesAreTemplatedOnEveryKindOfIngress(t *testing.T) {
	t.Parallel()
	for _, controller := range []string{"generic", "aws", "gke"} {
		release := harness.Render(t, `server: {ingress: {enabled: true, controller: `+controller+`, hostname: "{{ .Release.Name }}.example.org"}}`)
		assert.Equal(t, "argocd.example.org", harness.Get[networkingv1.Ingress](release, "argocd-server").Spec.Rules[0].Host, controller)
	}
}

func TestGRPCReachesAnInsecureServerThroughAGateway(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, `
configs: {params: {server.insecure: true}}
server: {grpcroute: {enabled: true, parentRefs: [{name: edge}]}, service: {servicePortHttp2: 8080}}
`)
	ports := map[int32]*string{}
	for _, port := range harness.Get[corev1.Service](release, "argocd-server").Spec.Ports {
		ports[port.Port] = port.AppProtocol
	}
	assert.Equal(t, new("kubernetes.io/h2c"), ports[8080])

	rule := firstOf(t, release.Object("GRPCRoute", release.Names("GRPCRoute")[0]), "spec", "rules")
	assert.EqualValues(t, 8080, rule["backendRefs"].([]any)[0].(tree)["port"])
	assert.NotContains(t, rule, "matches", "the Gateway API refuses a method match that names no service or method")
}

func TestOpenShiftGetsNoFixedUserID(t *testing.T) {
	t.Parallel()
	for _, redis := range []string{`redis: {exporter: {enabled: true}}`, `redis-ha: {enabled: true, exporter: {enabled: true}}`} {
		release := harness.Render(t, `
openshift: {enabled: true}
server: {extensions: {enabled: true, extensionList: [{name: metrics, env: []}]}}
`+redis, withCommitServer)
		for _, component := range release.Components() {
			pod := release.Pod(component).Spec
			if context := pod.SecurityContext; context != nil {
				assert.Nil(t, context.RunAsUser, component)
				assert.Nil(t, context.FSGroup, component)
			}
			for _, container := range append(pod.InitContainers, pod.Containers...) {
				assert.Nil(t, container.SecurityContext.RunAsUser, "%s %s", component, container.Name)
			}
		}
	}
}

func TestOptionsTakeEffectOnEveryComponent(t *testing.T) {
	t.Parallel()
	release := harness.Render(t,
		onEveryComponent(`{pdb: {enabled: true, minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}, extraEnvFrom: [{secretRef: {name: mine}}]}`),
		withCommitServer, harness.Existing("Secret/mine"))
	for _, component := range components {
		assert.Equal(t, "mine", release.Pod(component).Main().EnvFrom[0].SecretRef.Name, component)
	}
	budgets := harness.All[policyv1.PodDisruptionBudget](release)
	require.Len(t, budgets, len(components))
	for _, budget := range budgets {
		assert.Equal(t, new(policyv1.AlwaysAllow), budget.Spec.UnhealthyPodEvictionPolicy, budget.Name)
	}
}

func TestMonitorsNeedTheirAPIOrTheUsersWord(t *testing.T) {
	t.Parallel()
	const monitored = `controller: {metrics: {enabled: true, scrapeTimeout: 7s, serviceMonitor: {enabled: true},
  rules: {enabled: true, spec: [{alert: Down, expr: up == 0}]}}}`
	unknown := harness.Render(t, monitored)
	assert.Empty(t, append(unknown.Names("ServiceMonitor"), unknown.Names("PrometheusRule")...))

	forced := harness.Render(t, monitored, harness.Values(`global: {assumeMonitoringAPI: true}`))
	assert.Len(t, forced.Names("PrometheusRule"), 1)
	monitor := forced.Object("ServiceMonitor", "argocd-application-controller")
	assert.Equal(t, "7s", firstOf(t, monitor, "spec", "endpoints")["scrapeTimeout"])
}
