//go:build e2e

package e2e

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

func TestShardsShareTheFleet(t *testing.T) {
	for kind, controller := range map[string]string{"StatefulSet": "replicas: 3", "Deployment": dynamicShards(3)} {
		t.Run(kind, func(t *testing.T) {
			f := newFleet(t, controller)
			f.waitUntilClaimed(3)
			require.NoError(t, f.servedOnce(3))
			server := f.Pod(live.Server)

			t.Run("argocd --core works in the server pod", func(t *testing.T) {
				env := f.For(t)
				assert.Len(t, strings.Fields(env.Exec(server, "argocd", "--core", "app", "list", "--output=name")), len(f.apps))
				// These need the repo-server and Redis, which the CLI finds by their names.
				assert.Contains(t, env.Exec(server, "argocd", "--core", "app", "manifests", "c1", "--source=git"), "value: fleet")
				var app live.Application
				require.NoError(t, json.Unmarshal([]byte(env.Exec(server, "argocd", "--core", "app", "get", "c1", "--refresh", "--output=json")), &app))
				assert.Equal(t, "Synced", app.Status.Sync.Status)
			})

			t.Run("argocd admin cluster stats works in the server pod", func(t *testing.T) {
				stats := f.For(t).Exec(server, "argocd", "admin", "cluster", "stats")
				clustersByShard := map[string]int{}
				for _, row := range regexp.MustCompile(`(?m)^https://c\d\S+\s+(\S+)`).FindAllStringSubmatch(stats, -1) {
					clustersByShard[row[1]]++
				}
				assert.Equal(t, map[string]int{"0": 2, "1": 2, "2": 2}, clustersByShard, stats)
			})
		})
	}
}

func TestDynamicShardsNeedNoWideRole(t *testing.T) {
	// What Argo CD's own Role grants, which does not cover the shard table.
	const ownRules = `[
  {apiGroups: [""], resources: [secrets, configmaps], verbs: [get, list, watch]},
  {apiGroups: [""], resources: [events], verbs: [create, list]},
  {apiGroups: [argoproj.io], resources: [applications, applicationsets, appprojects], verbs: ["*"]}]`

	for name, values := range map[string]string{
		"no cluster roles":     fleetValues(dynamicShards(2)) + "\ncreateClusterRoles: false",
		"own Role rules":       fleetValues(dynamicShards(2)+", roleRules: "+ownRules) + "\ncreateClusterRoles: false",
		"a narrow ClusterRole": fleetValues(dynamicShards(2) + `, clusterRoleRules: {enabled: true, rules: [{apiGroups: [""], resources: [namespaces], verbs: [get]}]}`),
	} {
		t.Run(name, func(t *testing.T) {
			env := live.New(t) // A new namespace, since the first controller has to create the table.
			env.Install(values)
			waitForHeartbeats(env, 2)
		})
	}
}
