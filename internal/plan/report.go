package plan

import "example.com/argo-cd-chart/internal/report"

// Report gives the verdict, the findings and the news.
func (p *Plan) Report() report.Report {
	short := p.reportWith(p.news.rights, p.news.restarts(), p.news.deletions(p.Deleted), p.news.changes())
	if !p.Empty() {
		short.Footer = p.news.count()
	}
	return short
}

// FullReport has every right and every field in place of the news.
func (p *Plan) FullReport() report.Report {
	return p.reportWith(p.Rights, p.Restarts, p.Deleted, p.Changes)
}

func (p *Plan) reportWith(rights, restarts, deleted, changes []string) report.Report {
	return report.Report{Verdict: p.verdict(), Sections: []report.Section{
		{Key: "lost", Title: "Lost", Findings: p.Lost},
		{Key: "refused", Title: "Refused", Findings: p.Refused},
		{Key: "refusedPods", Title: "Pods that would be refused", Findings: p.RefusedPods},
		{Key: "rights", Title: "Rights", Lines: rights},
		{Key: "restarts", Title: "Pods that restart", Lines: restarts},
		{Key: "deleted", Title: "Deleted", Lines: deleted},
		{Key: "unseen", Title: "Not seen", Lines: p.Unseen},
		{Key: "warnings", Title: "Warnings", Findings: p.Guesses, Lines: p.Warnings},
		{Key: "changes", Title: "Other changes", Lines: changes},
	}}
}

const unseenInFiles = "With no cluster: the Applications, projects and credentials outside the release, and what was changed in Argo CD."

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
	case p.Cluster != nil && len(p.Unseen) > 0:
		return "Nothing is lost or refused as far as can be seen, but not everything could be seen."
	case p.Empty():
		return "No changes."
	case p.Cluster == nil:
		return "The upgrade makes changes. Nothing is lost or refused, as far as the files show."
	}
	return "The upgrade makes changes. Nothing is lost or refused."
}
