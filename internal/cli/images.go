package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	helm "helm.sh/helm/v4/pkg/cli"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/report"
)

func imagesCommand(settings *helm.EnvSettings) *cobra.Command {
	command := &cobra.Command{
		Use:     "images",
		Short:   "List every image that some values can run, hooks included",
		Example: "  helm argo-cd images -f values.yaml",
		Args:    noArguments,
	}
	r, output := newRenderer(settings, command.Flags()), outputFlag(command)
	command.RunE = func(command *cobra.Command, _ []string) error {
		defer r.charts.close()
		r.request.Namespace = settings.Namespace()
		images, err := r.images()
		if err != nil {
			return err
		}
		text := strings.Join(images, "\n") + "\n"
		if *output == "json" {
			text = report.JSON(images)
		}
		_, err = fmt.Fprint(command.OutOrStdout(), text)
		return err
	}
	return command
}

func (r *renderer) images() ([]string, error) {
	if err := r.chooseHelm(); err != nil {
		return nil, err
	}
	given, err := r.read(r.values)
	if err != nil {
		return nil, err
	}
	images := map[string]bool{}
	for _, r.request.Upgrade = range []bool{false, true} { // Each has hooks of its own.
		documents, err := r.render(r.request, r.chart, r.charts.options.Version, given)
		if err != nil {
			return nil, err
		}
		for _, document := range documents {
			var object map[string]any
			if yaml.Unmarshal([]byte(document.Text), &object) != nil {
				return nil, fmt.Errorf("the output of %s is not YAML", document.Source)
			}
			addImages(images, object)
		}
	}
	return slices.Sorted(maps.Keys(images)), nil
}

// addImages finds those of containers and of volumes, in a pod of any kind of object.
func addImages(images map[string]bool, node any) {
	switch node := node.(type) {
	case []any:
		for _, item := range node {
			addImages(images, item)
		}
	case map[string]any:
		volume, _ := node["image"].(map[string]any)
		for _, image := range []any{node["image"], volume["reference"]} {
			if name, isText := image.(string); isText && name != "" && node["name"] != nil {
				images[name] = true
			}
		}
		for _, child := range node {
			addImages(images, child)
		}
	}
}
