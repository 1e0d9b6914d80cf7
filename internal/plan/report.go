package plan

import "example.com/argo-cd-chart/internal/report"

// Report gives the plan with its verdict first, and then the gravest section.
func (p *Plan) Report() report.Report {
	return report.Report{Verdict: p.verdict(), Sections: []report.Section{
		{Key: "lost", Title: "Lost", Lines: p.Lost},
		{Key: "refused", Title: "Refused", Lines: p.Refused},
		{Key: "refusedPods", Title: "Pods that would be refused", Lines: p.RefusedPods},
		{Key: "rights", Title: "Rights", Lines: p.Rights},
		{Key: "restarts", Title: "Pods that restart", Lines: p.Restarts},
		{Key: "deleted", Title: "Deleted", Lines: p.Deleted},
		{Key: "unseen", Title: "Not seen", Lines: p.Unseen},
		{Key: "warnings", Title: "Warnings", Lines: p.Warnings},
		{Key: "changes", Title: "Other changes", Lines: p.Changes},
	}}
}

func (p *Plan) verdict() string {
	switch {
	case len(p.Lost) > 0 && len(p.Refused) > 0:
		return "The upgrade will fail, since a change is refused. It may lose something first."
	case len(p.Refused) > 0:
		return "The upgrade will fail, since a change is refused."
	case len(p.Lost) > 0:
		return "The upgrade loses something."
	case len(p.RefusedPods) > 0:
		return "After the upgrade, some running pods would be refused when they are next made."
	case len(p.Unseen) > 0:
		return "Nothing is lost or refused as far as can be seen, but not everything could be seen."
	case p.Empty():
		return "No changes."
	}
	return "The upgrade makes changes. Nothing is lost or refused."
}
