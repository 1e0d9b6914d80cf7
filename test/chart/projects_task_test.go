package chart_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

const (
	teamsJob       = "argocd-teams"
	liveRepoServer = `{apiVersion: apps/v1, kind: Deployment, spec: {template: {spec: {containers: []}}},
	  metadata: {name: argocd-repo-server, uid: of-this-release, annotations: {argo-cd-chart/taken-over-in-revision: "0"}}}`
)

// writeProjects renders the task of a release with these values, in a cluster that has its ConfigMaps and these projects.
func writeProjects(t *testing.T, values string, projects ...string) round {
	release := render(t, values, likeTeams, harness.Live())
	live := append([]string{liveRepoServer}, projects...)
	for _, object := range release.Objects() {
		if object.GetKind() == "ConfigMap" {
			live = append(live, manifestOf(t, object))
		}
	}
	return runTask(t, harness.Get[batchv1.Job](release, teamsJob).Spec.Template.Spec.Containers[0], live...)
}

func liveProject(name, metadata, spec string) string {
	return fmt.Sprintf(`{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: %s, %s}, spec: {%s}}`, name, metadata, spec)
}

func writtenFor(release string) string {
	return "labels: {argo-cd-chart/team: a}, annotations: {argo-cd-chart/written-for: " + release + "}"
}

func TestUnderHelmOneJobWritesTheProjectsAfterAllElse(t *testing.T) {
	t.Parallel()
	release := render(t, "bootstrap: {objects: [{kind: AppProject, metadata: {name: own}, spec: {}}]}", likeTeams, harness.Live())
	assert.Empty(t, release.Names("AppProject"))
	assert.ElementsMatch(t, []string{teamsJob, bootstrapName}, release.Names("Job"))
	assertHolds(t, `{helm.sh/hook: "post-install,post-upgrade,post-rollback", helm.sh/hook-weight: "1000000"}`, release.Object("Job", teamsJob).GetAnnotations())
	assertHolds(t, `{helm.sh/hook-weight: "1000001"}`, release.Object("Job", bootstrapName).GetAnnotations())
	assert.NotContains(t, release.Manifest(), "pre-delete")
}

func TestUnderArgoCDTheProjectsArePlainObjects(t *testing.T) {
	t.Parallel()
	for _, helm := range []harness.Option{harness.Helm3(), harness.Helm4()} {
		for _, served := range [][]string{nil, {"v1", "v1/Secret"}, {"v1/Secret", "argoproj.io/v1alpha1/AppProject"}} {
			release := render(t, "", likeTeams, helm, harness.APIVersions(served...))
			assert.Equal(t, []string{"shop"}, release.Names("AppProject"), served)
			assert.Len(t, release.Names("Namespace"), 2)
			assert.Empty(t, release.Names("Job"))
		}
	}
}

func TestEveryProjectIsTriedBeforeAnyIsWritten(t *testing.T) {
	t.Parallel()
	done := writeProjects(t, "{teams: {blog: {}}, closeDefaultProject: true}", liveProject("default", "", `sourceRepos: ["*"]`))
	assert.Equal(t, []string{
		"POST appprojects (dry)", "POST appprojects (dry)", "PUT appprojects/default (dry)",
		"POST appprojects", "POST appprojects", "PUT appprojects/default",
	}, done.targets())
	assertHolds(t, `{metadata: {annotations: {argo-cd-chart/written-for: null}}, spec: {sourceRepos: []}}`, done.requests[5].body.Object)
}

func TestAProjectOfChart2KeepsItsTokensAndAddedRolesAndLosesItsOwner(t *testing.T) {
	t.Parallel()
	const values = "teams: {shop: {project: {roles: [{name: ci, description: new}]}}}"
	done := writeProjects(t, values, liveProject("shop", `resourceVersion: "7", labels: {argo-cd-chart/team: shop},
	  annotations: {argo-cd-chart/roles: "ci,gone"}, ownerReferences: [{kind: ConfigMap, name: argocd-team-shop}]`,
		`sourceRepos: ["*"], syncWindows: [{kind: deny}],
		 roles: [{name: added, jwtTokens: [{iat: 1}]}, {name: ci, description: old, jwtTokens: [{iat: 1700000000}]}, {name: gone}]`))
	written := done.requests[1].body
	assertHolds(t, `
metadata: {resourceVersion: "7", ownerReferences: null, annotations: {argo-cd-chart/roles: ci, argo-cd-chart/written-for: of-this-release}}
spec: {sourceRepos: ["https://git.example.com/shop/*"], syncWindows: null}`, written.Object)
	assertYAML(t, `[{name: ci, description: new, jwtTokens: [{iat: 1700000000}]}, {name: added, jwtTokens: [{iat: 1}]}]`, fieldOf(&written, "spec.roles"))
	assert.Zero(t, writeProjects(t, values, manifestOf(t, &written)), "the next run has nothing to write")
}

func TestTheSubscriptionsOfTheValuesComeAndGoAndThoseOfUsersStay(t *testing.T) {
	t.Parallel()
	const subscribe = "notifications.argoproj.io/subscribe."
	project := liveProject("shop", "labels: {argo-cd-chart/team: shop}, annotations: {"+subscribe+"by-hand.slack: a}", "")
	for _, step := range [][2]string{
		{`{on-a: {slack: first, hook: ""}}`, `{by-hand.slack: a, on-a.slack: first, on-a.hook: ""}`},
		{`{on-a: {slack: [second, third]}}`, `{by-hand.slack: a, on-a.slack: "second;third"}`},
		{`{}`, `{by-hand.slack: a}`},
	} {
		values := "teams: {shop: {notify: " + step[0] + "}}"
		written := writeProjects(t, values, project).requests[1].body
		subscriptions := map[string]string{}
		for name, recipients := range written.GetAnnotations() {
			if rest, found := strings.CutPrefix(name, subscribe); found {
				subscriptions[rest] = recipients
			}
		}
		assertYAML(t, step[1], subscriptions)
		project = manifestOf(t, &written)
		assert.Zero(t, writeProjects(t, values, project), "the next run has nothing to write")
	}
}

func TestOnlyTheProjectsThatThisReleaseWroteAreDeleted(t *testing.T) {
	t.Parallel()
	done := writeProjects(t, "",
		liveProject("removed", writtenFor("of-this-release"), ""),
		liveProject("left-by-an-uninstall", writtenFor("of-an-earlier-release"), ""),
		liveProject("handed-over", "labels: {argo-cd-chart/team: handed-over}", ""),
		liveProject("own", "", ""))
	assert.Equal(t, []string{"POST appprojects (dry)", "POST appprojects", "DELETE appprojects/removed"}, done.targets())
}

func TestAForeignProjectStopsEveryWrite(t *testing.T) {
	t.Parallel()
	done := writeProjects(t, "teams: {blog: {}}", liveProject("shop", "", ""))
	require.True(t, done.fails)
	said.Mentions(t, done.report, "shop", "not made by the chart")
	assert.Empty(t, done.requests)
}

func TestTheJobOutlivesTheLastTeamUntilItsProjectIsGone(t *testing.T) {
	t.Parallel()
	hasJob := func(project string) bool {
		return render(t, "", harness.Upgrade(), harness.APIVersions("argoproj.io/v1alpha1/AppProject"), harness.Live(liveRepoServer, project)).Has("Job", teamsJob)
	}
	assert.True(t, hasJob(liveProject("shop", writtenFor("of-this-release"), "")))
	assert.False(t, hasJob(liveProject("shop", writtenFor("of-an-earlier-release"), "")))
	assert.False(t, hasJob(liveProject("default", "", "")))
}
