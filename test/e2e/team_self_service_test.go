//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

// selfService takes the web server, the namespace of CI, and two teams. A local account stands for each team's admins
// in Argo CD, and the group for them in Kubernetes.
const selfService = `
dex: {enabled: false}
controller: {podManagementPolicy: Parallel}
configs:
  accounts:
    ci:
      roles: [role:readonly]
      token: {secretName: argocd-ci, namespace: %[2]s, expiresIn: 720h}
    %[3]s: {}
    %[4]s: {}
notifications:
  catalog: true
  notifiers:
    service.slack: {token: of-slack, apiURL: "%[1]s/hook/"}
teamDefaults:
  admins: ["example:{team}-leads", "{team}"]
  repositories: ["%[1]s/owners/{team}/*"]
  namespaces: ["{team}", "{team}-staging"]
  allow: [applicationSets, repositories]
  quota: {pods: 50, requests.cpu: "20"}
  token: {secretName: argocd-token, namespace: "{team}"}
  notify: {on-sync-failed: {slack: "{team}-deploys"}}
  namespaceLabels: {` + live.TestLabel + `: true}
teams: {%[3]s: {}, %[4]s: {}}
`

// widerSelfService is laid over it, and takes the web server and the teams.
const widerSelfService = `
configs:
  params: {applicationsetcontroller.allowed.scm.providers: "%[1]s/hook/scm"}
teamDefaults:
  limits: {defaultRequest: {cpu: 0.01}, max: {memory: 1024Mi}}
teams:
  %[2]s: {allow: [applicationSetAPI], notify: ""}
  %[3]s: {namespaces: ["{team}", "{team}-apps"]}
`

// A tenant is one team, with what its admins and its pipeline hold.
type tenant struct {
	name, web, repository string
	site                  *live.Env
	admin, pipeline       live.Session
}

func TestATeamServesItself(t *testing.T) {
	env := live.New(t)
	env.HelmBinary = "helm4"
	env.StartGit()
	web := env.StartWeb("nobody", "password")
	shop, blog := newTenant(env, web, "shop"), newTenant(env, web, "blog")
	commit := env.Push(map[string]string{
		"apps/good/cm.yaml": live.ConfigMap("good", "from git"),
		"apps/bad/cm.yaml":  live.ConfigMap("Bad Name", ""),
		"sets/set.yaml":     blog.set("from-git", blog.name, `"list": {"elements": [{"path": "apps/good", "path.basename": "from-git"}]}`),
	})
	values := fmt.Sprintf(selfService, web, env.NewNamespace("ci"), shop.name, blog.name)
	env.Install(values)
	logInTenants(t, env, shop, blog)

	for _, team := range []*tenant{shop, blog} {
		t.Run("a team deploys from its private repository", team.deploys)
	}
	for team, other := range map[*tenant]*tenant{shop: blog, blog: shop} {
		t.Run("it hears of its own failed sync alone", team.hearsOfItsFailure)
		t.Run("it adds no repository of the other's", func(t *testing.T) { team.addsNoRepositoryOf(t, other) })
		t.Run("it makes nothing in the other's name", func(t *testing.T) { team.makesNothingFor(t, other) })
	}
	t.Run("no provider is called", func(t *testing.T) { shop.failsToSend(t, "argocd-secret", "scm providers are disabled") })
	t.Run("the quota refuses a pod without requests", func(t *testing.T) {
		assert.ErrorContains(t, shop.tryPod("{}"), "must specify requests.cpu")
	})

	wider := fmt.Sprintf(widerSelfService, web, shop.name, blog.name)
	env.Install(values, "--values="+env.File(wider))
	logInTenants(t, env, shop, blog)
	t.Run("the limits fill requests in, up to the quota", func(t *testing.T) {
		assert.NoError(t, shop.tryPod("{}"))
		assert.ErrorContains(t, shop.tryPod("{requests: {cpu: 21}}"), "exceeded quota")
	})
	t.Run("a subscription leaves with the values", func(t *testing.T) {
		assert.NotContains(t, env.Kubectl("get", "appproject", shop.name, "--output=yaml"), "subscribe")
		assert.Contains(t, env.Kubectl("get", "appproject", blog.name, "--output=yaml"), "subscribe.on-sync-failed.slack")
	})
	t.Run("a listed provider gets the team's own token, and no Secret of Argo CD", blog.sendsOnlyItsOwnToken)
	t.Run("an Application syncs an ApplicationSet", blog.syncsAnApplicationSet)
	t.Run("the API writes in the team's namespace, and reads what its warning says", func(t *testing.T) { shop.usesTheAPI(t, blog, commit) })
	t.Run("a deleted ApplicationSet takes its objects along", func(t *testing.T) {
		require.NoError(t, blog.admin.Send(http.MethodDelete, "/api/v1/applicationsets/own?appsetNamespace="+blog.apps().Namespace, ""))
		blog.apps().For(t).Kubectl("wait", "--for=delete", "application/good", "--timeout=1m")
		assert.Empty(t, env.In(blog.name).For(t).Kubectl("get", "configmap", "good", "--ignore-not-found"))
	})
	t.Run("an Argo CD that manages itself finds no drift", func(t *testing.T) {
		env := env.For(t)
		env.PushDir(env.Chart, chartInGit)
		commit := env.Push(map[string]string{"values.yaml": values, "wider.yaml": wider})
		env.Apply(strings.Replace(selfApp(env, chartInGit), "/values.yaml", "/values.yaml, /wider.yaml", 1))
		waitSelfSettled(env, commit)
	})
}

func newTenant(env *live.Env, web, suffix string) *tenant {
	name := env.Namespace + "-" + suffix
	return &tenant{name: name, web: web, repository: web + "/owners/" + name + "/repo", site: env}
}

func logInTenants(t *testing.T, env *live.Env, tenants ...*tenant) {
	password := env.AdminPassword()
	admin := env.Login(password)
	for _, team := range tenants {
		if team.admin.Token == "" {
			require.NoError(t, admin.Send(http.MethodPut, "/api/v1/account/password",
				fmt.Sprintf(`{"name": %q, "currentPassword": %q, "newPassword": %q}`, team.name, password, teamPassword)))
		}
		team.admin = env.LoginAs(team.name, teamPassword)
		team.pipeline = live.Session{URL: team.admin.URL, Token: string(liveSecret(t, env.In(team.name), "argocd-token")["ARGOCD_AUTH_TOKEN"])}
	}
}

func (team *tenant) apps() *live.Env { return team.site.In(team.name + "-apps") }

// write applies a manifest as one of the team's admins.
func (team *tenant) write(where *live.Env, manifest string) error {
	_, err := where.TryKubectl("apply", "--as=someone", "--as-group=example:"+team.name+"-leads", "--filename", where.File(manifest))
	return err
}

// set is an ApplicationSet with one generator, whose Applications sync on request.
func (team *tenant) set(name, project, generator string) string {
	return fmt.Sprintf(`{"apiVersion": "argoproj.io/v1alpha1", "kind": "ApplicationSet", "metadata": {"name": %q}, "spec": {"generators": [{%s}],
	  "template": {"metadata": {"name": "{{path.basename}}"}, "spec": %s}}}`, name, generator, team.spec(project, "{{path}}", team.name))
}

func (team *tenant) spec(project, path, namespace string) string {
	return fmt.Sprintf(`{"project": %q, "source": {"repoURL": %q, "targetRevision": "main", "path": %q}, "destination": {"server": %q, "namespace": %q}}`,
		project, team.repository, path, live.InCluster, namespace)
}

func (team *tenant) folders() string {
	return fmt.Sprintf(`"git": {"repoURL": %q, "revision": "main", "directories": [{"path": "apps/*"}]}`, team.repository)
}

func (team *tenant) addRepository(project, address string) error {
	return team.admin.Send(http.MethodPost, "/api/v1/repositories",
		fmt.Sprintf(`{"project": %q, "repo": %q, "username": %q, "password": "%[3]s-password"}`, project, address, team.name))
}

func (team *tenant) sync(owner *tenant, app string) error {
	return team.pipeline.Send(http.MethodPost, "/api/v1/applications/"+app+"/sync", fmt.Sprintf(`{"appNamespace": %q}`, owner.apps().Namespace))
}

// waitFor waits until the output of a kubectl command has a text.
func waitFor(t *testing.T, where *live.Env, text string, args ...string) {
	t.Helper()
	require.EventuallyWithT(t, func(t *assert.CollectT) {
		output, err := where.TryKubectl(args...)
		assert.Contains(t, output, text, err)
	}, time.Minute, time.Second)
}

func (team *tenant) waitForCondition(t *testing.T, set, text string) {
	t.Helper()
	waitFor(t, team.apps(), text, "get", "applicationset", set, "--output=jsonpath={.status.conditions[*].message}")
}

func (team *tenant) deploys(t *testing.T) {
	require.NoError(t, team.write(team.apps(), team.set("too-early", team.name, team.folders())))
	team.waitForCondition(t, "too-early", "authentication required")
	team.apps().For(t).Kubectl("delete", "applicationset", "too-early")

	require.NoError(t, team.addRepository(team.name, team.repository))
	require.NoError(t, team.write(team.apps(), team.set("own", team.name, team.folders())))
	waitFor(t, team.apps(), "OutOfSync OutOfSync", "get", "applications", "--output=jsonpath={.items[*].status.sync.status}")
	assert.NoError(t, team.admin.Get("/api/v1/applicationsets/own?appsetNamespace="+team.apps().Namespace, &struct{}{}))
	require.NoError(t, team.sync(team, "bad"))
	require.NoError(t, team.sync(team, "good"))
	waitFor(t, team.site.In(team.name), "from git", "get", "configmap", "good", "--output=jsonpath={.data.value}")
}

func (team *tenant) hearsOfItsFailure(t *testing.T) {
	require.EventuallyWithT(t, func(t *assert.CollectT) {
		record, err := team.site.Webhooks()
		require.NoError(t, err)
		heard := 0
		for line := range strings.Lines(record) {
			message, _ := url.ParseQuery(strings.TrimSpace(strings.TrimPrefix(line, "/hook/chat.postMessage")))
			if message.Get("channel") == team.name+"-deploys" {
				assert.Contains(t, message.Get("text"), "bad failed to sync. Project "+team.name)
				heard++
			}
		}
		assert.Equal(t, 1, heard, record)
	}, time.Minute, time.Second)
}

func (team *tenant) addsNoRepositoryOf(t *testing.T, other *tenant) {
	own := strings.TrimSuffix(team.repository, "repo")
	for _, attempt := range [][2]string{
		{other.name, other.repository}, {other.name, own + "new"}, {"", own + "new"}, {team.name, other.repository},
		{team.name, own + "**"}, {team.name, own + "../" + other.name + "/repo"},
	} {
		assert.ErrorContains(t, team.addRepository(attempt[0], attempt[1]), "permission denied", attempt)
	}
	assert.ErrorContains(t, team.admin.Send(http.MethodDelete, "/api/v1/repositories/"+url.QueryEscape(other.repository)+"?appProject="+other.name, ""),
		"permission denied")
}

func (team *tenant) makesNothingFor(t *testing.T, other *tenant) {
	assert.ErrorContains(t, team.sync(other, "good"), "permission denied")
	assert.ErrorContains(t, team.admin.Send(http.MethodDelete, "/api/v1/applicationsets/own?appsetNamespace="+other.apps().Namespace, ""), "permission denied")
	assert.ErrorContains(t, team.admin.Send(http.MethodPatch, "/api/v1/applications/bad", fmt.Sprintf(`{"appNamespace": %q, "patchType": "merge", "patch": %q}`,
		other.apps().Namespace, `{"metadata": {"annotations": {"notifications.argoproj.io/subscribe.on-sync-failed.slack": "mine"}}}`)), "permission denied")

	own := team.set("out", team.name, team.folders())
	assert.ErrorContains(t, team.write(other.apps(), own), "Forbidden")
	assert.ErrorContains(t, team.write(team.site, own), "Forbidden")
	assert.ErrorContains(t, team.admin.Send(http.MethodPost, "/api/v1/applicationsets", own), "permission denied")
	assert.ErrorContains(t, team.admin.Send(http.MethodPost, "/api/v1/applicationsets/generate", `{"applicationSet": `+team.placed(own)+"}"), "permission denied")
	assert.ErrorContains(t, team.write(team.apps(), team.set("out", other.name, team.folders())), "must have the project")
	assert.ErrorContains(t, team.write(team.apps(), team.set("out", team.name, other.folders())), "only the repositories")
	assert.ErrorContains(t, team.write(team.apps(), team.set("out", team.name, `"clusters": {}`)), "only the generators")

	require.NoError(t, team.write(team.apps(), team.set("out", team.name, fmt.Sprintf(`"list": {"elements": [{}],
	  "template": {"metadata": {"name": "out"}, "spec": %s}}`, other.spec(other.name, "apps/good", other.name)))))
	team.waitForCondition(t, "out", "an Application here must have the project")

	application := `{"apiVersion": "argoproj.io/v1alpha1", "kind": "Application", "metadata": {"name": "by-hand"}, "spec": ` + team.spec(team.name, "apps/good", team.name+"-staging")
	assert.NoError(t, team.write(team.apps(), application+"}"))
	assert.ErrorContains(t, team.write(team.apps(), fmt.Sprintf(`%s, "operation": {"sync": {"source": {"repoURL": %q}}}}`, application, other.repository)),
		"only the repositories")
}

// placed puts an ApplicationSet for the API into the team's namespace.
func (team *tenant) placed(set string) string {
	return strings.Replace(set, `"metadata": {`, fmt.Sprintf(`"metadata": {"namespace": %q, `, team.apps().Namespace), 1)
}

// send has a generator call the test's receiver with an entry of a Secret.
func (team *tenant) send(t *testing.T, secret string) {
	require.NoError(t, team.write(team.apps(), team.set(secret, team.name, fmt.Sprintf(`"pullRequest": {"gitea": {"owner": "a", "repo": "b",
	  "api": "%s/hook/scm", "tokenRef": {"secretName": %q, "key": "server.secretkey"}}}`, team.web, secret))))
}

func (team *tenant) failsToSend(t *testing.T, secret, reason string) {
	team.send(t, secret)
	team.waitForCondition(t, secret, reason)
	record, err := team.site.Webhooks()
	require.NoError(t, err)
	assert.NotContains(t, record, "/hook/scm")
}

func (team *tenant) sendsOnlyItsOwnToken(t *testing.T) {
	for _, name := range []string{"unmarked", "marked"} {
		team.apps().Kubectl("create", "secret", "generic", name, "--from-literal=server.secretkey=token-"+name)
	}
	team.apps().Kubectl("label", "secret", "marked", "argocd.argoproj.io/secret-type=scm-creds")
	team.failsToSend(t, "argocd-secret", "error fetching secret "+team.apps().Namespace+"/argocd-secret")
	team.failsToSend(t, "unmarked", "not a valid SCM creds secret")

	team.send(t, "marked")
	key := liveSecret(t, team.site, "argocd-secret")["server.secretkey"]
	require.EventuallyWithT(t, func(t *assert.CollectT) {
		record, _ := team.site.Webhooks()
		assert.Contains(t, record, "token-marked")
		assert.NotContains(t, record, string(key))
	}, time.Minute, time.Second)
}

func (team *tenant) syncsAnApplicationSet(t *testing.T) {
	require.NoError(t, team.admin.Send(http.MethodPost, "/api/v1/applications",
		`{"metadata": {"name": "sets"}, "spec": `+team.spec(team.name, "sets", team.apps().Namespace)+"}"))
	require.NoError(t, team.pipeline.Send(http.MethodPost, "/api/v1/applications/sets/sync", "{}"))
	waitFor(t, team.apps(), "from-git", "get", "applications", "--output=name")
}

// usesTheAPI also shows why applicationSets alone does not give it.
func (team *tenant) usesTheAPI(t *testing.T, other *tenant, commit string) {
	const path = "/api/v1/applicationsets"
	set := team.set("by-api", team.name, `"list": {"elements": []}`)
	assert.NoError(t, team.admin.Send(http.MethodPost, path, team.placed(set)))
	assert.NoError(t, team.admin.Send(http.MethodDelete, path+"/by-api?appsetNamespace="+team.apps().Namespace, ""))
	assert.ErrorContains(t, team.admin.Send(http.MethodPost, path, set), "permission denied")
	assert.ErrorContains(t, team.admin.Send(http.MethodPost, path, other.placed(set)), "permission denied")
	assert.ErrorContains(t, team.admin.Send(http.MethodPost, path, team.placed(team.set("by-api", team.name, other.folders()))), "only the repositories")

	files := fmt.Sprintf(`"git": {"repoURL": %q, "revision": %q, "files": [{"path": "apps/good/cm.yaml"}]}`, other.repository, commit)
	preview := strings.Replace(team.placed(team.set("preview", team.name, files)), "{{path}}", "{{data.value}}", 1)
	var answer any
	require.NoError(t, team.admin.Call(http.MethodPost, path+"/generate", `{"applicationSet": `+preview+"}", &answer))
	assert.Contains(t, fmt.Sprint(answer), "from git")
}

// tryPod asks whether the team's namespace takes a pod with these resources.
func (team *tenant) tryPod(resources string) error {
	_, err := team.site.In(team.name).TryKubectl("create", "--dry-run=server", "--filename", team.site.File(
		"apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec: {containers: [{name: a, image: a, resources: "+resources+"}]}"))
	return err
}
