// Package cli is the command line of the Helm plugin and of chart-plan.
package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"os"

	"github.com/spf13/cobra"
	helm "helm.sh/helm/v4/pkg/cli"
	"k8s.io/klog/v2"

	"example.com/argo-cd-chart/internal/report"
)

// An exitCode is the result of a command that has done its work.
type exitCode int

const (
	exitError   exitCode = 1
	exitChanges exitCode = 2
	exitHarmful exitCode = 3
)

func (c exitCode) Error() string { return fmt.Sprint("exit code ", int(c)) }

// Run runs a command with the program's arguments, and returns its exit code.
func Run(command *cobra.Command) int {
	// Helm logs the values that it cannot merge, and one may be a password.
	slog.SetDefault(slog.New(slog.DiscardHandler))
	klog.SetSlogLogger(slog.Default())

	command.SilenceErrors, command.SilenceUsage = true, true
	command.SetFlagErrorFunc(flagError)
	var code exitCode
	if err := command.Execute(); err != nil && !errors.As(err, &code) {
		fmt.Fprintf(os.Stderr, "%s: %v\n", command.DisplayName(), err)
		code = exitError
	}
	return int(code)
}

// Plugin is `helm argo-cd`. Helm keeps the flags that choose a cluster for itself, and passes them on as variables.
func Plugin() *cobra.Command {
	settings := helm.New()
	root := &cobra.Command{
		Use:         "helm-argo-cd",
		Short:       "Plan a change to a release of the argo-cd chart, find what is wrong with one, list its images, migrate to it, or prepare another cluster",
		Annotations: map[string]string{cobra.CommandDisplayNameAnnotation: "helm argo-cd"},
		Version:     chartVersion(),
	}
	settings.AddFlags(root.PersistentFlags())
	root.AddCommand(planCommand(settings), doctorCommand(settings), imagesCommand(settings), migrateCommand(settings), spokeCommand(settings))
	return root
}

// A format is the value of --output.
type format string

func (f *format) String() string { return string(*f) }
func (*format) Type() string     { return "format" }

func (f *format) Set(name string) error {
	if report.Formats[name] == nil {
		return errors.New("choose text, markdown or json")
	}
	*f = format(name)
	return nil
}

func outputFlag(command *cobra.Command) *format {
	chosen := new(format("text"))
	command.Flags().VarP(chosen, "output", "o", "text, markdown or json")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("output",
		cobra.FixedCompletions([]string{"text", "markdown", "json"}, cobra.ShellCompDirectiveNoFileComp)))
	return chosen
}

// finish prints a report, and returns the exit code as an error unless that is 0.
func (f format) finish(command *cobra.Command, result report.Report, code exitCode) error {
	if _, err := fmt.Fprint(command.OutOrStdout(), report.Formats[string(f)](result)); err != nil || code == 0 {
		return err
	}
	return code
}
