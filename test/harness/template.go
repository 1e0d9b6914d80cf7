package harness

import "example.com/argo-cd-chart/internal/render"

// A Document is one YAML document of a render, and the template that made it.
type Document = render.Document

// Template renders the chart for a program that is not a test. Like `helm template`, it checks no invariant.
func Template(options ...Option) ([]Document, error) {
	config, err := configure("", options)
	if err != nil {
		return nil, err
	}
	output, err := render.Chart(config.request)
	return output.Documents, err
}
