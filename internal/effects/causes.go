package effects

import (
	"fmt"
	"slices"

	"example.com/argo-cd-chart/internal/report"
)

// A cause is why something stops. Its problem has one %s, for all that its victims miss.
type cause struct {
	id, object, problem, remedy string
}

// A stop is what one Application or ApplicationSet misses, and why.
type stop struct {
	cause
	missed []string
}

// A tally makes one finding of each cause.
type tally struct {
	causes          []cause
	missed, victims map[cause][]string
}

func (t *tally) add(victim string, s *stop) {
	if s == nil {
		return
	}
	if t.missed == nil {
		t.missed, t.victims = map[cause][]string{}, map[cause][]string{}
	}
	if !slices.Contains(t.causes, s.cause) {
		t.causes = append(t.causes, s.cause)
	}
	t.missed[s.cause], t.victims[s.cause] = append(t.missed[s.cause], s.missed...), append(t.victims[s.cause], victim)
}

// findings names the victims as Applications.
func (t *tally) findings() (findings []report.Finding) {
	for _, c := range t.causes {
		findings = append(findings, report.Finding{ID: c.id, Objects: []string{c.object}, Applications: t.victims[c],
			Problem: fmt.Sprintf(c.problem, and(report.Distinct(t.missed[c]))), Remedy: c.remedy})
	}
	return findings
}
