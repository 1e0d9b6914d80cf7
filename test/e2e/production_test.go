//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/tools"
	"example.com/argo-cd-chart/test/live"
)

// production is examples/production on the test's cluster, and the shell of its administrator.
type production struct {
	t        *testing.T
	env      *live.Env
	outside  *live.Env // the namespace of the git server and the workloads
	web      string
	password string
	shell    func(commands ...string) (string, error)
}

// standIns replaces what the example needs from outside a cluster: GitHub, and the External Secrets Operator. It takes
// the repository, and the namespace that stands for ci.
const standIns = `
global: {domain: argocd.test}
teamDefaults: {namespaceLabels: {` + live.TestLabel + `: true}, token: {namespace: %[2]s}}
teams: {experiments: {namespaceLabels: ""}}
configs:
  accounts:
    ci: {token: {namespace: %[2]s}}
    by-hand: {capabilities: [apiKey], roles: [role:deployer]}
  cm:
    dex.config:
      connectors:
        - {type: mockPassword, id: mock, name: Mock, config: {username: "$sso:clientID", password: "$sso:clientSecret"}}
  rbac:
    scopes: "[email]"
    policy.test.csv: g, kilgore@kilgore.trout, role:deployer
  credentialTemplates:
    platform: {url: %[1]q, password: git-password, externalSecret: null}`

const teamsApplicationSet = `
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: of-shop}
spec:
  generators: [{list: {elements: []}}]
  template: {metadata: {name: a}, spec: {project: shop, destination: {}}}`

func TestProduction(t *testing.T) {
	env := live.New(t)
	outside := *env
	outside.Namespace = env.NewNamespace("outside")
	outside.StartGit()
	p := &production{t: t, env: env, outside: &outside, web: outside.StartWeb("argocd", "git-password"), shell: userShell(t, env)}
	p.run("client_id=kilgore client_secret=sso-password", fromManual(t, "single-sign-on.md", "Single sign-on", "sh"))
	env.Kubectl("create", "secret", "generic", notificationsKey, "--from-literal=chat-url="+p.web+"/hook")
	p.install("first")
	p.password = env.AdminPassword()

	p.syncFromThePrivateRepository()
	p.receiveANotification()
	p.renderWithThePlugin()
	p.actAsAUserOfDex()
	token := p.syncWithAnAccountsToken()
	p.useTheTokensOfTheValues()
	p.changeTheAdminPassword()

	p.asAdmin("argocd proj create by-hand", `argocd repo add "$repository" --username argocd --password git-password`)
	env.AddCluster("remote")
	keyID, key := newGPGKey(&outside, "by-hand")
	p.asAdmin("argocd gpg add --from " + env.File(key))
	env.In("shop-apps").Apply(teamsApplicationSet)
	inventory := p.inventory()
	require.Subset(t, inventory, []string{"application.argoproj.io/hello", "appproject.argoproj.io/by-hand", "secret/cluster-remote",
		"applicationset.argoproj.io/of-shop"})
	unchanged := watchIdentities(t, &outside, "configmap/hello", "configmap/stamped")
	p.loseEverythingAndRestore()
	assert.Equal(t, inventory, p.inventory())
	outside.Push(map[string]string{"hello/cm.yaml": live.ConfigMap("hello", "restored")})
	p.asAdmin("argocd app get hello --refresh", "ARGOCD_AUTH_TOKEN="+token+" argocd app sync hello", "argocd app sync stamped")
	assert.Equal(t, "restored", p.value("hello"))
	unchanged("the restore")
	assert.Contains(t, p.asAdmin("argocd gpg list"), keyID)
	assert.Equal(t, p.web+"/hook", string(liveSecret(t, env, notificationsKey)["chat-url"]))
	p.actAsAUserOfDex()
}

// install provides what the example's README asks for, with the backups in a folder of the first node.
func (p *production) install(volume string) {
	env := p.env
	root, err := tools.Root()
	require.NoError(p.t, err)
	env.Applyf(`{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: argocd-backups},
	  spec: {storageClassName: %s, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}`, localVolume(p.t, env, volume))

	example := filepath.Join(root, "examples", "production")
	env.Install("", "--values="+filepath.Join(example, "base.yaml"), "--values="+filepath.Join(example, "staging.yaml"),
		"--values="+env.File(fmt.Sprintf(standIns, p.web+"/repo", p.outside.Namespace)))
}

// run has the variables that the manual uses.
func (p *production) run(commands ...string) string {
	p.t.Helper()
	setup := fmt.Sprintf(`cd; set -o pipefail; release=%s namespace=%s repository=%s/repo destination=%s`,
		p.env.Release, p.env.Namespace, p.web, p.outside.Namespace)
	output, err := p.shell(append([]string{setup}, commands...)...)
	require.NoError(p.t, err, output)
	return output
}

func (p *production) address() string {
	return strings.TrimPrefix(p.env.Login(p.password).URL, "https://")
}

func (p *production) asAdmin(commands ...string) string {
	p.t.Helper()
	_, login, _ := strings.Cut(fromManual(p.t, "installing.md", "Logging in", "sh"), "\n")
	return p.run(append([]string{"address=" + p.address() + " password=" + p.password, "{ " + login + "} >/dev/null"}, commands...)...)
}

func (p *production) value(configMap string) string {
	return p.outside.Kubectl("get", "configmap", configMap, "--output=jsonpath={.data.value}")
}

func (p *production) syncFromThePrivateRepository() {
	p.outside.Push(map[string]string{"hello/cm.yaml": live.ConfigMap("hello", "first")})
	_, err := p.outside.TryExec("git", "git", "ls-remote", "http://stranger:guess@localhost:8080/repo")
	require.ErrorContains(p.t, err, "Authentication failed")
	p.run("address="+p.address(), fromManual(p.t, "installing.md", "Logging in", "sh"),
		fromManual(p.t, "installing.md", "Syncing a first Application", "sh"))
	assert.Equal(p.t, "first", p.value("hello"))
}

func (p *production) receiveANotification() {
	p.env.Eventually("the receiver hears of the sync", func() error {
		bodies, err := p.outside.Webhooks()
		return live.Expect(strings.Contains(bodies, `{"text": "hello is synced"}`), "it has %q (%v)", bodies, err)
	})
}

func (p *production) renderWithThePlugin() {
	p.outside.Push(map[string]string{"stamped/cm.stamp": live.ConfigMap("stamped", "made for @APPLICATION@")})
	p.asAdmin("argocd app get hello --refresh",
		`argocd app create stamped --repo "$repository" --path stamped --dest-name in-cluster --dest-namespace "$destination"`,
		"argocd app sync stamped")
	assert.Equal(p.t, "made for stamped", p.value("stamped"))
}

func (p *production) actAsAUserOfDex() {
	var user live.Session
	p.env.Eventually("a login through Dex succeeds", func() (err error) {
		address := p.address()
		user.URL = "https://" + address
		user.Token, err = logInThroughDex(dexSite, address, "sso-password")
		return err
	})
	require.NoError(p.t, user.Send(http.MethodPost, "/api/v1/applications/stamped/sync", "{}"))
	require.ErrorContains(p.t, user.Send(http.MethodDelete, "/api/v1/applications/stamped", "{}"), "403")
}

func (p *production) syncWithAnAccountsToken() (token string) {
	token = strings.TrimSpace(p.asAdmin(strings.Replace(fromManual(p.t, "access.md", "Getting a token", "sh"), "--account ci", "--account by-hand", 1)))
	p.outside.Push(map[string]string{"hello/cm.yaml": live.ConfigMap("hello", "second")})
	output := p.asAdmin("export ARGOCD_AUTH_TOKEN="+token, "argocd account get-user-info", "argocd app get hello --refresh", "argocd app sync hello")
	assert.Contains(p.t, output, "Username: by-hand")
	assert.Equal(p.t, "second", p.value("hello"))
	return token
}

func (p *production) useTheTokensOfTheValues() {
	address := "https://" + p.address()
	with := func(secret string) live.Session {
		return live.Session{URL: address, Token: string(liveSecret(p.t, p.outside, secret)["ARGOCD_AUTH_TOKEN"])}
	}
	assert.NoError(p.t, with("argocd-ci").Get("/api/v1/applications/hello", &struct{}{}))
	assert.NoError(p.t, with("argocd-shop").Get("/api/v1/projects/shop", &struct{}{}))
	assert.ErrorContains(p.t, with("argocd-shop").Get("/api/v1/applications/hello", &struct{}{}), "permission denied")
}

func (p *production) changeTheAdminPassword() {
	p.asAdmin("new_password=changed-by-the-admin", fromManual(p.t, "passwords.md", "The admin password", "sh"))
	p.password = "changed-by-the-admin"
}

func (p *production) inventory() []string {
	return strings.Fields(p.env.Kubectl("get", "applications,applicationsets,appprojects", "--all-namespaces", "--output=name") + " " +
		p.env.Kubectl("get", "secrets", "--selector=argocd.argoproj.io/secret-type", "--output=name"))
}

func (p *production) loseEverythingAndRestore() {
	p.run(fromManual(p.t, "backup.md", "Backing up now", "sh"))
	runAsInManual(p.t, p.env, fromManual(p.t, "uninstalling.md", "Leaving, and keeping the workloads", "sh"))
	assertArgoCDIsGone(p.t, p.env)

	p.env.RemakeNamespace()
	p.install("second")
	require.NotContains(p.t, p.inventory(), "application.argoproj.io/hello")
	p.run(fromManual(p.t, "backup.md", "Fetching the newest backup", "sh"), fromManual(p.t, "backup.md", "Restoring", "sh"))
}
