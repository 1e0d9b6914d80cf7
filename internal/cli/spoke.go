package cli

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	helm "helm.sh/helm/v4/pkg/cli"
)

// The chart prints a cluster's half from this file, if the cluster's name follows this text in one of the APIs.
const spokeTemplate, spokeAPI = "/templates/spoke/half.yaml", "argo-cd-chart/spoke/"

var commentMark = regexp.MustCompile(`(?m)^# ?`)

func spokeCommand(settings *helm.EnvSettings) *cobra.Command {
	command := &cobra.Command{
		Use:     "spoke CLUSTER",
		Short:   "Print what another cluster needs: Argo CD's rights, and the teams' namespaces, quotas and accounts",
		Example: "  helm argo-cd spoke europe -n argocd -f values.yaml | kubectl --context europe apply -f -",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return errors.New("name one cluster of configs.clusterCredentials. " + strayAdvice)
			}
			return nil
		},
	}
	r := newRenderer(settings, command.Flags())
	command.RunE = func(command *cobra.Command, args []string) error {
		defer r.charts.close()
		// Helm gives a plugin this name when nobody has chosen one. The half would make that namespace's accounts administrators.
		if r.request.Namespace = settings.Namespace(); r.request.Namespace == "default" {
			r.request.Namespace = "argocd"
		}
		notes, objects, err := r.spoke(args[0])
		if err != nil {
			return err
		}
		command.PrintErr(notes)
		_, err = fmt.Fprint(command.OutOrStdout(), objects)
		return err
	}
	return command
}

func (r *renderer) spoke(cluster string) (notes, objects string, err error) {
	if err := r.chooseHelm(); err != nil {
		return "", "", err
	}
	given, err := r.read(r.values)
	if err != nil {
		return "", "", err
	}
	r.request.APIVersions = append(r.request.APIVersions, spokeAPI+cluster)
	documents, err := r.render(r.request, r.chart, r.charts.options.Version, given)
	if err != nil {
		return "", "", err
	}
	for _, document := range documents {
		switch {
		case !strings.HasSuffix(document.Source, spokeTemplate):
		case strings.HasPrefix(document.Text, "#"):
			notes += commentMark.ReplaceAllString(document.Text, "")
		default:
			objects += "---\n" + document.Text
		}
	}
	if objects == "" {
		return "", "", errors.New("this chart prints nothing for a spoke. Use version 3.0.0 or later")
	}
	return notes, objects, nil
}
