//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

// twoTeams takes Argo CD's namespace. The pattern of blog would match that, and those of shop.
const twoTeams = `
teams:
  shop:
    impersonate: true
    applicationNamespace: %[1]s-shop-apps
    project:
      description: from the first values
      roles: [{name: ci, policies: ["p, proj:shop:ci, applications, get, shop/*, allow"]}]
  blog:
    namespaces: [%[1]s-blog, "%[1]s*"]
`

const platformProject = `
    - apiVersion: argoproj.io/v1alpha1
      kind: AppProject
      metadata: {name: platform}
      spec: {sourceRepos: ["*"], destinations: [{server: "*", namespace: "*"}], clusterResourceWhitelist: [{group: "*", kind: "*"}]}`

func TestTeams(t *testing.T) {
	underEachHelm(t, func(t *testing.T, env *live.Env) {
		site := newTeamSite(t, env)
		site.liveThrough(func(values string) { env.Install(values) }, func(string) { rollBackTo(env, 1) })
	})

	t.Run("self-managed", func(t *testing.T) {
		env := live.New(t)
		site := newTeamSite(t, env)
		env.PushDir(env.Chart, chartInGit)
		self := bootstrapObjects + platformProject + "\n    - " + strings.Replace(selfApp(env, chartInGit), "project: default", "project: platform", 1)
		isInstalled := false
		push := func(values string) {
			commit := env.Push(map[string]string{"values.yaml": values + self})
			if !isInstalled {
				env.Install(values + self)
				isInstalled = true
			}
			waitSelfSettled(env, commit)
		}
		site.liveThrough(push, push)
	})
}

func (s *teamSite) liveThrough(apply, rollBack func(values string)) {
	t, env := s.t, s.env
	first := quickStart + s.sharedValues("shop", "blog") + fmt.Sprintf(twoTeams, env.Namespace)
	apply(first)
	s.logInAs("shop", "blog")
	s.deploy("shop")
	s.deploy("blog")
	s.assertRights("shop", "blog")
	s.assertNoWayOut()
	s.assertSelfService()

	ci := live.Session{URL: s.admin.URL}
	require.NoError(t, s.admin.Call(http.MethodPost, "/api/v1/projects/shop/roles/ci/token", "{}", &ci))
	assertTokenWorks := func() {
		env.Eventually("the project's token works", func() error { return ci.Get("/api/v1/applications/shop", &live.Application{}) })
	}
	argoCD := "app.kubernetes.io/part-of=argocd,!job-name"
	containers := runningContainers(env, argoCD)
	workloads := s.workloads()

	apply(strings.Replace(first, "description: from the first values", "orphanedResources: {warn: true}", 1) + "  news: {}\n")
	s.waitForProjects("blog: news: shop:true")
	assertTokenWorks()

	rollBack(first)
	s.waitForProjects("blog: shop:from the first values")
	assertTokenWorks()

	withoutBlog, _, _ := strings.Cut(first, "  blog:\n")
	apply(withoutBlog + "closeDefaultProject: true\n")
	s.waitForProjects("shop:from the first values")
	require.ErrorContains(t, s.as("blog-admin").Get("/api/v1/applications/blog", &live.Application{}), "permission denied")
	require.ErrorContains(t, s.create(s.admin, "shop", teamApp{name: "stray", project: "default"}), "not permitted in project 'default'")
	assertTokenWorks()
	assert.Equal(t, containers, runningContainers(env, argoCD), "a change of teams restarts nothing")

	env.Helm("uninstall", env.Release, "--wait")
	s.waitForProjects("shop:from the first values")
	assert.Empty(t, env.Kubectl("get", "appproject", "shop", "--output=jsonpath={.metadata.ownerReferences}"))
	assert.Empty(t, env.Kubectl("get", "applications", "shop", "blog", "--output=jsonpath={.items[*].metadata.deletionTimestamp}"))
	assert.Empty(t, env.Kubectl("get", "namespaces", s.namespace("shop"), s.namespace("shop-apps"), s.namespace("blog"), s.namespace("news"),
		"--output=jsonpath={.items[*].metadata.deletionTimestamp}"))
	assert.Equal(t, workloads, s.workloads())
}

// waitForProjects takes each team's name, with the two fields that the test changes.
func (s *teamSite) waitForProjects(wanted string) {
	s.env.Eventually("the teams' projects are "+wanted, func() error {
		got := s.env.Kubectl("get", "appprojects", "--selector=argo-cd-chart/team,argo-cd-chart/team!=default",
			"--output=jsonpath={range .items[*]}{.metadata.name}:{.spec.description}{.spec.orphanedResources.warn} {end}")
		return live.Expect(strings.TrimSpace(got) == wanted, "they are %s", got)
	})
}

func (s *teamSite) workloads() (containers []string) {
	for _, team := range []string{"shop", "blog"} {
		own := s.env.In(s.namespace(team))
		own.Kubectl("rollout", "status", "deployment/web", "--timeout", live.Patience.String())
		containers = append(containers, runningContainers(own, "app=web")...)
	}
	return containers
}

func (s *teamSite) assertNoWayOut() {
	t, env, blog := s.t, s.env, s.as("blog-admin")
	for _, namespace := range []string{env.Namespace, s.namespace("shop"), s.namespace("shop-apps"), "kube-system"} {
		require.ErrorContains(t, s.create(blog, "blog", teamApp{name: "out", namespace: namespace}), "allowed destinations", namespace)
	}
	require.ErrorContains(t, s.create(blog, "blog", teamApp{name: "out", repository: strings.Replace(env.GitURL(), ".svc/", "/", 1)}), "not permitted in project")
	require.ErrorContains(t, s.create(blog, "blog", teamApp{name: "out", project: "default"}), "permission denied")

	for name, manifest := range map[string]string{
		"into-argo-cd": "{apiVersion: v1, kind: ConfigMap, metadata: {name: out, namespace: " + env.Namespace + "}}",
		"cluster-wide": "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: out}}",
	} {
		commit := env.Push(map[string]string{name + "/object.yaml": manifest})
		app := strings.Replace(s.manifest("blog", teamApp{name: name, path: name}), `"main"`, `"`+commit+`"`, 1)
		require.NoError(t, blog.Send(http.MethodPost, "/api/v1/applications", app))
		require.ErrorContains(t, s.operate(blog, name, "sync", "{}"), "not permitted in project")
	}
}

// assertSelfService puts Applications into the namespace in which shop keeps its own.
func (s *teamSite) assertSelfService() {
	apps := s.env.In(s.namespace("shop-apps"))
	commit := pushConfigMaps(s.env, "own")
	for name, project := range map[string]string{"own": "shop", "borrowed": "default"} {
		apps.Apply(s.manifest("shop", teamApp{name: name, project: project, path: "own"}))
		apps.Kubectl("patch", "application", name, "--type=merge", `--patch={"spec": {"syncPolicy": {"automated": {}}}}`)
	}
	apps.WaitSynced("own", commit)
	require.NoError(s.t, s.as("shop-viewer").Get("/api/v1/applications/own?appNamespace="+apps.Namespace, &live.Application{}))
	s.env.Eventually("the one in another project is refused", func() error {
		conditions := apps.Kubectl("get", "application", "borrowed", "--output=jsonpath={.status.conditions[*].message}")
		return live.Expect(strings.Contains(conditions, "not permitted to use project"), "it has %q", conditions)
	})
}

func TestATeamDoesNotOverwriteAnotherProject(t *testing.T) {
	env := live.New(t)
	values := quickStart + bootstrapObjects + platformProject + "\n"
	env.Install(values)
	repositories := func() string {
		return env.Kubectl("get", "appproject", "platform", "--output=jsonpath={.spec.sourceRepos}")
	}

	env.Install(strings.Replace(values, `sourceRepos: ["*"]`, "sourceRepos: [changed]", 1))
	assert.Contains(t, env.Helm("get", "notes", env.Release), "bootstrap.objects[0], the AppProject platform: spec.sourceRepos\n")

	team := quickStart + "teams: {platform: {repositories: [own], namespaces: [own], createNamespaces: false}}"
	require.ErrorContains(t, env.TryInstall(team), "would overwrite a project of that name")
	assert.Equal(t, `["*"]`, repositories())
	env.Kubectl("label", "appproject", "platform", "argo-cd-chart/team=platform")
	env.Install(team)
	assert.Equal(t, `["own"]`, repositories())

	// Helm cannot finish a rollback whose Job gets no pod. A second rollback does.
	env.Install(strings.Replace(team, "[own]", "[later]", 1))
	env.Kubectl("create", "quota", "no-jobs", "--hard=count/pods=0")
	_, err := env.TryHelm("rollback", env.Release, "3", giveUpSoon)
	require.Error(t, err)
	env.Kubectl("delete", "quota", "no-jobs")
	rollBackTo(env, 3)
	assert.Equal(t, `["own"]`, repositories())
}

func TestNoClusterAdministrator(t *testing.T) {
	env := live.New(t)
	site := newTeamSite(t, env)
	env.Install(quickStart, "--values=../../examples/no-cluster-admin/values.yaml", "--values="+env.File(site.sharedValues("shop")))
	site.logInAs("shop")
	site.deploy("shop")
	site.assertRights("shop")

	for _, selector := range []string{live.Controller, live.Server} {
		account := "--as=system:serviceaccount:" + env.Namespace + ":" + env.WaitReady(selector)[0].Spec.ServiceAccountName
		for _, namespace := range []string{"default", "kube-system", site.namespace("shop")} {
			rights := env.Kubectl("auth", "can-i", "--list", "--no-headers", account, "--namespace", namespace)
			for line := range strings.Lines(rights) {
				if !strings.HasPrefix(line, "selfsubject") {
					assert.Regexp(t, `\[((get|list|watch) ?)+]\s*$`, line, "%s in %s", account, namespace)
				}
			}
		}
	}

	require.NoError(t, site.as("shop-admin").Send(http.MethodDelete, "/api/v1/applications/shop", ""))
	env.Eventually("the Application is gone with its objects", func() error {
		left := env.Kubectl("get", "applications", "--output=name") + env.In(site.namespace("shop")).Kubectl("get", "deployments", "--output=name")
		return live.Expect(left == "", "there are %s", left)
	})
}
