package doctor

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/kubectl/pkg/util/podutils"

	"example.com/argo-cd-chart/internal/report"
)

// A workload is a Deployment or a StatefulSet of the release, with its pods.
type workload struct {
	kind, name string
	wanted     int
	template   corev1.PodSpec
	pods       []corev1.Pod
	refusal    string // why no pod can be made
}

func (w workload) id() string { return w.kind + "/" + w.name }

func (p *Patient) workloads() (all []workload) {
	for _, d := range p.Deployments {
		if p.owns(d.ObjectMeta) {
			w := workload{"Deployment", d.Name, int(*d.Spec.Replicas), d.Spec.Template.Spec, p.podsOf(d.Spec.Selector), ""}
			for _, condition := range d.Status.Conditions {
				if condition.Type == appsv1.DeploymentReplicaFailure {
					w.refusal = condition.Message
				}
			}
			all = append(all, w)
		}
	}
	for _, s := range p.StatefulSets {
		if p.owns(s.ObjectMeta) {
			all = append(all, workload{"StatefulSet", s.Name, int(*s.Spec.Replicas), s.Spec.Template.Spec, p.podsOf(s.Spec.Selector), p.lastEvent(s.Name)})
		}
	}
	return all
}

func (p *Patient) podsOf(selector *metav1.LabelSelector) []corev1.Pod {
	matcher, _ := metav1.LabelSelectorAsSelector(selector) // The API server has checked it.
	return slices.DeleteFunc(slices.Clone(p.Pods), func(pod corev1.Pod) bool {
		hasEnded := pod.Status.Phase == corev1.PodFailed || pod.Status.Phase == corev1.PodSucceeded
		return !matcher.Matches(labels.Set(pod.Labels)) || hasEnded
	})
}

// illPods leaves out those that are on their way out.
func (w workload) illPods() []corev1.Pod {
	return slices.DeleteFunc(slices.Clone(w.pods), func(pod corev1.Pod) bool { return podutils.IsPodReady(&pod) || pod.DeletionTimestamp != nil })
}

func (p *Patient) lastEvent(name string) string {
	var last corev1.Event
	for _, event := range p.Events {
		if event.InvolvedObject.Name == name && !event.LastTimestamp.Before(&last.LastTimestamp) {
			last = event
		}
	}
	return last.Message
}

func (d *Diagnosis) checkWorkloads() {
	for _, object := range d.Objects {
		if object.Live == nil && object.Err == nil {
			d.broken(finding{id: "object-missing", objects: []string{object.id()}, problem: object.id() + " is missing from the cluster",
				remedy: "Upgrade with the same values, which makes it again."})
		}
	}
	if d.Pods == nil {
		return
	}
	ready := 0
	for _, w := range d.workloads() {
		ill := w.illPods()
		healthy := len(slices.DeleteFunc(slices.Clone(w.pods), func(pod corev1.Pod) bool { return !podutils.IsPodReady(&pod) }))
		ready += healthy
		switch {
		case len(ill) > 0:
			d.broken(d.aboutPods(w, ill))
		case healthy < w.wanted:
			d.broken(finding{id: "pods-missing", objects: []string{w.id()}, problem: fmt.Sprintf("%s has %d of its %d pods", w.id(), healthy, w.wanted), messages: nonEmpty(w.refusal),
				remedy: fmt.Sprintf("See why with: kubectl -n %s describe %s", d.Namespace, strings.ToLower(w.id()))})
		}
	}
	d.Checked = append(d.Checked, fmt.Sprintf("%d workloads, with %d pods that are ready.", len(d.workloads()), ready))
}

func nonEmpty(lines ...string) []string {
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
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

// aboutPods describes the first of a workload's pods that are not ready, since the others mostly have the same.
func (d *Diagnosis) aboutPods(w workload, ill []corev1.Pod) finding {
	pod := ill[0]
	state, where, detail := "NotReady", "", d.lastEvent(pod.Name)
	log, remedy := d.Logs[pod.Name], ""
	switch container := illContainer(pod); {
	case pod.Spec.NodeName == "":
		state = "Unschedulable"
		for _, condition := range pod.Status.Conditions {
			detail = cmp.Or(condition.Message, detail)
		}
	case container == nil:
		where = " on the node " + pod.Spec.NodeName
	default:
		where = " in the container " + container.Name
		if ended := cmp.Or(container.State.Terminated, container.LastTerminationState.Terminated); ended != nil {
			state, detail = "CrashLoopBackOff", fmt.Sprintf("It exited with %d.", ended.ExitCode)
			if ended.Reason == "StartError" || ended.Reason == "ContainerCannotRun" { // The runtime has written the message.
				detail += " " + ended.Message
			} else {
				log = cmp.Or(log, ended.Message)
			}
			if ended.Reason == "OOMKilled" {
				state = ended.Reason
			}
		} else if waiting := container.State.Waiting; waiting != nil {
			state, detail = waiting.Reason, cmp.Or(waiting.Message, detail)
		}
		if state == "CrashLoopBackOff" && len(d.errorsIn(pod, log)) == 0 {
			remedy = fmt.Sprintf("Read its log with: kubectl -n %s logs %s -c %s", d.Namespace, pod.Name, container.Name)
		}
		if container.Name == "setup" && lacksProgram.MatchString(detail+log) {
			remedy = "Its image lacks a program that the chart's tasks need. Set taskImage to the official image of Argo CD, and upgrade again."
		}
	}

	var names []string
	for _, each := range ill {
		names = append(names, each.Name)
	}
	return finding{
		id:       "pods-not-ready",
		objects:  []string{w.id()},
		problem:  fmt.Sprintf("%s has pods that are not ready (%s): %s%s", w.id(), report.Some(names), state, where),
		messages: append(nonEmpty(detail), d.errorsIn(pod, log)...),
		remedy:   cmp.Or(remedy, remedies[cmp.Or(sameState[state], state)], fmt.Sprintf("See more with: kubectl -n %s describe pod %s", d.Namespace, pod.Name)),
	}
}

// Under OrderedReady, Kubernetes never replaces a pod that is not ready, even with a template that would work.
func (d *Diagnosis) checkStuckStatefulSets() {
	for _, set := range d.StatefulSets {
		if !d.owns(set.ObjectMeta) || set.Spec.PodManagementPolicy == appsv1.ParallelPodManagement {
			continue
		}
		for _, pod := range (workload{pods: d.podsOf(set.Spec.Selector)}).illPods() {
			if pod.Labels[appsv1.StatefulSetRevisionLabel] != set.Status.UpdateRevision {
				d.broken(finding{
					id:      "statefulset-stuck",
					objects: []string{"StatefulSet/" + set.Name},
					problem: fmt.Sprintf("StatefulSet/%s is stuck: it does not replace %s, which has an earlier template and is not ready", set.Name, pod.Name),
					remedy:  fmt.Sprintf("Run: kubectl -n %s delete pod %s", d.Namespace, pod.Name),
				})
			}
		}
	}
}
