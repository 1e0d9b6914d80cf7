//go:build e2e

package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/chartimages"
	"example.com/argo-cd-chart/dev/tools"
	"example.com/argo-cd-chart/test/live"
)

// A prometheus is run by its operator, in a namespace of its own.
type prometheus struct{ env *live.Env }

func startPrometheus(t *testing.T, release *live.Env) prometheus {
	source, err := tools.Output(exec.Command("env", "GOTOOLCHAIN=auto",
		"go", "list", "-C", "../../tools/prometheus-operator", "-m", "-f", "{{.Dir}}", tools.PrometheusOperator))
	require.NoError(t, err)
	release.InstallCRDs(filepath.Join(source, "example/prometheus-operator-crd/monitoring.coreos.com_%s.yaml"),
		"prometheuses", "servicemonitors", "prometheusrules", "podmonitors", "probes")
	env := release.In(release.NewNamespace("monitoring"))
	env.Start(live.Neighbour{Name: "operator", Image: chartimages.PrometheusOperator, IsAdmin: true,
		Args: []string{"--prometheus-config-reloader=" + chartimages.PrometheusReloader}})
	env.Applyf(`
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: {name: main}
spec:
  image: %s
  version: v2.53.3
  serviceAccountName: operator
  terminationGracePeriodSeconds: 1
  securityContext: {runAsNonRoot: true, runAsUser: 65534, fsGroup: 65534, seccompProfile: {type: RuntimeDefault}}
  evaluationInterval: 5s
  serviceMonitorSelector: {}
  serviceMonitorNamespaceSelector: {}
  ruleSelector: {}
  ruleNamespaceSelector: {}`, chartimages.Prometheus)
	return prometheus{env}
}

func (p prometheus) get(path string, into any) error {
	text, err := p.env.Fetch("prometheus-main-0", 9090, "/api/v1/"+path)
	if err != nil {
		return err
	}
	return json.Unmarshal([]byte(text), &struct{ Data any }{into})
}

func (p prometheus) hasSeries(query string, want bool) error {
	var data struct{ Result []any }
	err := p.get("query?query="+url.QueryEscape(query), &data)
	return errors.Join(err, live.Expect(len(data.Result) > 0 == want, "%s gives %v", query, data.Result))
}

// waitForTargets wants each ServiceMonitor to have so many targets, by the end of its name, and all of them up.
func (p prometheus) waitForTargets(t *testing.T, release *live.Env, targets map[string]int) {
	monitors := strings.Fields(release.Kubectl("get", "servicemonitors", "--output=jsonpath={.items[*].metadata.name}"))
	require.Len(t, monitors, len(targets))
	release.Eventually("every ServiceMonitor's targets are up", func() error {
		var data struct {
			ActiveTargets []struct{ ScrapePool, Health, LastError string }
		}
		err := p.get("targets?state=active", &data)
		found := map[string]int{}
		for _, target := range data.ActiveTargets {
			found[strings.TrimPrefix(strings.Split(target.ScrapePool, "/")[2], release.Release+"-")]++
			err = errors.Join(err, live.Expect(target.Health == "up", "%+v", target))
		}
		return errors.Join(err, live.Expect(assert.ObjectsAreEqual(targets, found), "the targets are %v", found))
	})
}

func TestEcosystemPrometheus(t *testing.T) {
	env := live.New(t)
	env.Needs("prometheus", "exporter")
	// make test-alerts holds the alerts to their real delays.
	alerts := filepath.Join(env.Chart, "charts/engine/files/monitoring/alerts.yaml")
	text, err := os.ReadFile(alerts)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(alerts, regexp.MustCompile(`for: \d+m`).ReplaceAll(text, []byte("for: 10s")), 0o644))

	monitoring := startPrometheus(t, env)
	env.StartGit()
	commit := pushConfigMaps(env, "app")
	apps := []live.App{env.AddCluster("c1"), env.AddCluster("c2")}
	common := append([]string{"--values=../../ci/monitoring-values.yaml"}, layers(env, fmt.Sprintf(`
global: {networkPolicy: {metricsNamespaceSelector: {matchLabels: {kubernetes.io/metadata.name: %s}}}}
configs: {params: {controller.sharding.algorithm: round-robin}}
controller:
  replicas: 2
  metrics: {serviceMonitor: {interval: 5s, scrapeTimeout: 5s}, rules: {defaults: true}, dashboard: {enabled: true}}`, monitoring.env.Namespace))...)
	env.Install("", common...)
	for _, app := range apps {
		app.Path = "app"
		env.CreateApp(app)
		env.WaitSynced(app.Name, commit)
	}
	targets := map[string]int{
		"argocd-application-controller": 2, "argocd-server": 1, "argocd-repo-server": 1, "argocd-applicationset-controller": 1,
		"argocd-notifications-controller": 1, "argocd-commit-server": 1, "argocd-dex-server": 1, "argocd-redis": 1,
	}
	assertExportersWork := func(t *testing.T, pods []string) {
		env := env.For(t)
		for _, pod := range pods {
			env.Eventually("its exporter reaches "+pod, func() error { return monitoring.hasSeries(fmt.Sprintf("redis_up{pod=%q} == 1", pod), true) })
			// An open /scrape would answer with the metrics of this Redis.
			answer := env.Exec(pod, "sh", "-c", "wget -qO- http://localhost:9121/scrape?target=localhost:6379 2>&1; true")
			assert.NotContains(t, answer, "redis_up", pod)
			assert.Contains(t, env.Exec(pod, "wget", "-qO-", "http://localhost:9121/metrics"), "redis_up 1", pod)
		}
	}

	t.Run("targets with the single Redis", func(t *testing.T) {
		monitoring.waitForTargets(t, env.For(t), targets)
		assertExportersWork(t, []string{env.Pod(singleRedisPods)})
	})
	t.Run("queries", func(t *testing.T) { monitoring.assertQueriesFindData(t, env.For(t), apps) })
	t.Run("a shard is stopped", func(t *testing.T) {
		env := env.For(t)
		const firing = `ALERTS{alertstate="firing", alertname="ArgoCDClusterUnserved"}`
		env.Eventually("every cluster is served", func() error {
			return errors.Join(monitoring.hasSeries("count(argocd_cluster_info) == 2", true), monitoring.hasSeries(firing, false))
		})
		env.Kubectl("scale", "statefulset", "--selector", live.Controller, "--replicas=1")
		env.Eventually("the alerts fire", func() error {
			return errors.Join(monitoring.hasSeries(firing, true), monitoring.hasSeries(`ALERTS{alertstate="firing", alertname="ArgoCDShardMissing"}`, true))
		})
		env.Kubectl("scale", "statefulset", "--selector", live.Controller, "--replicas=2")
		env.Eventually("they clear", func() error { return monitoring.hasSeries(`ALERTS{alertname=~"ArgoCD.*"}`, false) })
	})
	t.Run("targets with Redis HA", func(t *testing.T) {
		env := env.For(t)
		env.Install("", append(common, layers(env, `
redis: {exporter: {enabled: false}, metrics: {enabled: false}}
redis-ha:
  enabled: true
  exporter: &scraped {enabled: true, serviceMonitor: {enabled: true}}
  haproxy: {replicas: 1, metrics: *scraped}`)...)...)
		delete(targets, "argocd-redis")
		targets["redis-ha-server"], targets["redis-ha-haproxy"] = 3, 1
		monitoring.waitForTargets(t, env, targets)
		assertExportersWork(t, []string{redisHAPod(env, 0), redisHAPod(env, 1), redisHAPod(env, 2)})
	})
}

// assertQueriesFindData wants data for each panel. A healthy release has none for an alert, so there it wants data for
// each selector, without the matcher that picks the failures.
func (p prometheus) assertQueriesFindData(t *testing.T, release *live.Env, apps []live.App) {
	var dashboard struct {
		Panels []struct{ Targets []struct{ Expr string } }
	}
	text := release.Kubectl("get", "configmaps", "--selector=grafana_dashboard", "--output=jsonpath={.items[0].data.*}")
	require.NoError(t, json.Unmarshal([]byte(text), &dashboard))
	var queries []string
	for _, panel := range dashboard.Panels {
		for _, target := range panel.Targets {
			queries = append(queries, strings.ReplaceAll(target.Expr, "$__rate_interval", "1m"))
		}
	}
	require.Len(t, queries, 9)

	var rules struct {
		Groups []struct {
			Rules []struct{ Query, Health string }
		}
	}
	release.Eventually("Prometheus has evaluated the five rules", func() error {
		err, healthy := p.get("rules", &rules), 0
		for _, group := range rules.Groups {
			for _, rule := range group.Rules {
				if rule.Health == "ok" {
					healthy++
				}
			}
		}
		return errors.Join(err, live.Expect(healthy == 5, "they are %+v", rules))
	})
	for _, selector := range regexp.MustCompile(`\w+\{namespace=[^}]+\}`).FindAllString(fmt.Sprint(rules), -1) {
		queries = append(queries, strings.Replace(selector, "Error|Failed", "Succeeded", 1))
	}
	require.GreaterOrEqual(t, len(queries), 9+6)
	for _, query := range queries {
		release.Eventually("there is data", func() error { return errors.Join(release.Refresh(apps[0].Name), p.hasSeries(query, true)) })
	}
}
