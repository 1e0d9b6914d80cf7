package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	helm "helm.sh/helm/v4/pkg/cli"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/hide"
	"example.com/argo-cd-chart/internal/migrate"
	"example.com/argo-cd-chart/internal/plan"
	"example.com/argo-cd-chart/internal/render"
)

// A migrator holds the flags of `migrate`, and gathers its request.
type migrator struct {
	charts    chartSource
	files     []string
	fromChart string
	request   migrate.Request
	plain     *argocd.Installation // set if Argo CD's plain manifests take the place of values
}

func migrateCommand(settings *helm.EnvSettings) *cobra.Command {
	command := &cobra.Command{
		Use:   "migrate [RELEASE]",
		Short: "Write this chart's values from those of the community chart, or from Argo CD's plain manifests",
		Long: "Writes values that mean here what the old values meant to the old chart, and an account of them to standard error.\n" +
			"It changes no file and no cluster. It exits 0 if all has moved, 2 if something is left for you, and 1 on an error.",
		Example: "  helm argo-cd migrate argocd -n argocd > values.yaml\n" +
			"  helm argo-cd migrate argocd -n argocd -f old.yaml > values.yaml\n" +
			"  helm argo-cd migrate -f old.yaml --from-chart argo/argo-cd --version 5.55.0 > values.yaml",
		Args: cobra.MatchAll(cobra.MaximumNArgs(1), releaseFirst),
	}
	m, flags := &migrator{charts: chartSource{settings: settings}}, command.Flags()
	flags.SortFlags = false
	flags.StringArrayVarP(&m.files, "values", "f", nil, "values `file` to rewrite, or - for standard input (default: the release's values)")
	flags.StringVar(&m.request.Key, "key", "", "`key` below which the file has this chart's values (default: the file tells)")
	flags.StringVar(&m.fromChart, "from-chart", "", "`chart` that the values were written for, as in Helm (default: the release's)")
	m.charts.addFlags(flags)
	command.RunE = func(command *cobra.Command, args []string) error {
		defer m.charts.close()
		values, account, err := m.migrate(command, args)
		if err != nil {
			return err
		}
		if _, err := command.OutOrStdout().Write(values); err != nil {
			return err
		}
		if _, err := fmt.Fprint(command.ErrOrStderr(), account.Report().Text()); err != nil || len(account.Left) == 0 {
			return err
		}
		return exitChanges
	}
	return command
}

func (m *migrator) migrate(command *cobra.Command, args []string) (values []byte, account *migrate.Account, err error) {
	switch {
	case len(args)+len(m.files) == 0:
		return nil, nil, errors.New("name a release, or a file with --values")
	case len(m.files) > 1:
		return nil, nil, errors.New("it rewrites one file at a time. Name the release beside the file, so that the other files' keys count")
	case m.fromChart == "" && m.charts.options.Version != "":
		return nil, nil, errors.New("--version is that of --from-chart, which is missing")
	}
	m.request.Chart = render.Request{Release: "argocd", Namespace: m.charts.settings.Namespace(), KubeVersion: render.DefaultKubeVersion}
	if m.request.Chart.ChartDir, err = m.charts.locate("", ""); err != nil {
		return nil, nil, err
	}
	source := "the release's values"
	if m.files != nil {
		source = m.files[0]
		if err := m.readFile(command); err != nil {
			return nil, nil, err
		}
	}
	if len(args) > 0 {
		if err := m.readCluster(command.Context(), args[0]); err != nil {
			return nil, nil, err
		}
	}
	if m.plain != nil {
		return migrate.FromManifests(m.plain, m.request.Chart)
	}
	if m.fromChart != "" {
		if err := m.readOldChart(); err != nil {
			return nil, nil, err
		}
	}
	if values, account, err = migrate.Values(m.request); err != nil {
		return nil, nil, fmt.Errorf("%s: %w", source, err)
	}
	return values, account, nil
}

func (m *migrator) readFile(command *cobra.Command) (err error) {
	if m.files[0] == "-" {
		m.request.File, err = io.ReadAll(command.InOrStdin())
	} else if isOutput(m.files[0]) {
		return fmt.Errorf("the output goes to %s too, and the shell has emptied that file. Restore it, and write to another file", m.files[0])
	} else {
		m.request.File, err = os.ReadFile(m.files[0])
	}
	if manifest, noObjects := plan.Read(m.request.File, m.request.Chart.Namespace); noObjects == nil && m.request.Key == "" {
		if m.plain = manifest.Installation(); m.plain.Settings == nil {
			return fmt.Errorf("%s holds objects, but not argocd-cm. If it has values below a key, pass that key, as in --key spec.values", m.files[0])
		}
	}
	return err
}

func isOutput(path string) bool {
	input, _ := os.Stat(path)
	output, _ := os.Stdout.Stat()
	return input != nil && input.Mode().IsRegular() && os.SameFile(input, output)
}

// readOldChart takes only the defaults from a chart that differs from the running one, whose version says which keys were read.
func (m *migrator) readOldChart() error {
	path, err := m.charts.locate(m.fromChart, m.charts.options.Version)
	if err != nil {
		return errors.New(hide.Addresses(err.Error()))
	}
	chart, err := loader.Load(path)
	if err != nil {
		return err
	}
	old, isArgoCDs := migrate.ReadChart(chart)
	for _, subchart := range chart.Dependencies() {
		if !isArgoCDs {
			old, isArgoCDs = migrate.ReadChart(subchart)
		}
	}
	switch running := &m.request.Old; {
	case !isArgoCDs:
		return fmt.Errorf("--from-chart is the chart %s, which is not argo-cd and does not depend on it", chart.Name())
	case running.Version != nil || running.IsOwn:
		running.Defaults, running.DefaultsText = old.Defaults, old.DefaultsText
	default:
		*running = old
	}
	return nil
}
