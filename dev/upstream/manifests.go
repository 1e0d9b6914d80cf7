package upstream

import (
	"fmt"
	"os"
	"path/filepath"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
)

// workloads holds each component's manifest, by the component's values key.
// The controller's is the StatefulSet, because the Deployment variant lacks several variables.
var workloads = map[string]string{
	"controller":     "application-controller/argocd-application-controller-statefulset.yaml",
	"server":         "server/argocd-server-deployment.yaml",
	"repoServer":     "repo-server/argocd-repo-server-deployment.yaml",
	"applicationSet": "applicationset-controller/argocd-applicationset-controller-deployment.yaml",
	"notifications":  "notification/argocd-notifications-controller-deployment.yaml",
	"commitServer":   "commit-server/argocd-commit-server-deployment.yaml",
	"dex":            "dex/argocd-dex-server-deployment.yaml",
}

// Pods returns the pods of Argo CD's own manifests, by the component's values key.
func Pods() (map[string]corev1.PodSpec, error) {
	pods := map[string]corev1.PodSpec{}
	for component, file := range workloads {
		var workload struct {
			Spec struct{ Template corev1.PodTemplateSpec }
		}
		if err := ReadYAML("manifests/base/"+file, &workload); err != nil {
			return nil, err
		}
		pods[component] = workload.Spec.Template.Spec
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
