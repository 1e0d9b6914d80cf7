//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"k8s.io/apimachinery/pkg/types"

	"example.com/argo-cd-chart/test/live"
)

// waitForWorkers counts the running controller's workers in its goroutine dump, where each shows the queue that it serves.
func waitForWorkers(env *live.Env, status, operation int) {
	env.Eventually(fmt.Sprintf("the controller runs %d status and %d operation workers", status, operation), func() error {
		dump, err := env.Fetch(env.Pod(live.Controller), controllerMetricsPort, "/debug/pprof/goroutine?debug=2")
		gotStatus, gotOperation := strings.Count(dump, ".processAppRefreshQueueItem("), strings.Count(dump, ".processAppOperationQueueItem(")
		return errors.Join(err, live.Expect(gotStatus == status && gotOperation == operation, "it runs %d and %d", gotStatus, gotOperation))
	})
}

func TestProcessorKeysSetTheNumberOfWorkers(t *testing.T) {
	env := live.New(t)
	otherPods := func() (ids []types.UID) {
		for _, pod := range env.Pods(strings.Replace(live.Controller, "=", "!=", 1)) {
			ids = append(ids, pod.UID)
		}
		return ids
	}
	env.Install(`configs: {params: {controller.profile.enabled: true}}`)
	waitForWorkers(env, 20, 10)
	before := otherPods()
	assert.NotEmpty(t, before)

	env.Install(`configs: {params: {controller.profile.enabled: true, controller.status.processors: 7, controller.operation.processors: 3}}`)
	waitForWorkers(env, 7, 3)
	assert.ElementsMatch(t, before, otherPods(), "only the controller reads these keys, so nothing else restarts")

	// As a kustomize overlay does: one key is merged into the ConfigMap, and the workload is left as it is.
	env.Kubectl("patch", "configmap", "argocd-cmd-params-cm", "--patch", `{"data": {"controller.status.processors": "31"}}`)
	env.ReplacePods("--selector", live.Controller)
	waitForWorkers(env, 31, 3)
}
