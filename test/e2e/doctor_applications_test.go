//go:build e2e

package e2e

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

// A ward is a release with the Application hello, and the Application far on a cluster of that name.
type ward struct {
	*live.Env
	t      *testing.T
	values string
}

// Each subtest makes a fault, sees what Argo CD does, and follows the doctor's remedy back to health.
func TestDoctorMendsWhatStopsApplications(t *testing.T) {
	env := live.New(t)
	env.HelmBinary = "helm4"
	env.StartGit()
	// The controller renews its watches after seconds here, and not after ten minutes. So it watches only a few kinds.
	values := fmt.Sprintf(`
dex: {enabled: false}
notifications: {enabled: false}
upgradeCheck: {enabled: false}
sizing: {applications: 1}
server: {readinessProbe: &probe {initialDelaySeconds: 1, periodSeconds: 1}}
repoServer: {readinessProbe: *probe}
controller: {readinessProbe: *probe, env: {ARGOCD_CLUSTER_CACHE_WATCH_RESYNC_DURATION: 10s}}
configs:
  params: {application.namespaces: %[1]s-apps}
  cm: {resource.inclusions: '[{apiGroups: [""], kinds: [ConfigMap, Pod, Service, ServiceAccount], clusters: ["*"]}]'}
teams:
  shop:
    repositories: [%[2]q]
    namespaces: [%[1]s-shop]
    namespaceLabels: {%[3]s: true}
    project: {roles: [{name: ci, policies: ["p,proj:shop:ci,applications,get,shop/*,allow"]}]}`, env.Namespace, env.GitURL(), live.TestLabel)
	env.Install(values)
	pushConfigMaps(env, "hello", "far", "cart")
	env.CreateApps(live.App{Name: "hello"}, env.AddCluster("far"))
	env.WaitSynced("hello", "")
	env.WaitSynced("far", "")

	for _, fault := range []struct {
		name string
		test func(ward)
	}{
		{"a cluster's token is revoked", ward.revokedToken},
		{"a cluster's Secret cannot be parsed", ward.unreadableCluster},
		{"a team's project is deleted or widened", ward.changedProject},
		{"an ApplicationSet has an error", ward.wrongApplicationSet},
		{"another Argo CD, and a namespace that nothing watches", ward.neighbours},
		{"the client certificate was made anew", ward.newClientCertificate},
		{"a third cluster is out of reach, and outgrows the sizing", ward.thirdCluster},
	} {
		fromHealthToHealth(t, env, fault.name, func(t *testing.T, env *live.Env) { fault.test(ward{env, t, values}) })
	}
}

// syncByHand returns the phase in which the sync ends.
func (w ward) syncByHand(name string) (phase string) {
	w.Kubectl("patch", "application", name, "--type=merge", `--patch={"operation": {"sync": {"revision": "main"}}, "status": {"operationState": null}}`)
	w.Eventually("the sync has ended", func() error {
		app, err := w.Application(name)
		phase = app.Status.OperationState.Phase
		return live.Expect(phase != "" && phase != "Running", "it is %q: %v", phase, err)
	})
	return phase
}

func (w ward) setConfigOfFar(config string) {
	w.Kubectl("patch", "secret", "cluster-far", fmt.Sprintf(`--patch={"stringData": {"config": %q}}`, config))
}

func (w ward) configOfFar() string {
	return w.Kubectl("get", "secret", "cluster-far", "--output=go-template={{.data.config | base64decode}}")
}

func (w ward) revokedToken() {
	w.Kubectl("delete", "serviceaccount", "clusters")
	finding := onlyFinding(w.t, w.Env, 3, "cluster-refuses")
	assert.Equal(w.t, []string{"Secret/cluster-far"}, finding.Objects)
	assert.Equal(w.t, []string{"far"}, finding.Applications)

	assert.NotEqual(w.t, "Succeeded", w.syncByHand("far"))
	assert.Regexp(w.t, "Unauthorized|provide credentials", evidenceOf(onlyFinding(w.t, w.Env, 3, "cluster-refuses")))

	require.Equal(w.t, "Give it a new token or certificate in Secret/cluster-far.\nThen sync the Applications that have failed.", finding.Remedy)
	w.Kubectl("create", "serviceaccount", "clusters")
	w.setConfigOfFar(regexp.MustCompile(`"bearerToken": "[^"]*"`).ReplaceAllString(w.configOfFar(), fmt.Sprintf(`"bearerToken": %q`, w.Kubectl("create", "token", "clusters"))))
	w.Eventually("a sync succeeds", func() error {
		return live.Expect(w.syncByHand("far") == "Succeeded", "%s", errorsOf(w.Env, "application/far"))
	})
}

func (w ward) unreadableCluster() {
	config := w.configOfFar()
	w.setConfigOfFar(`{"bearerToken": zqx-of-the-cluster}`)
	waitForError(w.Env, "application/far", "not found")
	d := diagnosisWith(w.t, w.Env, 3, "cluster-unreadable")
	assert.Equal(w.t, []string{"far"}, d.Findings[0].Applications)
	assert.Contains(w.t, d.Checked, "1 cluster, on 1 shard.")

	require.Contains(w.t, d.Findings[0].Remedy, "Correct it in Secret/cluster-far")
	w.setConfigOfFar(config)
	w.WaitSynced("far", w.push("far"))
}

func (w ward) push(name string) string {
	return w.Push(map[string]string{name + "/configmap.yaml": live.ConfigMap(name, w.t.Name())})
}

func (w ward) applyApplication(name, project, repository string) {
	w.Applyf(`---
{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: %s}, spec: {project: %s, syncPolicy: {automated: {}},
  source: {repoURL: %q, targetRevision: main, path: cart}, destination: {name: in-cluster, namespace: %s-shop}}}`, name, project, repository, w.Namespace)
}

func (w ward) changedProject() {
	require.NoError(w.t, w.Login(w.AdminPassword()).Send("POST", "/api/v1/projects/shop/roles/ci/token", `{"project": "shop", "role": "ci"}`))
	w.Kubectl("patch", "appproject", "shop", "--type=json", `--patch=[{"op": "add", "path": "/spec/roles/-", "value": {"name": "added"}}]`)
	assert.Contains(w.t, waitHealthy(w.t, w.Env).Checked, "The projects of 1 team.", "tokens and added roles are no edits")

	w.Kubectl("patch", "appproject", "shop", "--type=merge", `--patch={"spec": {"sourceRepos": ["*"]}}`)
	w.applyApplication("cart", "shop", strings.Replace(w.GitURL(), ".svc", "", 1)) // The team's values do not have this address.
	w.WaitSynced("cart", "")
	finding := onlyFinding(w.t, w.Env, 2, "project-edited")
	assert.Regexp(w.t, `^spec.sourceRepos: \["git:.*"\] -> \["\*"\]$`, evidenceOf(finding))
	require.Contains(w.t, finding.Remedy, "Upgrade with the same values")
	w.Install(w.values)
	waitForError(w.Env, "application/cart", "is not permitted in project")

	w.applyApplication("cart", "shop", w.GitURL())
	w.Kubectl("delete", "appproject", "shop")
	waitForError(w.Env, "application/cart", "project shop which does not exist")
	finding = onlyFinding(w.t, w.Env, 3, "project-missing")
	assert.Equal(w.t, []string{"cart"}, finding.Applications)
	require.Contains(w.t, finding.Remedy, "Upgrade with the same values")
	w.Install(w.values)
	w.WaitSynced("cart", w.push("cart"))
}

// applySet makes an ApplicationSet for one Application of its own name, if the template is right.
func (w ward) applySet(namespace, name, template string) {
	w.In(namespace).Applyf(`
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: %[1]s}
spec:
  goTemplate: true
  goTemplateOptions: [missingkey=error]
  generators: [{list: {elements: [{name: %[1]s, password: zqx-of-the-set}]}}]
  template:
    metadata: {name: %q}
    spec: {project: default, source: {repoURL: %q, targetRevision: main, path: hello}, destination: {name: in-cluster, namespace: %[1]s}}`, name, template, w.GitURL())
}

func (w ward) waitForApplication(name string) {
	w.Kubectl("wait", "--for=create", "application/"+name, "--timeout", live.Patience.String())
}

func (w ward) wrongApplicationSet() {
	w.applySet(w.Namespace, "typo", "{{ .nmae }}")
	waitForError(w.Env, "applicationset/typo", "map has no entry")
	finding := onlyFinding(w.t, w.Env, 2, "applicationset-error")
	assert.Equal(w.t, []string{"ApplicationSet/typo"}, finding.Objects)
	assert.Contains(w.t, evidenceOf(finding), "map has no entry")

	require.Contains(w.t, finding.Remedy, "Correct the generator or the template")
	w.applySet(w.Namespace, "typo", "{{ .name }}")
	w.waitForApplication("typo")
}

func (w ward) neighbours() {
	stray, own, other := w.NewNamespace("stray"), w.NewNamespace("apps"), w.In(w.NewNamespace("other"))
	w.applySet(stray, "lost", "{{ .name }}")
	other.Release = "other"
	other.Install(controllerOnly("readinessProbe: {initialDelaySeconds: 1, periodSeconds: 1}"), "--set=controller.replicas=1,crds.install=false")
	for _, env := range []*live.Env{other, w.In(own)} {
		ward{env, w.t, ""}.applyApplication("wrong", "absent", w.GitURL())
		waitForError(env, "application/wrong", "absent")
	}
	d := diagnosisWith(w.t, w.Env, 2, "application-error", "applicationset-unwatched")
	assert.Equal(w.t, []string{own + "/wrong"}, d.Findings[0].Applications)
	assert.Equal(w.t, []string{"ApplicationSet/" + stray + "/lost"}, d.Findings[1].Objects)
	assert.NotContains(w.t, w.Kubectl("get", "applications", "--all-namespaces", "--output=name"), "lost")

	require.Contains(w.t, d.Findings[1].Remedy, "Move each to the namespace "+w.Namespace)
	w.In(stray).Kubectl("delete", "applicationset", "lost")
	w.applySet(w.Namespace, "lost", "{{ .name }}")
	w.waitForApplication("lost")
	w.In(own).Kubectl("delete", "application", "wrong")
	waitHealthy(w.t, w.Env)
	assert.Contains(w.t, errorsOf(other, "application/wrong"), "absent")
	other.Helm("uninstall", other.Release)
}

func (w ward) newClientCertificate() {
	w.Kubectl("delete", "secret", "argocd-repo-server-mtls")
	follow(w.t, w.Env, onlyFinding(w.t, w.Env, 3, "secret-missing"), "")
	assert.Contains(w.t, onlyFinding(w.t, w.Env, 3, "client-certificate-stale").Objects, "Deployment/cd-argocd-repo-server")

	w.ReplacePods("--selector", live.Controller)
	waitForError(w.Env, "application/hello", "code = Unavailable")
	finding := onlyFinding(w.t, w.Env, 3, "client-certificate-stale")
	assert.Contains(w.t, finding.Applications, "hello")
	assert.NotContains(w.t, finding.Objects, "StatefulSet/cd-argocd-application-controller")

	follow(w.t, w.Env, finding, "")
	w.Kubectl("rollout", "status", "deployments", "--timeout", live.Patience.String())
	w.WaitSynced("hello", w.push("hello"))
	w.Kubectl("annotate", "applications", "--all", "--overwrite", live.RefreshAnnotation+"=normal")
}

func (w ward) thirdCluster() {
	gone := w.AddCluster("gone")
	service := w.Kubectl("get", "service", "gone", "--output=jsonpath={.spec.externalName}")
	w.Kubectl("delete", "service", "gone")
	gone.Path = "hello"
	w.CreateApp(gone)
	waitForError(w.Env, "application/gone", "no such host|dial tcp")
	d := diagnosisWith(w.t, w.Env, 3, "cluster-unreachable", "sizing-too-small")
	assert.Equal(w.t, []string{"gone"}, d.Findings[0].Applications)
	applications := len(strings.Fields(w.Kubectl("get", "applications", "--output=name")))
	require.Len(w.t, d.Findings[1].Values, 1)
	assert.Contains(w.t, d.Findings[1].Values[0], "{applications: "+strconv.Itoa(applications)+", clusters: 3, ")

	require.Contains(w.t, d.Findings[0].Remedy, "or the network on the way")
	w.Kubectl("create", "service", "externalname", "gone", "--external-name", service)
	w.Install(w.values, "--values", w.File(d.Findings[1].Values[0]))
	w.WaitSynced("gone", "")
}
