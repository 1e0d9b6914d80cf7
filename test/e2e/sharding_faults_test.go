//go:build e2e

package e2e

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/argo-cd-chart/test/live"
)

var (
	// Old and new pods count the shards differently, and a new pod that is the only shard serves all until its first probe.
	whileRecounting = goals{wait: handOverGoal, overlap: 10 * time.Second}
	afterExpiry     = goals{wait: expiryGoal, overlap: 10 * time.Second}
)

func upgradeController(values string) shardEvent {
	return upgradeRelease(fleetValues(values))
}

func upgradeRelease(values string) shardEvent {
	return func(f fleet) []string {
		former := f.controllers()
		f.Install(values, "--wait=false")
		return former
	}
}

func changed(how string) string {
	return fmt.Sprintf(", podAnnotations: {changed: %q}", how)
}

func deleteOneController(f fleet) []string {
	pod := f.controllers()[0]
	f.Kubectl("delete", "pod", pod, "--wait=false")
	return []string{pod}
}

func evictOneController(t *testing.T) shardEvent {
	return func(f fleet) []string {
		pod := f.controllers()[0]
		assert.NoError(t, f.Client.CoreV1().Pods(f.Namespace).EvictV1(t.Context(), &policyv1.Eviction{ObjectMeta: metav1.ObjectMeta{Name: pod}}))
		return []string{pod}
	}
}

func TestShardsSurviveRestartsAndScaling(t *testing.T) {
	f := newFleet(t, dynamicShards(3))
	f.syncing = true
	f.survives(t, "nothing happens", 3, seamlessly, func(fleet) []string { return nil })
	f.survives(t, "the pod template changes", 3, seamlessly, upgradeController(dynamicShards(3)+changed("once")))
	f.survives(t, "a pod is deleted", 3, seamlessly, deleteOneController)
	f.survives(t, "a pod is evicted", 3, seamlessly, evictOneController(t))
	f.survives(t, "3 to 2", 2, whileRecounting, upgradeController(dynamicShards(2)))
	f.survives(t, "2 to 3", 3, whileRecounting, upgradeController(dynamicShards(3)))
	f.survives(t, "3 to 1", 1, whileRecounting, upgradeController(dynamicShards(1)))
	f.survives(t, "the template of one shard changes", 1, whileRecounting, upgradeController(dynamicShards(1)+changed("twice")))
	f.survives(t, "1 to 3", 3, whileRecounting, upgradeController(dynamicShards(3)))
}

func TestShardsSurviveBadChangesInMidSync(t *testing.T) {
	f := newFleetUnderHelm4(t)
	f.syncing = true
	f.survivesBadChanges(t, unpullableImage, unknownFlag)
}

func TestShardsSurviveWithTheUsersOwnSettings(t *testing.T) {
	const lifecycle = `, lifecycle: {preStop: {exec: {command: [sh, -c, "echo my own hook >/proc/1/fd/1; sleep 3"]}}}`
	f := newFleet(t, dynamicShards(3)+lifecycle)
	f.survives(t, "a preStop hook", 3, seamlessly, func(f fleet) []string {
		former := deleteOneController(f)
		assert.Contains(t, f.Kubectl("logs", "--follow", former[0]), "my own hook")
		return former
	})
	f.Install(fleetValues(dynamicShards(3)))
	f.survives(t, "Recreate", 3, seamlessly, upgradeController(dynamicShards(3)+changed("once")+", deploymentStrategy: {type: Recreate}"))

	f.survives(t, "one at a time", 3, seamlessly, func(f fleet) []string {
		former := upgradeController(dynamicShards(3) + changed("twice") + ", deploymentStrategy: {type: RollingUpdate}")(f)
		f.Eventually("the old pods are gone", func() error {
			pods := f.controllers()
			assert.LessOrEqual(t, len(pods), 3, "the pods at one moment")
			return live.Expect(!slices.ContainsFunc(pods, func(pod string) bool { return slices.Contains(former, pod) }), "there are %q", pods)
		})
		return former
	})
}

func TestShardsSurviveASlotThatIsNotReleased(t *testing.T) {
	deleteAtOnce := func(f fleet, pod string) []string {
		f.Kubectl("delete", "pod", pod, "--timeout=10s") // A third of its grace period.
		assert.Contains(t, f.Kubectl("events", "--for=pod/"+pod), "FailedPreStopHook")
		return []string{pod}
	}
	f := newFleet(t, dynamicShards(3))
	f.survives(t, "no API", 3, afterExpiry, func(f fleet) []string {
		pod := f.Pods(live.Controller)[0]
		f.CutOffFromAPI(pod)
		return deleteAtOnce(f, pod.Name)
	})

	f.Install(fleetValues(dynamicShards(3) + `,
  volumes: [{name: no-program, configMap: {name: kube-root-ca.crt}}],
  volumeMounts: [{name: no-program, subPath: ca.crt, mountPath: /usr/bin/openssl}]`))
	f.survives(t, "no openssl", 3, afterExpiry, func(f fleet) []string { return deleteAtOnce(f, f.controllers()[0]) })
}

func TestShardsSurviveAChangeOfKind(t *testing.T) {
	f := newFleet(t, "replicas: 3")
	identities := func(f fleet) string {
		return f.Kubectl("get", "applications", "--output=jsonpath={.items[*].metadata.uid} {.items[*].status.sync.status}")
	}
	before := identities(f)

	f.survives(t, "StatefulSet to Deployment", 3, afterExpiry, upgradeController(dynamicShards(3)))
	assert.Equal(t, "Deployment", controllerKinds(f.Env))
	f.survives(t, "Deployment to StatefulSet", 3, afterExpiry, upgradeController("replicas: 3"))
	assert.Equal(t, "StatefulSet", controllerKinds(f.Env))
	assert.Equal(t, before, identities(f), "the same Applications, still Synced")
}
