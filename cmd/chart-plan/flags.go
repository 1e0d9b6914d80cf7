package main

import (
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"example.com/argo-cd-chart/internal/render"
)

const usage = `chart-plan shows what an upgrade of the argo-cd chart will do. It needs no cluster.

  helm get manifest argocd -n argocd > before.yaml
  chart-plan --from before.yaml --values values.yaml --release argocd --namespace argocd
  chart-plan --from-values old.yaml --values new.yaml

%s
It exits 0 with no change, 2 with changes, 3 if something is refused or a workload is deleted, and 1 on an error.
`

// A request is the command line.
type request struct {
	from, fromChart, chart          string
	fromValues, values, apiVersions []string
	release, namespace              string
	kubeVersion, output             string
	helm                            int
}

func parseFlags(args []string) (*request, error) {
	r := &request{}
	flags := pflag.NewFlagSet("chart-plan", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.Usage = func() { fmt.Printf(usage, flags.FlagUsages()) }
	flags.StringVar(&r.from, "from", "", "`file` of what runs now, as rendered YAML from any chart; - is standard input")
	flags.StringSliceVar(&r.fromValues, "from-values", nil, "values `file` of what runs now, instead of --from; may be repeated")
	flags.StringVar(&r.fromChart, "from-chart", "", "`path` of the chart for --from-values, if that is not --chart")
	flags.StringSliceVarP(&r.values, "values", "f", nil, "new values `file`; may be repeated, and a later one wins")
	flags.StringVar(&r.chart, "chart", "", "`path` of the new chart, a directory or an archive (default: the chart that this command was built with)")
	flags.StringVar(&r.release, "release", "argocd", "`name` of the release")
	flags.StringVarP(&r.namespace, "namespace", "n", "argocd", "`name` of its namespace")
	flags.StringVar(&r.kubeVersion, "kube-version", render.DefaultKubeVersion, "the cluster's Kubernetes `version`")
	flags.StringSliceVarP(&r.apiVersions, "api-versions", "a", nil, "further `API` of the cluster, such as monitoring.coreos.com/v1; may be repeated")
	flags.IntVar(&r.helm, "helm", 3, "major `version` of Helm to render with: 3, or 4 as Argo CD does")
	flags.StringVarP(&r.output, "output", "o", "text", "`format`: text or markdown")
	if err := flags.Parse(args); err != nil {
		return nil, fmt.Errorf("%w. See --help", err)
	}
	switch {
	case flags.NArg() > 0:
		return nil, fmt.Errorf("%q follows no flag. Give each file its own --values", flags.Arg(0))
	case (r.from == "") == (len(r.fromValues) == 0):
		return nil, errors.New("say what runs now with either --from or --from-values. See --help")
	case r.from != "" && r.fromChart != "":
		return nil, errors.New("--from-chart goes with --from-values, since --from is already rendered")
	case r.helm != 3 && r.helm != 4:
		return nil, fmt.Errorf("--helm is %d. Choose 3 or 4", r.helm)
	case r.output != "text" && r.output != "markdown":
		return nil, fmt.Errorf("--output is %q. Choose text or markdown", r.output)
	}
	return r, nil
}
