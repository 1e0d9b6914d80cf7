package doctor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
)

func (d *Diagnosis) checkBackup() {
	i := slices.IndexFunc(d.CronJobs, func(c batchv1.CronJob) bool {
		return d.owns(c.ObjectMeta) && c.Labels["app.kubernetes.io/component"] == "backup"
	})
	if i < 0 {
		return
	}
	backup, id := d.CronJobs[i], "CronJob/"+d.CronJobs[i].Name
	succeeded, scheduled := backup.Status.LastSuccessfulTime, backup.Status.LastScheduleTime
	age := d.now.Sub(cmp.Or(succeeded, &backup.CreationTimestamp).Time)
	state := "The last backup is " + span(age) + " old"
	if succeeded == nil {
		state = "No backup has succeeded in the " + span(age) + " since its CronJob was made"
	}

	// Under a weekly schedule, an old backup is no fault. A run that was due and has not succeeded is.
	isSuspended := backup.Spec.Suspend != nil && *backup.Spec.Suspend
	hasMissedARun := scheduled != nil && (succeeded == nil || succeeded.Before(scheduled))
	if age <= time.Duration(cmp.Or(d.number("backup", "maxAgeHours"), 26))*time.Hour || !isSuspended && !hasMissedARun {
		d.checked("%s.", state)
		return
	}
	f := finding{id: "backup-old", objects: []string{id}, follows: []string{id}, problem: state, remedy: "Back up now with: " + d.runNow(id)}
	if isSuspended {
		f.problem += ", and " + id + " is suspended"
		f.remedy = "Resume it with: " + d.kubectl("patch", strings.ToLower(id), `--patch '{"spec": {"suspend": false}}'`) + "\n" + f.remedy
	}
	d.atRisk(f)
}

func (d *Diagnosis) runNow(cronJob string) string {
	return d.kubectl(fmt.Sprintf("create job by-hand-%d --from %s", d.now.Unix(), strings.ToLower(cronJob)))
}
