package doctor

import (
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/kubectl/pkg/util/podutils"

	"example.com/argo-cd-chart/internal/argocd"
)

// A workload is a Deployment or a StatefulSet of the release, with its pods.
type workload struct {
	kind, name string
	wanted     int
	template   corev1.PodSpec
	pods       []corev1.Pod
	changed    time.Time
	refusal    string // why no pod can be made
	isStandby  bool
}

func (w workload) id() string { return w.kind + "/" + w.name }

func (p *Patient) workloads() (all []workload) {
	for _, d := range p.Deployments {
		if p.owns(d.ObjectMeta) {
			w := workload{kind: "Deployment", name: d.Name, wanted: int(*d.Spec.Replicas), template: d.Spec.Template.Spec,
				pods: p.podsOf(d.Spec.Selector), changed: lastWrite(d.ObjectMeta), isStandby: d.Labels[argocd.StandbyLabel] != ""}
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
			w := workload{kind: "StatefulSet", name: s.Name, wanted: int(*s.Spec.Replicas), template: s.Spec.Template.Spec,
				pods: p.podsOf(s.Spec.Selector), changed: lastWrite(s.ObjectMeta)}
			if len(w.pods) < w.wanted {
				w.refusal = p.lastRefusal(s.ObjectMeta)
			}
			all = append(all, w)
		}
	}
	return all
}

// running finds the workload of one of Argo CD's programs. If there is none, the result has no name and no pod.
func (p *Patient) running(program string) workload {
	found, _ := p.argoCD().Program(program)
	for _, w := range p.workloads() {
		if found != nil && w.id() == found.ID {
			return w
		}
	}
	return workload{}
}

// standby finds the controller's second Deployment, as running finds the first.
func (p *Patient) standby() workload {
	for _, w := range p.workloads() {
		if w.isStandby {
			return w
		}
	}
	return workload{}
}

// controllers has the pods of both, since any of them may serve a shard.
func (p *Patient) controllers() workload {
	both := p.running(argocd.Controller)
	both.pods = slices.Concat(both.pods, p.standby().pods)
	return both
}

// podsOf leaves out those that have ended, and those of a standby that the selector does not ask for.
func (p *Patient) podsOf(selector *metav1.LabelSelector) []corev1.Pod {
	matcher, _ := metav1.LabelSelectorAsSelector(selector) // The API server has checked it.
	return slices.DeleteFunc(slices.Clone(p.Pods), func(pod corev1.Pod) bool {
		hasEnded := pod.Status.Phase == corev1.PodFailed || pod.Status.Phase == corev1.PodSucceeded
		isOthers := pod.Labels[argocd.StandbyLabel] != selector.MatchLabels[argocd.StandbyLabel]
		return !matcher.Matches(labels.Set(pod.Labels)) || hasEnded || isOthers
	})
}

// illPods and readyPods leave out those that are on their way out.
func (w workload) illPods() []corev1.Pod {
	return slices.DeleteFunc(slices.Clone(w.pods), func(pod corev1.Pod) bool { return podutils.IsPodReady(&pod) || pod.DeletionTimestamp != nil })
}

func (w workload) readyPods() []corev1.Pod {
	return slices.DeleteFunc(slices.Clone(w.pods), func(pod corev1.Pod) bool { return !podutils.IsPodReady(&pod) || pod.DeletionTimestamp != nil })
}

func namesOf(pods []corev1.Pod) (names []string) {
	for _, pod := range pods {
		names = append(names, pod.Name)
	}
	return names
}

// portOf finds a container's port by its name.
func portOf(pod corev1.Pod, name string) int32 {
	for _, container := range pod.Spec.Containers {
		for _, port := range container.Ports {
			if port.Name == name {
				return port.ContainerPort
			}
		}
	}
	return 0
}
