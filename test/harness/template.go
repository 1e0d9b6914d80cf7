package harness

import "example.com/argo-cd-chart/test/internal/engine"

// A Document is one YAML document of a render, and the template that made it.
type Document struct{ Source, Text string }

// Template renders the chart for a program that is not a test. Like `helm template`, it checks no invariant.
func Template(options ...Option) ([]Document, error) {
	config, err := configure("", options)
	if err != nil {
		return nil, err
	}
	output, err := engine.Render(config.request)
	if err != nil {
		return nil, err
	}
	documents := make([]Document, len(output.Documents))
	for i, document := range output.Documents {
		documents[i] = Document{Source: document.Source, Text: document.Text}
	}
	return documents, nil
}
