package cli

import (
	"time"

	"github.com/spf13/cobra"
	helm "helm.sh/helm/v4/pkg/cli"

	"example.com/argo-cd-chart/internal/cluster"
	"example.com/argo-cd-chart/internal/doctor"
	"example.com/argo-cd-chart/internal/hide"
)

func doctorCommand(settings *helm.EnvSettings) *cobra.Command {
	command := &cobra.Command{
		Use:   "doctor RELEASE",
		Short: "Say what is wrong with a running release, worst first",
		Long: "Says what is wrong with a running release, worst first, and what to do. It only reads, and starts no pod.\n" +
			"It exits 0 if all is well, 3 if something is broken, 2 if something else needs a look, and 1 on an error.",
		Example: "  helm argo-cd doctor argocd -n argocd",
		Args:    cobra.MatchAll(cobra.ExactArgs(1), releaseFirst),
	}
	output, filter := outputFlag(command), &hide.Filter{}
	addRevealFlag(command.Flags(), filter)
	command.RunE = func(command *cobra.Command, args []string) error {
		client, err := cluster.Connect(settings)
		if err != nil {
			return err
		}
		patient, err := doctor.Observe(command.Context(), client, args[0])
		if err != nil {
			return err
		}
		diagnosis := doctor.Diagnose(patient, filter, time.Now())
		switch {
		case len(diagnosis.Broken) > 0:
			return output.finish(command, diagnosis.Report(), exitHarmful)
		case len(diagnosis.AtRisk)+len(diagnosis.Unseen) > 0:
			return output.finish(command, diagnosis.Report(), exitChanges)
		}
		return output.finish(command, diagnosis.Report(), 0)
	}
	return command
}
