// Package table prints the benchmark's figures as Markdown, and holds them to their goals.
package table

import (
	"errors"
	"fmt"
	"io"
	"slices"
)

// A Table prints each row as soon as it is measured.
type Table struct {
	out    io.Writer
	missed []error
}

// New prints the table's header.
func New(out io.Writer) *Table {
	_, _ = fmt.Fprint(out, "\n| Measure | Helm 3 | Helm 4 | Goal |\n|---|---|---|---|\n")
	return &Table{out: out}
}

// Row prints a figure for each Helm. The goal is an upper limit, or 0 for none.
func (t *Table) Row(measure, format string, figures [2]float64, goal float64) {
	verdict := ""
	if goal > 0 {
		verdict = fmt.Sprintf("at most "+format, goal)
		if worst := slices.Max(figures[:]); worst > goal {
			t.missed = append(t.missed, fmt.Errorf("missed: %s is "+format+", and should be %s", measure, worst, verdict))
			verdict += ": **missed**"
		}
	}
	_, _ = fmt.Fprintf(t.out, "| %s | "+format+" | "+format+" | %s |\n", measure, figures[0], figures[1], verdict)
}

// Err names every goal that was missed.
func (t *Table) Err() error {
	return errors.Join(t.missed...)
}
