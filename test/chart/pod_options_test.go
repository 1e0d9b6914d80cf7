package chart_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"

	"example.com/argo-cd-chart/test/harness"
)

const probeTimes = `initialDelaySeconds: 7, periodSeconds: 8, timeoutSeconds: 6, failureThreshold: 9`

// podOptions pairs each option with what the pod's spec must then hold. <key> differs for each component.
var podOptions = [][2]string{
	{`image: {repository: example.com/<key>, tag: v3.6.1, imagePullPolicy: Never}`, `containers: [{image: "example.com/<key>:v3.6.1", imagePullPolicy: Never}]`},
	{`imagePullSecrets: [{name: <key>}]`, `imagePullSecrets: [{name: <key>}]`},
	{`extraArgs: ["--$(<key>)"]`, `containers: [{args: ["--$(<key>)"]}]`},
	{`env: [{name: A, value: <key>}]`, `containers: [{env: [{name: A, value: <key>}]}]`},
	{`extraEnv: [{name: B, value: <key>}]`, `containers: [{env: [{name: B, value: <key>}]}]`},
	{`envFrom: [{secretRef: {name: <key>, optional: true}}]`, `containers: [{envFrom: [{secretRef: {name: <key>}}]}]`},
	{`extraEnvFrom: [{configMapRef: {name: <key>, optional: true}}]`, `containers: [{envFrom: [{configMapRef: {name: <key>}}]}]`},
	{`volumes: [{name: a-<key>, emptyDir: {}}]`, `volumes: [{name: a-<key>}]`},
	{`extraVolumes: [{name: b-<key>, emptyDir: {}}]`, `volumes: [{name: b-<key>}]`},
	{`volumeMounts: [{name: a-<key>, mountPath: /a}]`, `containers: [{volumeMounts: [{name: a-<key>, mountPath: /a}]}]`},
	{`extraVolumeMounts: [{name: b-<key>, mountPath: /b}]`, `containers: [{volumeMounts: [{name: b-<key>, mountPath: /b}]}]`},
	{`extraContainers: [{name: side, image: "<key>:{{ .Release.Name }}"}]`, `containers: [{name: side, image: "<key>:argocd"}]`},
	{`initContainers: [{name: first, image: "<key>:{{ .Release.Name }}"}]`, `initContainers: [{name: first, image: "<key>:argocd"}]`},
	{`lifecycle: {postStart: {exec: {command: [<key>]}}}`, `containers: [{lifecycle: {postStart: {exec: {command: [<key>]}}}}]`},
	{`resources: {limits: {example.com/<key>: 1}}`, `containers: [{resources: {limits: {example.com/<key>: "1"}}}]`},
	{`containerSecurityContext: {seLinuxOptions: {type: <key>}}`, `containers: [{securityContext: {seLinuxOptions: {type: <key>}}}]`},
	{`securityContext: {seLinuxOptions: {role: <key>}}`, `securityContext: {seLinuxOptions: {role: <key>}}`},
	{`readinessProbe: {enabled: true, ` + probeTimes + `}`, `containers: [{readinessProbe: {` + probeTimes + `}}]`},
	{`livenessProbe: {enabled: true, ` + probeTimes + `}`, `containers: [{livenessProbe: {` + probeTimes + `}}]`},
	{`startupProbe: {enabled: true, ` + probeTimes + `}`, `containers: [{startupProbe: {` + probeTimes + `}}]`},
	{`nodeSelector: {pool: <key>}`, `nodeSelector: {pool: <key>, kubernetes.io/os: null}`},
	{`tolerations: [{key: <key>}]`, `tolerations: [{key: <key>}]`},
	{`affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: <key>}]}}`,
		`affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: <key>}]}, podAntiAffinity: null}`},
	{`topologySpreadConstraints: [{maxSkew: 2, topologyKey: <key>, whenUnsatisfiable: DoNotSchedule}]`,
		`topologySpreadConstraints: [{maxSkew: 2, topologyKey: <key>, labelSelector: {matchLabels: {}}}]`},
	{`priorityClassName: <key>`, `priorityClassName: <key>`},
	{`runtimeClassName: <key>`, `runtimeClassName: <key>`},
	{`schedulerName: <key>`, `schedulerName: <key>`},
	{`hostNetwork: true`, `hostNetwork: true`},
	{`hostAliases: [{ip: 192.0.2.1, hostnames: [<key>]}]`, `hostAliases: [{hostnames: [<key>]}]`},
	{`hostUsers: true`, `hostUsers: true`},
	{`dnsPolicy: Default`, `dnsPolicy: Default`},
	{`dnsConfig: {searches: [<key>]}`, `dnsConfig: {searches: [<key>]}`},
	{`terminationGracePeriodSeconds: 0`, `terminationGracePeriodSeconds: 0`},
	{`automountServiceAccountToken: false`, `automountServiceAccountToken: false`},
	{`serviceAccount: {create: true, name: <key>, labels: {a: <key>}, annotations: {b: <key>}, automountServiceAccountToken: false}`, `serviceAccountName: <key>`},
	{`patches: [{target: workload, patch: {spec: {template: {spec: {subdomain: <key>}}}}}]`, `subdomain: <key>`},
}

// optionsBeyondThePodSpec have tests of their own below.
const optionsBeyondThePodSpec = `
podLabels: {a: <key>}
podAnnotations: {b: <key>}
revisionHistoryLimit: 0
emptyDir: {sizeLimit: 7Mi}
vpa: {enabled: true, updateMode: Recreate, containerPolicy: {maxAllowed: {cpu: 2}}, recommenders: [{name: <key>}], startupBoost: {cpu: {type: Factor, factor: 2}}}
networkPolicy: {create: true, ingress: [{from: [{podSelector: {matchLabels: {a: <key>}}}]}], egress: [{to: [{podSelector: {matchLabels: {b: <key>}}}]}]}
`

// A podMode is a set of components that can run together.
type podMode struct {
	values     string
	components []harness.Component
}

var podModes = map[string]podMode{
	"plain":    {withCommits, slices.Collect(maps.Keys(plainComponents))},
	"dynamic":  {dynamicSharding, []harness.Component{harness.Controller}},
	"redis-ha": {`redis-ha: {enabled: true}`, []harness.Component{harness.RedisHA, harness.HAProxy}},
}

// forEachPod runs a subtest for every component, each having been given the values.
func forEachPod(t *testing.T, values func(podMode, harness.Component) string, test func(*testing.T, *harness.Release, harness.Component)) {
	t.Helper()
	for name, mode := range podModes {
		options := []harness.Option{harness.Values(mode.values)}
		for _, component := range mode.components {
			options = append(options, onEach(values(mode, component), component))
		}
		for _, component := range mode.components {
			t.Run(name+" "+string(component), func(t *testing.T) {
				t.Parallel()
				test(t, render(t, "", options...), component)
			})
		}
	}
}

func everyPodOption(mode podMode, component harness.Component) string {
	values := optionsBeyondThePodSpec
	for _, option := range podOptions {
		values += option[0] + "\n"
	}
	if component == harness.RedisHA || component == harness.Controller && mode.values != dynamicSharding {
		values += "statefulsetLabels: {a: <key>}\nstatefulsetAnnotations: {b: <key>}\n"
	} else {
		values += "deploymentLabels: {a: <key>}\ndeploymentAnnotations: {b: <key>}\n" +
			"deploymentStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 7}}\n"
	}
	budget := "pdb"
	if strings.HasPrefix(string(component), "redis-ha") {
		budget = "podDisruptionBudget"
	}
	return values + budget + ": {enabled: true, maxUnavailable: 0, unhealthyPodEvictionPolicy: AlwaysAllow, labels: {a: <key>}, annotations: {b: <key>}}"
}

const ownMetadata = `{labels: {a: <key>}, annotations: {b: <key>}}`

func TestEveryPodOptionWorksOnEveryComponent(t *testing.T) {
	t.Parallel()
	forEachPod(t, everyPodOption, func(t *testing.T, release *harness.Release, component harness.Component) {
		pod := release.Pod(component)
		spec := asPlain(t, pod.Spec)
		for _, option := range podOptions {
			assert.Empty(t, notHeld("", parseYAML(t, forComponent(option[1], component)), spec), option[0])
		}
		assertHolds(t, forComponent(`{image: "example.com/<key>:v3.6.1", env: [{name: A}]}`, component), pod.Main())
		assertHolds(t, forComponent(ownMetadata, component), pod.ObjectMeta)
		assert.Subset(t, pod.Labels, pod.Spec.TopologySpreadConstraints[0].LabelSelector.MatchLabels)
		for _, volume := range pod.Spec.Volumes {
			if usersOwn := strings.HasSuffix(volume.Name, forComponent("-<key>", component)); volume.EmptyDir != nil && !usersOwn {
				assertYAML(t, "7Mi", volume.EmptyDir.SizeLimit, volume.Name)
			}
		}
	})
}

func TestEveryWorkloadAndAccountOptionWorksOnEveryComponent(t *testing.T) {
	t.Parallel()
	forEachPod(t, everyPodOption, func(t *testing.T, release *harness.Release, component harness.Component) {
		pod := release.Pod(component)
		assertHolds(t, forComponent(`{metadata: `+ownMetadata+`, spec: {revisionHistoryLimit: 0}}`, component), pod.Workload)
		if pod.Workload.GetKind() == "Deployment" {
			assertHolds(t, `{type: RollingUpdate, rollingUpdate: {maxSurge: 7}}`, fieldOf(pod.Workload, "spec.strategy"))
		}
		assertHolds(t, forComponent(`{metadata: `+ownMetadata+`, automountServiceAccountToken: false}`, component),
			harness.Get[corev1.ServiceAccount](release, pod.Spec.ServiceAccountName))
	})
}

func TestEveryComponentHasItsBudgetAutoscalerAndPolicy(t *testing.T) {
	t.Parallel()
	forEachPod(t, everyPodOption, func(t *testing.T, release *harness.Release, component harness.Component) {
		pod := release.Pod(component)
		budgets := slices.DeleteFunc(harness.All[policyv1.PodDisruptionBudget](release), func(b *policyv1.PodDisruptionBudget) bool {
			return !slices.Contains(selectedBy(t, release, corev1.PodAffinityTerm{LabelSelector: b.Spec.Selector}), component)
		})
		require.Len(t, budgets, 1)
		assertHolds(t, forComponent(`{metadata: `+ownMetadata+`, spec: {maxUnavailable: 0, minAvailable: null, unhealthyPodEvictionPolicy: AlwaysAllow}}`, component), budgets[0])

		assertHolds(t, forComponent(`
- kind: VerticalPodAutoscaler
  spec:
    targetRef: {kind: `+pod.Workload.GetKind()+`, name: `+pod.Workload.GetName()+`}
    updatePolicy: {updateMode: Recreate}
    resourcePolicy: {containerPolicies: [{containerName: `+pod.Main().Name+`, maxAllowed: {cpu: 2}}]}
    recommenders: [{name: <key>}]
    startupBoost: {cpu: {factor: 2}}`, component), release.Objects())

		policies := slices.DeleteFunc(harness.All[networkingv1.NetworkPolicy](release), func(p *networkingv1.NetworkPolicy) bool {
			return !slices.Contains(selectedBy(t, release, corev1.PodAffinityTerm{LabelSelector: &p.Spec.PodSelector}), component)
		})
		require.Len(t, policies, 1)
		assertYAML(t, forComponent(`[{from: [{podSelector: {matchLabels: {a: <key>}}}]}]`, component), policies[0].Spec.Ingress)
		assertHolds(t, forComponent(`{policyTypes: [Ingress, Egress], egress: [{to: [{podSelector: {matchLabels: {b: <key>}}}]}]}`, component), policies[0].Spec)
	})
}

func TestEveryComponentTakesADigestAPresetAndAToken(t *testing.T) {
	t.Parallel()
	digest := "sha256:" + strings.Repeat("ab", 32)
	values := func(podMode, harness.Component) string {
		return "image: {digest: " + digest + "}\npodAntiAffinity: none\nhostUsers: false\nautomountServiceAccountToken: true"
	}
	forEachPod(t, values, func(t *testing.T, release *harness.Release, component harness.Component) {
		pod := release.Pod(component)
		assert.True(t, strings.HasSuffix(pod.Main().Image, "@"+digest), pod.Main().Image)
		assertHolds(t, `{affinity: null, hostUsers: false}`, pod.Spec)
		if component != harness.Redis && component != harness.RedisHA { // there, only secret-init sees a token
			assert.Equal(t, new(true), pod.Spec.AutomountServiceAccountToken)
		}
	})
}

func TestAPodHasTheSeccompProfileThatAllItsContainersHave(t *testing.T) {
	t.Parallel()
	for values, want := range map[string]string{
		``: `{seccompProfile: {type: RuntimeDefault}}`,
		`server: {securityContext: {fsGroup: 7}}`:                         `{fsGroup: 7, seccompProfile: {type: RuntimeDefault}}`,
		`server: {securityContext: {seccompProfile: {type: Unconfined}}}`: `{seccompProfile: {type: Unconfined}}`,
		`server: {initContainers: [{name: tools, image: alpine}]}`:        `null`,
	} {
		assertYAML(t, want, render(t, values).Pod(harness.Server).Spec.SecurityContext, values)
	}
}
