//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/bcrypt"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/argo-cd-chart/test/live"
)

func TestEcosystemFlux(t *testing.T) {
	f := newFluxSite(t)
	f.install()
	f.assertThePluginSeesNothingWrong("the install")
	f.storeAndDeploy()
	f.upgrade()
	f.driftAndBeCorrected()
	f.failAnUpgradeThatWidensTheTeam()
	f.changeThePasswordOfTheValues()
	f.uninstall()
}

// A fluxSite is examples/flux on the test's cluster. The installer's namespace is Argo CD's.
type fluxSite struct {
	installer
	t      *testing.T
	flux   *live.Env // in the namespace of the HelmRelease and of Helm's record
	secret string    // the values in the example's Secret
	stored *storage
}

func newFluxSite(t *testing.T) *fluxSite {
	f := &fluxSite{t: t, installer: copyExample(t, "flux", "kubectl", "release.yaml")}
	f.Release = "argocd"
	f.flux = f.In(f.NewNamespace("flux"))
	f.edit(t, "kustomization.yaml", "flux-system", f.flux.Namespace)

	f.flux.StartGit()
	f.flux.PushDir(f.Chart, "charts/argo-cd")
	f.flux.StartWeb("reader", "secret")
	f.flux.Kubectl("create", "secret", "generic", "git", "--from-literal=username=reader", "--from-literal=password=secret")
	f.edit(t, "repository.yaml", "url: .*", fmt.Sprintf("url: http://%s:8080/repo\n  secretRef: {name: git}", clusterIP(f.flux, "web")))
	f.flux.StartFlux()
	return f
}

// values has an account, a cluster and a webhook's secret, all in objects that Argo CD writes too, and a team.
func (f *fluxSite) values(repository, adminPassword string) string {
	return quickStart + fmt.Sprintf(`
configs:
  accounts: {ci: {capabilities: [apiKey, login]}}
  secret: {githubSecret: hook, argocdServerAdminPassword: %q}
  clusterCredentials:
    from-values: {server: %q, config: {bearerToken: token}}
teams:
  shop:
    deployers: [ci]
    repositories: [%q]
    namespaces: [%s-shop]
    namespaceLabels: {%s: true}
`, adminPassword, clusterOfValues, repository, f.Namespace, live.TestLabel)
}

func (f *fluxSite) setSecretValues(values string) {
	f.secret = values
	f.flux.Applyf(`{apiVersion: v1, kind: Secret, stringData: {values.yaml: %q},
	  metadata: {name: argocd-secret-values, labels: {reconcile.fluxcd.io/watch: Enabled}}}`, values)
}

func (f *fluxSite) applyTheExample() {
	runAsInManual(f.t, f.Env, "cd "+f.dir, f.commands(f.t))
}

func (f *fluxSite) install() {
	f.setSecretValues(f.values(f.GitURL(), ""))
	f.applyTheExample()
	f.waitFor("InstallSucceeded", 1)
	assert.Equal(f.t, "secret/sh.helm.release.v1.argocd.v1", f.flux.Kubectl("get", "secrets", "--selector=owner=helm", "--output=name"))
	assert.Empty(f.t, f.Kubectl("get", "secrets", "--selector=owner=helm", "--output=name"))
	assert.Empty(f.t, f.flux.Kubectl("get", "all,configmaps,secrets", "--selector=app.kubernetes.io/part-of=argocd", "--output=name"))
}

func (f *fluxSite) storeAndDeploy() {
	f.stored = storeEverything(f.t, f.Env)
	f.stored.storeHost("first")
	f.stored.useWhatTheValuesMade()
	f.Applyf(`
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: hello}
spec:
  project: shop
  source: {repoURL: %q, targetRevision: main, path: hello}
  destination: {server: %q, namespace: %s-shop}
  syncPolicy: {automated: {}}`, f.GitURL(), live.InCluster, f.Namespace)
	f.WaitSynced("hello", "")
}

// assertNothingIsLost wants what users stored, and the team as narrow as at first, and able to deploy.
func (f *fluxSite) assertNothingIsLost(after string) {
	f.t.Helper()
	f.stored.assertHolds(after, listing{})
	require.Equal(f.t, f.GitURL(), f.Kubectl("get", "appproject", "shop", "--output=jsonpath={.spec.sourceRepos[*]}"), "after %s", after)
	f.WaitSynced("hello", f.Push(map[string]string{"hello/configmap.yaml": live.ConfigMap("hello", after)}))
}

// upgrade changes first the values, and then the chart.
func (f *fluxSite) upgrade() {
	f.edit(f.t, "values.yaml", `processors: \d+`, "processors: 60")
	output, code := f.plan()
	assert.Equal(f.t, 2, code, output)
	assert.Regexp(f.t, `Pods that restart:\n +StatefulSet/argocd-application-controller`, output)
	assert.NotContains(f.t, output, "Deployment/")

	f.applyTheExample()
	f.waitFor("UpgradeSucceeded", 2)
	assert.Equal(f.t, "60", f.Exec(f.Pod(live.Controller), "printenv", "ARGOCD_APPLICATION_CONTROLLER_STATUS_PROCESSORS"))
	f.assertNothingIsLost("an upgrade of the values")

	f.edit(f.t, "../../charts/argo-cd/Chart.yaml", `(?m)^version: .*`, "version: 99.0.0")
	f.Chart = filepath.Join(f.dir, "../../charts/argo-cd")
	f.flux.PushDir(f.Chart, "charts/argo-cd")
	f.reconcile("gitrepository/platform")
	f.waitFor("UpgradeSucceeded", 3)
	assert.Equal(f.t, "argo-cd-99.0.0", f.Kubectl("get", "deployment", "argocd-server", `--output=jsonpath={.metadata.labels.helm\.sh/chart}`))
	f.assertNothingIsLost("an upgrade of the chart")
}

func (f *fluxSite) driftAndBeCorrected() {
	f.stored.storeMore("second")
	f.stored.storeHost("second")
	f.stored.useWhatTheValuesMade()
	f.Kubectl("delete", "networkpolicy", "argocd-repo-server")
	f.Kubectl("patch", "configmap", "argocd-cm", `--patch={"data": {"admin.enabled": "True"}}`)
	f.reconcile("helmrelease/argocd")
	f.Kubectl("get", "networkpolicy", "argocd-repo-server")
	assert.Equal(f.t, "true", f.Kubectl("get", "configmap", "argocd-cm", `--output=jsonpath={.data.admin\.enabled}`))

	drifted := regexp.MustCompile(`(?m)^\w+/\S+`).FindAllString(f.waitForEvent("DriftDetected", "argocd-cm"), -1)
	assert.Subset(f.t, []string{"ConfigMap/" + f.Namespace + "/argocd-cm", "NetworkPolicy/" + f.Namespace + "/argocd-repo-server"}, drifted,
		"what users and Argo CD store is no drift")
	assert.NotEmpty(f.t, drifted)
	f.assertNothingIsLost("a correction of drift")
}

// waitForEvent waits until Flux has named an object for a reason, and returns the messages of all events with that reason.
func (f *fluxSite) waitForEvent(reason, object string) (messages string) {
	f.Eventually("Flux reports "+reason+" of "+object, func() error {
		messages = f.flux.Kubectl("get", "events", "--field-selector=reason="+reason, `--output=jsonpath={range .items[*]}{.message}{"\n"}{end}`)
		return live.Expect(strings.Contains(messages, object), "it has reported %q", messages)
	})
	return messages
}

func (f *fluxSite) failAnUpgradeThatWidensTheTeam() {
	hook, err := os.ReadFile(strings.TrimPrefix(failingHook(f.t, f.Env), "--values="))
	require.NoError(f.t, err)
	// The hook fails after the teams' Job has run, so that the rollback has a wide project to restore.
	lastHook := strings.Replace(string(hook), "annotations: {", `annotations: {helm.sh/hook-weight: "2000000", `, 1)
	generation := func() (number int) {
		_, err := fmt.Sscan(f.Kubectl("get", "appproject", "shop", "--output=jsonpath={.metadata.generation}"), &number)
		require.NoError(f.t, err)
		return number
	}
	before, narrow := generation(), f.secret
	f.setSecretValues(f.values("*", "") + lastHook)
	f.waitFor("RollbackSucceeded", 5)
	assert.GreaterOrEqual(f.t, generation(), before+2, "the project was widened and restored")
	f.assertNothingIsLost("a failed upgrade")
	f.secret = narrow
	f.assertThePluginSeesNothingWrong("the rollback")
}

func (f *fluxSite) changeThePasswordOfTheValues() {
	hash, err := bcrypt.GenerateFromPassword([]byte("of-the-values"), bcrypt.DefaultCost)
	require.NoError(f.t, err)
	f.setSecretValues(f.values(f.GitURL(), string(hash)))
	f.waitFor("UpgradeSucceeded", 6)
	require.NoError(f.t, f.Login("of-the-values").Send(http.MethodPut, "/api/v1/account/password",
		`{"currentPassword": "of-the-values", "newPassword": "of-the-admin"}`))
	changed := liveSecret(f.t, f.Env, "argocd-secret")
	f.reconcile("helmrelease/argocd")
	assert.Equal(f.t, "NoDriftDetected", f.flux.Kubectl("get", "helmrelease", "argocd", `--output=jsonpath={.status.conditions[?(@.type=="Drifted")].reason}`))
	require.Equal(f.t, changed, liveSecret(f.t, f.Env, "argocd-secret"))
	f.Login("of-the-admin")

	// Without the example's rule, Flux tries to put the password back. This version fails, since it masks a Secret's
	// patch for its log and then sends the masked patch. When a later version succeeds, correct the example's README.
	f.flux.Kubectl("patch", "helmrelease", "argocd", "--type=merge", `--patch={"spec": {"driftDetection": {"ignore": null}}}`)
	assert.Contains(f.t, f.waitForEvent("DriftCorrectionFailed", "argocd-secret"), "illegal base64 data")
}

func (f *fluxSite) uninstall() {
	unchanged := watchIdentities(f.t, f.Env, "application/hello", "appproject/shop", "namespace/"+f.Namespace+"-shop", "secret/argocd-secret")
	f.flux.Kubectl("delete", "helmrelease", "argocd", "--timeout", live.Patience.String())
	assert.Empty(f.t, f.Kubectl("get", "deployments,statefulsets", "--output=name"))
	unchanged("the uninstall")
}

func (f *fluxSite) plan() (output string, exitCode int) {
	return f.flux.Plugin("plan", f.Release, f.Chart, "--values", filepath.Join(f.dir, "values.yaml"), "--values", f.File(f.secret))
}

func (f *fluxSite) assertThePluginSeesNothingWrong(after string) {
	f.t.Helper()
	output, code := f.plan()
	assert.Zero(f.t, code, "the plan after %s: %s", after, output)
	output, code = f.flux.Plugin("doctor", f.Release)
	assert.Zero(f.t, code, "the doctor after %s: %s", after, output)
}

// reconcile has Flux go through an object now, and waits until it has.
func (f *fluxSite) reconcile(object string) {
	f.t.Helper()
	request := time.Now().Format(time.RFC3339Nano)
	f.flux.Kubectl("annotate", "--overwrite", object, "reconcile.fluxcd.io/requestedAt="+request)
	f.flux.Kubectl("wait", object, "--for=jsonpath={.status.lastHandledReconcileAt}="+request, "--timeout", live.Patience.String())
}

// waitFor waits until Flux has come to rest at a revision of Helm's, and wants this reason for the HelmRelease's state.
func (f *fluxSite) waitFor(reason string, revision int) {
	f.t.Helper()
	var release struct {
		Status struct {
			Conditions []metav1.Condition
			History    []struct{ Version int }
		}
	}
	status := &release.Status
	f.Eventually(fmt.Sprint("Flux rests at revision ", revision), func() error {
		if err := f.flux.Get(&release, "helmrelease", "argocd"); err != nil {
			return err
		}
		isThere := len(status.History) > 0 && status.History[0].Version >= revision
		return live.Expect(isThere && !meta.IsStatusConditionTrue(status.Conditions, "Reconciling"), "it has the revisions %v, and %v",
			status.History, meta.FindStatusCondition(status.Conditions, "Ready"))
	})
	require.Equal(f.t, reason, meta.FindStatusCondition(status.Conditions, "Ready").Reason, "%+v", *status)
	require.Equal(f.t, revision, status.History[0].Version)
}
