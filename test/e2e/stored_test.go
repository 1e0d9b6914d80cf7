//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/bcrypt"

	"example.com/argo-cd-chart/dev/chartimages"
	"example.com/argo-cd-chart/dev/released"
	"example.com/argo-cd-chart/test/live"
)

// quickStart has no safety value: its probes only save time.
const quickStart = `
dex: {enabled: false}
server: {readinessProbe: {initialDelaySeconds: 1, periodSeconds: 1}}
repoServer: {readinessProbe: {initialDelaySeconds: 1, periodSeconds: 1}}
controller: {readinessProbe: {initialDelaySeconds: 1, periodSeconds: 1}}
`

// withAccountAndCluster spells both otherwise than Argo CD does.
const withAccountAndCluster = quickStart + `
configs:
  cm: {accounts.ci: "apiKey, login"}
  clusterCredentials:
    from-values: {server: "` + clusterOfValues + `/", config: {tlsClientConfig: {serverName: a}, bearerToken: "b&c"}}
`

func TestWhatUsersStoreSurvives(t *testing.T) {
	t.Run("new", func(t *testing.T) {
		underEachHelm(t, func(t *testing.T, env *live.Env) { storedSurvivesEveryStep(t, env, env.Chart) })
	})
	fromEachRelease(t, storedSurvivesEveryStep)
}

// storedSurvivesEveryStep takes a release that the origin made through every ordinary step of Helm's.
func storedSurvivesEveryStep(t *testing.T, env *live.Env, origin string) {
	installChart(env, origin, withAccountAndCluster)
	stored := storeEverything(t, env)
	stored.storeHost("first")
	stored.useWhatTheValuesMade()
	env.Install(withAccountAndCluster) // revision 2
	stored.assertHolds("the first upgrade", listing{})
	assert.Contains(t, env.Exec(env.Pod(live.RepoServer), "cat", "/app/config/ssh/ssh_known_hosts"), "github.com")
	stored.storeMore("second")
	stored.storeHost("second")
	stored.useWhatTheValuesMade()

	pods := "app.kubernetes.io/instance=" + env.Release
	before := runningContainers(env, pods)
	env.Install(withAccountAndCluster) // revision 3
	stored.assertHolds("an upgrade with unchanged values", listing{})
	assert.Equal(t, before, runningContainers(env, pods), "an upgrade with unchanged values restarts no pod")
	assert.NotRegexp(t, "pre-|post-", env.Helm("get", "hooks", env.Release))

	entries, ofValues := firstEntries(t, env)
	expect := func(after string, hasEntries bool) {
		t.Helper()
		if hasEntries {
			assert.Equal(t, "hook", string(liveSecret(t, env, "argocd-secret")["webhook.github.secret"]), "after %s", after)
			assert.Equal(t, "token", string(liveSecret(t, env, notificationsKey)["from-values"]), "after %s", after)
			stored.assertHolds(after, ofValues)
		} else {
			assert.NotContains(t, liveSecret(t, env, "argocd-secret"), "webhook.github.secret", "after %s", after)
			assert.NotContains(t, liveSecret(t, env, notificationsKey), "from-values", "after %s", after)
			stored.assertHolds(after, listing{})
		}
	}
	env.Install(withAccountAndCluster, entries) // revision 4
	expect("adding the first entries", true)
	env.Install(withAccountAndCluster)
	expect("removing them", false)
	stored.storeHost("third")
	rollBackTo(env, 4)
	expect("a rollback to them", true)
	rollBackTo(env, 2)
	expect("a rollback to the first revision of this chart", false)
	err := env.TryInstall(withAccountAndCluster, entries, failingHook(t, env), rollBackOnFailure[env.HelmBinary])
	require.ErrorContains(t, err, "has been rolled back")
	expect("adding them in an upgrade that failed", false)

	env.Helm("uninstall", env.Release, "--cascade=foreground", "--wait")
	env.Install(withAccountAndCluster)
	expect("an uninstall and an install", false)

	env.Install(strings.Replace(withAccountAndCluster, `accounts.ci: "apiKey, login"`, "", 1))
	env.Eventually("the account that has left the values is locked out", func() error {
		withToken, withPassword := stored.tryAccount()
		return live.Expect(strings.Contains(fmt.Sprint(withToken), "401") && strings.Contains(fmt.Sprint(withPassword), "401"),
			"its token gets %v, and its password %v", withToken, withPassword)
	})

	env.Helm("uninstall", env.Release, "--cascade=foreground", "--wait")
	runAsInManual(t, env, fromManual(t, "uninstalling.md", "Removing what stays", "sh"))
	assert.Equal(t, "configmap/kube-root-ca.crt", env.Kubectl("get", "secrets,configmaps", "--output=name"))
}

// firstEntries returns Helm's flag for values with an entry for each object that users store entries in.
func firstEntries(t *testing.T, env *live.Env) (flag string, entries listing) {
	const host = "values.example"
	id, key := newGPGKey(env, "values")
	text, err := json.Marshal(map[string]any{
		"configs": map[string]any{
			"secret": map[string]any{"githubSecret": "hook"},
			"ssh":    map[string]any{"extraHosts": "# a comment\n" + host + " ssh-ed25519 " + hostKey},
			"tls":    map[string]any{"certificates": map[string]any{host: string(newCertificate(t, host))}},
			"gpg":    map[string]any{"keys": map[string]any{id: key}},
		},
		"notifications": map[string]any{"secret": map[string]any{"items": map[string]any{"from-values": "token"}}},
	})
	require.NoError(t, err)
	return "--values=" + env.File(string(text)), listing{hosts: []string{host}, certificates: []string{host}, keys: []string{id}}
}

// failingHook returns Helm's flag for an upgrade that fails once everything has been rolled out, with no timeout to wait for.
func failingHook(t *testing.T, env *live.Env) string {
	images, err := chartimages.Defaults()
	require.NoError(t, err)
	return "--values=" + env.File(fmt.Sprintf(`
extraObjects:
  - apiVersion: v1
    kind: Pod
    metadata: {name: failing, annotations: {helm.sh/hook: post-upgrade, helm.sh/hook-delete-policy: hook-failed}}
    spec:
      restartPolicy: Never
      securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
      containers:
        - {name: fail, image: %q, command: ["false"], securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}}`,
		images.ArgoCD))
}

func TestWhatUsersStoreSurvivesARollbackToAnEarlierChart(t *testing.T) {
	fromEachRelease(t, storedSurvivesGoingBack)
}

func storedSurvivesGoingBack(t *testing.T, env *live.Env, origin string) {
	installChart(env, origin, quickStart)
	stored := storeEverything(t, env)
	env.Install(quickStart)
	stored.storeMore("second")
	rollBackTo(env, 1)
	stored.assertHolds("the rollback", listing{})

	// Helm starts the second attempt from the earlier chart's manifests again.
	stored.storeHost("first")
	require.ErrorContains(t, env.TryInstall(quickStart, failingHook(t, env)), "post-upgrade")
	stored.storeHost("second")
	env.Install(quickStart)
	stored.assertHolds("an upgrade that failed, and its second attempt", listing{})
}

// Chart 1.1.0 printed an empty `data` with this key, which leaves no trace on the objects.
func TestWhatUsersStoreSurvivesDroppingKeepAddedEntries(t *testing.T) {
	env := live.New(t)
	installChart(env, releasedChart(t, released.V11), quickStart+"configs: {keepAddedEntries: true}")
	stored := storeEverything(t, env)
	env.Install(quickStart)
	stored.assertHolds("the upgrade", listing{})
}

func TestAnAccountThatAnEarlierChartLeftIsNamed(t *testing.T) {
	env := live.New(t)
	env.HelmBinary = "helm4"
	earlier := releasedChart(t, released.V11)
	installChart(env, earlier, withAccountAndCluster)
	stored := &storage{t: t, env: env, password: env.AdminPassword()}
	stored.useWhatTheValuesMade()
	installChart(env, earlier, quickStart)
	env.Install(quickStart)
	withToken, _ := stored.tryAccount()
	require.NoError(t, withToken)

	runAsInManual(t, env, commandsInNotes(t, env, `kubectl .* patch configmap argocd-cm`))
	env.Eventually("its token has stopped working", func() error {
		withToken, _ := stored.tryAccount()
		return live.Expect(strings.Contains(fmt.Sprint(withToken), "401"), "it gets %v", withToken)
	})
}

func TestTheAdminMayChangeThePasswordOfTheValues(t *testing.T) {
	withPassword := func(password string) string {
		hash, err := bcrypt.GenerateFromPassword([]byte(password), bcrypt.DefaultCost)
		require.NoError(t, err)
		return fmt.Sprintf(`%sconfigs: {secret: {argocdServerAdminPassword: %q, argocdServerAdminPasswordMtime: "2026-01-02T03:04:05+00:00"}}`, quickStart, hash)
	}
	first, second := withPassword("first-of-the-values"), withPassword("second-of-the-values")
	underEachHelm(t, func(t *testing.T, env *live.Env) {
		installChart(env, releasedChart(t, released.V11), first)
		env.Install(first)
		require.NoError(t, env.Login("first-of-the-values").Send(http.MethodPut, "/api/v1/account/password",
			`{"currentPassword": "first-of-the-values", "newPassword": "of-the-admin"}`))
		changed := liveSecret(t, env, "argocd-secret")
		env.Install(first)
		assert.Equal(t, changed, liveSecret(t, env, "argocd-secret"))
		env.Login("of-the-admin")
		env.Install(second)
		env.Login("second-of-the-values")
	})
}

func TestWhatUsersStoreSurvivesTheLossOfTheSetupSecret(t *testing.T) {
	env := live.New(t)
	installChart(env, releasedChart(t, released.V1), quickStart)
	stored := storeEverything(t, env)
	env.Install(quickStart)
	env.Kubectl("delete", "secret", "argocd-setup")
	env.Install(quickStart)
	rollBackTo(env, 2)
	stored.assertHolds("an upgrade without that Secret, and its rollback", listing{})
}

func TestWhatUsersStoreSurvivesARetryWithoutHelmsRecord(t *testing.T) {
	t.Setenv("HELM_DRIVER", "configmap")
	env := live.New(t)
	installChart(env, releasedChart(t, released.V11), quickStart)
	stored := storeEverything(t, env)
	stored.storeHost("first")
	require.ErrorContains(t, env.TryInstall(quickStart, failingHook(t, env)), "post-upgrade")
	stored.storeHost("second")
	env.Install(quickStart)
	stored.assertHolds("an upgrade that failed, and its second attempt", listing{})

	before := runningContainers(env, live.Server)
	env.Install(quickStart)
	assert.Equal(t, before, runningContainers(env, live.Server), "the take-over has ended")
}
