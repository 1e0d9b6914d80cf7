//go:build e2e

package e2e

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/internal/hide"
	"example.com/argo-cd-chart/internal/plan"
	"example.com/argo-cd-chart/internal/report"
	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/live"
)

func TestWhatThePlanPredictsHappens(t *testing.T) {
	env := live.New(t)
	values := func(clusterIP, rest string) string {
		return fmt.Sprintf("%s\nserver: {enabled: false}\ncontroller: {metrics: {enabled: true, service: {clusterIP: %q}}}\n%s",
			withoutOptionalComponents, clusterIP, rest)
	}
	env.Install(values("", ""))

	// The controller reads this setting at start. The repo-server's pod only has a default spelled out.
	const change = `
configs: {params: {controller.status.processors: 7}}
repoServer: {deploymentLabels: {team: a}, schedulerName: default-scheduler}`
	predicted := predict(t, env, values("", change))
	assert.Empty(t, predicted.Refused)
	assert.Equal(t, []string{"StatefulSet/cd-argocd-application-controller"}, predicted.Restarted)
	before := env.WaitReady("")
	env.Install(values("", change))
	var replaced []string
	env.Eventually("a pod has been replaced", func() error {
		after := env.WaitReady("")
		replaced = nil
		for _, pod := range before {
			if !slices.ContainsFunc(after, func(now corev1.Pod) bool { return now.UID == pod.UID }) {
				replaced = append(replaced, pod.OwnerReferences[0].Kind+"/"+pod.OwnerReferences[0].Name)
			}
		}
		return live.Expect(len(replaced) > 0 && len(after) == len(before), "%d pods, of which %v are new", len(after), replaced)
	})
	assert.Equal(t, predicted.Restarted, replaced)

	const service = "cd-argocd-application-controller-metrics"
	assert.Equal(t, []string{"Service/" + service}, subjectsOf(predict(t, env, values("None", change)).Refused))
	assert.ErrorContains(t, env.TryInstall(values("None", change)), `Service "`+service+`" is invalid: spec.clusterIPs[0]`)

	// The way back is no refusal: the Service stays headless.
	env.Kubectl("delete", "service", service)
	env.Install(values("None", change))
	assert.Empty(t, predict(t, env, values("", change)).Refused)
	env.Install(values("", change))
	assert.Equal(t, "None", env.Kubectl("get", "service", service, "--output=jsonpath={.spec.clusterIP}"))
}

// predict does what chart-plan does with the output of `helm get manifest`.
func predict(t *testing.T, env *live.Env, values string) *plan.Plan {
	before, err := plan.Read([]byte(env.Helm("get", "manifest", env.Release)), env.Namespace)
	require.NoError(t, err)
	documents, err := harness.Template(harness.Values(values), harness.ReleaseName(env.Release), harness.Namespace(env.Namespace),
		harness.Upgrade(), harness.WithCRDs(), harness.Live(before.AsLive()...))
	require.NoError(t, err)
	after, err := plan.Rendered(documents, env.Namespace)
	require.NoError(t, err)
	predicted := plan.New(before, after, plan.Options{Filter: &hide.Filter{}})
	t.Log(predicted.Report().Text())
	return predicted
}

// subjectsOf returns the objects that some findings are about.
func subjectsOf(findings []report.Finding) (ids []string) {
	for _, finding := range findings {
		ids = append(ids, finding.Objects...)
	}
	return ids
}
