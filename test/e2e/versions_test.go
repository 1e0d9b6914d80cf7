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

	"example.com/argo-cd-chart/dev/chartimages"
	"example.com/argo-cd-chart/internal/report"
	"example.com/argo-cd-chart/test/live"
)

// An argoCD2User relies on four things that Argo CD 3 takes away.
type argoCD2User struct {
	env      *live.Env
	password string
	tokens   map[string]string // of an account with a role, and of a project's role
	round    int
}

const argoCD2Rounds = 3

// The upgrade with the plan's lines comes before the upgrade without. A sync without them would change the tracking.
func TestMigrationFromArgoCD2KeepsWhatThePlanNames(t *testing.T) {
	env := live.New(t)
	env.Needs("argocd2")
	env.StartGit()
	repository := env.StartWeb("reader", "made-up") + "/repo"
	env.Kubectl("create", "secret", "generic", "git", "--from-literal=user=reader", "--from-literal=password=made-up")
	values := quickStart + fmt.Sprintf(`
notifications: {enabled: false}
applicationSet: {replicas: 0}
configs:
  cm:
    accounts.dev: apiKey
    repositories: |
      - url: %s
        usernameSecret: {name: git, key: user}
        passwordSecret: {name: git, key: password}
  rbac:
    policy.csv: |
      p, role:dev, applications, get, */*, allow
      p, role:dev, applications, delete, */*, allow
      g, dev, role:dev`, repository)
	installCommunity(t, env, "7.9.1", chartimages.ArgoCD2Tag, values)
	user := newArgoCD2User(t, env, repository)
	user.assertCan(t, "under Argo CD 2.14", true)

	lost := plannedLosses(t, env, "--values", env.File(values))
	remedies := []string{"--values", env.File(fmt.Sprintf(
		"configs: {cm: {repositories: null}, repositories: {private: {url: %q, username: reader, password: made-up}}}", repository))}
	for id, names := range map[string]string{
		"logs-right": "proj:default:ci, role:dev", "object-rights": "proj:default:ci, role:dev",
		"repositories-in-settings": "Applications: private\n", "tracking-method": "pruned-1",
	} {
		require.Contains(t, lost, id)
		assert.Contains(t, lost[id].Text(), names)
		for _, line := range lost[id].Values {
			remedies = append(remedies, "--values", env.File(line))
		}
	}
	assert.Empty(t, plannedLosses(t, env, append([]string{"--values", env.File(values)}, remedies...)...))

	env.Install(values, remedies...)
	user.assertCan(t, "under this chart, with the plan's lines", true)

	env.Install(values)
	env.ReplacePods("--selector", live.Controller) // so that no sync comes before it has read the settings
	user.assertCan(t, "under this chart, without them", false)

	t.Run("a step back opens the repo-server", func(t *testing.T) {
		env := env.For(t)
		require.False(t, repoServerAnswersAStranger(t, env))
		assert.Contains(t, plannedLosses(t, env, "--values", env.File(values), "--set=global.image.tag=v3.4.7"), "back-open-repo-server")

		// The local cluster has no 3.4, so 2.14 stands for the versions before 3.5.
		older := "--set=global.image.tag=" + chartimages.ArgoCD2Tag
		lost := plannedLosses(t, env, "--values", env.File(values), older)
		assert.Contains(t, lost, "back-open-repo-server")
		assert.Contains(t, lost, "back-a-major")
		env.Install(values, older, "--timeout=2m")
		env.Eventually("the newer repo-server has gone", func() error { return live.Expect(repoServerAnswersAStranger(t, env), "one refuses") })
	})
}

// plannedLosses gives the findings that the plan counts as lost, by their IDs.
func plannedLosses(t *testing.T, env *live.Env, flags ...string) map[string]report.Finding {
	t.Helper()
	output, _ := env.Plugin(append([]string{"plan", env.Release, env.Chart, "--output=json"}, flags...)...)
	var plan struct {
		Findings []struct {
			Section string
			report.Finding
		}
	}
	require.NoError(t, json.Unmarshal([]byte(output), &plan), output)
	lost := map[string]report.Finding{}
	for _, finding := range plan.Findings {
		if finding.Section == "lost" {
			lost[finding.ID] = finding.Finding
		}
	}
	return lost
}

// newArgoCD2User syncs all that the rounds will delete or prune.
func newArgoCD2User(t *testing.T, env *live.Env, privateRepository string) *argoCD2User {
	images, err := chartimages.Defaults()
	require.NoError(t, err)
	files := map[string]string{"private/a.yaml": live.ConfigMap("private", "0"), "shop/pod.yaml": fmt.Sprintf(`
apiVersion: v1
kind: Pod
metadata: {name: shop}
spec:
  terminationGracePeriodSeconds: 0
  securityContext: {runAsNonRoot: true, runAsUser: 999, seccompProfile: {type: RuntimeDefault}}
  containers:
    - name: main
      image: %s
      command: [sh, -c, "echo open for business; sleep infinity"]
      securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}`, images.ArgoCD)}
	apps := []live.App{{Name: "shop"}, {Name: "private", RepoURL: privateRepository}}
	for round := 1; round <= argoCD2Rounds; round++ {
		for _, holder := range []string{"account", "project"} {
			name := fmt.Sprintf("%s-%d", holder, round)
			files["shop/"+name+".yaml"] = live.ConfigMap(name, "to delete")
		}
		name := fmt.Sprint("pruned-", round)
		files[name+"/a.yaml"], files[name+"/b.yaml"] = live.ConfigMap(name+"-stays", "0"), live.ConfigMap(name, "to prune")
		apps = append(apps, live.App{Name: name})
	}
	commit := env.Push(files)

	user := &argoCD2User{env: env, password: env.AdminPassword(), tokens: map[string]string{}}
	admin := env.Login(user.password)
	env.Kubectl("patch", "appproject", "default", "--type=merge", `--patch={"spec": {"roles": [{"name": "ci", "policies": [
		"p, proj:default:ci, applications, get, default/*, allow", "p, proj:default:ci, applications, delete, default/*, allow"]}]}}`)
	for holder, path := range map[string]string{"account": "/api/v1/account/dev/token", "project": "/api/v1/projects/default/roles/ci/token"} {
		var made live.Session
		require.NoError(t, admin.Call(http.MethodPost, path, "{}", &made))
		user.tokens[holder] = made.Token
	}
	env.CreateApps(apps...)
	for _, app := range apps {
		env.WaitSynced(app.Name, commit)
	}
	return user
}

// assertCan tries each of the four things, and expects all or none to work.
func (u *argoCD2User) assertCan(t *testing.T, when string, can bool) {
	u.round++
	t.Run(when, func(t *testing.T) {
		env := u.env.For(t)
		env.Eventually("only one server is left", func() error { return live.Expect(len(env.Pods(live.Server)) == 1, "there are more") })
		url := env.Login(u.password).URL
		expect := func(what string, err error) error {
			if can {
				return err
			}
			return live.Expect(err != nil && strings.Contains(err.Error(), "permission denied"), "%s: %v", what, err)
		}
		for holder, token := range u.tokens {
			session := live.Session{URL: url, Token: token}
			env.Eventually(holder+" sees the pod", func() error {
				return session.Get("/api/v1/applications/shop/resource?version=v1&kind=Pod&resourceName=shop&namespace="+env.Namespace, &struct{}{})
			})
			var logs struct{ Result struct{ Content string } }
			assert.NoError(t, expect("logs", session.Get("/api/v1/applications/shop/logs?podName=shop&container=main&namespace="+env.Namespace, &logs)), holder)
			assert.Equal(t, can, logs.Result.Content == "open for business", "the logs that %s read: %v", holder, logs)

			assert.NoError(t, expect("delete", session.Send(http.MethodDelete, fmt.Sprintf(
				"/api/v1/applications/shop/resource?version=v1&kind=ConfigMap&resourceName=%s-%d&namespace=%s", holder, u.round, env.Namespace), "")), holder)
		}

		name := fmt.Sprint("pruned-", u.round)
		commit := env.Push(map[string]string{
			name + "/a.yaml": live.ConfigMap(name+"-stays", "1"), name + "/b.yaml": "", "private/a.yaml": live.ConfigMap("private", fmt.Sprint(u.round)),
		})
		env.WaitSynced(name, commit)
		assert.Equal(t, can, env.Kubectl("get", "configmap", name, "--ignore-not-found") == "", "whether the object that left git is pruned")

		if can {
			env.WaitSynced("private", commit)
			return
		}
		env.Eventually("the private repository refuses Argo CD", func() error {
			require.NoError(t, env.Refresh("private"))
			conditions := env.Kubectl("get", "application", "private", "--output=jsonpath={.status.conditions}")
			return live.Expect(strings.Contains(conditions, "authentication required"), "its conditions are %s", conditions)
		})
	})
}
