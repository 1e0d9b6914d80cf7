package cli

import (
	"bytes"
	"fmt"

	"helm.sh/helm/v3/pkg/postrender"
	helm "helm.sh/helm/v4/pkg/cli"
	"helm.sh/helm/v4/pkg/postrenderer"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/render"
)

// A postRenderer is the value of --post-renderer, with its arguments.
type postRenderer struct {
	name string
	args []string
}

// run does nothing without the flag. Helm 3 keeps the hooks from the post-renderer.
func (p postRenderer) run(documents []render.Document, settings *helm.EnvSettings, isHelm4 bool) (result []render.Document, err error) {
	if p.name == "" {
		return documents, nil
	}
	var program postrender.PostRenderer
	if isHelm4 {
		program, err = postrenderer.NewPostRendererPlugin(settings, p.name, p.args...)
	} else {
		program, err = postrender.NewExec(p.name, p.args...)
	}
	if err != nil {
		return nil, fmt.Errorf("--post-renderer: %w", err)
	}
	var input bytes.Buffer
	for _, document := range documents {
		if !isHelm4 && isHook(document) {
			result = append(result, document)
		} else {
			fmt.Fprintf(&input, "---\n# Source: %s\n%s", document.Source, document.Text)
		}
	}
	output, err := program.Run(&input)
	if err != nil {
		return nil, fmt.Errorf("--post-renderer: %w", err)
	}
	return append(result, render.Document{Source: "the post-renderer", Text: output.String()}), nil
}

func isHook(document render.Document) bool {
	var object metav1.PartialObjectMetadata
	return yaml.Unmarshal([]byte(document.Text), &object) == nil && object.Annotations["helm.sh/hook"] != ""
}
