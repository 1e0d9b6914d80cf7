// Command chart-plan is `helm argo-cd plan` for those who have no cluster at hand. See docs/operating/planning.md.
package main

import (
	"os"

	"example.com/argo-cd-chart/internal/cli"
)

func main() { os.Exit(cli.Run(cli.ChartPlan())) }
