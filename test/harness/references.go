package harness

import (
	appsv1 "k8s.io/api/apps/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// A reference is one object's need of another.
type reference struct {
	kind, name string
	namespace  string             // if not the referrer's
	keys       []string           // of a ConfigMap or Secret
	port       intstr.IntOrString // of a Service
	optional   *bool
}

func (c *content) references() []reference {
	var references []reference
	if pod := c.podTemplate(); pod != nil {
		references = podReferences(&pod.Spec)
	}
	switch typed := c.typed.(type) {
	case *appsv1.StatefulSet:
		references = append(references, reference{kind: "Service", name: typed.Spec.ServiceName})
	case *rbacv1.RoleBinding:
		return bindingReferences(typed.RoleRef, typed.Subjects)
	case *rbacv1.ClusterRoleBinding:
		return bindingReferences(typed.RoleRef, typed.Subjects)
	case *autoscalingv2.HorizontalPodAutoscaler:
		return []reference{{kind: typed.Spec.ScaleTargetRef.Kind, name: typed.Spec.ScaleTargetRef.Name}}
	case *networkingv1.Ingress:
		return ingressReferences(typed.Spec)
	}
	return references
}

func podReferences(pod *corev1.PodSpec) []reference {
	var references []reference
	if pod.ServiceAccountName != "" {
		references = append(references, reference{kind: "ServiceAccount", name: pod.ServiceAccountName})
	}
	for _, container := range containersOf(pod) {
		for _, from := range container.EnvFrom {
			references = append(references, envFromReference(from))
		}
		for _, variable := range container.Env {
			if key, isKey := keyReference(variable.ValueFrom); isKey {
				references = append(references, key)
			}
		}
	}
	for _, volume := range pod.Volumes {
		references = append(references, volumeReferences(volume)...)
	}
	return references
}

func envFromReference(from corev1.EnvFromSource) reference {
	switch {
	case from.ConfigMapRef != nil:
		return reference{kind: "ConfigMap", name: from.ConfigMapRef.Name, optional: from.ConfigMapRef.Optional}
	case from.SecretRef != nil:
		return reference{kind: "Secret", name: from.SecretRef.Name, optional: from.SecretRef.Optional}
	}
	return reference{kind: "envFrom"}
}

func keyReference(from *corev1.EnvVarSource) (reference, bool) {
	switch {
	case from != nil && from.ConfigMapKeyRef != nil:
		ref := from.ConfigMapKeyRef
		return reference{kind: "ConfigMap", name: ref.Name, keys: []string{ref.Key}, optional: ref.Optional}, true
	case from != nil && from.SecretKeyRef != nil:
		ref := from.SecretKeyRef
		return reference{kind: "Secret", name: ref.Name, keys: []string{ref.Key}, optional: ref.Optional}, true
	}
	return reference{}, false
}

func volumeReferences(volume corev1.Volume) []reference {
	var references []reference
	add := func(kind, name string, items []corev1.KeyToPath, optional *bool) {
		keys := keysOf(items, func(item corev1.KeyToPath) string { return item.Key })
		references = append(references, reference{kind: kind, name: name, keys: keys, optional: optional})
	}
	switch {
	case volume.ConfigMap != nil:
		add("ConfigMap", volume.ConfigMap.Name, volume.ConfigMap.Items, volume.ConfigMap.Optional)
	case volume.Secret != nil:
		add("Secret", volume.Secret.SecretName, volume.Secret.Items, volume.Secret.Optional)
	case volume.PersistentVolumeClaim != nil:
		add("PersistentVolumeClaim", volume.PersistentVolumeClaim.ClaimName, nil, nil)
	case volume.Projected != nil:
		for _, source := range volume.Projected.Sources {
			if source.ConfigMap != nil {
				add("ConfigMap", source.ConfigMap.Name, source.ConfigMap.Items, source.ConfigMap.Optional)
			}
			if source.Secret != nil {
				add("Secret", source.Secret.Name, source.Secret.Items, source.Secret.Optional)
			}
		}
	}
	return references
}

func bindingReferences(role rbacv1.RoleRef, subjects []rbacv1.Subject) []reference {
	references := []reference{{kind: role.Kind, name: role.Name}}
	for _, subject := range subjects {
		if subject.Kind == rbacv1.ServiceAccountKind {
			references = append(references, reference{kind: subject.Kind, name: subject.Name, namespace: subject.Namespace})
		}
	}
	return references
}

func ingressReferences(ingress networkingv1.IngressSpec) []reference {
	var references []reference
	for _, rule := range ingress.Rules {
		if rule.HTTP == nil {
			continue
		}
		for _, path := range rule.HTTP.Paths {
			service := path.Backend.Service
			// With this port name, AWS's controller takes the backend from an annotation.
			if service == nil || service.Port.Name == "use-annotation" {
				continue
			}
			port := intstr.FromInt32(service.Port.Number)
			if service.Port.Name != "" {
				port = intstr.FromString(service.Port.Name)
			}
			references = append(references, reference{kind: "Service", name: service.Name, port: port})
		}
	}
	return references
}
