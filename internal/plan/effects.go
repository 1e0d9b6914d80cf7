package plan

import (
	"regexp"
	"slices"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/diff"
	"example.com/argo-cd-chart/internal/effects"
	"example.com/argo-cd-chart/internal/hide"
	"example.com/argo-cd-chart/internal/report"
	"example.com/argo-cd-chart/internal/versions"
)

// addEffects records what Applications and people meet.
func (p *Plan) addEffects(running, upgraded *argocd.Installation) {
	found := effects.Of(running, upgraded)
	for _, finding := range found.Lost {
		finding.Problem = p.shown(finding.Problem)
		p.loseOnce(finding)
	}
	for _, hit := range versions.Between(running, upgraded) {
		if hit.IsGuess {
			p.Guesses = append(p.Guesses, hit.Finding)
		} else {
			p.Lost = append(p.Lost, hit.Finding)
		}
	}
	for _, line := range found.Rights {
		p.Rights = append(p.Rights, p.shown(line))
	}
	for _, line := range found.News {
		p.news.rights = append(p.news.rights, p.shown(line))
	}
	p.news.from, p.news.to = running.Version, upgraded.Version
}

// loseOnce adds a finding, or gives its Applications to the deleted object that causes it.
func (p *Plan) loseOnce(finding report.Finding) {
	i := slices.IndexFunc(p.Lost, func(other report.Finding) bool {
		return other.ID == deletedID && slices.Equal(other.Objects, finding.Objects)
	})
	if i < 0 || finding.Applications == nil || finding.ID == "cluster-unselected" {
		p.Lost = append(p.Lost, finding)
		return
	}
	p.Lost[i].ID, p.Lost[i].Applications, p.Lost[i].Remedy = finding.ID, finding.Applications, finding.Remedy
}

func (p *Plan) shown(line string) string {
	if p.Filter.Reveal {
		return line
	}
	return hide.Addresses(line)
}

var projectLimit = regexp.MustCompile(`^spec\.(source(Repos|Namespaces)|destination(s|ServiceAccounts)|\w+Resource(White|Black)list)$`)

// isAboutRightsInArgoCD picks the changes that need no second line.
func isAboutRightsInArgoCD(o *object, d diff.Difference) bool {
	switch {
	case o.kind == "AppProject":
		return projectLimit.MatchString(d.Path) && !isReordering(d)
	case o.GetName() == "argocd-rbac-cm":
		return d.Path == "data.policy.teams.csv"
	}
	return o.teamsProject() != "" && within(d.Path, "data")
}
