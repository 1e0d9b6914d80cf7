// Command cpu measures the CPU time and peak memory of `helm template`, under both Helm binaries.
// It fails if a goal is missed.
//
// It must stay small, and so apart from Helm's SDK: Linux starts a child's peak memory at its parent's.
package main

import (
	"flag"
	"log"
	"os"

	"example.com/argo-cd-chart/scripts/bench/internal/load"
	"example.com/argo-cd-chart/scripts/bench/internal/table"
)

func main() {
	log.SetFlags(0)
	chart := flag.String("chart", "charts/argo-cd", "the chart's directory or archive")
	rounds := flag.Int("rounds", 7, "how often to run each render")
	flag.Parse()
	if *rounds < 1 {
		log.Fatal("-rounds must be at least 1")
	}
	if err := run(*chart, *rounds); err != nil {
		log.Fatal(err)
	}
}

func run(chart string, rounds int) error {
	results := table.New(os.Stdout)
	costs, err := measure(rounds, render{chart: chart})
	if err != nil {
		return err
	}
	results.Row("CPU with defaults and CRDs", "%.0f ms", costs[0].milliseconds, 1000)
	results.Row("Peak memory of that render", "%.0f MiB", costs[0].mebibytes, 80)

	for _, growth := range []struct {
		measure, small, large string
		goal                  float64
	}{
		{"CPU for 1,000 clusters and 1,000 repositories, over 100 of each", load.Fleet(100, 100, load.Token), load.Fleet(1000, 1000, load.Token), 4},
		{"CPU for 4,000 of each, over 1,000 of each", load.Fleet(1000, 1000, load.Token), load.Fleet(4000, 4000, load.Token), 4},
		{"CPU for 500 teams, over 50", load.Teams(50), load.Teams(500), 10},
		{"CPU for 2,000 env entries, over 200", load.Env(200), load.Env(2000), 10},
		{"CPU for 2,000 mounted volumes, over 200", load.Volumes(200), load.Volumes(2000), 10},
		{"CPU for a policy of 15,000 lines, over 1,500", load.Policy(1500, "\n"), load.Policy(15000, "\n"), 10},
		{"CPU for 10,000 lines with Windows line ends, over Unix ones", load.Policy(10000, "\n"), load.Policy(10000, "\r\n"), 1.2},
	} {
		costs, err := measure(rounds, render{chart, growth.small}, render{chart, growth.large})
		if err != nil {
			return err
		}
		results.Row(growth.measure, "%.1f", ratio(costs[1], costs[0]), growth.goal)
	}
	return results.Err()
}

func ratio(a, b cost) [2]float64 {
	return [2]float64{a.milliseconds[0] / b.milliseconds[0], a.milliseconds[1] / b.milliseconds[1]}
}
