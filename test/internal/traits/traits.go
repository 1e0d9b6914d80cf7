// Package traits gives tests the chart's components, so that a test of every component takes in a new row of
// files/traits.yaml. It panics if the chart's own files cannot be read.
package traits

import (
	"os"
	"path/filepath"
	"strings"
	"sync"

	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/dev/components"
	"example.com/argo-cd-chart/test/harness"
)

// Rows returns the table.
var Rows = sync.OnceValue(func() []components.Component { return must(components.Read()) })

// Plain returns all components but the hooks and those of Redis HA.
func Plain() (plain []harness.Component) {
	for _, row := range Rows() {
		if row.IsPlain() {
			plain = append(plain, harness.Component(row.Key))
		}
	}
	return plain
}

// Names returns each plain component with the name of its workload under the default release.
func Names() map[harness.Component]string {
	names := map[harness.Component]string{}
	for _, component := range Plain() {
		names[component] = "argocd-" + defaultsOf(component)["name"].(string)
	}
	return names
}

// AllOn returns values, in block style, that switch on the plain components that are off by default.
func AllOn() string {
	var lines []string
	for _, component := range Plain() {
		if defaultsOf(component)["enabled"] == false {
			lines = append(lines, string(component)+": {enabled: true}")
		}
	}
	return strings.Join(lines, "\n")
}

func defaultsOf(component harness.Component) map[string]any {
	section, isThere := defaults()[string(component)].(map[string]any)
	if !isThere {
		panic("the component " + component + " is half added: it has no section in values.yaml")
	}
	return section
}

var defaults = sync.OnceValue(func() (values map[string]any) {
	err := yaml.Unmarshal(must(os.ReadFile(filepath.Join(harness.ChartDir(), "values.yaml"))), &values)
	return must(values, err)
})

func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}
