//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/bcrypt"

	"example.com/argo-cd-chart/test/live"
)

// eachHelmPath runs a test with a release that the community chart made from these values, and the Helm that is to upgrade it.
func eachHelmPath(t *testing.T, values string, test func(t *testing.T, env *live.Env)) {
	previous := previousChart(t, "E2E_PREVIOUS_CHART")
	for _, helms := range [][2]string{{"helm3", "helm3"}, {"helm4", "helm4"}, {"helm3", "helm4"}} {
		t.Run(helms[0]+"-"+helms[1], func(t *testing.T) {
			env := live.New(t)
			env.Release = "argocd"
			before := *env
			before.HelmBinary, before.Chart = helms[0], previous
			before.Install(values)
			env.HelmBinary = helms[1]
			test(t, env)
		})
	}
}

func upgradeAndRollBack(state *userState, values string, check func()) {
	state.env.Install(values)
	state.assertIntact("the upgrade")
	check()
	rollBackTo(state.env, 1)
	state.assertIntact("the rollback")
	check()
}

func TestMigrationWithDefaults(t *testing.T) {
	eachHelmPath(t, "", func(t *testing.T, env *live.Env) {
		hookLeftovers := func() []string {
			return strings.Fields(env.Kubectl("get", "serviceaccount,role,rolebinding", "argocd-redis-secret-init", "--output=jsonpath={.items[*].metadata.uid}"))
		}
		leftovers := hookLeftovers()
		require.Len(t, leftovers, 3)

		state := recordUserState(t, env, env.AdminPassword())
		upgradeAndRollBack(state, "", func() { assert.Equal(t, leftovers, hookLeftovers()) })

		env.Install("")
		env.Kubectl("delete", "serviceaccount,role,rolebinding", "argocd-redis-secret-init")
		env.ReplacePods("--selector", singleRedisPods)
		state.assertIntact("a second upgrade, and deleting what the hook left")
		state.assertOutlivesUninstall()
	})
}

// The API server has filled in a rollout strategy that no Helm owns, and the shard table is in use.
// The community chart dates the admin password itself, while this one leaves that to the server.
func TestMigrationWithDynamicShardingAndSecrets(t *testing.T) {
	const password = "from-the-values"
	hash, err := bcrypt.GenerateFromPassword([]byte(password), bcrypt.DefaultCost)
	require.NoError(t, err)
	values := fmt.Sprintf(`
controller: {dynamicClusterDistribution: true, replicas: 2}
configs: {secret: {githubSecret: hook, argocdServerAdminPassword: %q}}`, hash)
	eachHelmPath(t, values, func(t *testing.T, env *live.Env) {
		upgradeAndRollBack(recordUserState(t, env, password), values, func() {
			waitForHeartbeats(env, 2)
			assert.Equal(t, "hook", string(liveSecret(t, env, "argocd-secret")["webhook.github.secret"]))
		})
	})
}

func TestMigrationKeepsWhatUsersStore(t *testing.T) {
	for name, test := range map[string]func(*testing.T, *live.Env, string){"onward": storedSurvivesEveryStep, "back": storedSurvivesGoingBack} {
		t.Run(name, func(t *testing.T) {
			underEachHelm(t, func(t *testing.T, env *live.Env) {
				env.Release = "argocd"
				test(t, env, previousChart(t, "E2E_PREVIOUS_CHART"))
			})
		})
	}
}
