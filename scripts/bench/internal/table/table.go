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
	worst := slices.Max(figures[:])
	t.row(measure, format, figures, limit{"at most", goal, worst, worst > goal})
}

// RowOfAtLeast is Row with a lower limit.
func (t *Table) RowOfAtLeast(measure, format string, figures [2]float64, goal float64) {
	worst := slices.Min(figures[:])
	t.row(measure, format, figures, limit{"at least", goal, worst, worst < goal})
}

type limit struct {
	words       string
	goal, worst float64
	isMissed    bool
}

func (t *Table) row(measure, format string, figures [2]float64, l limit) {
	verdict := ""
	if l.goal > 0 {
		verdict = fmt.Sprintf("%s "+format, l.words, l.goal)
		if l.isMissed {
			t.missed = append(t.missed, fmt.Errorf("missed: %s is "+format+", and should be %s", measure, l.worst, verdict))
			verdict += ": **missed**"
		}
	}
	_, _ = fmt.Fprintf(t.out, "| %s | "+format+" | "+format+" | %s |\n", measure, figures[0], figures[1], verdict)
}

// Err names every goal that was missed.
func (t *Table) Err() error {
	return errors.Join(t.missed...)
}
