//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/argo-cd-chart/dev/chartimages"
	"example.com/argo-cd-chart/test/live"
)

// waitingHook runs until it is told to finish. Argo CD would delete it before it ran it again.
// It outlives the process that tells it, since the end of its container would kill that process.
const waitingHook = `
apiVersion: batch/v1
kind: Job
metadata:
  name: hook
  annotations: {argocd.argoproj.io/hook: PreSync}
spec:
  backoffLimit: 0
  template:
    metadata: {annotations: {event: %q}}
    spec:
      restartPolicy: Never
      securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: hook
          image: %s
          args: [sh, -c, "mkfifo /tmp/finish && read -r caller </tmp/finish && tail --pid=$caller --follow /dev/null"]
          securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}`

// holdInMidSync starts a sync of every Application, and returns once their hook Jobs run.
// finish lets the Jobs end, and shows that each sync succeeds with the one Job that it started.
func (f fleet) holdInMidSync(t *testing.T) (finish func()) {
	images, err := chartimages.Defaults()
	require.NoError(t, err)
	commit := f.Push(map[string]string{
		"app/configmap.yaml": live.ConfigMap("hello", t.Name()),
		"app/hook.yaml":      fmt.Sprintf(waitingHook, t.Name(), images.ArgoCD),
	})
	podsOfHook := func(app live.App) []corev1.Pod {
		list, err := f.Client.CoreV1().Pods(app.Namespace).List(t.Context(), metav1.ListOptions{})
		require.NoError(t, err)
		return list.Items
	}

	for _, app := range f.apps {
		require.NoError(t, f.Refresh(app.Name))
	}
	started := map[string]string{}
	for _, app := range f.apps {
		f.Eventually("the hook of "+app.Name+" runs", func() error {
			pods := podsOfHook(app)
			if len(pods) != 1 || pods[0].Annotations["event"] != t.Name() || !live.Ready(pods[0]) {
				return fmt.Errorf("its namespace has %d pods, or one that is old or not Ready", len(pods))
			}
			started[app.Name] = pods[0].Name
			return nil
		})
	}

	return func() {
		for _, app := range f.apps {
			f.Kubectl("exec", "--namespace", app.Namespace, started[app.Name], "--", "sh", "-c", "echo $$ >/tmp/finish")
		}
		for _, app := range f.apps {
			f.WaitSynced(app.Name, commit)
			f.Eventually("the sync of "+app.Name+" has succeeded", func() error {
				current, err := f.Application(app.Name)
				require.NoError(t, err)
				return live.Expect(current.Status.OperationState.Phase == "Succeeded", "it is %+v", current.Status.OperationState)
			})
			pods := podsOfHook(app)
			require.Len(t, pods, 1, app.Name)
			assert.Equal(t, started[app.Name], pods[0].Name, "the only run of the hook of %s", app.Name)
		}
	}
}
