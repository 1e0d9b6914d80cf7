// Command helm-argo-cd is the Helm plugin that plans a change to a release of the chart, diagnoses one, and lists its images.
package main

import (
	"os"

	"example.com/argo-cd-chart/internal/cli"
)

func main() { os.Exit(cli.Run(cli.Plugin())) }
