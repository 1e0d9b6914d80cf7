package chart_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
)

// runJobsTask renders a Job's task in a cluster that has the Job's ConfigMap and these objects.
func runJobsTask(t *testing.T, release *harness.Release, name string, live ...string) round {
	container := harness.Get[batchv1.Job](release, name).Spec.Template.Spec.Containers[0]
	return runTask(t, container, append(live, manifestOf(t, release.Object("ConfigMap", name)))...)
}

func TestBootstrapCreatesWhatIsNeitherRecordedNorThere(t *testing.T) {
	t.Parallel()
	release := renderScenario(t, "bootstrap")
	const record = "PATCH configmaps/argocd-bootstrap-record"
	first := runJobsTask(t, release, bootstrapName)
	require.Equal(t, []string{"POST appprojects", "POST applicationsets", "POST applications", record}, first.targets())
	assert.Contains(t, first.requests[0].query, "fieldValidation=Strict")
	assertHolds(t, `{spec: {template: {metadata: {name: "{{ .path.basename }}"}}}}`, first.requests[1].body.Object)
	assert.Empty(t, runJobsTask(t, release, bootstrapName, manifestOf(t, &first.requests[3].body)).requests, "what users delete stays deleted")

	later := runJobsTask(t, release, bootstrapName, liveProject("platform", "", ""),
		liveObject("ConfigMap", "argocd-bootstrap-record", "objects: Application_argocd_root.yaml"))
	assert.Equal(t, []string{"POST applicationsets", record}, later.targets())
}

func TestATrialsVerdictFollowsItsPod(t *testing.T) {
	t.Parallel()
	release := upgradeOf(t, "", "redis: {image: {tag: new}}")
	first := runJobsTask(t, release, checkName)
	require.Equal(t, []string{"POST pods"}, first.targets())
	assert.True(t, first.waits)
	assertHolds(t, `
metadata: {name: argocd-redis-trial-abcde, ownerReferences: [{kind: Pod, name: check-abcde, uid: uid}]}
spec: {serviceAccountName: argocd-upgrade-check}`, first.requests[0].body.Object)

	verdicts := map[string]string{
		`terminated: {reason: Completed}`:                             "ok",
		`terminated: {reason: Error}`:                                 "FAILED",
		`waiting: {reason: ImagePullBackOff}`:                         "FAILED",
		`waiting: {reason: ErrImagePull, message: pull QPS exceeded}`: "WAITING",
		`waiting: {reason: ContainerCreating}`:                        "WAITING",
	}
	for _, words := range []string{`exec: "%s": executable file not found in $PATH`, "executable file `%s` not found in $PATH", `error finding executable "%s" in PATH`} {
		verdicts[fmt.Sprintf(`terminated: {reason: StartError, message: %q}`, fmt.Sprintf(words, "sh"))] = "ok"
		verdicts[fmt.Sprintf(`terminated: {reason: StartError, message: %q}`, fmt.Sprintf(words, "argocd"))] = "FAILED"
	}
	for state, verdict := range verdicts {
		done := runJobsTask(t, release, checkName, fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {name: argocd-redis-trial-abcde}, status:
		  {containerStatuses: [{name: redis, state: {%s}}, {name: secret-init, state: {terminated: {reason: Completed}}}]}}`, state))
		assert.Regexp(t, "^"+verdict+` \S+:new \(argocd-redis, redis\)`, done.report[0], state)
		assert.Equal(t, round{report: done.report, waits: verdict == "WAITING", fails: verdict == "FAILED"}, done, state)
	}
}

func TestTheHealthTaskNamesThePodThatIsNotReady(t *testing.T) {
	t.Parallel()
	test := harness.Get[corev1.Pod](renderScenario(t, "core"), "argocd-test").Spec.Containers[0]
	workload := func(kind, name string, updated int) string {
		return fmt.Sprintf(`{apiVersion: apps/v1, kind: %s, metadata: {name: %s}, spec: {replicas: 1, selector: {matchLabels: {app: %[2]s}}},
		  status: {replicas: 1, readyReplicas: 1, updatedReplicas: %d}}`, kind, name, updated)
	}
	pod := func(name, app string) string {
		return fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {name: %s, labels: {app: %s}},
		  status: {phase: Pending, containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull}}}]}}`, name, app)
	}
	controller := workload("StatefulSet", "argocd-application-controller", 1)
	done := runTask(t, test, controller, workload("Deployment", "argocd-redis", 0), pod("new", "argocd-redis"), pod("other", "other"))
	assert.True(t, done.waits)
	assert.Equal(t, []string{
		"StatefulSet/argocd-application-controller: ok, 1 ready and 1 up to date of 1",
		"Deployment/argocd-redis: FAILED, 1 ready and 0 up to date of 1",
		"  Pod/new: Pending, main is ErrImagePull",
		"Deployment/argocd-repo-server: FAILED, it does not exist",
	}, done.report)
	assert.False(t, runTask(t, test, controller, workload("Deployment", "argocd-redis", 1), workload("Deployment", "argocd-repo-server", 1)).waits)
}

func TestTheBackupAddsWhatTheExportLeavesOutAndNothingMakesAgain(t *testing.T) {
	t.Parallel()
	secret := func(name, labels string) string {
		return fmt.Sprintf(`{apiVersion: v1, kind: Secret, metadata: {name: %s, labels: {%s}}, data: {a: Yg==}}`, name, labels)
	}
	const partOf = "app.kubernetes.io/part-of: argocd"
	done := runTask(t, backupPod(render(t, withBackup)).Containers[0], liveObject("ConfigMap", "argocd-gpg-keys-cm", "a: b"),
		secret("argocd-secret", partOf), secret("sso", partOf), secret("of-helm", partOf+", app.kubernetes.io/managed-by: Helm"), secret("other", ""))
	require.Len(t, done.report, 2)
	assertHolds(t, `{kind: ConfigMap, metadata: {name: argocd-gpg-keys-cm}, data: {a: b}}`, parseYAML(t, done.report[0]))
	assertYAML(t, `{apiVersion: v1, kind: Secret, metadata: {name: sso, labels: {`+partOf+`}}, data: {a: Yg==}}`, parseYAML(t, done.report[1]))
}
