package cli

import (
	"context"
	"errors"
	"fmt"

	release "helm.sh/helm/v4/pkg/release/v1"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/cluster"
	"example.com/argo-cd-chart/internal/migrate"
	"example.com/argo-cd-chart/internal/plan"
)

func (m *migrator) readCluster(ctx context.Context, name string) error {
	client, err := cluster.Connect(m.charts.settings)
	if err != nil {
		return err
	}
	history, err := client.History(name)
	if err != nil && !errors.Is(err, cluster.ErrNoRelease) {
		return err
	}
	chart := &m.request.Chart
	chart.Release, chart.Namespace, chart.KubeVersion, chart.APIVersions = name, client.Namespace, client.KubeVersion, client.APIVersions
	if err == nil {
		return m.readRelease(ctx, client, history.Current())
	}

	running := argocd.Observe(ctx, client, client.Namespace)
	old, isOfAChart := migrate.ChartOf(running)
	switch {
	case running.Settings == nil:
		return err
	case isOfAChart && m.files == nil:
		return fmt.Errorf("%w. A chart made the Argo CD there. If Helm does not manage it, give its values with --values", err)
	case isOfAChart:
		m.request.Old, m.request.Running.Installation = old, running
	case m.files != nil:
		return errors.New("no chart made the Argo CD in " + client.Namespace + ", so it has no values. Leave out --values")
	default:
		m.plain = running
		addServicesAndRoles(ctx, client, running)
	}
	return nil
}

func addServicesAndRoles(ctx context.Context, client *cluster.Client, running *argocd.Installation) {
	const rbac = "rbac.authorization.k8s.io/v1"
	for _, kind := range [][3]string{{"v1", "Service", client.Namespace}, {rbac, "Role", client.Namespace}, {rbac, "ClusterRole", ""}} {
		objects, err := client.List(ctx, kind[0], kind[1], kind[2])
		if err != nil {
			running.Unread = append(running.Unread, argocd.Unread{Kind: kind[1], Why: err})
		}
		for i := range objects {
			running.Objects = append(running.Objects, &objects[i])
		}
	}
}

func (m *migrator) readRelease(ctx context.Context, client *cluster.Client, current *release.Release) (err error) {
	manifest, err := plan.Stored(cluster.Objects(current), client.Namespace)
	if err != nil {
		return err
	}
	stored := manifest.Installation()
	old, isArgoCDs := migrate.ReadChart(current.Chart)
	if !isArgoCDs {
		if old, isArgoCDs = migrate.ChartOf(stored); !isArgoCDs {
			return fmt.Errorf("the release %s is of the chart %s, which makes no Argo CD", current.Name, current.Chart.Name())
		}
		if m.files == nil {
			return fmt.Errorf("the release %s is of the parent chart %s. Give the file that has its values with --values", current.Name, current.Chart.Name())
		}
	}
	m.request.Old = old
	m.request.Running = migrate.Running{Installation: argocd.Observe(ctx, client, stored.Namespace), Objects: stored.Objects, Values: current.Config}
	if m.files == nil && len(current.Config) > 0 {
		m.request.File, err = yaml.Marshal(current.Config)
	}
	return err
}
