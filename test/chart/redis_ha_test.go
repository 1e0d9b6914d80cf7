package chart_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
)

var redisHAComponents = []harness.Component{harness.RedisHA, harness.HAProxy}

func TestRedisHAKeepsWhatAnUpgradeCannotChange(t *testing.T) {
	t.Parallel()
	release := render(t, "", harness.Values(redisHA))
	set := harness.Get[appsv1.StatefulSet](release, "argocd-redis-ha-server")
	assertYAML(t, `{matchLabels: {app: redis-ha, release: argocd}}`, set.Spec.Selector)
	assertHolds(t, `{serviceName: argocd-redis-ha, podManagementPolicy: null, replicas: 3, volumeClaimTemplates: null}`, set.Spec)
	assertYAML(t, `{matchLabels: {app: redis-ha-haproxy, component: haproxy, release: argocd}}`, harness.Get[appsv1.Deployment](release, "argocd-redis-ha-haproxy").Spec.Selector)
	assert.Equal(t, "None", harness.Get[corev1.Service](release, "argocd-redis-ha").Spec.ClusterIP)
	assertHolds(t, `[{name: tcp-haproxy, port: 6379}, {name: http-exporter-port, port: 9101}]`, harness.Get[corev1.Service](release, "argocd-redis-ha-haproxy").Spec.Ports)

	// The pods of the previous release know each other by these Services' addresses, and still mount its ConfigMap.
	for _, ordinal := range []string{"0", "1", "2"} {
		assertHolds(t, `{publishNotReadyAddresses: true, selector: {statefulset.kubernetes.io/pod-name: argocd-redis-ha-server-`+ordinal+`}, ports: [{port: 6379}, {port: 26379}]}`,
			harness.Get[corev1.Service](release, "argocd-redis-ha-announce-"+ordinal).Spec)
	}
	assert.False(t, release.Has("ConfigMap", "argocd-redis-ha-configmap"))

	// Server-side apply would add another kind of handler to the one that Helm's install owns, and Kubernetes refuses two.
	for _, container := range set.Spec.Template.Spec.Containers {
		assertHolds(t, `{readinessProbe: {exec: {}}, livenessProbe: {exec: {}}}`, container, container.Name)
	}

	assert.Equal(t, "argocd-redis-ha-haproxy", release.Pod(harness.HAProxy).Labels["app.kubernetes.io/name"])
	assert.Equal(t, "argocd-redis-ha-haproxy", release.Pod(harness.Server).Env("ARGOCD_REDIS_HAPROXY_NAME"))
}

func TestRedisHANamesFollowTheReleaseAndItsOwnOverrides(t *testing.T) {
	t.Parallel()
	const helpers = `server: {env: {HELPERS: {value: '{{ include "argo-cd.redis.fullname" . }} {{ include "argo-cd.redis.server" . }}'}}}`
	for _, c := range []struct{ release, values, base, app string }{
		{"cd", `{fullnameOverride: other, nameOverride: other}`, "cd-redis-ha", "redis-ha"},
		{"cd", `redis-ha: {nameOverride: cache}`, "cd-cache", "cache"},
		{"cd", `redis-ha: {fullnameOverride: cache}`, "cache", "redis-ha"},
		{strings.Repeat("r", 36), "", strings.Repeat("r", 36) + "-redis-ha", "redis-ha"},
	} {
		release := render(t, c.values, harness.Values(redisHA, helpers), harness.ReleaseName(c.release))
		assertHolds(t, `{serviceName: `+c.base+`, selector: {matchLabels: {app: `+c.app+`}}}`, harness.Get[appsv1.StatefulSet](release, c.base+"-server").Spec)
		assert.Equal(t, c.base+"-haproxy "+c.base+"-haproxy:6379", release.Pod(harness.Server).Env("HELPERS"))
		assert.Equal(t, "argocd-redis-ha-haproxy", release.Pod(harness.HAProxy).Labels["app.kubernetes.io/name"])
	}
	longest := render(t, redisHA, harness.ReleaseName(strings.Repeat("r", 53)))
	assert.LessOrEqual(t, len(longest.Pod(harness.RedisHA).Workload.GetName()), 52, "its pods' revision label must fit")
}

func TestGlobalSettingsReachRedisHA(t *testing.T) {
	t.Parallel()
	release := render(t, `
namespaceOverride: elsewhere
openshift: {enabled: true}
global:
  nodeSelector: {pool: system}
  tolerations: [{key: system, operator: Exists}]
  imagePullSecrets: [{name: mirror}]
  image: {registry: mirror.example.com}
  additionalLabels: {release: prometheus}
redis-ha: {enabled: true, exporter: {enabled: true}}`)
	assert.Empty(t, release.Warnings())
	for _, component := range redisHAComponents {
		pod := release.Pod(component)
		assertHolds(t, `{nodeSelector: {pool: system}, tolerations: [{key: system}], securityContext: {runAsUser: null, fsGroup: null}}`, pod.Spec, component)
		assertYAML(t, `[{name: mirror}]`, pod.Spec.ImagePullSecrets, component)
		for _, container := range slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers) {
			assert.True(t, strings.HasPrefix(container.Image, "mirror.example.com/"), container.Image)
			assertHolds(t, `{runAsUser: null, readOnlyRootFilesystem: true}`, container.SecurityContext, container.Name)
		}
	}
	for _, object := range release.Objects() {
		if strings.Contains(object.GetName(), "redis-ha") {
			assert.Equal(t, "elsewhere", object.GetNamespace(), object.GetName())
			assert.Equal(t, "prometheus", object.GetLabels()["release"], object.GetName())
		}
	}
}

func TestRedisHAKeysTakeEffect(t *testing.T) {
	t.Parallel()
	digest := "sha256:" + strings.Repeat("a", 64)
	release := render(t, `
redis-ha:
  enabled: true
  replicas: 5
  image: {digest: "`+digest+`"}
  init: {resources: {requests: {cpu: 1m}}}
  sentinel: {resources: {requests: {cpu: 2m}}, downAfterMilliseconds: 1000000}
  redis:
    resources: {requests: {cpu: 3m}}
    masterGroupName: cache
    config: {maxmemory: 1000000000, appendonly: no, save: "900 1", notify-keyspace-events: "", rename-command: [A a, B b], hz: null}
  persistentVolume: {enabled: true, size: 1Gi, storageClass: "-"}
  podDisruptionBudget: {maxUnavailable: 1}
  lifecycle: {postStart: {sleep: {seconds: 1}}}
  exporter: {enabled: true, image: example.com/exporter, tag: v1, serviceMonitor: {enabled: true, timeout: 5s, telemetryPath: /m, labels: {a: b}}}
  patches: [{target: announceService, patch: {metadata: {labels: {patched: "yes"}}}}]
  haproxy:
    replicas: 2
    labels: {tier: cache}
    timeout: {server: 6m, client: 7000}
    podDisruptionBudget: {minAvailable: 1}
    metrics: {serviceMonitor: {enabled: true, interval: 10s}}`, harness.APIVersions(monitoringAPI), harness.KubeVersion("1.33.0"))
	assert.Empty(t, release.Warnings())

	pod := release.Pod(harness.RedisHA)
	for name, cpu := range map[string]string{"config-init": "1m", "sentinel": "2m", "redis": "3m"} {
		assertYAML(t, `{requests: {cpu: `+cpu+`}}`, pod.Container(name).Resources, name)
		assert.True(t, strings.HasSuffix(pod.Container(name).Image, "@"+digest), name)
	}
	environment := pod.Environment("config-init")
	assert.Len(t, strings.Fields(environment["MEMBERS"]), 5)
	assert.Subset(t, environment, map[string]string{"MASTER_GROUP": "cache", "DOWN_AFTER_MILLISECONDS": "1000000"})
	config := release.ConfigMap("argocd-redis-ha-config")["redis.conf"]
	assert.Subset(t, strings.Split(config, "\n"), []string{"maxmemory 1000000000", "appendonly no", "save 900 1", `notify-keyspace-events ""`, "rename-command A a", "rename-command B b"})
	assert.NotContains(t, config, "hz")
	assertHolds(t, `{postStart: {sleep: {seconds: 1}}, preStop: {exec: {command: [/config/hand-over.sh]}}}`, pod.Main().Lifecycle)
	assertYAML(t, `[{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: ""}}]`,
		fieldOf(pod.Workload, "spec.volumeClaimTemplates"))
	assert.Equal(t, "yes", release.Object("Service", "argocd-redis-ha-announce-4").GetLabels()["patched"])
	assert.Equal(t, "example.com/exporter:v1", pod.Container("redis-exporter").Image)
	assert.Subset(t, pod.Environment("redis-exporter"), map[string]string{"REDIS_PASSWORD": "<Secret/argocd-redis auth>", "REDIS_EXPORTER_WEB_TELEMETRY_PATH": "/m"})

	assertHolds(t, `{replicas: 2, template: {metadata: {labels: {tier: cache}}}}`, fieldOf(release.Pod(harness.HAProxy).Workload, "spec"))
	for _, line := range []string{"timeout server 6m\n", "timeout client 7000\n", "argocd-redis-ha-announce-4:6379\n"} {
		assert.Contains(t, release.ConfigMap("argocd-redis-ha-haproxy")["haproxy.cfg"], line)
	}
	assert.Nil(t, harness.Get[corev1.Service](release, "argocd-redis-ha-haproxy").Spec.TrafficDistribution, "Kubernetes 1.33 refuses PreferSameNode")

	for name, want := range map[string]struct{ service, budget, monitor string }{
		"argocd-redis-ha-server":  {"argocd-redis-ha", `{maxUnavailable: 1}`, `{metadata: {labels: {a: b}}, spec: {endpoints: [{port: http-exporter-port, scrapeTimeout: 5s, path: /m}]}}`},
		"argocd-redis-ha-haproxy": {"argocd-redis-ha-haproxy", `{minAvailable: 1}`, `{spec: {endpoints: [{port: http-exporter-port, interval: 10s}]}}`},
	} {
		assertHolds(t, want.budget, fieldOf(release.Object("PodDisruptionBudget", name), "spec"), name)
		monitor := release.Object("ServiceMonitor", name)
		assertHolds(t, want.monitor, monitor.Object, name)
		service := harness.Get[corev1.Service](release, want.service)
		assert.Subset(t, service.Labels, fieldOf(monitor, "spec.selector.matchLabels"), name)
		assertHolds(t, `[{name: http-exporter-port}]`, service.Spec.Ports, name)
	}
}

func TestRedisHASpreadsOverNodes(t *testing.T) {
	t.Parallel()
	release := render(t, "", harness.Values(redisHA))
	for _, component := range redisHAComponents {
		pod := release.Pod(component)
		selector := `matchLabels: {app.kubernetes.io/name: ` + pod.Labels["app.kubernetes.io/name"] + `}`
		if component == harness.HAProxy {
			// HAProxy's pods of the community chart 5 have no name label, and the scheduler would not notice that one has gone.
			selector = "matchLabels: {app: redis-ha-haproxy, release: argocd}, matchExpressions: [{key: anti-affinity/own-revision, operator: DoesNotExist}]"
		}
		assertYAML(t, "[{topologyKey: kubernetes.io/hostname, labelSelector: {"+selector+"}}]", pod.Spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution, component)
	}
	assertHolds(t, `{rollingUpdate: {maxUnavailable: 1}}`, fieldOf(release.Pod(harness.HAProxy).Workload, "spec.strategy"), "three pods on three nodes must roll")

	release = render(t, `
redis-ha:
  enabled: true
  hardAntiAffinity: false
  additionalAffinities: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 7, preference: {}}]}}
  topologySpreadConstraints: {enabled: true, maxSkew: 2}
  haproxy:
    affinity: |
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: zone, labelSelector: {matchLabels: {app: {{ template "redis-ha.name" . }}, release: {{ .Release.Name }}}}}`)
	assertHolds(t, `
affinity:
  nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 7}]}
  podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: null, preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100}]}
topologySpreadConstraints: [{maxSkew: 2, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {app: redis-ha}}}]`,
		release.Pod(harness.RedisHA).Spec)
	assertYAML(t, `podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: redis-ha, release: argocd}}}]}`,
		release.Pod(harness.HAProxy).Spec.Affinity)
}

func TestARedisHASettingRestartsOnlyItsReader(t *testing.T) {
	t.Parallel()
	ha := harness.Values(redisHA)
	before := render(t, "", ha)
	assert.Equal(t, []harness.Component{harness.RedisHA}, render(t, `redis-ha: {redis: {config: {maxmemory: 1gb}}}`, ha).Restarts(before))
	assert.Equal(t, []harness.Component{harness.HAProxy}, render(t, `redis-ha: {haproxy: {timeout: {client: 1h}}}`, ha).Restarts(before))
}
