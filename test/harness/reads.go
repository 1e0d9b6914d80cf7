package harness

import (
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/internal/references"
)

// Reads tells whether a pod takes this key of a ConfigMap or Secret, as a variable or as a file.
func Reads(pod *corev1.PodSpec, kind, name, key string) bool {
	return references.Reads(pod, kind, name, key)
}
