//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/bcrypt"

	"example.com/argo-cd-chart/dev/chartimages"
	"example.com/argo-cd-chart/test/live"
)

// The settings and the policy of a release, which charts took under different keys.
const (
	settingsOfArgoCD2 = `{
    url: "https://cd.invalid", admin.enabled: "false", dex.config: "connectors: [{type: mockCallback, id: sso, name: SSO}]",
    accounts.ops: login, accounts.dev: apiKey, accounts.viewer: apiKey}`
	policyOfArgoCD2 = `{policy.csv: "g, ops, role:admin\ng, dev, role:dev\np, viewer, applications, get, */*, allow\n\
    p, role:dev, applications, get, */*, allow\np, role:dev, applications, update, */*, allow\np, role:dev, applications, delete, */*, allow\n"}`
)

func TestMigrationFromArgoCD2(t *testing.T) {
	const inConfigs = "configs:\n  cm: " + settingsOfArgoCD2 + "\n  rbac: " + policyOfArgoCD2 + "\n"
	const inServer = "server:\n  config: " + settingsOfArgoCD2 + "\n  rbacConfig: " + policyOfArgoCD2 + "\n"
	for name, c := range map[string]struct{ version, helm, values string }{
		"5.55.0":              {"5.55.0", "helm3", inServer},
		"7.9.1":               {"7.9.1", "helm4", inConfigs},
		"7.9.1 with Redis HA": {"7.9.1", "helm3", inConfigs + withRedisHA},
	} {
		t.Run(name, func(t *testing.T) {
			env := live.New(t)
			env.HelmBinary = c.helm
			installCommunity(t, env, c.version, chartimages.ArgoCD2Tag, c.values)
			shop := openShop(t, env)
			abilities := map[string][]string{"ops": shopActions, "dev": shopActions, "viewer": {"get", "logs"}, "ci": {"get", "logs"}}
			require.Equal(t, abilities, shop.abilities())
			workloads := runningContainers(env, "app=shop")

			if c.values == inServer {
				assertRefusedUntilMigrated(t, env, c.values)
			} else {
				plan, code := env.Plugin("plan", env.Release, env.Chart)
				t.Log(plan)
				assert.Equal(t, 3, code, "without migrate, roles lose rights")
				assert.LessOrEqual(t, strings.Count(plan, "\n"), 60, "lines of the plan")
			}
			values, account, code := env.Migrate(env.Release)
			t.Log(values, account)
			assert.Zero(t, code)
			plan, code := env.Plugin("plan", env.Release, env.Chart, "--values", env.File(values))
			t.Log(plan)
			assert.Equal(t, 2, code, "the plan has changes, and nothing is lost or refused")
			env.Install(values)

			assert.Equal(t, abilities, shop.abilities())
			var settings struct {
				URL       string
				DexConfig struct{ Connectors []struct{ Name string } }
			}
			session := env.LoginAs("ops", accountPassword)
			require.NoError(t, session.Get("/api/v1/settings", &settings))
			assert.Equal(t, "{https://cd.invalid {[{SSO}]}}", fmt.Sprint(settings))
			assert.Equal(t, "false", env.Kubectl("get", "configmap", "argocd-cm", `--output=jsonpath={.data.admin\.enabled}`))

			commit := env.Push(map[string]string{"automatic/configmap.yaml": live.ConfigMap("automatic", "after the move")})
			env.WaitSynced("automatic", commit)
			env.WaitSynced("shop", commit)
			assert.Equal(t, workloads, runningContainers(env, "app=shop"))
		})
	}
}

func assertRefusedUntilMigrated(t *testing.T, env *live.Env, values string) {
	plan, code := env.Plugin("plan", env.Release, env.Chart)
	assert.Equal(t, 1, code)
	err := env.TryInstall(values)
	require.Error(t, err)
	for _, text := range []string{
		"the upgrade would drop its admin.enabled, dex.config, url from argocd-cm",
		"the upgrade would drop its policy.csv from argocd-rbac-cm",
		fmt.Sprintf("helm argo-cd migrate argocd -n %s > values.yaml", env.Namespace),
	} {
		assert.Contains(t, plan, text)
		assert.ErrorContains(t, err, text)
	}
}

// A shop is an Application with a running pod, and a token for each of those who use it.
type shop struct {
	env    *live.Env
	tokens map[string]string
}

var shopActions = []string{"get", "logs", "patch a resource", "delete a resource"}

// openShop leaves the shop to be synced by hand, so that no sync hides a difference. The Application "automatic" syncs by itself.
func openShop(t *testing.T, env *live.Env) shop {
	images, err := chartimages.Defaults()
	require.NoError(t, err)
	hash, err := bcrypt.GenerateFromPassword([]byte(accountPassword), bcrypt.MinCost)
	require.NoError(t, err)
	env.Kubectl("patch", "secret", "argocd-secret", fmt.Sprintf(`--patch={"stringData": {"accounts.ops.password": %q}}`, hash))
	env.Apply(`
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: shop}
spec:
  sourceRepos: ["*"]
  destinations: [{server: "*", namespace: "*"}]
  roles: [{name: ci, policies: ["p, proj:shop:ci, applications, get, shop/*, allow"]}]`)
	env.StartGit()
	commit := env.Push(map[string]string{"automatic/configmap.yaml": live.ConfigMap("automatic", "before"), "shop/deployment.yaml": fmt.Sprintf(`
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: shop
          image: %q
          args: [sh, -c, "echo open; exec sleep inf"]
          securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}`, images.ArgoCD)})
	env.CreateApps(live.App{Name: "automatic"}, live.App{Name: "shop"})
	env.WaitSynced("automatic", commit)
	env.WaitSynced("shop", commit)
	env.Kubectl("patch", "application", "shop", "--type=merge", `--patch={"spec": {"project": "shop", "syncPolicy": null}}`)

	s := shop{env, map[string]string{}}
	for name, path := range map[string]string{"dev": "account/dev", "viewer": "account/viewer", "ci": "projects/shop/roles/ci"} {
		env.Eventually(name+" has a token", func() error {
			var made struct{ Token string }
			session := env.LoginAs("ops", accountPassword)
			err := session.Call(http.MethodPost, "/api/v1/"+path+"/token", "{}", &made)
			s.tokens[name], s.tokens["ops"] = made.Token, session.Token
			return err
		})
	}
	return s
}

// abilities tries each action with each token, and lists those that are allowed.
func (s shop) abilities() (allowed map[string][]string) {
	const application = "/api/v1/applications/shop"
	const absent = application + "/resource?version=v1&kind=ConfigMap&resourceName=absent&patchType=merge"
	calls := map[string][3]string{
		"get":               {http.MethodGet, application},
		"logs":              {http.MethodGet, application + "/logs?container=shop"},
		"patch a resource":  {http.MethodPost, absent, `"{}"`},
		"delete a resource": {http.MethodDelete, absent},
	}
	s.env.Eventually("the server has judged each call", func() (unjudged error) {
		allowed = map[string][]string{}
		session := s.env.LoginAs("ops", accountPassword)
		for name, token := range s.tokens {
			session.Token = token
			for _, action := range shopActions {
				call := calls[action]
				// Argo CD looks for the resource only once it has allowed the call.
				if err := session.Call(call[0], call[1], call[2], &struct{}{}); err == nil || strings.Contains(err.Error(), "not found as part of application") {
					allowed[name] = append(allowed[name], action)
				} else if !strings.Contains(err.Error(), "permission denied") {
					unjudged = errors.Join(unjudged, fmt.Errorf("%s: %w", name, err))
				}
			}
		}
		return unjudged
	})
	return allowed
}
