package doctor_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/internal/doctor"
	"example.com/argo-cd-chart/internal/hide"
)

const standbyLabel = "argo-cd-chart/standby: 'true'"

// withStandby has one shard, which the table gives to the holder. The standby comes first, where it could pass for the controller.
func withStandby(t *testing.T, shards int, holder string, pods ...string) *doctor.Diagnosis {
	standby := strings.NewReplacer("release: cd", "release: cd, "+standbyLabel, "a: b", "a: b, "+standbyLabel).
		Replace(workload("controller-standby", "1", "args: [argocd-application-controller]"))
	return diagnose(t, fmt.Sprintf(`
Deployments: [%s, %s]
Pods: [%s]
Secrets: []
ConfigMaps:
  - metadata: {name: argocd-app-controller-shard-cm}
    data: {shardControllerMapping: '[{"ShardNumber": 0, "ControllerName": %q}]'}`,
		standby, workload("controller", fmt.Sprint(shards), "args: [argocd-application-controller]"), strings.Join(pods, ", "), holder))
}

func controllerPod(name, labels, ready, spec string) string {
	return fmt.Sprintf(`{metadata: {name: %s, labels: {a: b, %s}}, spec: {%s}, status: {conditions: [{type: Ready, status: %q}]}}`, name, labels, spec, ready)
}

var (
	firstPod  = controllerPod("first", "", "True", "")
	secondPod = controllerPod("second", standbyLabel, "True", "")
)

func TestEitherDeploymentMayHaveTheSparePod(t *testing.T) {
	t.Parallel()
	for holder, spare := range map[string]string{"first": "second", "second": "first"} {
		d := withStandby(t, 1, holder, firstPod, secondPod)
		assert.Empty(t, ids(d))
		assert.Subset(t, d.Checked, []string{"Shard 0: " + holder + ". Spare: " + spare + ".", "2 workloads, with 2 pods ready."})
	}
}

func TestAHangingPodIsNamedWithTheLossOfTheSpare(t *testing.T) {
	t.Parallel()
	finding := only(t, withStandby(t, 1, "second", controllerPod("first", "", "False", "nodeName: a"), secondPod), "pods-not-ready")
	assert.Subset(t, finding.Evidence, []string{"No spare controller is left to take over a shard.", "Shard 0: second."})
	assert.NotContains(t, finding.Text(), "No pod serves")
}

func TestAStandbyThatIsScaledAwayLeavesNoSpare(t *testing.T) {
	t.Parallel()
	d := withStandby(t, 1, "first", firstPod)
	*d.Deployments[0].Spec.Replicas = 0
	only(t, doctor.Diagnose(d.Patient, &hide.Filter{}, time.Now()), "no-spare")
}

func TestAStandbyBesideAStoppedControllerIsNamed(t *testing.T) {
	t.Parallel()
	assert.Contains(t, only(t, withStandby(t, 0, "second", secondPod), "standby-alone").Remedy, "scale deployment/controller-standby --replicas=0")
}

func TestOnTheHostsNetworkASlotHasTheNodesName(t *testing.T) {
	t.Parallel()
	d := withStandby(t, 1, "Node-1", controllerPod("first", "", "True", "hostNetwork: true, nodeName: node-1.internal"), secondPod)
	assert.Empty(t, ids(d))
	assert.Contains(t, d.Checked, "Shard 0: first. Spare: second.")
}

func TestTheClustersOfADynamicShardWithoutAPodAreNamed(t *testing.T) {
	t.Parallel()
	cluster := func(id string) string {
		return clusterSecret(id, "https://"+id, "{}") + ","
	}
	d := diagnose(t, `
Deployments: [`+workload("controller", "2", "args: [argocd-application-controller, --sharding-method, round-robin]")+`]
Pods: [{metadata: {name: here, labels: {a: b}}, status: {conditions: [{type: Ready, status: "True"}]}}]
ConfigMaps:
  - metadata: {name: argocd-app-controller-shard-cm}
    data: {shardControllerMapping: '[{"ShardNumber": 0, "ControllerName": "here"}, {"ShardNumber": 1, "ControllerName": "gone"}]'}
Secrets: [`+cluster("c")+cluster("a")+cluster("b")+`]`)
	assert.Contains(t, textOf(d.Broken), "No pod serves shard 1 of 2, and so these clusters: a, c.")
}
