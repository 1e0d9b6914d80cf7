package chart_test

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	rbacv1 "k8s.io/api/rbac/v1"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/admission"
	"example.com/argo-cd-chart/test/internal/said"
)

var withSets = harness.Values("teamDefaults: {allow: [applicationSets]}")

const (
	ownRepository   = `repoURL: "https://git.example.com/shop/web.git"`
	otherRepository = `repoURL: "https://git.example.com/blog/web.git"`
)

func teamPolicy(release *harness.Release) string {
	return release.ConfigMap("argocd-rbac-cm")["policy.teams.csv"]
}

func applicationSetIn(project, generator string) string {
	return fmt.Sprintf(`{kind: ApplicationSet, metadata: {namespace: shop-apps}, spec: {template: {spec: {project: %q}}, generators: [{%s}]}}`, project, generator)
}

func TestATeamsApplicationSetsGetANamespaceThatTheControllerWatchesByName(t *testing.T) {
	t.Parallel()
	release := render(t, `{strict: true, teams: {blog: {applicationNamespace: own}, news: {allow: []}}}`, likeTeams, withSets)
	assertHolds(t, `
application.namespaces: own,shop-apps
applicationsetcontroller.namespaces: own,shop-apps
applicationsetcontroller.enable.tokenref.strict.mode: "true"
applicationsetcontroller.enable.scm.providers: "false"`, release.ConfigMap(paramsConfigMap))
	assertHolds(t, "{sourceNamespaces: [shop-apps]}", projectSpec(release, "shop"))
	assert.True(t, release.Has("Namespace", "shop-apps") && release.Has("ClusterRole", "argocd-applicationset-controller"))
	assert.Len(t, release.Names("ValidatingAdmissionPolicyBinding"), 4)
	assert.NotRegexp(t, `applicationsets, (create|update|\*)|news:\w+, applicationsets`, teamPolicy(release))

	own := render(t, `configs: {params: {applicationsetcontroller.namespaces: platform, applicationsetcontroller.allowed.scm.providers: "https://git"}}`,
		likeTeams, withSets)
	assertHolds(t, `{applicationsetcontroller.namespaces: "platform,shop-apps", applicationsetcontroller.enable.scm.providers: null}`, own.ConfigMap(paramsConfigMap))
}

func TestANewTeamWithApplicationSetsRestartsOnlyTheirController(t *testing.T) {
	t.Parallel()
	shared := harness.Values(`teamDefaults: {allow: [applicationSets], applicationNamespace: "{team}-apps"}`)
	changes := fmt.Sprint(render(t, "teams: {blog: {}}", likeTeams, shared).Changes(render(t, "", likeTeams, shared)))
	assert.Equal(t, []string{"Deployment/argocd-applicationset-controller"}, regexp.MustCompile(`(Deployment|StatefulSet)/[-\w]+`).FindAllString(changes, -1))
}

func TestOnlyAdminsWhoseObjectsAreCheckedMayWriteWithKubectl(t *testing.T) {
	t.Parallel()
	team := harness.Values(`
configs: {accounts: {local: {}}}
server: {clusterRoleRules: {enabled: true, rules: [{apiGroups: [""], resources: [events], verbs: [list]}]}}
teams: {shop: {applicationNamespace: shop-apps, namespaces: [shop-apps], impersonate: true, admins: [leads, local], deployers: [all]}}`)
	subjects := func(options ...harness.Option) (names []string) {
		for _, subject := range harness.Get[rbacv1.RoleBinding](render(t, "", options...), "argocd-applications.shop").Subjects {
			names = append(names, subject.Kind+" "+subject.Name)
		}
		return names
	}
	argoCD := []string{"ServiceAccount argocd-application-controller", "ServiceAccount argocd-server"}
	assert.Equal(t, argoCD, subjects(likeTeams, team))
	assert.Equal(t, append(argoCD, "ServiceAccount team.shop.shop-apps", "Group leads", "User leads"), subjects(likeTeams, team, withSets))
}

func TestAGeneratorReachesNothingOutsideTheTeam(t *testing.T) {
	t.Parallel()
	release := render(t, "", likeTeams, withSets)
	placings := []string{"%s", "matrix: {generators: [{list: {}}, {%s}]}", "merge: {generators: [{%s}]}", "list: {}}, {%s"}
	for generator, reason := range map[string]string{
		"list: {}, selector: {}":                                     "",
		"git: {" + ownRepository + ", directories: [{path: a}]}":     "",
		"pullRequest: {github: {tokenRef: {secretName: own}}}":       "",
		"git: {" + otherRepository + "}":                             "only the repositories",
		"oci: {" + otherRepository + "}":                             "only the repositories",
		`git: {repoURL: "https://git.example.com/shop/{{name}}"}`:    "written out",
		`git: {repoURL: "https://git.example.com/shop/../blog/web"}`: "only the repositories",
		"git: {" + ownRepository + ", files: [{path: a}]}":           "enable.new.git.file.globbing",
		"clusters: {}":                "only the generators",
		"list: {}, plugin: {}":        "only the generators",
		"clusterDecisionResource: {}": "only the generators",
		"pullRequest: {github: {appSecretName: argocd-repo-creds-a}}": "own credentials",
		"scmProvider: {github: {appSecretName: argocd-repo-creds-a}}": "own credentials",
		"scmProvider: {awsCodeCommit: {}}":                            "own credentials",
		"matrix: {generators: [{merge: {Generators: [{Git: {}}]}}]}":  "another matrix",
	} {
		for _, placing := range placings {
			denials := admission.Denials(t, release, applicationSetIn("shop", fmt.Sprintf(placing, generator)), "")
			if reason == "" {
				assert.Empty(t, denials, "%s in %s", generator, placing)
			} else {
				said.Mentions(t, denials, reason)
			}
		}
	}
	for _, project := range []string{"blog", "{{project}}", ""} {
		said.Mentions(t, admission.Denials(t, release, applicationSetIn(project, "list: {}"), ""), "the project shop")
	}

	earlier := applicationSetIn("shop", "clusters: {}")
	assert.Empty(t, admission.Denials(t, release, earlier, earlier), "a finalizer can still be removed")
	checksLinks := render(t, "configs: {params: {applicationsetcontroller.enable.new.git.file.globbing: true}}", likeTeams, withSets)
	assert.Empty(t, admission.Denials(t, checksLinks, applicationSetIn("shop", "git: {"+ownRepository+", files: [{path: a}]}"), ""))
}

func TestAnApplicationInTheTeamsNamespaceSyncsFromNoOtherRepository(t *testing.T) {
	t.Parallel()
	release := render(t, "", likeTeams, withSets)
	application := func(fields string) string {
		return "{kind: Application, metadata: {namespace: shop-apps}, " + fields + "}"
	}
	plain := application("spec: {project: shop}")
	for _, fields := range []string{
		"spec: {project: shop, source: {%s}}",
		"spec: {project: shop, sources: [{" + ownRepository + "}, {%s}]}",
		"spec: {project: shop, sourceHydrator: {drySource: {%s}}}",
		"spec: {project: shop, sourceHydrator: {syncSource: {%s}}}",
		"spec: {project: shop}, operation: {sync: {source: {%s}}}",
		"spec: {project: shop}, operation: {sync: {sources: [{%s}]}}",
		"spec: {project: shop}, status: {operationState: {operation: {sync: {source: {%s}}}}}",
		"spec: {project: shop}, status: {operationState: {syncResult: {source: {%s}}}}",
		"spec: {project: shop}, status: {history: [{}, {sources: [{%s}]}]}",
	} {
		other := application(fmt.Sprintf(fields, otherRepository))
		for _, before := range []string{"", plain} {
			assert.Empty(t, admission.Denials(t, release, application(fmt.Sprintf(fields, ownRepository)), before), fields)
			said.Mentions(t, admission.Denials(t, release, other, before), "only the repositories")
		}
		assert.Empty(t, admission.Denials(t, release, other, other), "Argo CD can still update it after the list has changed")
	}
	for _, before := range []string{"", plain} {
		said.Mentions(t, admission.Denials(t, release, application("spec: {project: default}"), before), "the project shop")
	}
}

func TestAdminsAddOnlyTheRepositoriesThatAreTheirTeamsAlone(t *testing.T) {
	t.Parallel()
	policy := teamPolicy(render(t, `
strict: true
configs: {repositories: {given: {url: "https://git.example.com/shop/given", project: shop}}}
teamDefaults: {allow: [repositories], repositories: ["https://git.example.com/{team}/*", "git@git.example.com:{team}.git", "https://charts.example.com"]}
teams: {blog: {allow: []}}`, likeTeams))
	assert.Equal(t, []string{
		"shop:admin, repositories, create, shop/https://git.example.com/shop/*[!abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-]*, deny",
		"shop:admin, repositories, *, shop/https://git.example.com/shop/*, allow",
		"shop:admin, repositories, *, shop/git@git.example.com:shop, allow",
		"shop:admin, repositories, *, shop/git@git.example.com:shop.git, allow",
		"shop:admin, repositories, update, shop/https://git.example.com/shop/given, deny",
		"shop:admin, repositories, delete, shop/https://git.example.com/shop/given, deny",
	}, regexp.MustCompile(`\w+:admin, repositories, .*`).FindAllString(policy, -1))
}

func TestWhatArgoCDCannotKeepInsideATeamIsRefused(t *testing.T) {
	t.Parallel()
	both := harness.Values("teamDefaults: {allow: [applicationSets, repositories]}")
	for values, words := range map[string][]string{
		`teams: {shop: {allow: [applicationsets]}}`:                                    {"teams.shop.allow", "Use applicationSets"},
		`kubeVersionOverride: 1.29.0`:                                                  {"teamDefaults.allow", "Kubernetes 1.30"},
		`teams: {shop: {repositories: ["${GIT}/shop/*"]}}`:                             {"teamDefaults.allow", "placeholder"},
		`applicationSet: {extraArgs: [--applicationset-namespaces=a]}`:                 {"teamDefaults.allow", "applicationsetcontroller.namespaces"},
		`configs: {params: {applicationsetcontroller.enable.scm.providers: true}}`:     {"allowed.scm.providers"},
		`teams: {shop: {repositories: ["*"]}}`:                                         {"teams.shop add *", "one wildcard"},
		`teams: {shop: {repositories: ["https://git*"]}}`:                              {"end of its path"},
		`teams: {shop: {repositories: ["https://*.example.com/shop/*"]}}`:              {"one wildcard"},
		`configs: {credentialTemplates: {all: {url: "https://git.example.com"}}}`:      {"credentialTemplates.all", "proxy"},
		`configs: {credentialTemplates: {a: {url: "https://git.example.com/Shop/a"}}}`: {"credentialTemplates.a", "proxy"},
		`configs: {repositories: {a: {url: "https://git.example.com/shop/a.git"}}}`:    {"fetches for configs.repositories.a"},
		`teams: {blog: {repositories: ["https://git.example.com/shop/lib"]}}`:          {"teams.shop add", "fetches for teams.blog"},
		`teams: {blog: {repositories: ["https://git.example.com/shop/*"]}}`:            {"teams.blog has none that are its alone"},
	} {
		said.Mentions(t, []string{harness.Refusal(t, values, likeTeams, both)}, words...)
	}
}

func TestATeamsFurtherPolicyLinesHaveItsNameAndLeaveWithIt(t *testing.T) {
	t.Parallel()
	shared := harness.Values(`{strict: true, teamDefaults: {policy: ["p, role:team:{team}:admin, exec, create, {team}/*, allow"]}}`)
	policy := teamPolicy(render(t, "teams: {blog: {}, news: {policy: []}}", likeTeams, shared))
	assert.Equal(t, []string{"p, role:team:blog:admin, exec, create, blog/*, allow", "p, role:team:shop:admin, exec, create, shop/*, allow"},
		regexp.MustCompile(`.*exec.*`).FindAllString(policy, -1))
	assert.NotContains(t, teamPolicy(render(t, "teams: {blog: {}, shop: null}", likeTeams, shared)), "shop")
}
