package cli

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"helm.sh/helm/v3/pkg/chartutil"

	"example.com/argo-cd-chart/internal/hide"
)

// No error repeats a stray argument, which may be the second half of a password.
const strayAdvice = "Give each file its own --values, and put quotes around a --set that has a space"

var (
	chartReference = regexp.MustCompile(`^([a-z]+://\S+|[-\w.]*(/[-\w.]+)+/?|[-\w.]+\.tgz)$`)
	repeatedInput  = regexp.MustCompile(`(?s)^(invalid argument )".*"( for )|^(unknown shorthand flag: \S+) in .*|^(bad flag syntax): .*|: strconv\..*`)
)

func noArguments(_ *cobra.Command, args []string) error {
	if len(args) > 0 {
		return errors.New("an argument follows no flag. " + strayAdvice)
	}
	return nil
}

func releaseFirst(_ *cobra.Command, args []string) error {
	if len(args) > 0 && chartutil.ValidateReleaseName(args[0]) != nil {
		return errors.New("the first argument is no name of a release. " + strayAdvice)
	}
	return nil
}

func flagError(_ *cobra.Command, err error) error {
	text := repeatedInput.ReplaceAllString(err.Error(), "$3$4${1}$2")
	return fmt.Errorf("%s. See --help", strings.Join(strings.Fields(text), " "))
}

func addRevealFlag(flags *pflag.FlagSet, filter *hide.Filter) {
	flags.BoolVar(&filter.Reveal, "reveal", false, "show everything but Secrets, for a terminal: credentials outside a Secret are printed too")
}

// filtered is for an error of Helm or the chart, which may quote the values.
func filtered(filter *hide.Filter, err error) error {
	text := filter.Message(err.Error())
	if strings.Contains(text, hide.Mark) && !filter.Reveal {
		text += "\nPass --reveal to see what is hidden, unless it is in a Secret."
	}
	return errors.New(text)
}
