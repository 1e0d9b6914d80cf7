package main

import (
	"errors"
	"os"
	"strings"

	"github.com/argoproj/argo-cd/v3/applicationset/utils"
	"github.com/argoproj/argo-cd/v3/util/cache"
	"github.com/argoproj/argo-cd/v3/util/cli"
	"github.com/argoproj/argo-cd/v3/util/tls"
	"github.com/sirupsen/logrus"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/api/resource"

	"argo-cd-chart/tools/argocd/programs"
)

// readFlags takes a program as far as it gets without a cluster.
func readFlags(q question) answer {
	os.Clearenv()
	for name, text := range q.Data {
		must(name, os.Setenv(name, text))
	}
	command := programs.ByComponent[q.Reader].New()
	_, _, unknownCommand := command.Find(q.Args)
	failures := []error{unknownCommand, command.ParseFlags(q.Args)}

	withTLS := &cobra.Command{}
	tlsConfig := tls.AddTLSFlagsToCmd(withTLS)
	values := map[string]string{}
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		values[flag.Name] = flag.Value.String()
		failures = append(failures, parseText(flag))
		if withTLS.Flags().Lookup(flag.Name) != nil {
			failures = append(failures, withTLS.Flags().Set(flag.Name, flag.Value.String()))
		}
	})
	_, err := tlsConfig()
	found := answerWith(errors.Join(append(failures, err)...), values)
	found.Exits = found.Error != ""
	return found
}

// parseText does what the programs do with some flags of text as they start.
func parseText(flag *pflag.Flag) (err error) {
	logrus.StandardLogger().ExitFunc = func(int) { err = errors.New("the program exits") }
	switch text := flag.Value.String(); {
	case flag.Name == "logformat":
		cli.SetLogFormat(text)
	case flag.Name == "loglevel":
		_, err = logrus.ParseLevel(text)
	case flag.Name == "redis-compress":
		_, err = cache.CompressionTypeFromString(text)
	case flag.Name == "policy" && utils.Policies[text] == "":
		err = errors.New("no such policy")
	case strings.HasSuffix(flag.Name, "-size") && flag.Value.Type() == "string":
		_, err = resource.ParseQuantity(text)
	}
	return err
}
