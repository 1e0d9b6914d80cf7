package harness

import (
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// checkSelectors makes sure that each selector finds its pods, and each Service port a port of theirs.
func (i *inspection) checkSelectors() {
	switch typed := i.typed.(type) {
	case *appsv1.Deployment:
		i.checkSelectsOwnPods(typed.Spec.Selector)
	case *appsv1.StatefulSet:
		i.checkSelectsOwnPods(typed.Spec.Selector)
	case *policyv1.PodDisruptionBudget:
		i.selectPods(typed.Spec.Selector)
	case *networkingv1.NetworkPolicy:
		i.selectPods(&typed.Spec.PodSelector)
	case *corev1.Service:
		i.checkService(typed.Spec)
	}
}

func (i *inspection) selectPods(selector *metav1.LabelSelector) []object {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	if err != nil {
		i.failf("selector: %v", err)
		return nil
	}
	var selected []object
	for _, o := range i.release.objects {
		if pod := o.podTemplate(); pod != nil && i.release.namespaceOf(o) == i.namespace() && parsed.Matches(labels.Set(pod.Labels)) {
			selected = append(selected, o)
		}
	}
	if len(selected) == 0 {
		i.failf("selector %q matches no pod", parsed)
	}
	return selected
}

func (i *inspection) checkSelectsOwnPods(selector *metav1.LabelSelector) {
	for _, o := range i.selectPods(selector) {
		if o.content != i.content && !o.standsByFor(i.object) {
			i.failf("selector matches the pods of %s", o.id())
		}
	}
}

func (i *inspection) checkService(service corev1.ServiceSpec) {
	i.checkDistinct("port", keysOf(service.Ports, func(p corev1.ServicePort) string { return p.Name }))
	i.checkDistinct("port", keysOf(service.Ports, func(p corev1.ServicePort) string {
		return new(intstr.FromInt32(p.Port)).String() + string(p.Protocol)
	}))
	if len(service.Selector) == 0 {
		return
	}
	selector := maps.Clone(service.Selector)
	delete(selector, appsv1.StatefulSetPodNameLabel) // Kubernetes adds this one to the pods
	for _, o := range i.selectPods(&metav1.LabelSelector{MatchLabels: selector}) {
		for _, port := range service.Ports {
			target := port.TargetPort
			if target == (intstr.IntOrString{}) {
				target = intstr.FromInt32(port.Port)
			}
			if !hasPort(&o.podTemplate().Spec, target) {
				i.failf("port %d leads to %s, which %s does not have", port.Port, &target, o.id())
			}
		}
	}
}

func hasPort(pod *corev1.PodSpec, port intstr.IntOrString) bool {
	return slices.ContainsFunc(containersOf(pod), func(c corev1.Container) bool {
		return slices.ContainsFunc(c.Ports, func(p corev1.ContainerPort) bool {
			return port == intstr.FromString(p.Name) || port == intstr.FromInt32(p.ContainerPort)
		})
	})
}
