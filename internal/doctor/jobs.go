package doctor

import (
	"fmt"
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// jobs gives those of the release that still matter: the newest of each CronJob, and no hook of an earlier revision.
func (d *Diagnosis) jobs() []batchv1.Job {
	return slices.DeleteFunc(slices.Clone(d.Jobs), func(job batchv1.Job) bool {
		hasSuccessor := slices.ContainsFunc(d.Jobs, func(other batchv1.Job) bool {
			return cronJobOf(job) != "" && cronJobOf(job) == cronJobOf(other) && job.CreationTimestamp.Before(&other.CreationTimestamp)
		})
		isOldHook := d.History != nil && job.Annotations["helm.sh/hook"] != "" && !slices.Contains(d.unfinishedHooks(), "Job/"+job.Name)
		isOwn := d.owns(job.ObjectMeta) || slices.ContainsFunc(d.Objects, func(o Object) bool { return o.id() == cronJobOf(job) })
		return !isOwn || hasSuccessor || isOldHook
	})
}

func cronJobOf(job batchv1.Job) string {
	for _, owner := range job.OwnerReferences {
		if owner.Kind == "CronJob" {
			return "CronJob/" + owner.Name
		}
	}
	return ""
}

// endOf is nil while a Job runs.
func endOf(job batchv1.Job) *batchv1.JobCondition {
	for _, condition := range job.Status.Conditions {
		if condition.Status == corev1.ConditionTrue && (condition.Type == batchv1.JobComplete || condition.Type == batchv1.JobFailed) {
			return &condition
		}
	}
	return nil
}

// lastPodOf is nil if a Job has none.
func (d *Diagnosis) lastPodOf(job batchv1.Job) (last *corev1.Pod) {
	for _, pod := range d.Pods {
		if metav1.IsControlledBy(&pod, &job) && (last == nil || last.CreationTimestamp.Before(&pod.CreationTimestamp)) {
			last = &pod
		}
	}
	return last
}

// troubleOf gives what a Job's pod said when it failed, or why the pod does not start.
func (d *Diagnosis) troubleOf(job batchv1.Job) []string {
	if pod := d.lastPodOf(job); pod != nil && pod.Status.Phase != corev1.PodSucceeded {
		return d.ailmentOf(*pod).messages
	}
	return []string{d.lastEvent(job.ObjectMeta).Message}
}

// A Job's pod may take this long to get its node, its volume and its image.
const slowStart = 5 * time.Minute

// checkJobs leaves the hooks of a revision to checkRevision.
func (d *Diagnosis) checkJobs() {
	for _, job := range d.jobs() {
		id, end, pod := "Job/"+job.Name, endOf(job), d.lastPodOf(job)
		f := finding{objects: []string{id}}
		switch {
		case slices.Contains(d.unfinishedHooks(), id):
			continue
		case end != nil && end.Type == batchv1.JobFailed:
			f.id, f.problem = "job-failed", fmt.Sprintf("%s has failed: %s", id, end.Reason)
			f.remedy = "Read its log, and correct the cause: " + d.kubectl("logs", "job/"+job.Name)
		case pod != nil && pod.Status.Phase == corev1.PodPending && d.now.Sub(pod.CreationTimestamp.Time) > slowStart:
			f.id, f.problem = "job-stuck", fmt.Sprintf("The pod of %s has not started for %s", id, span(d.now.Sub(pod.CreationTimestamp.Time)))
			f.remedy = d.ailmentOf(*pod).remedy
		default:
			continue
		}
		if cronJob := cronJobOf(job); cronJob != "" {
			f.objects, f.follows = append(f.objects, cronJob), []string{cronJob}
			f.remedy += "\nThen run it again with: " + d.runNow(cronJob)
		}
		f.messages = d.troubleOf(job)
		d.atRisk(f)
	}
}
