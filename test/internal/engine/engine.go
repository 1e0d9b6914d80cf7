// Package engine does in process what `helm template` does, and keeps whatever two renders can share.
package engine

import (
	"fmt"
	"maps"
	"os"
	"path"
	"runtime/debug"
	"slices"
	"strings"

	"helm.sh/helm/v3/pkg/chartutil"
	helmengine "helm.sh/helm/v3/pkg/engine"
	"helm.sh/helm/v3/pkg/releaseutil"
)

// A Request is everything that a render depends on.
type Request struct {
	ChartDir     string
	ChartVersion string // replaces the chart's own, if set
	Release      string
	Namespace    string
	KubeVersion  string
	APIVersions  []string
	Upgrade      bool
	Omit         []string // folders of templates/ to leave out, but for files that define helpers
	Values       []string // YAML texts; a later one wins
}

// A Document is one YAML document and the template that made it.
type Document struct{ Source, Text string }

// Output is what a render gives.
type Output struct {
	Documents []Document
	Notes     string
}

// A render makes tens of megabytes of garbage, and the default collector would spend a third of the time on it.
func init() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(400)
	}
}

// Render checks the values against the chart's schema and runs its templates.
func Render(request Request) (Output, error) {
	values, err := ParseValues(request.Values)
	if err != nil {
		return Output{}, err
	}
	if err := chartutil.ValidateReleaseName(request.Release); err != nil {
		return Output{}, fmt.Errorf("release name %q: %w", request.Release, err)
	}
	chart, err := prepareChart(request, values)
	if err != nil {
		return Output{}, err
	}
	capabilities, err := capabilitiesOf(request)
	if err != nil {
		return Output{}, err
	}
	if wanted := chart.Metadata.KubeVersion; wanted != "" && !chartutil.IsCompatibleRange(wanted, capabilities.KubeVersion.String()) {
		return Output{}, fmt.Errorf("chart requires kubeVersion: %s which is incompatible with Kubernetes %s", wanted, request.KubeVersion)
	}
	release := chartutil.ReleaseOptions{
		Name: request.Release, Namespace: request.Namespace, Revision: 1,
		IsInstall: !request.Upgrade, IsUpgrade: request.Upgrade,
	}
	const skipSchema = true // validate applies it, without compiling it anew
	context, err := chartutil.ToRenderValuesWithSchemaValidation(chart, values, release, capabilities, skipSchema)
	if err != nil {
		return Output{}, err
	}
	if err := validate(chart, context["Values"].(chartutil.Values)); err != nil {
		return Output{}, err
	}
	files, err := helmengine.Render(chart, context)
	if err != nil {
		return Output{}, err
	}
	return split(chart.Name(), files), nil
}

func capabilitiesOf(request Request) (*chartutil.Capabilities, error) {
	version, err := chartutil.ParseKubeVersion(request.KubeVersion)
	if err != nil {
		return nil, err
	}
	capabilities := chartutil.DefaultCapabilities.Copy()
	capabilities.KubeVersion = *version
	capabilities.APIVersions = slices.Concat(capabilities.APIVersions, request.APIVersions)
	return capabilities, nil
}

func split(chartName string, files map[string]string) Output {
	output := Output{Notes: files[path.Join(chartName, "templates/NOTES.txt")]}
	for _, source := range slices.Sorted(maps.Keys(files)) {
		if strings.HasSuffix(source, "NOTES.txt") {
			continue
		}
		texts, _ := splitFiles.Get(files[source], func() ([]string, error) { return splitFile(files[source]), nil })
		for _, text := range texts {
			output.Documents = append(output.Documents, Document{source, text})
		}
	}
	return output
}

var splitFiles Memo[string, []string]

func splitFile(file string) (texts []string) {
	documents := releaseutil.SplitManifests(file)
	for i := range len(documents) {
		// Helm trims each document, and ends it with one newline when it prints the manifest.
		texts = append(texts, documents[fmt.Sprint("manifest-", i)]+"\n")
	}
	return texts
}
