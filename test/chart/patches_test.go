package chart_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

func TestAPatchChangesOnlyTheFieldsThatItNames(t *testing.T) {
	t.Parallel()
	assert.ElementsMatch(t, []string{
		"Deployment/argocd-repo-server spec.minReadySeconds: <none> -> 5",
		`Deployment/argocd-repo-server spec.template.spec.containers[repo-server].terminationMessagePolicy: <none> -> "FallbackToLogsOnError"`,
		`Service/argocd-server spec.ports[http].appProtocol: <none> -> "http"`,
	}, renderScenario(t, "patches").Changes(render(t, "")))
}

func TestPatchesApplyInOrderAndCanDelete(t *testing.T) {
	t.Parallel()
	release := render(t, `
server:
  pdb: {enabled: true, minAvailable: 1}
  patches:
    - {target: pdb, patch: {spec: {minAvailable: null, maxUnavailable: 0}}}
    - {target: service, patch: {metadata: {labels: {tier: 1}}, spec: {ports: [{name: http, $patch: delete}]}}}
    - {target: service, patch: {metadata: {labels: {tier: 2}, annotations: {note: "{{ kept }}"}}}}
    - target: workload
      patch:
        spec:
          template:
            spec:
              containers:
                - name: server
                  env: [{name: ARGOCD_API_SERVER_REPLICAS, value: 1000000}, {name: ARGOCD_SERVER_NAME, $patch: delete}]
                  livenessProbe: null`)
	assertHolds(t, `{minAvailable: null, maxUnavailable: 0}`, fieldOf(release.Object("PodDisruptionBudget", "argocd-server"), "spec"))
	service := harness.Get[corev1.Service](release, "argocd-server")
	assertHolds(t, `{labels: {tier: "2"}, annotations: {note: "{{ kept }}"}}`, service.ObjectMeta)
	assertYAML(t, `[{name: https, port: 443, targetPort: 8080}]`, service.Spec.Ports)
	server := release.Pod(harness.Server)
	assert.Equal(t, "1000000", server.Env("ARGOCD_API_SERVER_REPLICAS"))
	assert.Empty(t, server.Env("ARGOCD_SERVER_NAME"))
	assert.Nil(t, server.Main().LivenessProbe)
	assert.NotNil(t, server.Main().ReadinessProbe)
	assert.NotContains(t, server.Labels, "tier")
}

func TestAPatchForWhatDoesNotExistIsRefused(t *testing.T) {
	t.Parallel()
	refusal := []string{harness.Refusal(t, `
server: {patches: [{target: deployment, patch: {spec: {}}}]}
controller: {patches: [{target: pdb, patch: {spec: {}}}]}
repoServer: {patches: [{target: workload, patch: {spec: {template: {spec: {containers: [{name: reposerver, tty: true}]}}}}}]}
dex: {patches: [{target: workload, patch: {spec: {template: {spec: {initContainers: [{name: copy, tty: true}]}}}}}]}
bootstrap: {patches: [{target: job, patch: {spec: {}}}]}`)}
	said.Mentions(t, refusal, "server.patches", `"deployment"`, "workload")
	said.Mentions(t, refusal, "controller.patches", `"pdb"`)
	said.Mentions(t, refusal, "repoServer.patches", `"reposerver"`, "repo-server")
	said.Mentions(t, refusal, "dex.patches", `"copy"`, "copyutil")
	said.Mentions(t, refusal, "bootstrap.patches", `"job"`)
}

// Without patches, the chart prints what it can as text. With one, it parses everything.
func TestAnEmptyPatchChangesNothing(t *testing.T) {
	t.Parallel()
	const awkward = `{namespaceOverride: "1e3", global: {additionalLabels: {tier: 1}, dualStack: {ipFamilies: [IPv6]}}, repoServer: {rbac: [{verbs: ["a: \u0085 <no value>"]}]}}`
	for name, mode := range podModes {
		values := harness.Values(mode.values, awkward)
		patched := render(t, "", values, onEach(`patches: [{target: workload, patch: {}}]`, mode.components...))
		assert.Empty(t, patched.Changes(render(t, "", values)), name)
	}
}

func TestAPatchDirectiveIsHonouredOrRefused(t *testing.T) {
	t.Parallel()
	release := render(t, `
global: {securityContext: {runAsUser: 1001, fsGroup: 1001}}
server:
  patches:
    - target: workload
      patch:
        spec:
          template:
            spec:
              affinity: {$patch: delete}
              securityContext: {$patch: replace, runAsUser: 1002}
              containers: [{name: server, ports: [{name: absent, $patch: delete}]}]
`)
	pod := release.Pod(harness.Server)
	assert.Nil(t, pod.Spec.Affinity)
	assert.Equal(t, &corev1.PodSecurityContext{RunAsUser: new(int64(1002))}, pod.Spec.SecurityContext)
	assert.Len(t, pod.Main().Ports, 2)
	said.Mentions(t, release.Warnings(), "server.patches", `no "absent" to delete`)

	for _, patch := range []string{
		`{$patch: delete}`, `{spec: {ports: [{port: 80, $patch: delete}]}}`, `{spec: {$retainKeys: [type]}}`,
		`{spec: {$setElementOrder/ports: []}}`, `{metadata: {$patch: replace}}`,
	} {
		refusal := harness.Refusal(t, `server: {patches: [{target: service, patch: `+patch+`}]}`)
		said.Mentions(t, []string{refusal}, "server.patches", "is not understood where it stands")
	}
}

func TestABudgetThatAPatchSetsIsTheOnlyOne(t *testing.T) {
	t.Parallel()
	release := render(t, `server: {pdb: {enabled: true}, patches: [{target: pdb, patch: {spec: {maxUnavailable: 1}}}]}`)
	assertHolds(t, `{maxUnavailable: 1, minAvailable: null}`, fieldOf(release.Object("PodDisruptionBudget", "argocd-server"), "spec"))
	assert.Empty(t, release.Warnings())
}

func TestChecksSeeWhatAPatchDoes(t *testing.T) {
	t.Parallel()
	const onServer = `patches: [{target: workload, patch: {spec: {template: {spec: {containers: [{name: server, resources: %s}]}}}}}]`
	assertRefuses(t, fmt.Sprintf(`server: {resources: {requests: {memory: 1Gi}}, `+onServer+`}`, `{limits: {memory: 128Mi}}`),
		"server.resources.requests.memory", "above its limit of 128Mi")
	assertRefuses(t, `controller: {replicas: 2, patches: [{target: workload, patch: {spec: {replicas: 4}}}]}`, "controller", "replicas")

	const autoscaled = `server: {autoscaling: {enabled: true}, ` + onServer + `}`
	said.Mentions(t, render(t, fmt.Sprintf(autoscaled, `{requests: {cpu: 1}}`)).Warnings(), "server.resources.requests.memory")
	assert.Empty(t, render(t, fmt.Sprintf(autoscaled, `{requests: {cpu: 1, memory: 1Gi}}`)).Warnings())
}

func TestAWordInAPatchOfAServiceLeavesThePodAlone(t *testing.T) {
	t.Parallel()
	patched := render(t, `server: {patches: [{target: service, patch: {metadata: {annotations: {note: securityContext}}}}]}`)
	assert.Equal(t, render(t, "").Pod(harness.Server).PodTemplateSpec, patched.Pod(harness.Server).PodTemplateSpec)
}

func TestTheUpgradeCheckFollowsTheServersFinishedPod(t *testing.T) {
	t.Parallel()
	release := render(t, `server: {patches: [{target: workload, patch: {spec: {template: {spec: {nodeSelector: {pool: system}}}}}}]}`, withUpgradeCheck)
	assertHolds(t, `{pool: system}`, harness.Get[batchv1.Job](release, checkName).Spec.Template.Spec.NodeSelector)
}
