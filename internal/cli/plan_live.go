package cli

import (
	"context"
	"errors"
	"fmt"

	"helm.sh/helm/v4/pkg/chart/common/util"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	release "helm.sh/helm/v4/pkg/release/v1"

	"example.com/argo-cd-chart/internal/cluster"
	"example.com/argo-cd-chart/internal/plan"
	"example.com/argo-cd-chart/internal/report"
)

func (p *planner) fromCluster(ctx context.Context) (*plan.Plan, error) {
	given, err := p.read(p.values)
	if err != nil {
		return nil, err
	}
	client, err := cluster.Connect(p.charts.settings)
	if err != nil {
		return nil, err
	}
	p.request.Lookup = client
	p.request.KubeVersion, p.request.APIVersions = client.KubeVersion, client.APIVersions

	var stored []byte
	var refused []report.Finding
	wasServerSide := true // as an install is
	switch history, err := client.History(p.request.Release); {
	case p.install && errors.Is(err, cluster.ErrNoRelease):
		p.request.Upgrade = false
	case err != nil:
		return nil, err
	default:
		current, last := history.Current(), history.Last()
		stored, p.request.Revision = cluster.Objects(current), last.Version+1
		wasServerSide = history.IsServerSide()
		p.filter.NoteValues(current.Config)
		if given, err = p.reused(current, given); err != nil {
			return nil, err
		}
		if last.Info.Status.IsPending() {
			refused = append(refused, report.Finding{ID: "revision-pending", Problem: fmt.Sprintf("Revision %d is %s", last.Version, last.Info.Status),
				Remedy: fmt.Sprintf("Wait for that Helm, or roll back to revision %d.", current.Version)})
		}
	}

	before, err := plan.Stored(stored, client.Namespace)
	if err != nil {
		return nil, err
	}
	upgrade, err := p.writing(p.request.Release, p.request.Helm4, wasServerSide)
	if err != nil {
		return nil, err
	}
	if before.HelmRelease() != "" { // Flux makes the upgrade, whichever Helm runs this.
		upgrade.ServerSide, upgrade.ForceConflicts, upgrade.TakeOwnership = wasServerSide, wasServerSide, true
	}
	p.request.Namespace = client.Namespace
	after, err := p.after(before, given)
	if err != nil {
		return nil, err
	}
	answers := plan.Ask(ctx, client, upgrade, before, after)
	answers.Refused = refused
	return plan.New(before, after, p.options(upgrade, answers)), nil
}

// reused gives the values that Helm will use. With none given, it keeps those of the release.
func (p *planner) reused(current *release.Release, given map[string]any) (map[string]any, error) {
	switch {
	case p.reset:
	case p.reuse:
		withDefaults, err := util.CoalesceValues(current.Chart, current.Config)
		return loader.MergeMaps(withDefaults, given), err
	case p.resetThenReuse || len(given) == 0:
		return loader.MergeMaps(current.Config, given), nil
	}
	return given, nil
}
