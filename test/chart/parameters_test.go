package chart_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/dev/upstream"
	"example.com/argo-cd-chart/test/harness"
)

// keysRead returns the keys of a ConfigMap that a pod reads, each with its variable or file.
func keysRead(pod corev1.PodSpec, configMap string) map[string]string {
	keys := map[string]string{}
	for _, variable := range pod.Containers[0].Env {
		if from := variable.ValueFrom; from != nil && from.ConfigMapKeyRef != nil && from.ConfigMapKeyRef.Name == configMap {
			keys[from.ConfigMapKeyRef.Key] = variable.Name
		}
	}
	for _, volume := range pod.Volumes {
		for _, mount := range pod.Containers[0].VolumeMounts {
			if volume.ConfigMap != nil && volume.ConfigMap.Name == configMap && mount.Name == volume.Name {
				for _, item := range volume.ConfigMap.Items {
					keys[item.Key] = mount.MountPath + "/" + item.Path
				}
			}
		}
	}
	return keys
}

func TestEachComponentReadsTheKeysThatArgoCDsManifestsGiveIt(t *testing.T) {
	t.Parallel()
	pods, err := upstream.Pods()
	require.NoError(t, err)
	release := render(t, withCommits)
	for key, pod := range pods {
		component := harness.Component(key)
		want := keysRead(pod, paramsConfigMap)
		switch component { // where those manifests disagree with the binaries
		case harness.RepoServer:
			want["reposerver.metrics.listen.address"] = "ARGOCD_REPO_SERVER_METRICS_LISTEN_ADDRESS"
		case harness.Server:
			delete(want, "server.metrics.listen.address")
			want["log.format.timestamp"] = "ARGOCD_LOG_FORMAT_TIMESTAMP"
		}
		assert.Equal(t, want, keysRead(release.Pod(component).Spec, paramsConfigMap), component)
		assert.Equal(t, keysRead(pod, "argocd-cm"), keysRead(release.Pod(component).Spec, "argocd-cm"), component)
	}
}

func TestEveryDocumentedParameterIsWired(t *testing.T) {
	t.Parallel()
	example, err := upstream.ReadFile("docs/operator-manual/argocd-cmd-params-cm.yaml")
	require.NoError(t, err)
	documented := regexp.MustCompile(`(?m)^  (?:# ?)?([a-z]+(?:\.[\w-]+)+):`).FindAllStringSubmatch(string(example), -1)
	require.Greater(t, len(documented), 200)

	release := render(t, withCommits)
	wired := map[string]string{"server.metrics.listen.address": "--metrics-address"}
	for component := range plainComponents {
		maps.Copy(wired, keysRead(release.Pod(component).Spec, paramsConfigMap))
	}
	for _, match := range documented {
		assert.NotEmpty(t, wired[match[1]], "nothing reads %s", match[1])
	}
}

func TestProcessorCountsReachTheControllerWithoutAFlag(t *testing.T) {
	t.Parallel()
	controller := render(t, `configs: {params: {controller.status.processors: 50, controller.operation.processors: 25}}`).Pod(harness.Controller)
	assert.Equal(t, "50", controller.Env("ARGOCD_APPLICATION_CONTROLLER_STATUS_PROCESSORS"))
	assert.Equal(t, "25", controller.Env("ARGOCD_APPLICATION_CONTROLLER_OPERATION_PROCESSORS"))
	assert.Equal(t, render(t, "").Pod(harness.Controller).Args(), controller.Args())
}

func TestKeysThatNoVariableCanCarryBecomeFlagsOnlyWhenSet(t *testing.T) {
	t.Parallel()
	defaults := render(t, "")
	added := func(release *harness.Release, component harness.Component) []string {
		return slices.DeleteFunc(release.Pod(component).Args(), func(arg string) bool { return slices.Contains(defaults.Pod(component).Args(), arg) })
	}
	set := render(t, `configs: {params: {server.metrics.listen.address: 127.0.0.1, reposerver.disable.tls: true}}`)
	assert.Equal(t, []string{"--metrics-address=127.0.0.1"}, added(set, harness.Server))
	assert.Empty(t, set.Pod(harness.Server).Env("ARGOCD_SERVER_METRICS_LISTEN_ADDRESS"), "this variable would rename the flag")
	assert.Equal(t, []string{"--client-ca-path="}, added(set, harness.RepoServer))
	assert.Equal(t, []string{"--client-ca-path="}, added(render(t, `configs: {params: {reposerver.client.ca.path: ""}}`), harness.RepoServer))
	assert.Empty(t, added(render(t, `configs: {params: {reposerver.disable.tls: "false"}}`), harness.RepoServer))
}

func TestTheRepoErrorGracePeriodGetsTheUnitThatItsParserNeeds(t *testing.T) {
	t.Parallel()
	controller := render(t, `configs: {params: {controller.repo.error.grace.period.seconds: 300}}`).Pod(harness.Controller)
	assert.Equal(t, "300s", controller.Env("ARGOCD_REPO_ERROR_GRACE_PERIOD_SECONDS"))
}

func TestGlobalLoggingIsADefaultThatAParameterOverrides(t *testing.T) {
	t.Parallel()
	params := render(t, `{global: {logging: {level: warn, format: json}}, configs: {params: {server.log.level: debug}}}`).ConfigMap(paramsConfigMap)
	for _, prefix := range []string{"controller", "reposerver", "applicationsetcontroller", "notificationscontroller", "commitserver", "dexserver"} {
		assert.Subset(t, params, map[string]string{prefix + ".log.level": "warn", prefix + ".log.format": "json"})
	}
	assert.Equal(t, "debug", params["server.log.level"])
}

func TestSeveralReplicasTellArgoCDSo(t *testing.T) {
	t.Parallel()
	const election = "ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_LEADER_ELECTION"
	release := render(t, `{applicationSet: {replicas: 2}, server: {replicas: 3}}`)
	assert.Equal(t, "true", release.Pod(harness.ApplicationSet).Env(election))
	assert.Equal(t, "3", release.Pod(harness.Server).Env("ARGOCD_API_SERVER_REPLICAS"))
	assert.Equal(t, "false", render(t, "").Pod(harness.ApplicationSet).Env(election))
}

func TestAChangeRestartsOnlyTheComponentsThatReadIt(t *testing.T) {
	t.Parallel()
	const params, cm, secret = `configs: {params: {%s}}`, `configs: {cm: {%s}}`, `configs: {secret: {%s}}`
	for values, readers := range map[string]string{
		fmt.Sprintf(params, `server.insecure: true`):                                                 "server",
		fmt.Sprintf(params, `controller.status.processors: 50, controller.operation.processors: 25`): "controller",
		fmt.Sprintf(params, `reposerver.parallelism.limit: 4, dexserver.log.level: warn`):            "dex repoServer",
		fmt.Sprintf(params, `commitserver.log.level: warn, notificationscontroller.log.level: warn`): "commitServer notifications",
		fmt.Sprintf(params, `applicationsetcontroller.policy: create-only`):                          "applicationSet",
		fmt.Sprintf(params, `redis.compression: none`):                                               "controller repoServer server",
		fmt.Sprintf(params, `controller.profile.enabled: true, no.such.key: 1`):                      "",
		fmt.Sprintf(cm, `timeout.reconciliation: 60s`):                                               "controller repoServer",
		fmt.Sprintf(cm, `timeout.hard.reconciliation: 1h`):                                           "controller",
		fmt.Sprintf(cm, `exec.shells: sh`):                                                           "server",
		fmt.Sprintf(cm, `webhook.maxPayloadSizeMB: 10`):                                              "server",
		fmt.Sprintf(secret, `githubSecret: s`):                                                       "applicationSet server",
		fmt.Sprintf(secret, `azureDevops: {username: u, password: p}`):                               "applicationSet server",
		`configs: {ssh: {extraHosts: host}}`:                                                         "server",
		`configs: {cmp: {create: true, plugins: {cat: {generate: {command: [cat]}}}}}`:               "repoServer",
		`global: {domain: cd.example.com}`:                                                           "server",
		`{notifications: {triggers: {t: "[]"}}, configs: {cm: {ui.bannercontent: hello},
		  rbac: {policy.default: "role:readonly"}, repositories: {r: {url: "https://example.com/r"}}}}`: "",
	} {
		t.Run(values, func(t *testing.T) {
			t.Parallel()
			base := harness.Values(withCommits)
			restarts := render(t, values, base).Restarts(render(t, "", base))
			assert.Equal(t, readers, strings.Trim(fmt.Sprint(restarts), "[]"))
		})
	}
}

func TestANewChartVersionRestartsNothing(t *testing.T) {
	t.Parallel()
	for _, values := range []string{withCommits, redisHA} {
		before, after := render(t, values), render(t, values, harness.ChartVersion("99.0.0"))
		assert.NotEmpty(t, after.Changes(before))
		assert.Empty(t, after.Restarts(before))
	}
}
