package upstream

import (
	"fmt"
	"os"
	"path/filepath"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/dev/components"
)

// Pods returns the pods of Argo CD's own manifests, by the component's values key.
func Pods() (map[string]corev1.PodSpec, error) {
	all, err := components.Read()
	if err != nil {
		return nil, err
	}
	pods := map[string]corev1.PodSpec{}
	for _, component := range all {
		if component.Upstream == "" {
			continue
		}
		var workload struct {
			Spec struct{ Template corev1.PodTemplateSpec }
		}
		if err := ReadYAML("manifests/base/"+component.Upstream, &workload); err != nil {
			return nil, err
		}
		pods[component.Key] = workload.Spec.Template.Spec
	}
	return pods, nil
}

// ReadFile reads a file of the module.
func ReadFile(path string) ([]byte, error) {
	dir, err := Dir()
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(dir, path))
}

// ReadYAML decodes a file of the module.
func ReadYAML(path string, into any) error {
	text, err := ReadFile(path)
	if err != nil {
		return err
	}
	if err := yaml.Unmarshal(text, into); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
