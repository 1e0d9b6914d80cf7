package chart_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

const withBackup = `backup: {enabled: true}`

func backupPod(release *harness.Release) corev1.PodSpec {
	return harness.All[batchv1.CronJob](release)[0].Spec.JobTemplate.Spec.Template.Spec
}

func TestTheBackupGetsAClaimThatOutlivesTheReleaseUnlessItIsGivenOne(t *testing.T) {
	t.Parallel()
	assert.Empty(t, render(t, "").Names("CronJob"))

	release := render(t, `backup: {enabled: true, size: 5Gi, storageClassName: slow}`)
	assertHolds(t, `{metadata: {annotations: {helm.sh/resource-policy: keep}}, spec: {storageClassName: slow, resources: {requests: {storage: 5Gi}}}}`,
		release.Object("PersistentVolumeClaim", "argocd-backup").Object)
	assertHolds(t, `[{name: output, persistentVolumeClaim: {claimName: argocd-backup}}]`, backupPod(release).Volumes)

	release = render(t, `backup: {enabled: true, existingClaim: own, size: 5Gi}`, harness.Existing("PersistentVolumeClaim/own"))
	assert.Empty(t, release.Names("PersistentVolumeClaim"))
	assertHolds(t, `[{name: output, persistentVolumeClaim: {claimName: own}}]`, backupPod(release).Volumes)
	said.Mentions(t, release.Warnings(), "backup.size", "backup.existingClaim")
}

func TestTheBackupOnlyReads(t *testing.T) {
	t.Parallel()
	assert.False(t, render(t, withBackup).Has("ClusterRole", "argocd-backup"))

	release := render(t, `configs: {params: {application.namespaces: "team-a, team-b"}}`, harness.Values(withBackup))
	assert.Contains(t, backupPod(release).Containers[0].Args, "--application-namespaces=team-a,team-b")
	assertYAML(t, `[{apiGroups: [argoproj.io], resources: [applications], verbs: [list]}]`, harness.Get[rbacv1.ClusterRole](release, "argocd-backup").Rules)
	for _, rule := range harness.Get[rbacv1.Role](release, "argocd-backup").Rules {
		assert.Subset(t, []string{"get", "list"}, rule.Verbs)
	}
}

func TestTheBackupsVolumeIsWritableWhereverItRuns(t *testing.T) {
	t.Parallel()
	group := func(values string) *int64 {
		context := backupPod(render(t, values, harness.Values(withBackup))).SecurityContext
		if context == nil {
			return nil
		}
		return context.FSGroup
	}
	assert.EqualValues(t, 999, *group(""))
	assert.EqualValues(t, 7, *group(`global: {securityContext: {fsGroup: 7}}`))
	assert.Nil(t, group(`openshift: {enabled: true}`))
}

func TestTheBackupsNameFitsACronJob(t *testing.T) {
	t.Parallel()
	assert.LessOrEqual(t, len(render(t, withBackup, harness.ReleaseName(strings.Repeat("a", 53))).Names("CronJob")[0]), 52)
}

func TestAClaimOfTheChartsOwnGetsAFirstPod(t *testing.T) {
	t.Parallel()
	const placed = `backup: {enabled: true, patches: [{target: cronJob, patch: {spec: {jobTemplate: {spec: {template: {spec: {nodeSelector: {zone: a}}}}}}}}]}`
	release := render(t, placed)
	job := harness.All[batchv1.Job](release)[0]
	want := backupPod(release)
	want.Containers[0].Args = []string{"true"}
	assert.Equal(t, want, job.Spec.Template.Spec)
	assert.NotEqual(t, job.Name, render(t, withBackup).Names("Job")[0], "a Job cannot change")
	assert.Empty(t, render(t, `backup: {enabled: true, existingClaim: own}`, harness.Existing("PersistentVolumeClaim/own")).Names("Job"))
}

// backUp runs the script with a stand-in for the export, on a volume that has these files and keeps two.
// Its callers are not parallel: a process that another test forks could hold a stand-in open, which then cannot be run.
func backUp(t *testing.T, export string, files map[string]string) (map[string]string, error) {
	volume, programs := t.TempDir(), t.TempDir()
	for name, text := range files {
		require.NoError(t, os.WriteFile(filepath.Join(volume, name), []byte(text), 0o600))
	}
	for name, script := range map[string]string{"argocd": export, "helm": "echo '---'; echo '#> say e30K'"} {
		require.NoError(t, os.WriteFile(filepath.Join(programs, name), []byte("#!/bin/sh\n"+script), 0o755))
	}
	cmd := commandOf(t, backupPod(render(t, withBackup)).Containers[0], apiServer{host: "127.0.0.1", port: "1"}, programs)
	cmd.Args = append(cmd.Args[:4], volume, "2")
	failure := cmd.Run()

	entries, err := os.ReadDir(volume)
	require.NoError(t, err)
	after := map[string]string{}
	for _, entry := range entries {
		text, err := os.ReadFile(filepath.Join(volume, entry.Name()))
		require.NoError(t, err)
		if _, isOld := files[entry.Name()]; isOld {
			after[entry.Name()] = string(text)
		} else {
			after["new"] = string(text)
		}
	}
	return after, failure
}

const oldestBackup, olderBackup, lastBackup = "argocd-20200101T000000Z.yaml", "argocd-20200102T000000Z.yaml", "argocd-20200103T000000Z.yaml"

func TestOnlyACompleteBackupReplacesAnOldOne(t *testing.T) {
	before := map[string]string{oldestBackup: "", olderBackup: "", lastBackup: "", "argocd-own.yaml": ""}
	for _, export := range []string{"echo half; exit 1", `echo half; echo 'applicationsets.argoproj.io is forbidden' >&2`} {
		after, err := backUp(t, export, before)
		require.Error(t, err, export)
		assert.Equal(t, before, after, export)
	}
	after, err := backUp(t, "echo whole", before)
	require.NoError(t, err)
	assert.Equal(t, map[string]string{lastBackup: "", "argocd-own.yaml": "", "new": "whole\n#> {}\n"}, after)
}

func TestAnEmptyBackupPushesNoGoodOneOut(t *testing.T) {
	applications := func(count int) string { return strings.Repeat("kind: Application\n", count) }
	before := map[string]string{oldestBackup: applications(10), olderBackup: applications(1), lastBackup: ""}
	for count, kept := range map[int][]string{0: {oldestBackup, olderBackup}, 1: {oldestBackup}, 9: {}} {
		after, err := backUp(t, "printf '"+applications(count)+"'", before)
		require.NoError(t, err)
		assert.ElementsMatch(t, append(kept, lastBackup, "new"), slices.Collect(maps.Keys(after)), "a backup of %d Applications", count)
	}
}
