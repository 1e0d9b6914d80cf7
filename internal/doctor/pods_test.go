package doctor_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestAReadyPodThatKeepsDyingIsNamed(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		restarts int
		reason   string
		last     time.Duration
		want     []string
	}{
		{5, "OOMKilled", 3 * time.Hour, []string{"killed-for-memory"}},
		{5, "OOMKilled", 30 * time.Hour, nil},
		{3, "Error", time.Minute, []string{"restarts"}},
		{2, "Error", time.Minute, nil},
		{9, "Error", 3 * time.Hour, nil},
		{9, "Unknown", time.Minute, nil},
	} {
		status := fmt.Sprintf("containerStatuses: [{name: a, restartCount: %d, state: {running: {}}, lastState: {terminated: {reason: %s, finishedAt: %s}}}]", c.restarts, c.reason, ago(c.last))
		assert.Equal(t, c.want, ids(diagnose(t, "Deployments: ["+workload("web", "1", "")+"]\nPods: ["+readyPod("web", status)+"]")), c)
	}
}

func TestEvictionsCountUntilTheWorkloadChanges(t *testing.T) {
	t.Parallel()
	seen := func(changed time.Duration, names ...string) string {
		var events string
		for i, name := range names {
			events += fmt.Sprintf("{reason: Evicted, message: 'The node was low on resource: memory.', lastTimestamp: %s, involvedObject: {name: %s, uid: u%d}},", ago(time.Hour/2), name, i)
		}
		set := strings.Replace(workload("web", "1", ""), "metadata: {", "metadata: {managedFields: [{time: "+ago(changed)+"}, {subresource: status, time: "+ago(0)+"}], ", 1)
		return "StatefulSets: [" + set + "]\nPods: [" + readyPod("web", "") + "]\nEvents: [" + events + "]"
	}
	assert.Contains(t, only(t, diagnose(t, seen(time.Hour, "web-1", "web-1")), "evicted").Remedy, "resources.requests")
	assert.Empty(t, ids(diagnose(t, seen(time.Minute, "web-1", "web-1"))))
	assert.Empty(t, ids(diagnose(t, seen(time.Hour, "web-1", "web-proxy-1"))))
}

func TestOneRefusalIsOneFinding(t *testing.T) {
	t.Parallel()
	for reason, id := range map[string]string{
		"exceeded quota: team-x7, requested: limits.memory=512Mi, used: limits.memory=8Gi, limited: limits.memory=8Gi": "quota-refuses",
		"failed quota: team-x7: must specify limits.cpu":                                                               "quota-refuses",
		"maximum memory usage per Container is 1Gi, but limit is 2Gi":                                                  "pods-refused",
	} {
		// The Deployment's old pod still runs.
		rolling := strings.Replace(workload("web", "1", ""), "spec:", fmt.Sprintf("status: {conditions: [{type: ReplicaFailure, message: %q}]}, spec:", `pods "web-1" is forbidden: `+reason), 1)
		finding := only(t, diagnose(t, fmt.Sprintf(`
Deployments: [%s]
StatefulSets: [%s]
Pods: [%s]
Events: [{reason: FailedCreate, involvedObject: {name: db}, message: %q}]`, rolling, workload("db", "2", ""), readyPod("web", ""),
			`create Pod db-1 in StatefulSet db failed error: pods "db-1" is forbidden: `+reason)), id)
		assert.Subset(t, finding.Objects, []string{"Deployment/web", "StatefulSet/db"})
		assert.Equal(t, reason, finding.Evidence[0])
	}
}

func TestWorkloadsThatWaitForTheSameThingAreOneFinding(t *testing.T) {
	t.Parallel()
	seen := func(container, reason string) string {
		return fmt.Sprintf(`
Secrets: []
Deployments: [%s, %s]
Pods: [{metadata: {name: p, labels: {a: b}}, spec: {nodeName: a}, status: {containerStatuses: [{name: a, image: wrong, state: {waiting: {reason: %s}}}]}}]`,
			workload("web", "1", container), workload("db", "1", container), reason)
	}
	assert.Equal(t, []string{"Deployment/web", "Deployment/db"}, only(t, diagnose(t, seen("", "ImagePullBackOff")), "pods-not-ready").Objects)
	assert.Equal(t, []string{"Secret/login", "Deployment/web", "Deployment/db"},
		only(t, diagnose(t, seen("envFrom: [{secretRef: {name: login}}]", "CreateContainerConfigError")), "secret-missing").Objects)
}

func TestPodsThatPredateTheSecretOfTheirVariablesAreNamed(t *testing.T) {
	t.Parallel()
	for made, want := range map[time.Duration][]string{time.Minute: {"secret-remade"}, time.Hour - 2*time.Second: nil, 2 * time.Hour: nil} {
		assert.Equal(t, want, ids(diagnose(t, fmt.Sprintf("Secrets: [{metadata: {name: argocd-redis, creationTimestamp: %s}}]\nDeployments: [%s]\nPods: [%s]", ago(made),
			workload("web", "1", "name: a, envFrom: [{secretRef: {name: argocd-redis}}]"),
			readyPod("web", "containerStatuses: [{name: a, state: {running: {startedAt: "+ago(time.Hour)+"}}}]")))), made)
	}
}

func TestAWarningCountsWhileItLasts(t *testing.T) {
	t.Parallel()
	const ingress = "{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: web, uid: now}}"
	for _, c := range []struct {
		uid         string
		first, last time.Duration
		want        []string
	}{
		{"now", time.Hour, time.Minute, []string{"warning-lasts"}},
		{"now", 2 * time.Minute, time.Minute, nil},
		{"now", time.Hour, time.Hour / 2, nil},
		{"before", time.Hour, time.Minute, nil},
	} {
		assert.Equal(t, c.want, ids(diagnose(t, history("deployed")+fmt.Sprintf(`
Objects: [{Manifest: %[1]s, Live: %[1]s}]
Events: [{involvedObject: {name: web, uid: %s}, firstTimestamp: %s, lastTimestamp: %s}]`, ingress, c.uid, ago(c.first), ago(c.last)))), c)
	}
}
