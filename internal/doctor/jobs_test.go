package doctor_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func backupJob(name string, made time.Duration, end string) string {
	return fmt.Sprintf(`{metadata: {name: %[1]s, uid: %[1]s, creationTimestamp: %s, labels: {release: cd}, ownerReferences: [{kind: CronJob, name: backup}]},
  status: {conditions: [{type: %s, status: "True", reason: BackoffLimitExceeded}]}},`, name, ago(made), end)
}

func backup(spec string, scheduled, succeeded time.Duration) string {
	return fmt.Sprintf(`
CronJobs: [{metadata: {name: backup, labels: {release: cd, app.kubernetes.io/component: backup}}, spec: {%s},
  status: {lastScheduleTime: %s, lastSuccessfulTime: %s}}]`, spec, ago(scheduled), ago(succeeded))
}

const day = 24 * time.Hour

func TestABackupIsTooOldOnlyIfARunWasDue(t *testing.T) {
	t.Parallel()
	assert.Equal(t, "The last backup is 3 days old", only(t, diagnose(t, backup("", time.Hour, 3*day)), "backup-old").Problem)
	assert.Contains(t, only(t, diagnose(t, backup("suspend: true", 4*day, 3*day)), "backup-old").Remedy, "Resume it")
	assert.Empty(t, ids(diagnose(t, backup("", time.Minute, day))), "today's still runs")

	weekly := diagnose(t, backup("", 5*day+time.Minute, 5*day))
	assert.Empty(t, ids(weekly))
	assert.Contains(t, weekly.Checked, "The last backup is 5 days old.")
}

func TestOnlyTheNewestJobOfACronJobCounts(t *testing.T) {
	t.Parallel()
	assert.Empty(t, ids(diagnose(t, "Jobs: ["+backupJob("a", day, "Failed")+backupJob("b", time.Hour, "Complete")+"]")))

	finding := only(t, diagnose(t, backup("", time.Hour, 3*day)+`
Jobs: [`+backupJob("a", day, "Failed")+backupJob("b", time.Hour, "Failed")+`]
Pods:
  - metadata: {name: b-1, ownerReferences: [{uid: b, controller: true}]}
    spec: {nodeName: a, containers: [{name: a, env: [{name: TASK_INPUT}]}]}
    status: {phase: Failed, containerStatuses: [{name: a, state: {terminated: {exitCode: 1, message: No space left on device}}}]}`), "job-failed")
	assert.Equal(t, []string{"Job/b", "CronJob/backup"}, finding.Objects)
	assert.Equal(t, []string{"It exited with 1.", "No space left on device", "The last backup is 3 days old."}, finding.Evidence)
}

func TestAJobWhosePodDoesNotStartIsNamed(t *testing.T) {
	t.Parallel()
	for waited, want := range map[time.Duration][]string{time.Hour: {"job-stuck"}, time.Minute: nil} {
		assert.Equal(t, want, ids(diagnose(t, "Jobs: ["+backupJob("a", waited, "None")+`]
Pods: [{metadata: {creationTimestamp: `+ago(waited)+", ownerReferences: [{uid: a, controller: true}]}, status: {phase: Pending}}]")))
	}
}
