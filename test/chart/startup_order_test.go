package chart_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

func TestWhatNeedsTheServersKeyWaitsForIt(t *testing.T) {
	t.Parallel()
	for _, component := range []harness.Component{harness.Dex, harness.ApplicationSet} {
		for _, values := range []string{"", `configs: {secret: {createSecret: false}}`, `server: {replicas: 0, autoscaling: {enabled: true}}`} {
			pod := render(t, values).Pod(component)
			assertHolds(t, `{secret: {secretName: argocd-secret, items: [{key: server.secretkey}], optional: null}}`, pod.Volume("wait-for-server"), values)
			assertHolds(t, `[{volumeMounts: [{name: wait-for-server}]}]`, slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers),
				"the kubelet ignores a volume that nothing mounts")
		}
		for _, values := range []string{`server: {enabled: false}`, `server: {replicas: 0}`} {
			for _, volume := range render(t, values).Pod(component).Spec.Volumes {
				assert.NotEqual(t, "wait-for-server", volume.Name, "no key will come with %s", values)
			}
		}
	}
}

func TestTheServerWaitsForASecretOfYourOwn(t *testing.T) {
	t.Parallel()
	pod := render(t, `configs: {secret: {createSecret: false}}`).Pod(harness.Server)
	assertHolds(t, `{secret: {secretName: argocd-secret, items: null, optional: null}}`, pod.Volume(pod.Mount("/var/run/wait-for-secret").Name))
}
