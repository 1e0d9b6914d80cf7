//go:build e2e

package e2e

import (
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
			t.Run("the CLI works in the server pod", func(t *testing.T) { checkCLIInServerPod(t, f.in(t), controller) })
		})
	}
}

func checkCLIInServerPod(t *testing.T, f fleet, controller string) {
	server := f.Pod(live.Server)
	argocd := func(line string) string {
		output, err := repeatOnExitRace(t, func() (string, error) { return f.TryExec(server, strings.Fields("argocd "+line)...) })
		require.NoError(t, err)
		return output
	}
	assertEvenShards := func(stats string) {
		clustersByShard := map[string]int{}
		for _, row := range regexp.MustCompile(`(?m)^https://c\d\S+\s+(\S+)`).FindAllStringSubmatch(stats, -1) {
			clustersByShard[row[1]]++
		}
		assert.Equal(t, map[string]int{"0": 2, "1": 2, "2": 2}, clustersByShard, stats)
	}

	assertEvenShards(argocd("admin cluster stats --replicas=3 --port-forward-redis=false"))

	// The rest finds the controllers, the repo-server and Redis by their names, which takes more than Argo CD's own Role.
	f.Install(fleetValues(controller) + "\nserver: {cliAccess: true}")
	assert.Len(t, strings.Fields(argocd("--core app list --output=name")), len(f.apps))
	assert.Contains(t, argocd("--core app manifests c1 --source=git"), "value: fleet")
	assert.Contains(t, argocd("--core app resources c1"), "hello")
	assertEvenShards(argocd("admin cluster stats"))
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
