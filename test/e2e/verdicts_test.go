//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

// A change to a release, and what it comes to under each Helm: "refused", "lost" or nothing.
type change struct {
	before, after string
	meanwhile     []string // kubectl's arguments, for what someone does in between
	witness       []string // kubectl's arguments, which print something until it is lost
	helm3, helm4  string
	needsCluster  bool // to be foreseen
}

// assertForeseen holds both plans, with a cluster and without, to what Helm then does.
func (c change) assertForeseen(t *testing.T, env *live.Env) {
	t.Helper()
	if c.meanwhile != nil {
		env.Kubectl(c.meanwhile...)
	}
	plan := []string{"plan", env.Release, env.Chart, "--values", env.File(c.after), "--reset-values"}
	plans := [][]string{plan}
	if !c.needsCluster {
		plans = append(plans, append(plan, "--from", env.File(env.Helm("get", "manifest", env.Release))))
	}
	want := map[string]string{"helm3": c.helm3, "helm4": c.helm4}[env.HelmBinary]
	for _, args := range plans {
		output, code := env.Plugin(args...)
		t.Log(output)
		require.NotEqual(t, 1, code)
		assert.Equal(t, want != "", code == 3)
		assert.Equal(t, want == "refused", strings.Contains(output, "\nRefused:\n"))
		assert.Equal(t, want == "lost", strings.Contains(output, "\nLost:\n"))
		assert.Equal(t, slices.Contains(args, "--from") && code != 0, strings.Contains(output, "Not seen"))
	}

	witnessed := func() bool {
		text, _ := env.TryKubectl(c.witness...)
		return text != ""
	}
	require.True(t, c.witness == nil || witnessed())
	_, err := env.TryHelm("upgrade", env.Release, env.Chart, "--values", env.File(c.after), "--reset-values")
	assert.Equal(t, want == "refused", err != nil, "Helm: %v", err)
	if c.witness != nil {
		assert.Equal(t, want == "lost", !witnessed())
	}
}

func TestThePlansVerdictIsWhatHelmDoesWithAnyChart(t *testing.T) {
	object := func(apiVersion, kind, fields string) string {
		return fmt.Sprintf("objects: [{apiVersion: %s, kind: %s, metadata: {name: NAME}, %s}]", apiVersion, kind, fields)
	}
	claim := func(class, size string) string {
		return object("v1", "PersistentVolumeClaim", "spec: {accessModes: [ReadWriteOnce], storageClassName: "+class+", resources: {requests: {storage: "+size+"}}}")
	}
	service := func(fields string) string { return object("v1", "Service", "spec: {ports: [{port: 80}], "+fields+"}") }
	workload := func(kind, fields string) string {
		return object("apps/v1", kind, "spec: {replicas: 0, selector: {matchLabels: {a: b}}, "+fields+
			"template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: local.test/a}]}}}")
	}
	const recreate = "strategy: {type: Recreate}, "
	secret := func(fields string) string {
		return strings.Replace(object("v1", "Secret", fields), "NAME", "argocd-secret", 1)
	}
	changes := map[string]change{
		"class":    {before: claim("a", "2Gi"), after: claim("b", "2Gi"), helm3: "refused", helm4: "refused"},
		"size":     {before: claim("a", "2Gi"), after: claim("a", "1Gi"), helm3: "refused", helm4: "refused"},
		"balancer": {before: service("type: LoadBalancer"), after: service("type: LoadBalancer, loadBalancerClass: example.com/a"), helm3: "refused", helm4: "refused"},
		"family":   {before: service(""), after: service("ipFamilies: [IPv6]"), helm3: "refused", helm4: "refused"},
		"history":  {before: workload("StatefulSet", ""), after: workload("StatefulSet", "revisionHistoryLimit: 3, ")},
		"recreate": {before: workload("Deployment", ""), after: workload("Deployment", recreate), helm4: "refused"},
		"rolling":  {before: workload("Deployment", "strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}, "), after: workload("Deployment", recreate)},
		"claim": {before: claim("a", "1Gi"), after: strings.Replace(service(""), "NAME", "other", 1), helm3: "lost", helm4: "lost",
			witness: []string{"get", "pvc", "claim", `--output=go-template={{if not .metadata.deletionTimestamp}}here{{end}}`}},
		"data": {before: secret("data: {}"), after: secret("type: Opaque"), helm3: "lost",
			meanwhile: []string{"patch", "secret", "argocd-secret", `--patch={"stringData": {"token": "a"}}`},
			witness:   []string{"get", "secret", "argocd-secret", "--output=jsonpath={.data.token}"}},
		"edit": {before: object("v1", "ConfigMap", "data: {a: b}"), after: object("v1", "ConfigMap", "data: {a: b}"), helm3: "lost", helm4: "refused", needsCluster: true,
			meanwhile: []string{"patch", "configmap", "edit", `--patch={"data": {"a": "mine"}}`},
			witness:   []string{"get", "configmap", "edit", `--output=go-template={{if eq .data.a "mine"}}here{{end}}`}},
		"kind": {before: service(""), after: object("example.com/v1", "Widget", "spec: {}"), helm3: "refused", helm4: "refused", needsCluster: true},
	}

	underEachHelm(t, func(t *testing.T, env *live.Env) {
		env.Chart = t.TempDir()
		require.NoError(t, os.Mkdir(filepath.Join(env.Chart, "templates"), 0o755))
		for name, text := range map[string]string{
			"Chart.yaml":             "{apiVersion: v2, name: any, version: 1.0.0}",
			"templates/objects.yaml": "{{ range .Values.objects }}\n---\n{{ toYaml . | replace \"NAME\" $.Release.Name }}{{ end }}",
		} {
			require.NoError(t, os.WriteFile(filepath.Join(env.Chart, name), []byte(text), 0o644))
		}
		for name, c := range changes {
			t.Run(name, func(t *testing.T) {
				env := env.For(t)
				env.Release = name
				env.Install(c.before, "--wait=false")
				c.assertForeseen(t, env)
			})
		}
	})
}

func TestThePlansVerdictIsWhatHelmDoesWithThisChart(t *testing.T) {
	values := func(configs, objects string) string {
		return withoutOptionalComponents + "upgradeCheck: {enabled: false}\nconfigs: {" + configs + "}\nextraObjects: [" + objects + "]"
	}
	const (
		cluster     = `clusterCredentials: {a: {server: "https://a.invalid", config: {}}}`
		application = `{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, finalizers: [resources-finalizer.argocd.argoproj.io]},
			spec: {project: default, destination: {name: in-cluster}, source: {repoURL: "https://a.invalid", path: a}}}`
	)
	isThere := func(object string) []string {
		return []string{"get", object, `--output=go-template={{if not .metadata.deletionTimestamp}}here{{end}}`}
	}
	underEachHelm(t, func(t *testing.T, env *live.Env) {
		env.Install(values(cluster, ""), "--wait=false")
		env.Eventually("Argo CD has made its objects", func() error {
			_, err := env.TryKubectl("get", "appproject/default", "secret/argocd-redis")
			return err
		})
		output, code := env.Plugin("plan", env.Release, env.Chart)
		assert.Equal(t, "No changes.\n", output, "with no values, Helm takes those of the release")
		assert.Zero(t, code)

		for _, c := range []change{
			{after: values(cluster, "{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: default}, spec: {}}"), helm3: "refused", helm4: "refused"},
			{after: values(cluster, "{apiVersion: v1, kind: Secret, metadata: {name: argocd-redis}}"), helm3: "refused", helm4: "refused"},
			{after: values("", application), witness: isThere("secret/argocd-cluster-a"), helm3: "lost", helm4: "lost"},
			{after: values("", ""), witness: isThere("application/a"), helm3: "lost", helm4: "lost"},
			{after: values("tls: {create: false}", ""), witness: isThere("configmap/argocd-tls-certs-cm")},
			{after: values("secret: {keep: false}", ""), witness: isThere("secret/argocd-secret")},
			{after: values("secret: {createSecret: false}", ""), witness: isThere("secret/argocd-secret"), helm3: "lost", helm4: "lost"},
		} {
			c.assertForeseen(t, env)
		}
	})
}

func TestThePlanOfAMigrationLosesNothing(t *testing.T) {
	underEachHelm(t, func(t *testing.T, env *live.Env) {
		env.Release = "argocd"
		before := *env
		before.Chart = previousChart(t, "E2E_PREVIOUS_CHART")
		before.Install("")
		const stored = "stored.example.com ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl"
		change{
			after:     "upgradeCheck: {enabled: false}",
			meanwhile: []string{"patch", "configmap", "argocd-ssh-known-hosts-cm", `--patch={"data": {"ssh_known_hosts": "` + stored + `"}}`},
			witness:   []string{"get", "configmap", "argocd-ssh-known-hosts-cm", `--output=go-template={{range .data}}{{if ge . "stored"}}here{{end}}{{end}}`},
		}.assertForeseen(t, env)
	})
}
