// Command chart-plan shows what an upgrade of the argo-cd chart will do, without a cluster. See docs/planning.md.
package main

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/spf13/pflag"
)

const (
	exitNoChange = 0
	exitError    = 1
	exitChanges  = 2
	exitHarmful  = 3
)

func main() {
	log.SetOutput(io.Discard) // Helm logs the values that it cannot merge, and one may be a password.
	code, err := run(os.Args[1:])
	if err != nil && !errors.Is(err, pflag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "chart-plan:", err)
		os.Exit(exitError)
	}
	os.Exit(code)
}

func run(args []string) (code int, err error) {
	request, err := parseFlags(args)
	if err != nil {
		return 0, err
	}
	p, err := request.plan()
	if err != nil {
		return 0, err
	}
	if request.output == "markdown" {
		_, err = fmt.Print(p.Markdown())
	} else {
		_, err = fmt.Print(p.Text())
	}
	switch {
	case p.Harmful():
		return exitHarmful, err
	case p.Empty():
		return exitNoChange, err
	}
	return exitChanges, err
}
