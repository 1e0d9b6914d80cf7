package render

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/engine"
	"helm.sh/helm/v3/pkg/releaseutil"
	"sigs.k8s.io/yaml"
)

type helm3 struct{}

var (
	helm3Charts Memo[string, *chart.Chart]
	schemas     Memo[*byte, *jsonschema.Schema]
)

func (helm3) readValues(text string) (values map[string]any, err error) {
	err = yaml.Unmarshal([]byte(text), &values)
	return values, err
}

func (helm3) splitManifests(file string) map[string]string { return releaseutil.SplitManifests(file) }

func (h helm3) render(request Request, values map[string]any) (map[string]string, error) {
	if err := chartutil.ValidateReleaseName(request.Release); err != nil {
		return nil, request.releaseNameError(err)
	}
	loaded, err := helm3Charts.Get(request.ChartDir, func() (*chart.Chart, error) { return loader.Load(request.ChartDir) })
	if err != nil {
		return nil, err
	}
	own := h.clone(loaded, request)
	own.Metadata.Version = cmp.Or(request.ChartVersion, own.Metadata.Version)
	if err := chartutil.ProcessDependenciesWithMerge(own, values); err != nil {
		return nil, err
	}
	capabilities, err := h.capabilities(request, own.Metadata.KubeVersion)
	if err != nil {
		return nil, err
	}
	release := chartutil.ReleaseOptions(request.release())
	const skipSchema = true // validate applies it, without compiling it anew
	top, err := chartutil.ToRenderValuesWithSchemaValidation(own, values, release, capabilities, skipSchema)
	if err != nil {
		return nil, err
	}
	if err := validate(own, top["Values"].(chartutil.Values)); err != nil && !request.SkipSchema {
		return nil, err
	}
	if !request.HasCluster && request.Lookup == nil {
		return engine.Render(own, top)
	}
	cluster, err := request.cluster()
	if err != nil {
		return nil, err
	}
	return engine.RenderWithClientProvider(own, top, cluster)
}

func (helm3) capabilities(request Request, wanted string) (*chartutil.Capabilities, error) {
	version, err := chartutil.ParseKubeVersion(request.KubeVersion)
	if err != nil {
		return nil, err
	}
	if wanted != "" && !chartutil.IsCompatibleRange(wanted, version.String()) {
		return nil, request.kubeVersionError(wanted)
	}
	capabilities := chartutil.DefaultCapabilities.Copy()
	capabilities.KubeVersion = *version
	capabilities.APIVersions = slices.Concat(capabilities.APIVersions, request.APIVersions)
	return capabilities, nil
}

// clone copies the parts of a chart that Helm writes to: the metadata and the tree of subcharts.
// Helm copies the default values itself.
func (h helm3) clone(original *chart.Chart, request Request) *chart.Chart {
	copied := *original
	copied.Metadata = new(*original.Metadata)
	copied.Metadata.Dependencies = copyEach(original.Metadata.Dependencies)
	copied.SetDependencies()
	for _, subchart := range original.Dependencies() {
		copied.AddDependency(h.clone(subchart, request))
	}
	copied.Templates = slices.DeleteFunc(slices.Clone(copied.Templates), func(file *chart.File) bool {
		return request.omits(file.Name, file.Data)
	})
	return &copied
}

// validate accepts good values by a schema compiled once, and leaves the rest to Helm, for its own wording.
func validate(c *chart.Chart, values chartutil.Values) error {
	if len(c.Schema) > 0 && !slices.ContainsFunc(c.Dependencies(), mayHaveSchema) {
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

func mayHaveSchema(c *chart.Chart) bool { return len(c.Schema) > 0 || len(c.Dependencies()) > 0 }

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
