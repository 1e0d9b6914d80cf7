package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/pflag"
	"helm.sh/helm/v4/pkg/chart/common/util"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	release "helm.sh/helm/v4/pkg/release/v1"

	"example.com/argo-cd-chart/internal/cluster"
	"example.com/argo-cd-chart/internal/plan"
)

// A livePlanner holds the flags of `helm upgrade` that mean something only with a cluster.
type livePlanner struct {
	*planner
	upgrade                               cluster.Upgrade
	install, reset, reuse, resetThenReuse bool
}

func newLivePlanner(p *planner, flags *pflag.FlagSet) *livePlanner {
	l := &livePlanner{planner: p}
	flags.BoolVarP(&l.install, "install", "i", false, "plan an install if there is no such release")
	flags.BoolVar(&l.reset, "reset-values", false, "as in Helm")
	flags.BoolVar(&l.reuse, "reuse-values", false, "as in Helm")
	flags.BoolVar(&l.resetThenReuse, "reset-then-reuse-values", false, "as in Helm")
	flags.BoolVar(&l.upgrade.TakeOwnership, "take-ownership", false, "as in Helm")
	flags.BoolVar(&l.upgrade.ForceConflicts, "force-conflicts", false, "as in Helm 4")
	return l
}

func (l *livePlanner) plan(ctx context.Context) (*plan.Plan, error) {
	given, err := l.read(l.values)
	if err != nil {
		return nil, err
	}
	client, err := cluster.Connect(l.charts.settings)
	if err != nil {
		return nil, err
	}
	l.request.Lookup = client
	l.request.KubeVersion, l.request.APIVersions = client.KubeVersion, client.APIVersions
	l.upgrade.Release, l.upgrade.ServerSide = l.request.Release, l.request.Helm4

	var stored []byte
	var refused []string
	wasServerSide := false
	switch history, err := client.History(l.request.Release); {
	case l.install && errors.Is(err, cluster.ErrNoRelease):
		l.request.Upgrade = false
	case err != nil:
		return nil, err
	default:
		current, last := history.Current(), history.Last()
		stored, l.request.Revision = cluster.Objects(current), last.Version+1
		wasServerSide = history.IsServerSide()
		l.upgrade.ServerSide = l.request.Helm4 && wasServerSide
		l.filter.NoteValues(current.Config)
		if given, err = l.reused(current, given); err != nil {
			return nil, err
		}
		if last.Info.Status.IsPending() {
			refused = append(refused, fmt.Sprintf("Revision %d is %s. Wait for that Helm, or roll back to revision %d", last.Version, last.Info.Status, current.Version))
		}
	}

	before, err := plan.Stored(stored, client.Namespace)
	if err != nil {
		return nil, err
	}
	if before.HelmRelease() != "" { // Flux makes the upgrade, whichever Helm runs this.
		l.upgrade.ServerSide, l.upgrade.ForceConflicts, l.upgrade.TakeOwnership = wasServerSide, wasServerSide, true
	}
	l.request.Namespace = client.Namespace
	after, err := l.manifest(l.chart, l.charts.options.Version, given)
	if err != nil {
		return nil, err
	}
	after.KeepMarksOfFlux(before)
	answers := plan.Ask(ctx, client, l.upgrade, before, after)
	answers.Refused = refused
	return plan.New(before, after, plan.Options{Filter: &l.filter, KubeVersion: client.KubeVersion, ServerSide: l.upgrade.ServerSide, Cluster: answers}), nil
}

// reused gives the values that Helm will use. With none given, it keeps those of the release.
func (l *livePlanner) reused(current *release.Release, given map[string]any) (map[string]any, error) {
	switch {
	case l.reset:
	case l.reuse:
		withDefaults, err := util.CoalesceValues(current.Chart, current.Config)
		return loader.MergeMaps(withDefaults, given), err
	case l.resetThenReuse || len(given) == 0:
		return loader.MergeMaps(current.Config, given), nil
	}
	return given, nil
}
