package chart_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	batchv1 "k8s.io/api/batch/v1"
	rbacv1 "k8s.io/api/rbac/v1"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

const bootstrapName = "argocd-bootstrap"

func TestBootstrapObjectsAreDataForAJobThatCanOnlyCreateThem(t *testing.T) {
	t.Parallel()
	release := renderScenario(t, "bootstrap")
	assert.Equal(t, []string{"+ ConfigMap/" + bootstrapName, "+ Job/" + bootstrapName, "+ Role/" + bootstrapName, "+ RoleBinding/" + bootstrapName, "+ ServiceAccount/" + bootstrapName},
		release.Changes(render(t, "")), "no object of Argo CD's kinds is Helm's or a sync's to delete")

	files := release.ConfigMap(bootstrapName)
	assert.Equal(t, []string{"AppProject_argocd_platform.yaml", "ApplicationSet_argocd_teams.yaml", "Application_argocd_root.yaml"}, slices.Sorted(maps.Keys(files)))
	assertHolds(t, `{metadata: {namespace: argocd, labels: null}, spec: {template: {metadata: {name: "{{ .path.basename }}"}}}}`, parseYAML(t, files["ApplicationSet_argocd_teams.yaml"]))
	assert.False(t, harness.IsHook(release.Object("ConfigMap", bootstrapName)), "a new object must show as a difference")

	for _, kind := range []string{"Job", "Role", "RoleBinding", "ServiceAccount"} {
		assertHolds(t, `{helm.sh/hook: "post-install,post-upgrade", argocd.argoproj.io/hook: Sync}`, release.Object(kind, bootstrapName).GetAnnotations(), kind)
	}
	assertYAML(t, `
- {apiGroups: [argoproj.io], resources: [applications, applicationsets, appprojects], verbs: [create, get]}
- {apiGroups: [""], resources: [configmaps], resourceNames: [argocd-bootstrap], verbs: [get]}
- {apiGroups: [""], resources: [configmaps], resourceNames: [argocd-bootstrap-record], verbs: [create, get, patch]}`,
		harness.Get[rbacv1.Role](release, bootstrapName).Rules)
}

func TestBootstrapObjectsMayBeTextAndLiveInOtherNamespaces(t *testing.T) {
	t.Parallel()
	release := render(t, `
strict: true
configs: {params: {application.namespaces: team}}
bootstrap:
  objects:
    - |
      ---
      kind: Application
      metadata: {name: 2048, namespace: team, labels: {tier: 1}}
      spec: {revisionHistoryLimit: 1000000, info: [{name: "a: b", value: "$(HOME)\n{{ x }}"}]}`)
	assertYAML(t, `
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: "2048", namespace: team, labels: {tier: "1"}}
spec: {revisionHistoryLimit: 1000000, info: [{name: "a: b", value: "$(HOME)\n{{ x }}"}]}`, parseYAML(t, release.ConfigMap(bootstrapName)["Application_team_2048.yaml"]))
	assertHolds(t, `[{metadata: {name: argocd-bootstrap, namespace: team}, rules: [{resources: [applications], verbs: [create, get]}]}]`, harness.All[rbacv1.Role](release))
	assertHolds(t, `[{metadata: {namespace: team}, subjects: [{name: argocd-bootstrap, namespace: argocd}]}]`, harness.All[rbacv1.RoleBinding](release))
}

func TestBootstrapObjectsThatCannotBeCreatedAreRefused(t *testing.T) {
	t.Parallel()
	refusal := []string{harness.Refusal(t, `
bootstrap:
  objects:
    - {apiVersion: v1, kind: Secret, metadata: {name: a}, spec: {}}
    - {kind: Application, spec: {}}
    - {kind: AppProject, metadata: {name: b, labels: [x]}, spec: {}}
    - "kind: ["
    - "kind: AppProject\n---\nkind: Application"
    - {kind: Application, metadata: text}`)}
	said.Mentions(t, refusal, "bootstrap.objects[0]", "rawObjects")
	said.Mentions(t, refusal, "bootstrap.objects[1]", "metadata.name")
	said.Mentions(t, refusal, "bootstrap.objects[2]", "must be maps")
	said.Mentions(t, refusal, "bootstrap.objects[3]", "one object")
	said.Mentions(t, refusal, "bootstrap.objects[4]", "one object")
	said.Mentions(t, refusal, "bootstrap.objects[5]", "metadata.name")

	refusal = []string{harness.Refusal(t, `
bootstrap:
  objects:
    - {kind: Application, metadata: {name: My_App}, spec: {}}
    - {kind: AppProject, metadata: {name: twice}, spec: {}}
    - {kind: AppProject, metadata: {name: twice}, spec: {}}`)}
	said.Mentions(t, refusal, "bootstrap.objects[0]", "not a valid name")
	said.Mentions(t, refusal, "bootstrap.objects[2]", "also made by bootstrap.objects[1]")
}

func TestACoreInstallHasThreePodsAndTheDefaultProject(t *testing.T) {
	t.Parallel()
	release := renderScenario(t, "core")
	assert.ElementsMatch(t, []harness.Component{harness.Controller, harness.RepoServer, harness.Redis}, release.Components())
	assertHolds(t, `{spec: {sourceRepos: ["*"], destinations: [{server: "*", namespace: "*"}], clusterResourceWhitelist: [{group: "*", kind: "*"}]}}`,
		parseYAML(t, release.ConfigMap(bootstrapName)["AppProject_argocd_default.yaml"]))
	assert.Equal(t, bootstrapName, harness.Get[batchv1.Job](release, bootstrapName).Spec.Template.Spec.ServiceAccountName)
	assert.Contains(t, release.Notes(), "argocd --core")
	assert.NotContains(t, release.Notes(), "argocd login")
}

func TestWithoutAServerTheUsersDefaultProjectWinsAndWhatNeedsItsKeyGetsAWarning(t *testing.T) {
	t.Parallel()
	release := render(t, `
server: {enabled: false}
applicationSet: {ingress: {enabled: true}}
bootstrap: {objects: [{kind: AppProject, metadata: {name: default}, spec: {description: closed}}]}`)
	assertHolds(t, `{spec: {description: closed, sourceRepos: null}}`, parseYAML(t, release.ConfigMap(bootstrapName)["AppProject_argocd_default.yaml"]))
	assert.Len(t, release.Warnings(), 2)
	said.Mentions(t, release.Warnings(), "dex.enabled", "server.enabled")
	said.Mentions(t, release.Warnings(), "applicationSet", "server.secretkey")
}
