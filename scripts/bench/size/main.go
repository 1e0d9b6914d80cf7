// Command size measures the Secret in which Helm stores a release, and how many clusters and repositories it can hold.
package main

import (
	"flag"
	"log"
	"os"

	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/scripts/bench/internal/load"
	"example.com/argo-cd-chart/scripts/bench/internal/table"
)

// The goals: the most that a default release stores, and the fewest clusters with their CAs that fit.
const mostKilobytes, fewestClusters = 250, 150

var chart = flag.String("chart", "charts/argo-cd", "the chart's directory or archive")

func main() {
	log.SetFlags(0)
	flag.Parse()
	results := table.New(os.Stdout)
	results.Row("Release Secret with defaults", "%.0f kB", defaultKilobytes(), mostKilobytes)
	for _, fleet := range []struct {
		measure                string
		clusters, repositories int
		credentials            load.Credentials
		goal                   float64
	}{
		{"Clusters that fit, each with a bearer token and a CA certificate", 1, 0, load.Keys, fewestClusters},
		{"Repositories that fit, each with an SSH key", 0, 1, load.Keys, 0},
		{"Repositories that fit, each with an access token", 0, 1, load.Token, 0},
		{"Pairs that fit, of such a cluster and a repository with an SSH key", 1, 1, load.Keys, 0},
	} {
		results.RowOfAtLeast(fleet.measure, "%.0f", underEachHelm(*chart, func(size sizer) int {
			return capacity(func(n int) int { return size(load.Fleet(n*fleet.clusters, n*fleet.repositories, fleet.credentials)) })
		}), fleet.goal)
	}
	if err := results.Err(); err != nil {
		log.Fatal(err)
	}
}

func defaultKilobytes() [2]float64 {
	bytes := underEachHelm(*chart, func(size sizer) int { return size("") })
	return [2]float64{bytes[0] / 1000, bytes[1] / 1000}
}

// A sizer gives the bytes of the release Secret for a values file.
type sizer func(values string) int

func underEachHelm(chart string, figure func(sizer) int) (figures [2]float64) {
	for i, store := range []func(chart, values string, into *secrets) error{storeWithHelm3, storeWithHelm4} {
		figures[i] = float64(figure(func(values string) int {
			var stored secrets
			if err := store(chart, values, &stored); err != nil {
				log.Fatal(err)
			}
			return stored.bytes
		}))
	}
	return figures
}

// capacity returns a multiple of ten that was seen to fit. Size is close to linear, so it extrapolates from there.
func capacity(size func(n int) int) int {
	base, n := size(0), 100
	for range 2 {
		n = n * (corev1.MaxSecretSize - base) / (size(n) - base) / 10 * 10
	}
	for size(n) > corev1.MaxSecretSize {
		n -= 10
	}
	return n
}
