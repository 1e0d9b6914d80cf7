package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"

	"github.com/spf13/pflag"
	helm3 "helm.sh/helm/v3/pkg/cli"
	values3 "helm.sh/helm/v3/pkg/cli/values"
	getter3 "helm.sh/helm/v3/pkg/getter"
	helm "helm.sh/helm/v4/pkg/cli"
	"helm.sh/helm/v4/pkg/cli/values"
	"helm.sh/helm/v4/pkg/getter"

	"example.com/argo-cd-chart/internal/hide"
	"example.com/argo-cd-chart/internal/plan"
)

func addValuesFlags(flags *pflag.FlagSet, o *values.Options) {
	flags.StringSliceVarP(&o.ValueFiles, "values", "f", nil, "new values `file` or URL; may be repeated, and a later one wins")
	flags.StringArrayVar(&o.Values, "set", nil, "`key=value`, as in Helm")
	flags.StringArrayVar(&o.StringValues, "set-string", nil, "`key=text`, as in Helm")
	flags.StringArrayVar(&o.FileValues, "set-file", nil, "`key=file`, as in Helm")
	flags.StringArrayVar(&o.JSONValues, "set-json", nil, "`key=JSON`, as in Helm")
	flags.StringArrayVar(&o.LiteralValues, "set-literal", nil, "`key=text` with no escapes, as in Helm")
}

var faultyFlag = regexp.MustCompile(`^failed parsing (--set[-a-z]*) `)

// readValues merges values as one of the Helms does. Its errors never quote them.
func readValues(options values.Options, settings *helm.EnvSettings, isHelm4 bool, filter *hide.Filter) (merged map[string]any, err error) {
	if isHelm4 {
		merged, err = options.MergeValues(getter.All(settings))
	} else {
		merged, err = new(values3.Options(options)).MergeValues(getter3.All(helm3.New()))
	}
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return merged, err
	}
	if flag := faultyFlag.FindStringSubmatch(err.Error()); flag != nil {
		return nil, fmt.Errorf(`an argument of %s cannot be read. Write key=value, with a backslash before each comma of the value`, flag[1])
	}
	for _, path := range options.ValueFiles {
		filter.NoteName(path)
		if file, err := os.ReadFile(path); err == nil {
			if err := plan.CheckValues(file); err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
		}
	}
	if unparsed := regexp.MustCompile(`^failed to parse \S+`).FindString(err.Error()); unparsed != "" {
		return nil, errors.New(hide.Addresses(unparsed) + " it is not a YAML map")
	}
	return nil, filtered(filter, err)
}
