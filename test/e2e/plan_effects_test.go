//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/internal/report"
	"example.com/argo-cd-chart/test/live"
)

const passwordOfAccounts = "a-long-password"

func TestThePlanSaysWhatArgoCDThenDoes(t *testing.T) {
	s := &plannedSite{Env: live.New(t), t: t}
	s.HelmBinary = "helm4"
	s.install()

	s.step("three new teams", (*plannedSite).addTeams)
	s.step("a sync window in a team's project", (*plannedSite).undoAnEdit)
	s.step("the project default is closed", func(s *plannedSite) {
		s.set("closeDefaultProject: true")
		s.upgradeStopping("project-refuses", "legacy")
	})
	s.step("a team loses a namespace", func(s *plannedSite) {
		s.set("teams: {shop: {namespaces: [%[1]s-shop, %[1]s-far]}}", s.Namespace)
		s.upgradeStopping("project-refuses", "web")
	})
	s.step("a repository's credential goes", func(s *plannedSite) {
		s.set("configs: {repositories: null}")
		s.upgradeStopping("credential-gone", "private")
	})
	s.step("a cluster's token is not filled in", func(s *plannedSite) {
		s.set(`configs: {clusterCredentials: {far: {config: {bearerToken: "${TOKEN}"}}}}`)
		s.upgradeStopping("credential-unfilled", "far")
	})
	s.step("an account's name comes back", (*plannedSite).reviveAnAccount)
	s.step("the last administrator", (*plannedSite).loseTheLastAdministrator)
	s.step("the flags of Helm 3", (*plannedSite).followFlags)
}

// install makes one Application for each way to stop, and one that goes on.
func (s *plannedSite) install() {
	s.StartGit()
	private := s.StartWeb("reader", passwordOfAccounts) + "/repo"
	commit := pushConfigMaps(s.Env, "cart", "far", "legacy", "private", "web")
	far := s.AddCluster("far")
	var registered corev1.Secret
	require.NoError(s.t, s.Get(&registered, "secret", "cluster-far"))
	s.Kubectl("delete", "secret", "cluster-far")
	shop, web := s.NewNamespace("shop"), s.NewNamespace("web")

	s.set(withoutOptionalComponents+`
upgradeCheck: {enabled: false}
configs:
  accounts: {lead: {roles: ["role:admin"]}, former: {capabilities: [login, apiKey]}}
  repositories: {private: {url: %q, username: reader, password: %q}}
  clusterCredentials: {far: {server: %q, namespaces: %s, config: %s}}
teams:
  shop: {repositories: [%[1]q, %[6]q], clusters: [in-cluster, far], namespaces: [%s, %s, %[4]s]}`,
		private, passwordOfAccounts, far.Server, far.Namespace, registered.Data["config"], s.GitURL(), shop, web)
	s.Install(report.JSON(s.values))

	for name, app := range map[string][4]string{
		"cart": {"shop", s.GitURL(), "in-cluster", shop}, "far": {"shop", s.GitURL(), "far", far.Namespace}, "web": {"shop", s.GitURL(), "in-cluster", web},
		"legacy": {"default", s.GitURL(), "in-cluster", shop}, "private": {"shop", private, "in-cluster", shop},
	} {
		s.Applyf(`---
{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: %s}, spec: {project: %s, syncPolicy: {automated: {}},
  source: {repoURL: %q, targetRevision: main, path: %[1]s}, destination: {name: %[4]s, namespace: %s}}}`, name, app[0], app[1], app[2], app[3])
	}
	password := s.AdminPassword()
	s.admin = s.Login(password)
	for _, account := range []string{"lead", "former"} {
		require.NoError(s.t, s.admin.Send(http.MethodPut, "/api/v1/account/password",
			fmt.Sprintf(`{"name": %q, "currentPassword": %q, "newPassword": %q}`, account, password, passwordOfAccounts)))
	}
	for _, name := range []string{"cart", "far", "legacy", "private", "web"} {
		s.WaitSynced(name, commit)
	}
}

func (s *plannedSite) addTeams() {
	for _, team := range []string{"mail", "pay", "search"} {
		s.set("teams: {%s: {admins: [former], repositories: [%q], namespaces: [%s]}}", team, s.GitURL(), s.NewNamespace(team))
	}
	output, code := s.plan()
	assert.Equal(s.t, 2, code)
	assert.Contains(s.t, output, "team search: admins former, into "+s.Namespace+"-search, ")
	assert.NotContains(s.t, output, "Job/")
	assert.LessOrEqual(s.t, strings.Count(output, "\n"), 40, output)

	s.upgradeLosing(nil)
	former, err := s.logIn("former", passwordOfAccounts)
	require.NoError(s.t, err)
	s.assertMay(former, "applications/create/search/a", "yes")
	s.assertMay(former, "applications/create/shop/a", "no")
}

func (s *plannedSite) undoAnEdit() {
	windows := func() string { return s.Kubectl("get", "appproject", "shop", "--output=jsonpath={.spec.syncWindows}") }
	var project map[string]any
	require.NoError(s.t, s.admin.Get("/api/v1/projects/shop", &project))
	project["spec"].(map[string]any)["syncWindows"] = []any{map[string]any{"kind": "deny", "schedule": "0 0 1 1 *", "duration": "1m", "applications": []string{"none"}}}
	require.NoError(s.t, s.admin.Send(http.MethodPut, "/api/v1/projects/shop", report.JSON(map[string]any{"project": project})))

	s.upgradeLosing(nil, "--no-hooks")
	assert.NotEmpty(s.t, windows())
	findings := s.upgradeLosing([]string{"edit-undone"})
	assert.Empty(s.t, windows())
	assert.Contains(s.t, fmt.Sprint(findings), "AppProject/shop loses what was changed outside the values: spec.syncWindows ")
}

func (s *plannedSite) reviveAnAccount() {
	var made struct{ Token string }
	require.NoError(s.t, s.admin.Call(http.MethodPost, "/api/v1/account/former/token", "{}", &made))
	waitUntilBothWork := func(want bool) {
		s.Eventually(fmt.Sprint("the password and the token work: ", want), func() error {
			tokenErr := s.as(made.Token).Get("/api/v1/applications", &struct{}{})
			if (tokenErr == nil) != want {
				return fmt.Errorf("the token: %v", tokenErr)
			}
			_, err := s.logIn("former", passwordOfAccounts)
			return live.Expect((err == nil) == want, "the password: %v", err)
		})
	}
	s.set("{configs: {accounts: {former: null}}, teams: {mail: {admins: [lead]}, pay: {admins: [lead]}, search: {admins: [lead]}}}")
	s.upgradeLosing([]string{"login-gone", "tokens-gone"})
	waitUntilBothWork(false)

	s.set("configs: {accounts: {former: {capabilities: [login, apiKey]}}}")
	findings := s.upgradeLosing([]string{"account-revived"})
	waitUntilBothWork(true)

	require.NotEmpty(s.t, findings)
	_, command, _ := strings.Cut(findings[0].Remedy, "first run: ")
	shell := exec.Command("sh", "-c", command)
	shell.Env = append(shell.Environ(), "KUBECONFIG="+os.Getenv("E2E_KUBECONFIG"))
	require.NoError(s.t, shell.Run(), command)
	waitUntilBothWork(false)
}

func (s *plannedSite) loseTheLastAdministrator() {
	lead, err := s.logIn("lead", passwordOfAccounts)
	require.NoError(s.t, err)
	s.set("configs: {cm: {admin.enabled: false}}")
	output, code := s.plan()
	assert.Equal(s.t, 2, code, output)
	s.assertMay(lead, "projects/update/shop", "yes")

	s.set("configs: {accounts: {lead: {roles: []}}}")
	s.upgradeLosing([]string{"last-administrator"})
	s.assertMay(lead, "projects/update/shop", "no")
	assert.ErrorContains(s.t, s.admin.Get("/api/v1/projects", &struct{}{}), "401")
}

func (s *plannedSite) followFlags() {
	s.HelmBinary = "helm3"
	renamer := s.File("#!/bin/sh\nexec sed 's/name: \"\\?argocd-cluster-far\"\\?$/name: renamed/'\n")
	require.NoError(s.t, os.Chmod(renamer, 0o700))
	flags := []string{"--wait", "--timeout=4m", "--atomic", "--post-renderer", renamer}
	output, _ := s.plan(flags...)
	assert.Contains(s.t, output, "New: Secret/renamed\n")
	s.upgradeLosing(nil, flags...)
	s.Kubectl("get", "secret", "renamed")

	stored := func() string {
		return s.Kubectl("get", "secret", "argocd-secret", `--output=jsonpath={.data.accounts\.lead\.password}`)
	}
	require.NotEmpty(s.t, stored())
	findings := s.upgradeLosing([]string{"entries-lost", "login-gone"}, "--force", "--wait=false")
	assert.Empty(s.t, stored())
	assert.Contains(s.t, fmt.Sprint(findings), "accounts.lead.password")
}
