// Package components reads the chart's one list of components, files/traits.yaml.
package components

import (
	"fmt"
	"os"
	"path/filepath"

	"go.yaml.in/yaml/v3"

	"example.com/argo-cd-chart/dev/tools"
)

// Table is the path of the list, from the top of the checkout.
const Table = "charts/argo-cd/charts/engine/files/traits.yaml"

// A Component is a row of the table, whose heading explains the fields.
type Component struct {
	Key       string `yaml:"-"`
	Folder    string `yaml:"folder"`
	Upstream  string `yaml:"upstream"`
	OfRedisHA bool   `yaml:"ofRedisHA"`
	IsHook    bool   `yaml:"isHook"`
}

// IsPlain tells whether the component is neither a hook nor a part of Redis HA.
func (c Component) IsPlain() bool { return !c.IsHook && !c.OfRedisHA }

// Read returns the rows of this checkout's table, in their order.
func Read() ([]Component, error) {
	root, err := tools.Root()
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(filepath.Join(root, Table))
	if err != nil {
		return nil, err
	}
	var all table
	if err := yaml.Unmarshal(text, &all); err != nil {
		return nil, fmt.Errorf("%s: %w", Table, err)
	}
	return all, nil
}

// A table keeps the order of a YAML map.
type table []Component

func (t *table) UnmarshalYAML(node *yaml.Node) error {
	for i := 0; i+1 < len(node.Content); i += 2 {
		component := Component{Key: node.Content[i].Value}
		if err := node.Content[i+1].Decode(&component); err != nil {
			return err
		}
		*t = append(*t, component)
	}
	return nil
}
