//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/released"
	"example.com/argo-cd-chart/test/live"
)

// repositoriesOfTeams gives each team's project with the repositories that it may use.
func repositoriesOfTeams(env *live.Env) []string {
	return strings.Fields(env.Kubectl("get", "appprojects", "--selector=argo-cd-chart/team",
		"--output=jsonpath={range .items[*]}{.metadata.name}={.spec.sourceRepos[*]} {end}"))
}

func TestAFailedUpgradeChangesNoProjectAndARollbackRestoresIt(t *testing.T) {
	underEachHelm(t, func(t *testing.T, env *live.Env) {
		// The teams' namespace exists already, so Helm could not import it.
		withoutTeams := quickStart + "notifications: {enabled: false}\napplicationSet: {enabled: false}\n"
		shared := withoutTeams + fmt.Sprintf("teamDefaults: {repositories: [own], namespaces: [%s]}\n", env.NewNamespace("shop"))
		narrow, wide := shared+"teams: {shop: {}}\n", shared+`teams: {shop: {repositories: ["*"]}, blog: {}}`+"\n"
		expect := func(after string, projects ...string) {
			t.Helper()
			require.ElementsMatch(t, projects, repositoriesOfTeams(env), "after %s", after)
		}

		env.Install(narrow, "--dry-run")
		env.Helm("template", env.Release, env.Chart, "--validate", "--values", env.File(narrow)) // as helm-diff does
		env.Install(narrow)
		expect("the install", "shop=own")
		env.Install(wide, "--dry-run")

		const refused = "rawObjects: [{apiVersion: v1, kind: Service, metadata: {name: refused}, spec: {type: Wrong}}]"
		require.ErrorContains(t, env.TryInstall(wide+refused), "refused")
		expect("an upgrade that failed on another object", "shop=own")
		rollBackTo(env, 1)
		expect("its rollback", "shop=own")
		require.ErrorContains(t, env.TryInstall(shared+"teams: {blog: {}}", failingHook(t, env), rollBackOnFailure[env.HelmBinary]), "has been rolled back")
		expect("an upgrade that replaced the team, and failed on a hook", "shop=own")

		env.Install(wide)
		expect("an upgrade", "blog=own", "shop=*")
		rollBackTo(env, 1)
		expect("its rollback", "shop=own")
		env.Install(withoutTeams)
		expect("removing the last team")
		rollBackTo(env, 1)

		env.Kubectl("create", "quota", "no-pods", "--hard=count/pods=0")
		env.Helm("uninstall", env.Release, "--cascade=foreground", "--wait")
		expect("an uninstall that can make no pod", "shop=own")
	})
}

func TestProjectsOfChart2KeepTheirTokens(t *testing.T) {
	underEachHelm(t, func(t *testing.T, env *live.Env) {
		values := quickStart + `
teams:
  shop:
    repositories: [own]
    namespaces: [shop]
    createNamespaces: false
    project: {roles: [{name: ci, policies: ["p, proj:shop:ci, applications, get, shop/*, allow"]}]}`
		installChart(env, releasedChart(t, released.V2), values)
		password := env.AdminPassword()
		var ci live.Session
		require.NoError(t, env.Login(password).Call(http.MethodPost, "/api/v1/projects/shop/roles/ci/token", "{}", &ci))
		unchanged := watchIdentities(t, env, "appproject/shop", "appproject/default")
		assertKept := func(after string) {
			unchanged(after)
			env.Eventually("the token works after "+after, func() error {
				ci.URL = env.Login(password).URL
				return ci.Get("/api/v1/projects/shop", &struct{}{})
			})
		}

		env.Install(values)
		assertKept("the upgrade")
		rollBackTo(env, 1)
		assertKept("a rollback to chart 2.0.0")
		env.Install(values)
		env.Helm("uninstall", env.Release, "--no-hooks", "--cascade=foreground", "--wait")
		unchanged("an uninstall")
		assert.Contains(t, env.Kubectl("get", "appproject", "shop", "--output=jsonpath={.spec.roles[0].jwtTokens}"), "iat")
	})
}
