//go:build e2e

package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/live"
)

// A fatalSetting is some arguments, or one entry of a section of `configs`, and what its program says as it exits.
type fatalSetting struct {
	component          harness.Component
	args               []string
	section, key, text string
	lastWords          string
}

var fatalSettings = map[string]fatalSetting{
	"an unknown flag":          {component: harness.Server, args: []string{"--insecrue"}, lastWords: "unknown flag"},
	"a flag with its value":    {component: harness.Controller, args: []string{"--status-processors 50"}, lastWords: "unknown flag"},
	"a flag of the wrong type": {component: harness.Controller, args: []string{"--app-resync=3m"}, lastWords: "invalid argument"},
	"a flag with no value":     {component: harness.Server, args: []string{"--rootpath"}, lastWords: "needs an argument"},
	"a stray argument":         {component: harness.Server, args: []string{"--insecure", "false"}, lastWords: "unknown command"},

	"a size":        {harness.RepoServer, nil, "params", "reposerver.max.combined.directory.manifests.size", "20MB", "quantities must match"},
	"a TLS version": {harness.Server, nil, "params", "server.tls.minversion", "TLS1.2", "not valid TLS version"},
	"a TLS range":   {harness.RepoServer, nil, "params", "reposerver.tls.maxversion", "1.1", "must not be higher"},
	"a cipher":      {harness.Server, nil, "params", "server.tls.ciphers", "TLS_RSA_WITH_AES_256_GCM_SHA384", "invalid cipher suite"},
	"a choice":      {harness.RepoServer, nil, "params", "reposerver.log.level", "loud", "not a valid logrus Level"},

	"scopes":              {harness.Server, nil, "rbac", "scopes", "groups", "error unmarshalling scopes"},
	"a quote in a policy": {harness.Server, nil, "rbac", "policy.csv", `g, my "team", role:admin`, "error parsing policy line"},
	"a policy line":       {harness.Server, nil, "rbac", "policy.csv", "x, a, b", "invalid RBAC policy"},

	"a wrong shape":         {harness.Controller, nil, "cm", "resource.exclusions", "apiGroups: [example.com]", "error unmarshalling excluded resources"},
	"text that is not YAML": {harness.Controller, nil, "cm", "resource.customizations", "*.example.com/*: {}", "error converting YAML"},
	"a customization":       {harness.Controller, nil, "cm", "resource.customizations.ignoreDifference.Pod", "{}", "not supported"},
	"a switch":              {harness.Controller, nil, "cm", "resource.ignoreResourceUpdatesEnabled", "yes", "invalid syntax"},
	"a connector":           {harness.Server, nil, "cm", "dex.config", "connectors: [{type: github}]", "malformed Dex configuration"},
}

func TestAProgramExitsOverWhatTheChartRefuses(t *testing.T) {
	env := live.New(t)
	env.Install(withoutOptionalComponents)
	workloads := map[harness.Component]string{
		harness.Controller: "statefulset/" + env.Release + "-argocd-application-controller",
		harness.RepoServer: "deployment/" + env.Release + "-argocd-repo-server",
		harness.Server:     "deployment/" + env.Release + "-argocd-server",
	}
	for _, workload := range workloads {
		env.Kubectl("scale", workload, "--replicas=0")
	}

	for name, setting := range fatalSettings {
		t.Run(name, func(t *testing.T) {
			env := env.For(t)
			assert.Regexp(t, "the values cannot be used:\n- .* exits?", harness.Refusal(t, setting.values()))
			if setting.section != "" {
				setting.setIn(env, setting.text)
				defer setting.setIn(env, nil)
			}
			assert.Contains(t, runUntilItFails(t, env, workloads[setting.component], setting.args), setting.lastWords)
		})
	}

	t.Run("a schedule", func(t *testing.T) {
		const schedule = "0 25 * * *"
		assert.Contains(t, harness.Refusal(t, `backup: {enabled: true, schedule: "`+schedule+`"}`), "Kubernetes refuses")
		_, err := env.TryKubectl("create", "cronjob", "a", "--image=a", "--schedule="+schedule, "--dry-run=server")
		assert.ErrorContains(t, err, "spec.schedule: Invalid value")
	})
}

func (s fatalSetting) values() string {
	if s.section == "" {
		return fmt.Sprintf("%s: {extraArgs: %s}", s.component, inJSON(s.args))
	}
	return fmt.Sprintf("configs: {%s: {%q: %q}}", s.section, s.key, s.text)
}

// setIn writes the entry past the chart. nil removes it.
func (s fatalSetting) setIn(env *live.Env, text any) {
	configMap := map[string]string{"cm": "argocd-cm", "params": "argocd-cmd-params-cm", "rbac": "argocd-rbac-cm"}[s.section]
	env.Kubectl("patch", "configmap", configMap, "--type=merge", "--patch", inJSON(map[string]any{"data": map[string]any{s.key: text}}))
}

// runUntilItFails starts one pod of a workload with more arguments, and returns its log.
func runUntilItFails(t *testing.T, env *live.Env, workload string, args []string) string {
	var source appsv1.Deployment // A StatefulSet has its template in the same place.
	require.NoError(t, env.Get(&source, workload))
	pod := corev1.Pod{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"},
		ObjectMeta: metav1.ObjectMeta{Name: "trial"},
		Spec:       source.Spec.Template.Spec,
	}
	pod.Spec.RestartPolicy = corev1.RestartPolicyNever
	program := &pod.Spec.Containers[0]
	program.Args, program.LivenessProbe = append(program.Args, args...), nil
	env.Apply(inJSON(pod))
	defer env.Kubectl("delete", "pod", "trial", "--now")

	env.Eventually("the program exits", func() error {
		code, err := env.TryKubectl("get", "pod", "trial", "--output=jsonpath={.status.containerStatuses[0].state.terminated.exitCode}")
		return errors.Join(err, live.Expect(strings.Trim(code, "0") != "", "its exit code is %q", code))
	})
	return env.Kubectl("logs", "trial", "--container", program.Name)
}

func inJSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}
