package cli

import (
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/spf13/pflag"
	helm "helm.sh/helm/v4/pkg/cli"
	"helm.sh/helm/v4/pkg/cli/values"

	"example.com/argo-cd-chart/internal/hide"
	"example.com/argo-cd-chart/internal/render"
)

// A renderer holds the flags that say what to render, and the filter that knows what it has read.
type renderer struct {
	charts  chartSource
	chart   string
	values  values.Options
	helm    int
	request render.Request
	filter  hide.Filter
}

func newRenderer(settings *helm.EnvSettings, flags *pflag.FlagSet) *renderer {
	r := &renderer{charts: chartSource{settings: settings}}
	flags.SortFlags = false
	addValuesFlags(flags, &r.values)
	flags.StringVar(&r.chart, "chart", "", "`chart` as in Helm: a path, oci://..., or REPOSITORY/NAME (default: the one that this program carries)")
	r.charts.addFlags(flags)
	flags.StringVar(&r.request.Release, "release", "argocd", "`name` of the release")
	flags.StringVar(&r.request.KubeVersion, "kube-version", render.DefaultKubeVersion, "Kubernetes `version`, where no cluster is asked")
	flags.StringSliceVarP(&r.request.APIVersions, "api-versions", "a", nil, "further `API`, such as monitoring.coreos.com/v1, where no cluster is asked")
	flags.BoolVar(&r.request.SkipSchema, "skip-schema-validation", false, "as in Helm")
	addRevealFlag(flags, &r.filter)
	flags.IntVar(&r.helm, "helm", 0, "major `version` of Helm to act as: 3, or 4 as Argo CD does (default: the Helm that runs this, or else 3)")
	return r
}

// chooseHelm asks the Helm that runs the plugin for its version, unless a flag has said.
func (r *renderer) chooseHelm() error {
	if r.helm == 0 {
		r.helm = 3
		if os.Getenv("HELM_PLUGIN_DIR") != "" {
			version, err := exec.Command(os.Getenv("HELM_BIN"), "version", "--short").Output()
			if err != nil {
				return fmt.Errorf("cannot tell the version of Helm: %w. Pass --helm 3 or --helm 4", err)
			}
			if strings.HasPrefix(string(version), "v4") {
				r.helm = 4
			}
		}
	}
	if r.helm != 3 && r.helm != 4 {
		return fmt.Errorf("--helm is %d. Choose 3 or 4", r.helm)
	}
	r.request.Helm4 = r.helm == 4
	return nil
}

func (r *renderer) read(options values.Options) (map[string]any, error) {
	return readValues(options, r.charts.settings, r.request.Helm4, &r.filter)
}

// render runs a chart with some values. The request has all else.
func (r *renderer) render(request render.Request, chart, version string, given map[string]any) ([]render.Document, error) {
	r.filter.NoteValues(given)
	r.filter.NoteName(request.Release)
	r.filter.NoteName(request.Namespace)
	r.filter.NoteName(chart)
	path, err := r.charts.locate(chart, version)
	if err != nil {
		return nil, filtered(&r.filter, err)
	}
	request.ChartDir, request.Given = path, given
	output, err := render.Chart(request)
	if err != nil {
		return nil, filtered(&r.filter, err)
	}
	return output.Documents, nil
}
