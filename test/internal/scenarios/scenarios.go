// Package scenarios finds the values files in the project's two ci folders.
package scenarios

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/argo-cd-chart/test/harness"
)

// Dirs hold the scenarios that install on a bare cluster, and those that need more.
var Dirs = []string{filepath.Join(harness.ChartDir(), "ci"), filepath.Join(harness.ChartDir(), "..", "..", "ci")}

// A Scenario is a values file.
type Scenario struct {
	Name, Path string
	// Needs holds the objects that it expects to exist, from a line such as "# Needs: Secret/a, ConfigMap/b".
	Needs []string
}

var needsLine = regexp.MustCompile(`(?m)^# Needs: (.+)$`)

// In fails on a file with another ending than -values.yaml, which chart-testing would skip in silence.
func In(dirs ...string) ([]Scenario, error) {
	var scenarios []Scenario
	for _, dir := range dirs {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if entry.IsDir() {
				continue
			}
			path := filepath.Join(dir, entry.Name())
			name, isScenario := strings.CutSuffix(entry.Name(), "-values.yaml")
			if !isScenario {
				return nil, fmt.Errorf("%s must end in -values.yaml, or chart-testing skips it", path)
			}
			text, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			scenario := Scenario{Name: name, Path: path}
			if needs := needsLine.FindSubmatch(text); needs != nil {
				scenario.Needs = strings.Split(string(needs[1]), ", ")
			}
			scenarios = append(scenarios, scenario)
		}
	}
	return scenarios, nil
}
