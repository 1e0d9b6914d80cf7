// Package table prints the benchmark's figures as Markdown.
package table

import (
	"fmt"
	"slices"
)

// Header starts a table.
func Header() {
	fmt.Print("\n| Measure | Helm 3 | Helm 4 | Goal |\n|---|---|---|---|\n")
}

// Row prints a figure for each Helm. The goal is an upper limit, or 0 for none.
func Row(measure, format string, figures [2]float64, goal float64) {
	verdict := ""
	if goal > 0 {
		verdict = fmt.Sprintf("at most "+format, goal)
		if slices.Max(figures[:]) > goal {
			verdict += ": **missed**"
		}
	}
	fmt.Printf("| %s | "+format+" | "+format+" | %s |\n", measure, figures[0], figures[1], verdict)
}
