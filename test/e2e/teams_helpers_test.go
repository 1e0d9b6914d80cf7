//go:build e2e

package e2e

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

const teamPassword = "password-of-a-team"

var teamRoles = []string{"viewer", "deployer", "admin"}

// A teamSite is a release with teams. Each has a namespace, an Application of its name, and an account for each role.
type teamSite struct {
	t      *testing.T
	env    *live.Env
	admin  live.Session
	tokens map[string]string // by account
}

func newTeamSite(t *testing.T, env *live.Env) *teamSite {
	env.StartGit()
	env.Push(map[string]string{"web/deployment.yaml": webDeployment(t), "web/configmap.yaml": live.ConfigMap("spare", "a")})
	return &teamSite{t: t, env: env, tokens: map[string]string{}}
}

// sharedValues is the teamDefaults of such a site, and the accounts of these teams.
func (s *teamSite) sharedValues(teams ...string) string {
	var accounts []string
	for _, team := range teams {
		for _, role := range teamRoles {
			accounts = append(accounts, team+"-"+role+": {}")
		}
	}
	return fmt.Sprintf(`
configs: {accounts: {%s}}
teamDefaults:
  viewers: ["{team}-viewer"]
  deployers: ["{team}-deployer"]
  admins: ["{team}-admin"]
  repositories: [%q]
  namespaces: [%q]
  namespaceLabels: {%s: true, pod-security.kubernetes.io/enforce: restricted}
`, strings.Join(accounts, ", "), s.env.GitURL(), s.namespace("{team}"), live.TestLabel)
}

func (s *teamSite) namespace(team string) string { return s.env.Namespace + "-" + team }

// logInAs gives each account of these teams a password, and logs in with it.
func (s *teamSite) logInAs(teams ...string) {
	password := s.env.AdminPassword()
	s.admin = s.env.Login(password)
	for _, team := range teams {
		for _, role := range teamRoles {
			account := team + "-" + role
			require.NoError(s.t, s.admin.Send(http.MethodPut, "/api/v1/account/password",
				fmt.Sprintf(`{"name": %q, "currentPassword": %q, "newPassword": %q}`, account, password, teamPassword)))
			s.tokens[account] = s.env.LoginAs(account, teamPassword).Token
		}
	}
}

func (s *teamSite) as(account string) live.Session {
	return live.Session{URL: s.admin.URL, Token: s.tokens[account]}
}

// A teamApp is an Application that syncs only on request. Its empty fields are those of the team's own.
type teamApp struct{ name, project, repository, path, namespace string }

func (s *teamSite) manifest(team string, app teamApp) string {
	return fmt.Sprintf(`{"apiVersion": "argoproj.io/v1alpha1", "kind": "Application", "metadata": {"name": %q}, "spec": {"project": %q,
	  "source": {"repoURL": %q, "targetRevision": "main", "path": %q}, "destination": {"server": %q, "namespace": %q}}}`,
		cmp.Or(app.name, team), cmp.Or(app.project, team), cmp.Or(app.repository, s.env.GitURL()), cmp.Or(app.path, "web"),
		live.InCluster, cmp.Or(app.namespace, s.namespace(team)))
}

func (s *teamSite) create(user live.Session, team string, app teamApp) error {
	return user.Send(http.MethodPost, "/api/v1/applications", s.manifest(team, app))
}

// operate starts a sync or a rollback, and returns the error of the request or of the operation.
func (s *teamSite) operate(user live.Session, app, operation, body string) error {
	if err := user.Send(http.MethodPost, "/api/v1/applications/"+app+"/"+operation, body); err != nil {
		return err
	}
	var outcome string
	s.env.Eventually("the "+operation+" of "+app+" has ended", func() error {
		outcome = s.env.Kubectl("get", "application", app, "--output=jsonpath={.operation}{.status.operationState.phase}: {.status.operationState.syncResult.resources[*].message}")
		return live.Expect(!strings.HasPrefix(outcome, "{") && !strings.HasPrefix(outcome, "Running"), "it is %s", outcome)
	})
	return live.Expect(strings.HasPrefix(outcome, "Succeeded"), "%s", outcome)
}

// deploy has a team's admin create its Application and sync it.
func (s *teamSite) deploy(team string) {
	admin := s.as(team + "-admin")
	require.NoError(s.t, s.create(admin, team, teamApp{}))
	require.NoError(s.t, s.operate(admin, team, "sync", "{}"))
	s.env.WaitSynced(team, "")
}

// A teamAction is something to try on a team's Application, and the roles of that team that may do it.
type teamAction struct {
	name, roles string
	try         func(user live.Session, team string) error
}

func (s *teamSite) actions() []teamAction {
	const apps = "/api/v1/applications/"
	var answer any
	return []teamAction{
		{"get", "viewer deployer admin", func(user live.Session, team string) error {
			return user.Get(apps+team, &answer)
		}},
		{"get the project", "viewer deployer admin", func(user live.Session, team string) error {
			return user.Get("/api/v1/projects/"+team, &answer)
		}},
		{"read logs", "viewer deployer admin", func(user live.Session, team string) error {
			var log struct{ Result struct{ Content string } }
			if err := user.Get(apps+team+"/logs?group=apps&kind=Deployment&resourceName=web&container=web&namespace="+s.namespace(team), &log); err != nil {
				return err
			}
			return live.Expect(log.Result.Content == "started", "the log has %q", log.Result.Content)
		}},
		{"sync", "deployer admin", func(user live.Session, team string) error {
			return s.operate(user, team, "sync", "{}")
		}},
		{"roll back", "deployer admin", func(user live.Session, team string) error {
			return s.operate(user, team, "rollback", `{"id": 0}`)
		}},
		{"sync what is in no repository", "", func(user live.Session, team string) error {
			return s.operate(user, team, "sync", `{"manifests": ["{}"]}`)
		}},
		{"change", "admin", func(user live.Session, team string) error {
			return user.Send(http.MethodPatch, apps+team, `{"patchType": "merge", "patch": "{\"spec\": {\"revisionHistoryLimit\": 20}}"}`)
		}},
		{"delete an object", "admin", func(user live.Session, team string) error {
			return user.Send(http.MethodDelete, apps+team+"/resource?version=v1&kind=ConfigMap&resourceName=spare&namespace="+s.namespace(team), "")
		}},
		{"run an action", "admin", func(user live.Session, team string) error {
			return user.Send(http.MethodPost, apps+team+"/resource/actions?group=apps&version=v1&kind=Deployment&resourceName=web&namespace="+s.namespace(team), `"restart"`)
		}},
		{"create", "admin", func(user live.Session, team string) error {
			return s.create(user, team, teamApp{name: team + "-second"})
		}},
		{"delete", "admin", func(user live.Session, team string) error {
			s.env.Apply(s.manifest(team, teamApp{name: team + "-second"}))
			return user.Send(http.MethodDelete, apps+team+"-second?cascade=false", "")
		}},
		{"change the project", "", func(user live.Session, team string) error {
			return user.Send(http.MethodPut, "/api/v1/projects/"+team, fmt.Sprintf(`{"project": {"metadata": {"name": %q}}}`, team))
		}},
	}
}

// assertRights has each account of these teams try each action on each team.
func (s *teamSite) assertRights(teams ...string) {
	for _, action := range s.actions() {
		for _, own := range teams {
			for _, role := range teamRoles {
				for _, team := range teams {
					err := action.try(s.as(own+"-"+role), team)
					if team == own && strings.Contains(action.roles, role) {
						require.NoError(s.t, err, "%s of %s: %s", role, own, action.name)
					} else {
						require.ErrorContains(s.t, err, "permission denied", "%s of %s: %s in %s", role, own, action.name, team)
					}
				}
			}
		}
	}
}
