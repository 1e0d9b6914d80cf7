package render

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/common"
	commonutil "helm.sh/helm/v4/pkg/chart/common/util"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"helm.sh/helm/v4/pkg/engine"
	releaseutil "helm.sh/helm/v4/pkg/release/v1/util"
)

type helm4 struct{}

var helm4Charts Memo[string, *chart.Chart]

func (helm4) readValues(text string) (map[string]any, error) {
	return loader.LoadValues(strings.NewReader(text))
}

func (helm4) splitManifests(file string) map[string]string { return releaseutil.SplitManifests(file) }

func (h helm4) render(request Request, values map[string]any) (map[string]string, error) {
	if err := chartutil.ValidateReleaseName(request.Release); err != nil {
		return nil, request.releaseNameError(err)
	}
	loaded, err := helm4Charts.Get(request.ChartDir, func() (*chart.Chart, error) { return loader.Load(request.ChartDir) })
	if err != nil {
		return nil, err
	}
	own := h.clone(loaded, request)
	own.Metadata.Version = cmp.Or(request.ChartVersion, own.Metadata.Version)
	if err := chartutil.ProcessDependencies(own, values); err != nil {
		return nil, err
	}
	capabilities, err := h.capabilities(request, own.Metadata.KubeVersion)
	if err != nil {
		return nil, err
	}
	top, err := commonutil.ToRenderValuesWithSchemaValidation(own, values, common.ReleaseOptions(request.release()), capabilities, request.SkipSchema)
	if err != nil {
		return nil, err
	}
	if !request.HasCluster && request.Lookup == nil {
		return engine.Engine{}.RenderWithContext(context.Background(), own, top)
	}
	cluster, err := request.cluster()
	if err != nil {
		return nil, err
	}
	return engine.RenderWithClientProvider(own, top, cluster)
}

func (helm4) capabilities(request Request, wanted string) (*common.Capabilities, error) {
	version, err := common.ParseKubeVersion(request.KubeVersion)
	if err != nil {
		return nil, err
	}
	if wanted != "" && !chartutil.IsCompatibleRange(wanted, version.String()) {
		return nil, request.kubeVersionError(wanted)
	}
	capabilities := common.DefaultCapabilities.Copy()
	capabilities.KubeVersion = *version
	capabilities.APIVersions = slices.Concat(capabilities.APIVersions, request.APIVersions)
	return capabilities, nil
}

// clone is helm3.clone for Helm 4's types.
func (h helm4) clone(original *chart.Chart, request Request) *chart.Chart {
	copied := *original
	copied.Metadata = new(*original.Metadata)
	copied.Metadata.Dependencies = copyEach(original.Metadata.Dependencies)
	copied.SetDependencies()
	for _, subchart := range original.Dependencies() {
		copied.AddDependency(h.clone(subchart, request))
	}
	copied.Templates = slices.DeleteFunc(slices.Clone(copied.Templates), func(file *common.File) bool {
		return request.omits(file.Name, file.Data)
	})
	return &copied
}
