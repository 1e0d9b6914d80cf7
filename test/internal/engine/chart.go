package engine

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v3/pkg/chartutil"
)

var (
	charts  Memo[string, *chart.Chart]
	schemas Memo[*byte, *jsonschema.Schema]
)

// prepareChart returns a chart that this render may change.
func prepareChart(request Request, values map[string]any) (*chart.Chart, error) {
	loaded, err := charts.Get(request.ChartDir, func() (*chart.Chart, error) { return loader.Load(request.ChartDir) })
	if err != nil {
		return nil, err
	}
	own := clone(loaded, request.Omit)
	if request.ChartVersion != "" {
		own.Metadata.Version = request.ChartVersion
	}
	return own, chartutil.ProcessDependenciesWithMerge(own, values)
}

// clone copies the parts of a chart that Helm writes to: the metadata and the tree of subcharts.
// Helm copies the default values itself.
func clone(original *chart.Chart, omit []string) *chart.Chart {
	copied, metadata := *original, *original.Metadata
	copied.Metadata = &metadata
	metadata.Dependencies = nil
	for _, dependency := range original.Metadata.Dependencies {
		metadata.Dependencies = append(metadata.Dependencies, new(*dependency))
	}
	copied.SetDependencies()
	for _, subchart := range original.Dependencies() {
		copied.AddDependency(clone(subchart, omit))
	}
	copied.Templates = slices.DeleteFunc(slices.Clone(copied.Templates), func(file *chart.File) bool {
		return slices.Contains(omit, strings.TrimPrefix(path.Dir(file.Name), "templates/")) && !bytes.Contains(file.Data, []byte(`define "`))
	})
	return &copied
}

// validate accepts good values by a schema compiled once, and leaves the rest to Helm, for its own wording.
func validate(c *chart.Chart, values chartutil.Values) error {
	if len(c.Schema) > 0 && len(c.Dependencies()) == 0 {
		schema, err := schemas.Get(&c.Schema[0], func() (*jsonschema.Schema, error) { return compile(c.Schema) })
		if err != nil {
			return err
		}
		if schema.Validate(values.AsMap()) == nil {
			return nil
		}
	}
	if err := chartutil.ValidateAgainstSchema(c, values); err != nil {
		return fmt.Errorf("values don't meet the specifications of the schema(s) in the following chart(s):\n%w", err)
	}
	return nil
}

func compile(text []byte) (*jsonschema.Schema, error) {
	const location = "file:///values.schema.json"
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource(location, document); err != nil {
		return nil, err
	}
	return compiler.Compile(location)
}
