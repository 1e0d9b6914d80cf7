package harness

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// Reads tells whether a pod takes this key of a ConfigMap or Secret, as a variable or as a file.
func Reads(pod *corev1.PodSpec, kind, name, key string) bool {
	return slices.ContainsFunc(podReferences(pod), func(r reference) bool {
		return r.kind == kind && r.name == name && (len(r.keys) == 0 || slices.Contains(r.keys, key))
	})
}
