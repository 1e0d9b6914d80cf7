//go:build e2e

package e2e

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/live"
)

func assertNoRestarts(t *testing.T, pods []corev1.Pod) {
	t.Helper()
	for _, pod := range pods {
		for _, container := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
			assert.Zero(t, container.RestartCount, "restarts of %s in %s", container.Name, pod.Name)
		}
	}
}

// waitForWebhook waits for the answer that the ApplicationSet webhook gives to a request that is no event.
func waitForWebhook(env *live.Env) {
	env.Eventually("the ApplicationSet webhook answers", func() error {
		answer, err := env.Fetch(env.Pod(live.ApplicationSet), 7000, "/api/webhook")
		return live.Expect(answer == "Unknown webhook event\n", "it gives %q: %v", answer, err)
	})
}

func TestFirstInstallHasNoRestarts(t *testing.T) {
	for _, helm := range []string{"helm3", "helm4"} {
		t.Run(helm, func(t *testing.T) {
			env := live.New(t)
			env.HelmBinary = helm
			// The server comes last, as when its node has to pull the image.
			env.Install(`server: {initContainers: [{name: slow, image: "{{ .Values.global.image.repository }}:{{ .Chart.AppVersion }}", command: [sleep, "10"],
  securityContext: {runAsNonRoot: true, allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}, seccompProfile: {type: RuntimeDefault}}}]}`)
			waitForWebhook(env)
			assertNoRestarts(t, env.WaitReady(""))
		})
	}
}

func TestFirstInstallWaitsForASecretOfYourOwn(t *testing.T) {
	env := live.New(t)
	env.Install("configs: {secret: {createSecret: false}}", "--wait=false")
	env.WaitReady(singleRedisPods)
	env.Consistently("no server is Ready", 10*time.Second, func() error {
		return live.Expect(!slices.ContainsFunc(env.Pods(live.Server), live.Ready), "one is")
	})
	env.Apply("{apiVersion: v1, kind: Secret, metadata: {name: argocd-secret, labels: {app.kubernetes.io/part-of: argocd}}}")
	waitForWebhook(env)
	assertNoRestarts(t, env.WaitReady(""))
}

func TestFirstInstallWithoutAServerWaitsForNoKey(t *testing.T) {
	env := live.New(t)
	const values = "server: {%s}\ndex: {enabled: false}\nnotifications: {enabled: false}\ncontroller: {replicas: 0}\n"
	env.Install(fmt.Sprintf(values, "replicas: 0"))
	assertNoRestarts(t, env.WaitReady(live.ApplicationSet))

	env.Install(fmt.Sprintf(values, "enabled: false") + "configs: {secret: {extra: {server.secretkey: any-text}, githubSecret: hook}}")
	waitForWebhook(env)
}
