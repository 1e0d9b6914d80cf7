package doctor

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
)

// How long a kill for memory or an eviction counts, and how long any other exit does.
const (
	recentKill = 24 * time.Hour
	recentExit = time.Hour
)

// checkRestarts finds the containers that keep dying, though they are ready just now.
func (d *Diagnosis) checkRestarts() {
	for _, w := range d.workloads() {
		for _, pod := range w.readyPods() {
			if f, isDying := d.aboutRestarts(pod); isDying {
				f.objects, f.follows = []string{w.id()}, []string{w.id()}
				d.atRisk(f)
				break // The others mostly have the same.
			}
		}
	}
}

func (d *Diagnosis) aboutRestarts(pod corev1.Pod) (_ finding, isDying bool) {
	for _, container := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		ended := container.LastTerminationState.Terminated
		if ended == nil || container.State.Running == nil {
			continue
		}
		ago := d.now.Sub(ended.FinishedAt.Time)
		history := fmt.Sprintf("The container %s of %s has restarted %s, last %s ago", container.Name, pod.Name, count(int(container.RestartCount), "time"), span(ago))
		switch {
		case ended.Reason == "OOMKilled" && ago < recentKill:
			return finding{id: "killed-for-memory", problem: history + ", when it was killed for memory", remedy: remedies["OOMKilled"]}, true
		case container.RestartCount >= 3 && ago < recentExit && ended.Reason != "Unknown": // That is a restart of the node.
			return finding{id: "restarts", problem: fmt.Sprintf("%s, when it exited with %d", history, ended.ExitCode),
				messages: []string{d.lastEvent(pod.ObjectMeta).Message},
				remedy:   "Read why with: " + d.kubectl("logs", pod.Name, "-c", container.Name, "--previous")}, true
		}
	}
	return finding{}, false
}

// checkEvictions counts only those since the workload last changed, so that a remedy ends the finding.
func (d *Diagnosis) checkEvictions() {
	for _, w := range d.workloads() {
		evicted, message := map[types.UID]bool{}, ""
		note := func(name string, uid types.UID, at time.Time, why string) {
			if w.hasMade(name) && at.After(w.changed) && d.now.Sub(at) < recentKill {
				evicted[uid], message = true, why
			}
		}
		// A Deployment keeps an evicted pod. Of a StatefulSet's, only the event is left.
		for _, event := range d.Events {
			if event.Reason == "Evicted" {
				note(event.InvolvedObject.Name, event.InvolvedObject.UID, lastSeen(event), event.Message)
			}
		}
		for _, pod := range d.Pods {
			if pod.Status.Reason == "Evicted" {
				note(pod.Name, pod.UID, lastTransition(pod), pod.Status.Message)
			}
		}
		f := finding{id: "evicted", objects: []string{w.id()}, messages: []string{message}, remedy: remedyOfEviction(message),
			problem: fmt.Sprintf("%d pods of %s have been evicted since it last changed", len(evicted), w.id())}
		switch {
		case len(evicted) < 2:
		case len(w.readyPods()) < w.wanted:
			d.broken(f)
		default:
			d.atRisk(f)
		}
	}
}

var lastPartOfName = regexp.MustCompile(`^[a-z\d]+$`)

// hasMade knows a pod by its name, which begins like those of the pods that run now.
func (w workload) hasMade(name string) bool {
	const longestPrefix = 58
	return slices.ContainsFunc(w.pods, func(pod corev1.Pod) bool {
		rest, isAlike := strings.CutPrefix(name, pod.GenerateName[:min(len(pod.GenerateName), longestPrefix)])
		return isAlike && lastPartOfName.MatchString(rest)
	})
}

func lastTransition(pod corev1.Pod) (last time.Time) {
	for _, condition := range pod.Status.Conditions {
		if condition.LastTransitionTime.After(last) {
			last = condition.LastTransitionTime.Time
		}
	}
	return last
}

func remedyOfEviction(message string) string {
	switch {
	case strings.Contains(message, "EmptyDir"):
		return "Raise the sizeLimit of that volume, most often the component's emptyDir.sizeLimit, and upgrade."
	case strings.Contains(message, "exceed") && strings.Contains(message, "limit"):
		return "Raise the component's resources.limits.ephemeral-storage, and upgrade."
	}
	return "Its node runs short, and evicts first the pods that use more than they request. Set `sizing`, or raise the component's resources.requests, and upgrade."
}
