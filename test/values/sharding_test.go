package values_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

func TestConsistentHashingOverSeveralShardsGetsAWarning(t *testing.T) {
	t.Parallel()
	const byKey = `configs: {params: {controller.sharding.algorithm: consistent-hashing}}`
	for values, place := range map[string]string{
		byKey: `configs.params."controller.sharding.algorithm"`,
		`controller: {extraArgs: [--sharding-method=consistent-hashing]}`:                        "controller.extraArgs: --sharding-method",
		`controller: {env: {ARGOCD_CONTROLLER_SHARDING_ALGORITHM: {value: consistent-hashing}}}`: "controller.env: ARGOCD_CONTROLLER_SHARDING_ALGORITHM",
	} {
		for _, shards := range []string{`controller: {replicas: 2}`, `controller: {replicas: 2, dynamicClusterDistribution: true}`} {
			said.OncePerKey(t, warnings(t, values, harness.Values(shards)), map[string]string{place: "Use round-robin"})
		}
		assert.Empty(t, warnings(t, values), "one shard agrees with itself")
	}
	overridden := warnings(t, `controller: {replicas: 2, extraArgs: [--sharding-method=round-robin]}`, harness.Values(byKey))
	assert.NotContains(t, strings.Join(overridden, "\n"), "unserved")
}

func TestShardsThatDoNotAddUpGetAWarning(t *testing.T) {
	t.Parallel()
	const values = `
controller: {replicas: %d, env: [{name: ARGOCD_CONTROLLER_REPLICAS, value: "3"}]}
configs: {clusterCredentials: {prod: {server: "https://prod.example.com", shard: 2, config: {bearerToken: t}}}}`
	said.OncePerKey(t, warnings(t, fmt.Sprintf(values, 2)), map[string]string{
		"controller.env: ARGOCD_CONTROLLER_REPLICAS": "controller.replicas",
		"configs.clusterCredentials.prod.shard":      "there is no shard 2",
	})
	assert.Empty(t, warnings(t, fmt.Sprintf(values, 3)))
}
