package render

import (
	"fmt"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
)

// ParseValues reads and layers YAML texts as Helm 3 does with several --values files.
func ParseValues(texts []string) (map[string]any, error) {
	return Request{Values: texts}.MergedValues()
}

// MergedValues reads and layers the request's values, without the chart's defaults.
func (r Request) MergedValues() (map[string]any, error) {
	values := loader.MergeMaps(nil, r.Given)
	for _, text := range r.Values {
		layer, err := r.sdk().readValues(text)
		if err != nil {
			return nil, fmt.Errorf("failed to parse values: %w", err)
		}
		values = loader.MergeMaps(values, layer) // Helm 3 does the same, in a function that it does not export.
	}
	return values, nil
}
