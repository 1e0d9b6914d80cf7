package migrate

import (
	"fmt"

	"example.com/argo-cd-chart/internal/report"
)

// An Account says what became of a file. It names keys, and repeats none of the user's values.
type Account struct {
	Left                  []string // what could not be moved
	Moved, Removed, Added []string
	Notes                 []string
	Warnings              []string // the chart's own, of the result

	Awakened []string // the keys that the old chart ignored, and that take effect now. The lines above name them
}

func (a *Account) leave(key, format string, args ...any) {
	a.Left = append(a.Left, key+": "+fmt.Sprintf(format, args...)+".")
}

func (a *Account) move(from, to string) { a.Moved = append(a.Moved, from+" -> "+to) }

func (a *Account) note(format string, args ...any) {
	a.Notes = append(a.Notes, fmt.Sprintf(format, args...)+".")
}

// Report puts first what the user has to do.
func (a *Account) Report() report.Report {
	verdict := "The values are migrated. Plan the upgrade with them."
	switch {
	case len(a.Left) > 0:
		verdict = "The values need your hand before the upgrade."
	case len(a.Moved)+len(a.Removed)+len(a.Added) == 0:
		verdict = "The values need no change."
	}
	return report.Report{Verdict: verdict, Sections: []report.Section{
		{Title: "Left for you", Lines: a.Left},
		{Title: "Moved", Lines: a.Moved},
		{Title: "Removed", Lines: a.Removed},
		{Title: "Added, to keep today's behaviour", Lines: a.Added},
		{Title: "Good to know", Lines: a.Notes},
		{Title: "The chart warns", Lines: a.Warnings},
	}}
}
