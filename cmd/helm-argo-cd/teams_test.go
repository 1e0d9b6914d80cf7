package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const shop = "teams: {shop: {repositories: [https://git.example.com/shop], namespaces: [shop], applicationNamespace: shop-apps}}"

func planOf(t *testing.T, cluster *mockCluster, args ...string) (sections struct{ Lost, RefusedPods, Unseen []string }, code int) {
	t.Helper()
	output, code := plugin(t, cluster.serve(), append([]string{"plan", "cd", "--reset-then-reuse-values", "--output=json"}, args...)...)
	require.NoError(t, json.Unmarshal([]byte(output), &sections), output)
	return sections, code
}

func TestThePlanNamesTheApplicationsOfARemovedTeam(t *testing.T) {
	t.Parallel()
	cluster := &mockCluster{t: t}
	cluster.install("ops", shop, asRendered)
	cluster.add(projectOfShop(t, cluster))
	for _, application := range [][3]string{{"ops", "cart", "shop"}, {"shop-apps", "till", "shop"}, {"ops", "other", "default"}, {"another-argo-cd", "far", "shop"}} {
		cluster.add(fmt.Sprintf("{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {namespace: %s, name: %s}, spec: {project: %s, "+
			"source: {repoURL: 'https://git.example.com/shop'}, destination: {name: in-cluster, namespace: shop}}}",
			application[0], application[1], application[2]))
	}
	removal := []string{"--reset-values", "--set", "crds.install=false,upgradeCheck.enabled=false"}
	plan, code := planOf(t, cluster, removal...)
	assert.Equal(t, []string{"AppProject/shop, with its tokens. Its Applications stop syncing.\n  Applications: cart, shop-apps/till\n" +
		"  Delete them or move them to another project first."}, plan.Lost)
	assert.Equal(t, 3, code)

	blind := *cluster
	blind.forbidden = "applications"
	plan, _ = planOf(t, &blind, removal...)
	assert.Regexp(t, "^AppProject/shop, with its tokens. Its Applications stop syncing.\n  Keep", strings.Join(plan.Lost, ""))
	assert.Equal(t, []string{"The Applications were not read: you cannot read it"}, plan.Unseen)
}

func TestThePlanNamesThePodsThatARaisedLevelWouldRefuse(t *testing.T) {
	t.Parallel()
	const enforce = "pod-security.kubernetes.io/enforce"
	cluster := &mockCluster{t: t}
	cluster.install("ops", shop, func(object *unstructured.Unstructured) {
		unstructured.RemoveNestedField(object.Object, "metadata", "labels", enforce)
	})
	pod := func(name, phase, container string) string {
		return fmt.Sprintf("{apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: %s}, status: {phase: %s}, spec: {containers: [{name: a, %s}]}}", name, phase, container)
	}
	const privileged = "securityContext: {privileged: true}"
	cluster.add(pod("agent", "Running", privileged), pod("done", "Succeeded", privileged), pod("web", "Running", ""))
	at := func(level string) []string {
		return []string{"--set-json", fmt.Sprintf("teams.shop.namespaceLabels={%q: %q}", enforce, level)}
	}

	plan, code := planOf(t, cluster, at("baseline")...)
	assert.Regexp(t, `^Namespace/shop will enforce baseline, which refuses agent \(privileged\).\n.*$`, strings.Join(plan.RefusedPods, "\n"))
	assert.Equal(t, 3, code)

	plan, _ = planOf(t, cluster, at("restricted")...)
	assert.Regexp(t, `(?s)refuses web \(.*refuses agent \(privileged, `, fmt.Sprint(plan.RefusedPods))

	plan, code = planOf(t, cluster, at("privileged")...)
	assert.Empty(t, plan.RefusedPods)
	assert.Equal(t, 2, code)

	blind := *cluster
	blind.forbidden = "pods"
	plan, _ = planOf(t, &blind, at("baseline")...)
	assert.Contains(t, plan.Unseen, "Namespace/shop will enforce a stricter Pod Security level, and its pods were not read: you cannot read it")
}

func TestAStrayArgumentIsTakenForNoChartAndNoRelease(t *testing.T) {
	t.Parallel()
	for _, args := range [][]string{{"plan", "cd", "--set", "a=open", "zqx"}, {"plan", "a=zqx"}, {"doctor", "a=zqx"}, {"images", "zqx"}} {
		output, code := plugin(t, "", args...)
		assert.Contains(t, output, "put quotes around a --set")
		assert.NotContains(t, output, "zqx")
		assert.Equal(t, 1, code)
	}
}

func TestWhatWasChangedInATeamsProjectIsLost(t *testing.T) {
	t.Parallel()
	const window = `{"kind": "deny", "schedule": "* * * * *", "duration": "1h"}`
	for name, c := range map[string]struct{ field, value, set, want string }{
		"a sync window":              {"syncWindows", "[" + window + "]", "", "spec.syncWindows"},
		"a window that values adopt": {"syncWindows", "[" + window + "]", "teams.shop.project.syncWindows=[" + window + "]", ""},
		"a further repository":       {"sourceRepos", `["https://git.example.com/shop", "b"]`, "", "spec.sourceRepos"},
		"a repository, adopted":      {"sourceRepos", `["https://git.example.com/shop", "b"]`, `teams.shop.repositories=["https://git.example.com/shop", "b", "c"]`, ""},
		"a repository taken away":    {"sourceRepos", `["b"]`, `teams.shop.repositories=["https://git.example.com/shop", "b"]`, "spec.sourceRepos"},
		"a role with a token":        {"roles", `[{"name": "ci", "jwtTokens": [{"iat": 1}]}]`, "", ""},
		"an empty field":             {"description", `""`, "", ""},
	} {
		cluster := &mockCluster{t: t}
		cluster.install("ops", shop, asRendered)
		cluster.add(projectOfShop(t, cluster))
		var value any
		require.NoError(t, json.Unmarshal([]byte(c.value), &value))
		require.NoError(t, unstructured.SetNestedField(cluster.objects[len(cluster.objects)-1].Object, value, "spec", c.field))

		plan, _ := planOf(t, cluster, "--set-json", cmp.Or(c.set, "strict=false"))
		if c.want == "" {
			assert.Empty(t, plan.Lost, name)
		} else {
			assert.Regexp(t, "^AppProject/shop loses what was changed outside the values: "+c.want+".\n.*$", strings.Join(plan.Lost, "\n"), name)
		}
	}
}

func projectOfShop(t *testing.T, cluster *mockCluster) string {
	i := slices.IndexFunc(cluster.objects, func(o unstructured.Unstructured) bool {
		return strings.HasSuffix(o.GetName(), "-team-shop") && o.GetKind() == "ConfigMap"
	})
	require.GreaterOrEqual(t, i, 0)
	project, _, _ := unstructured.NestedString(cluster.objects[i].Object, "data", "project.yaml")
	return project
}
