package doctor

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/internal/report"
)

func (d *Diagnosis) checkPods() {
	if d.Pods == nil {
		return
	}
	ready, alike := 0, map[string][]string{}
	for _, w := range d.workloads() {
		ready += len(w.readyPods())
		switch ill := w.illPods(); {
		case len(ill) > 0:
			a := d.ailmentOf(ill[0]) // The others mostly have the same.
			if a.waitsForAnObject() && d.lacksASecret(w) {
				continue // The Secret is the finding.
			}
			cause := cmp.Or(a.sharedCause, w.id())
			alike[cause] = append(alike[cause], w.id())
			d.broken(finding{id: "pods-not-ready", objects: []string{w.id()}, follows: alike[cause], messages: a.messages, remedy: a.remedy,
				problem: fmt.Sprintf("%s has pods that are not ready (%s): %s%s", w.id(), report.Some(namesOf(ill)), a.state, a.where)})
		case len(w.readyPods()) < w.wanted:
			d.broken(finding{id: "pods-missing", objects: []string{w.id()}, follows: []string{w.id()},
				problem: fmt.Sprintf("%s has %d of its %s", w.id(), len(w.readyPods()), count(w.wanted, "pod")),
				remedy:  "See why with: " + d.kubectl("describe", strings.ToLower(w.id()))})
		}
	}
	d.checked("%s, with %s ready.", count(len(d.workloads()), "workload"), count(ready, "pod"))
}

// An ailment is what keeps a pod from being ready.
type ailment struct {
	state, where string
	messages     []string
	remedy       string
	sharedCause  string // is the same for the pods of other workloads that it holds up
}

func (a ailment) waitsForAnObject() bool {
	return cmp.Or(sameState[a.state], a.state) == "ContainerCreating" || a.state == "CreateContainerConfigError"
}

// illContainer is the first that keeps a pod from being ready.
func illContainer(pod corev1.Pod) *corev1.ContainerStatus {
	for _, container := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if !container.Ready {
			return &container
		}
	}
	return nil
}

var remedies = map[string]string{
	"ContainerCreating":          "Make the Secret, ConfigMap or volume that it waits for.",
	"CrashLoopBackOff":           "Correct what the log names, most often a flag or a setting, and upgrade again.",
	"CreateContainerConfigError": "Make the Secret or the entry that it needs.",
	"ErrImageNeverPull":          "Correct the image's name or its pull policy, and upgrade again.",
	"ErrImagePull":               "Correct the image's name or its pull Secret, and upgrade again.",
	"OOMKilled":                  "Raise its memory limit, or the counts of `sizing`.",
	"Unschedulable":              "Add a node that fits, or loosen its requests, affinity or node selector.",
}

// The kubelet has several words for one state.
var sameState = map[string]string{"ImagePullBackOff": "ErrImagePull", "InvalidImageName": "ErrImagePull", "PodInitializing": "ContainerCreating"}

var lacksProgram = regexp.MustCompile(`This image has no |executable .*(not found|in PATH)`)

func (d *Diagnosis) ailmentOf(pod corev1.Pod) ailment {
	a := ailment{state: "NotReady"}
	detail := d.lastEvent(pod.ObjectMeta).Message
	switch container := illContainer(pod); {
	case pod.Spec.NodeName == "":
		for _, condition := range pod.Status.Conditions {
			detail = cmp.Or(condition.Message, detail)
		}
		a.state, a.messages, a.sharedCause = "Unschedulable", []string{detail}, detail
	case container == nil:
		a.where, a.messages, a.sharedCause = " on the node "+pod.Spec.NodeName, []string{detail}, pod.Spec.NodeName
	case container.State.Terminated != nil || container.LastTerminationState.Terminated != nil:
		a = d.crashOf(pod, *container)
	default:
		if waiting := container.State.Waiting; waiting != nil {
			a.state, detail = waiting.Reason, cmp.Or(waiting.Message, detail)
		}
		if strings.Contains(a.state, "Image") {
			a.sharedCause = container.Image
		}
		a.where, a.messages = " in the container "+container.Name, append([]string{detail}, d.errorsIn(pod, container.Name, d.Logs[pod.Name])...)
	}
	a.remedy = cmp.Or(a.remedy, remedies[cmp.Or(sameState[a.state], a.state)], "See more with: "+d.kubectl("describe pod", pod.Name))
	return a
}

func (d *Diagnosis) crashOf(pod corev1.Pod, container corev1.ContainerStatus) ailment {
	ended := cmp.Or(container.State.Terminated, container.LastTerminationState.Terminated)
	detail, log := fmt.Sprintf("It exited with %d.", ended.ExitCode), d.Logs[pod.Name]
	if ended.Reason == "StartError" || ended.Reason == "ContainerCannotRun" { // The runtime has written the message.
		detail += " " + ended.Message
	} else {
		log = cmp.Or(log, ended.Message)
	}
	errors := d.errorsIn(pod, container.Name, log)
	a := ailment{state: "CrashLoopBackOff", where: " in the container " + container.Name, messages: append([]string{detail}, errors...)}
	switch {
	case ended.Reason == "OOMKilled":
		a.state = ended.Reason
	case runsATask(pod, container.Name) && lacksProgram.MatchString(detail+log):
		a.remedy = "Its image lacks a program that the chart's tasks need. Set taskImage to the official image of Argo CD, and upgrade again."
	case len(errors) == 0:
		a.remedy = "Read its log with: " + d.kubectl("logs", pod.Name, "-c", container.Name) + "\n" + remedies[a.state]
	}
	return a
}

// Under OrderedReady, Kubernetes never replaces a pod that is not ready, even with a template that would work.
func (d *Diagnosis) checkStuckStatefulSets() {
	for _, set := range d.StatefulSets {
		if !d.owns(set.ObjectMeta) || set.Spec.PodManagementPolicy == appsv1.ParallelPodManagement {
			continue
		}
		isCurrent := func(pod corev1.Pod) bool {
			return pod.Labels[appsv1.StatefulSetRevisionLabel] == set.Status.UpdateRevision
		}
		if stuck := namesOf(slices.DeleteFunc(workload{pods: d.podsOf(set.Spec.Selector)}.illPods(), isCurrent)); len(stuck) > 0 {
			d.broken(finding{id: "statefulset-stuck", objects: []string{"StatefulSet/" + set.Name},
				problem: fmt.Sprintf("StatefulSet/%s is stuck: it does not replace %s, which has an earlier template and is not ready", set.Name, report.Some(stuck)),
				remedy:  "Run: " + d.kubectl("delete pod", strings.Join(stuck, " "))})
		}
	}
}
