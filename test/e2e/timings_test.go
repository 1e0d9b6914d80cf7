//go:build e2e

package e2e

import (
	"flag"
	"fmt"
	"os"
	"testing"
	"time"
)

// A busy machine stretches every time, so a time fails no test. `make bench-handover` sets this flag.
var withGoals = flag.Bool("goals", false, "print the times of the hand-overs, and fail if one misses its goal")

// A timing meets its goal if it exceeds the baseline by no more than that.
// The baseline is the same measure on the same release, just before the event.
type timing struct {
	measure              string
	took, baseline, goal time.Duration
}

var timings []timing

func record(t *testing.T, measured timing) {
	t.Logf("%s: %.1f s", measured.measure, measured.took.Seconds())
	measured.measure = t.Name() + ": " + measured.measure
	timings = append(timings, measured)
}

func TestMain(m *testing.M) {
	code := m.Run()
	if *withGoals && !printTimings() {
		code = 1
	}
	os.Exit(code)
}

func printTimings() (allMet bool) {
	allMet = len(timings) > 0
	fmt.Print("\n| Measure | Took | Baseline | Goal, over the baseline |\n|---|---|---|---|\n")
	for _, row := range timings {
		verdict := ""
		if row.took-row.baseline > row.goal {
			verdict, allMet = ": **missed**", false
		}
		fmt.Printf("| %s | %.1f s | %.1f s | at most %.1f s%s |\n",
			row.measure, row.took.Seconds(), row.baseline.Seconds(), row.goal.Seconds(), verdict)
	}
	return allMet
}
