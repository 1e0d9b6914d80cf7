package engine

import (
	"fmt"

	"sigs.k8s.io/yaml"
)

// ParseValues reads and layers YAML texts as Helm does with several --values files.
func ParseValues(texts []string) (map[string]any, error) {
	values := map[string]any{}
	for _, text := range texts {
		var layer map[string]any
		if err := yaml.Unmarshal([]byte(text), &layer); err != nil {
			return nil, fmt.Errorf("failed to parse values: %w", err)
		}
		overlay(values, layer)
	}
	return values, nil
}

func overlay(base, layer map[string]any) {
	for key, value := range layer {
		lower, lowerIsMap := base[key].(map[string]any)
		upper, upperIsMap := value.(map[string]any)
		if lowerIsMap && upperIsMap {
			overlay(lower, upper)
		} else {
			base[key] = value
		}
	}
}
