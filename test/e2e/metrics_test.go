//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

func TestTheControllerExportsWhatAlertsAndDashboardRead(t *testing.T) {
	env := live.New(t)
	env.StartGit()
	env.Install(withoutOptionalComponents)
	env.Push(map[string]string{"hello/configmap.yaml": live.ConfigMap("hello", "from git"), "failing/configmap.yaml": live.ConfigMap("Not_A_Name", "")})
	env.CreateApp(live.App{Name: "hello"})
	// Synced by hand, since an automated sync retries for minutes before it fails.
	env.Applyf(`
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: failing}
spec:
  project: default
  source: {repoURL: %q, targetRevision: main, path: failing}
  destination: {server: %q, namespace: %s}
operation: {sync: {revision: main}}`, env.GitURL(), live.InCluster, env.Namespace)
	gone := env.AddCluster("gone")
	env.Kubectl("delete", "service", "gone")
	gone.Path = "hello"
	env.CreateApp(gone)

	queries := env.Helm("template", env.Release, env.Chart, "--values=../../ci/monitoring-defaults-values.yaml",
		"--show-only=templates/controller/prometheus-rule.yaml", "--show-only=templates/controller/dashboard.yaml")
	wanted := map[string]bool{
		`argocd_app_info\{.*name="failing".*phase="Failed",project="default".*\} 1`: true,
		`argocd_cluster_connection_status\{.*server="` + gone.Server + `"\} 0`:      true,
		`argocd_cluster_connection_status\{.*server="` + live.InCluster + `"\} 1`:   true,
		`argocd_cluster_info\{.*server="` + live.InCluster + `"\} 1`:                true,
	}
	selectors := regexp.MustCompile(`(\w+)\{namespace=`).FindAllStringSubmatch(queries, -1)
	require.Greater(t, len(selectors), 10)
	for _, selector := range selectors {
		if name := selector[1]; name != "up" { // Prometheus itself makes that one.
			wanted[name+`[{ ]`] = true
		}
	}

	controller := env.Pod(live.Controller)
	env.Eventually("the controller exports every metric", func() error {
		metrics, err := env.Fetch(controller, controllerMetricsPort, "/metrics")
		for series := range wanted {
			if !regexp.MustCompile("(?m)^" + series).MatchString(metrics) {
				err = errors.Join(err, fmt.Errorf("nothing matches %s", series))
			}
		}
		return err
	})
}
