package plan_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestRightsAreWhatSubjectsGainAndLose(t *testing.T) {
	t.Parallel()
	role := func(id, verbs string) string {
		return object(id, "rules: [{apiGroups: [''], resources: [pods], verbs: ["+verbs+"]}]")
	}
	bind := func(id, role string) string {
		kind, name, _ := strings.Cut(role, "/")
		return object(id, "roleRef: {kind: "+kind+", name: "+name+"}\nsubjects: [{kind: ServiceAccount, name: web, namespace: argocd}]")
	}
	bound := func(verbs string) string { return role("Role/a", verbs) + bind("RoleBinding/a", "Role/a") }
	const web = "ServiceAccount/argocd/web "
	for name, c := range map[string]struct {
		before, after string
		want          []string
	}{
		"other verbs":    {bound("get, delete"), bound("watch, list, get"), []string{web + "gains, in argocd: list,watch pods", web + "loses, in argocd: delete pods"}},
		"a wildcard":     {bound("get"), bound("'*'"), []string{web + "gains, in argocd: * pods"}},
		"a renamed role": {bound("get"), role("Role/b", "get") + bind("RoleBinding/b", "Role/b"), nil},
		"no binding":     {role("Role/a", "get"), role("Role/a", "delete"), nil},
		"a lost binding": {bound("get"), role("Role/a", "get"), []string{web + "loses, in argocd: get pods"}},
		"every namespace": {bound("get"), role("ClusterRole/a", "get") + bind("ClusterRoleBinding/a", "ClusterRole/a"),
			[]string{web + "gains, cluster-wide: get pods"}},
		"another namespace": {bystander, role("ClusterRole/a", "get") + bind("RoleBinding/a, namespace: team", "ClusterRole/a"),
			[]string{web + "gains, in team: get pods"}},
		"a role of the cluster's": {bystander, bind("ClusterRoleBinding/a", "ClusterRole/cluster-admin"),
			[]string{web + "gains, cluster-wide: the rights of ClusterRole/cluster-admin"}},
		"aggregation": {bystander, role("ClusterRole/a, labels: {rbac.authorization.k8s.io/aggregate-to-view: 'true'}", "get"),
			[]string{"ClusterRole/view gains, cluster-wide: get pods"}},
	} {
		assert.Equal(t, c.want, between(t, c.before, c.after).Rights, name)
	}
}
