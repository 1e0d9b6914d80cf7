// Package references finds the objects that an object needs.
package references

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// A Reference is one object's need of another.
type Reference struct {
	Kind, Name string
	Namespace  string             // if not the referrer's
	Keys       []string           // of a ConfigMap or Secret
	Port       intstr.IntOrString // of a Service
	Optional   *bool
}

// OfObject leaves out what the object's pods need.
func OfObject(object runtime.Object) []Reference {
	switch typed := object.(type) {
	case *appsv1.StatefulSet:
		return []Reference{{Kind: "Service", Name: typed.Spec.ServiceName}}
	case *rbacv1.RoleBinding:
		return bindingReferences(typed.RoleRef, typed.Subjects)
	case *rbacv1.ClusterRoleBinding:
		return bindingReferences(typed.RoleRef, typed.Subjects)
	case *autoscalingv2.HorizontalPodAutoscaler:
		return []Reference{{Kind: typed.Spec.ScaleTargetRef.Kind, Name: typed.Spec.ScaleTargetRef.Name}}
	case *networkingv1.Ingress:
		return ingressReferences(typed.Spec)
	}
	return nil
}

// Reads tells whether a pod takes this key of a ConfigMap or Secret, as a variable or as a file.
func Reads(pod *corev1.PodSpec, kind, name, key string) bool {
	return slices.ContainsFunc(OfPod(pod), func(r Reference) bool {
		return r.Kind == kind && r.Name == name && (len(r.Keys) == 0 || slices.Contains(r.Keys, key))
	})
}

// OfPod lists the pod's ServiceAccount, and the sources of its variables and volumes.
func OfPod(pod *corev1.PodSpec) []Reference {
	var references []Reference
	if pod.ServiceAccountName != "" {
		references = append(references, Reference{Kind: "ServiceAccount", Name: pod.ServiceAccountName})
	}
	for _, container := range slices.Concat(pod.InitContainers, pod.Containers) {
		for _, from := range container.EnvFrom {
			references = append(references, OfEnvFrom(from))
		}
		for _, variable := range container.Env {
			if key, isKey := OfVariable(variable.ValueFrom); isKey {
				references = append(references, key)
			}
		}
	}
	for _, volume := range pod.Volumes {
		references = append(references, volumeReferences(volume)...)
	}
	return references
}

// OfEnvFrom names the ConfigMap or Secret whose keys all become variables.
func OfEnvFrom(from corev1.EnvFromSource) Reference {
	switch {
	case from.ConfigMapRef != nil:
		return Reference{Kind: "ConfigMap", Name: from.ConfigMapRef.Name, Optional: from.ConfigMapRef.Optional}
	case from.SecretRef != nil:
		return Reference{Kind: "Secret", Name: from.SecretRef.Name, Optional: from.SecretRef.Optional}
	}
	return Reference{Kind: "envFrom"}
}

// OfVariable names the key that a variable takes its value from, if there is one.
func OfVariable(from *corev1.EnvVarSource) (Reference, bool) {
	switch {
	case from != nil && from.ConfigMapKeyRef != nil:
		ref := from.ConfigMapKeyRef
		return Reference{Kind: "ConfigMap", Name: ref.Name, Keys: []string{ref.Key}, Optional: ref.Optional}, true
	case from != nil && from.SecretKeyRef != nil:
		ref := from.SecretKeyRef
		return Reference{Kind: "Secret", Name: ref.Name, Keys: []string{ref.Key}, Optional: ref.Optional}, true
	}
	return Reference{}, false
}

func volumeReferences(volume corev1.Volume) []Reference {
	var references []Reference
	add := func(kind, name string, items []corev1.KeyToPath, optional *bool) {
		var keys []string
		for _, item := range items {
			keys = append(keys, item.Key)
		}
		references = append(references, Reference{Kind: kind, Name: name, Keys: keys, Optional: optional})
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

func bindingReferences(role rbacv1.RoleRef, subjects []rbacv1.Subject) []Reference {
	references := []Reference{{Kind: role.Kind, Name: role.Name}}
	for _, subject := range subjects {
		if subject.Kind == rbacv1.ServiceAccountKind {
			references = append(references, Reference{Kind: subject.Kind, Name: subject.Name, Namespace: subject.Namespace})
		}
	}
	return references
}

func ingressReferences(ingress networkingv1.IngressSpec) []Reference {
	var references []Reference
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
			references = append(references, Reference{Kind: "Service", Name: service.Name, Port: port})
		}
	}
	return references
}
