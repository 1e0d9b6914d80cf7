package chart_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"

	"example.com/argo-cd-chart/test/harness"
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
	assertMentions(t, release.Warnings(), "backup.size", "backup.existingClaim")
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

func TestOnlyACompleteBackupReplacesAnOldOne(t *testing.T) {
	// Not parallel: a process that another test forks could hold the stand-in open, which then cannot be run.
	volume, programs := t.TempDir(), t.TempDir()
	before := []string{"argocd-20200101T000000Z.yaml", "argocd-20200102T000000Z.yaml", "argocd-20200103T000000Z.yaml", "argocd-own.yaml"}
	for _, name := range before {
		require.NoError(t, os.WriteFile(filepath.Join(volume, name), nil, 0o600))
	}
	backUp := func(export string) (files []string, err error) {
		require.NoError(t, os.WriteFile(filepath.Join(programs, "argocd"), []byte("#!/bin/sh\n"+export), 0o755))
		cmd := exec.Command("bash", filepath.Join(harness.ChartDir(), "files", "backup.sh"), volume, "2")
		cmd.Env = []string{"PATH=" + programs + ":" + os.Getenv("PATH")}
		err = cmd.Run()
		entries, listErr := os.ReadDir(volume)
		require.NoError(t, listErr)
		for _, entry := range entries {
			files = append(files, entry.Name())
		}
		return files, err
	}

	files, err := backUp("echo half; exit 1")
	require.Error(t, err)
	assert.Equal(t, before, files)

	files, err = backUp("echo whole")
	require.NoError(t, err)
	require.Len(t, files, 3)
	assert.Equal(t, []string{before[2], before[3]}, []string{files[0], files[2]})
	text, err := os.ReadFile(filepath.Join(volume, files[1]))
	require.NoError(t, err)
	assert.Equal(t, "whole\n", string(text))
}
