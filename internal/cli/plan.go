package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
	helm "helm.sh/helm/v4/pkg/cli"
	"helm.sh/helm/v4/pkg/cli/values"

	"example.com/argo-cd-chart/internal/cluster"
	"example.com/argo-cd-chart/internal/plan"
)

const planExitCodes = "It exits 0 with no change, 2 with changes, 3 if something is lost or refused, and 1 on an error."

// A planner holds the flags of a plan.
type planner struct {
	*renderer
	upgradeFlags
	output                       *format
	isFull                       bool
	from, fromChart, fromVersion string
	fromValues                   []string
}

func newPlanner(settings *helm.EnvSettings, command *cobra.Command) *planner {
	flags := command.Flags()
	p := &planner{}
	flags.StringVar(&p.from, "from", "", "`file` of what runs now, as rendered YAML or JSON from any chart; - is standard input")
	flags.StringSliceVar(&p.fromValues, "from-values", nil, "values `file` of what runs now, instead of --from; may be repeated")
	flags.StringVar(&p.fromChart, "from-chart", "", "`chart` for --from-values, if that is not --chart")
	flags.StringVar(&p.fromVersion, "from-version", "", "`version` of the chart for --from-values, if that is not --version")
	p.renderer, p.output = newRenderer(settings, flags), outputFlag(command)
	flags.BoolVar(&p.isFull, "full", false, "print every right and every field, and not only the news. JSON always does")
	p.add(flags)
	p.request.Upgrade = true
	return p
}

// ChartPlan is the plan that never asks a cluster.
func ChartPlan() *cobra.Command {
	command := &cobra.Command{
		Use:  "chart-plan",
		Long: "chart-plan shows what an upgrade of the argo-cd chart will do. It needs no cluster.\n" + planExitCodes,
		Example: `  helm get manifest argocd -n argocd > before.yaml
  chart-plan --from before.yaml --values values.yaml --release argocd --namespace argocd
  chart-plan --from-values old.yaml --values new.yaml`,
	}
	p := newPlanner(helm.New(), command)
	command.Flags().StringVarP(&p.request.Namespace, "namespace", "n", "argocd", "`name` of the release's namespace")
	command.Args = noArguments
	command.RunE = func(command *cobra.Command, _ []string) error { return p.run(command, p.fromFiles) }
	return command
}

func planCommand(settings *helm.EnvSettings) *cobra.Command {
	command := &cobra.Command{
		Use:   "plan RELEASE [CHART]",
		Short: "Show what an upgrade will lose, be refused, grant and restart",
		Long: "Shows what `helm upgrade` will do with the same arguments. It reads the release, and asks the API server by a dry run.\n" +
			"With --from or --from-values, it asks no cluster.\n" + planExitCodes,
		Example: "  helm argo-cd plan argocd -n argocd -f values.yaml",
		Args:    cobra.MatchAll(cobra.MaximumNArgs(2), releaseFirst),
	}
	p := newPlanner(settings, command)
	command.RunE = func(command *cobra.Command, args []string) error {
		args = append(args, "", "")
		p.request.Release, p.chart = cmp.Or(args[0], p.request.Release), cmp.Or(args[1], p.chart)
		if _, err := os.Stat(args[1]); args[1] != "" && err != nil && !chartReference.MatchString(args[1]) && p.charts.options.RepoURL == "" {
			return errors.New("the argument after the release is no chart. " + strayAdvice)
		}
		if p.from == "" && len(p.fromValues) == 0 {
			return p.run(command, func() (*plan.Plan, error) { return p.fromCluster(command.Context()) })
		}
		p.request.Namespace = settings.Namespace()
		return p.run(command, p.fromFiles)
	}
	return command
}

func (p *planner) run(command *cobra.Command, makePlan func() (*plan.Plan, error)) error {
	defer p.charts.close()
	if err := p.chooseHelm(); err != nil {
		return err
	}
	result, err := makePlan()
	if err != nil {
		return err
	}
	printed := result.Report()
	if p.isFull || *p.output == "json" || *p.output == "yaml" {
		printed = result.FullReport()
	}
	switch {
	case result.Harmful():
		return p.output.finish(command, printed, exitHarmful)
	case result.Empty():
		return p.output.finish(command, printed, 0)
	}
	return p.output.finish(command, printed, exitChanges)
}

func (p *planner) fromFiles() (*plan.Plan, error) {
	before, err := p.before()
	if err != nil {
		return nil, err
	}
	given, err := p.read(p.values)
	if err != nil {
		return nil, err
	}
	if p.from != "" {
		p.request.HasCluster, p.request.Live = true, before.AsLive()
	}
	after, err := p.after(before, given)
	if err != nil {
		return nil, err
	}
	upgrade, err := p.writing(p.request.Release, p.request.Helm4, true)
	if err != nil {
		return nil, err
	}
	return plan.New(before, after, p.options(upgrade, nil)), nil
}

// after gives the manifest that Helm will apply.
func (p *planner) after(before *plan.Manifest, given map[string]any) (*plan.Manifest, error) {
	after, err := p.manifest(p.chart, p.charts.options.Version, given)
	if err != nil {
		return nil, err
	}
	after.KeepMarksOfFlux(before)
	if p.noHooks {
		after.SkipHooks(before)
	}
	return after, nil
}

func (p *planner) options(upgrade cluster.Upgrade, answers *plan.Answers) plan.Options {
	return plan.Options{Filter: &p.filter, KubeVersion: p.request.KubeVersion, Cluster: answers,
		ServerSide: upgrade.ServerSide, Replaces: upgrade.Replaces, RecreatesPods: p.recreatesPods}
}

func (p *planner) before() (*plan.Manifest, error) {
	switch {
	case (p.from == "") == (len(p.fromValues) == 0):
		return nil, errors.New("say what runs now with either --from or --from-values. See --help")
	case p.from != "" && p.fromChart+p.fromVersion != "":
		return nil, errors.New("--from-chart and --from-version go with --from-values, since --from is already rendered")
	case p.from != "":
		return p.readManifest()
	}
	given, err := p.read(values.Options{ValueFiles: p.fromValues})
	if err != nil {
		return nil, fmt.Errorf("--from-values: %w", err)
	}
	version := p.fromVersion
	if p.fromChart == "" {
		version = cmp.Or(version, p.charts.options.Version)
	}
	manifest, err := p.manifest(cmp.Or(p.fromChart, p.chart), version, given)
	if err != nil {
		return nil, fmt.Errorf("--from-values: %w", err)
	}
	return manifest, nil
}

func (p *planner) readManifest() (*plan.Manifest, error) {
	read := func() ([]byte, error) { return os.ReadFile(p.from) }
	if p.from == "-" {
		read = func() ([]byte, error) { return io.ReadAll(os.Stdin) }
	}
	file, err := read()
	if err != nil {
		return nil, fmt.Errorf("--from: %w", err)
	}
	manifest, err := plan.Read(file, p.request.Namespace)
	if err != nil {
		return nil, fmt.Errorf("--from %s: %w", p.from, err)
	}
	return manifest, nil
}

func (p *planner) manifest(chart, version string, given map[string]any) (*plan.Manifest, error) {
	documents, err := p.render(p.request, chart, version, given)
	if err != nil {
		return nil, err
	}
	if documents, err = p.postRenderer.run(documents, p.charts.settings, p.request.Helm4); err != nil {
		return nil, filtered(&p.filter, err)
	}
	return plan.Rendered(documents, p.request.Namespace)
}
