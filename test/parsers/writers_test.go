//go:build slow

package parsers

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/test/harness"
)

// A byte that Argo CD changes makes it an owner of the entry, and Helm 4 then refuses to apply.
func TestArgoCDWritesBackExactlyWhatTheChartPrints(t *testing.T) {
	unchanged := func(printed data) verdict {
		t.Helper()
		verdict := ask[verdict](t, "argocd", []data{printed})[0]
		assert.Equal(t, printed, verdict.WrittenBack)
		return verdict
	}

	var last verdict
	for _, cluster := range []string{
		``,
		`config: ""`,
		`config: '{ "BEARERTOKEN": "a & b > é", "tlsClientConfig": null }', namespaces: " a, b,,c ", clusterResources: true, shard: "01"`,
		`config: "username: a\npassword: ''\ndisableCompression: false", namespaces: [a], clusterResources: "false", shard: 0, project: a`,
		`config: {awsAuthConfig: {}, execProviderConfig: {args: [], env: {}, config: {}}, tlsClientConfig: {caData: "Y2Ff\nY2E=\n"}}`,
		`config: {proxyUrl: a, disableCompression: true, bearerToken: a, password: a, username: a,
		   awsAuthConfig: {profile: a, roleARN: a, clusterName: a},
		   tlsClientConfig: {caData: YQ==, keyData: YQ==, certData: YQ==, serverName: a, insecure: true},
		   execProviderConfig: {config: {b: [1000000], a: b}, provideClusterInfo: true, installHint: "a\nb", apiVersion: a, env: {B: b, A: a}, args: [a], command: a}}`,
	} {
		last = unchanged(harness.Render(t, `configs: {clusterCredentials: {a: {server: "https://a//", `+cluster+`}}}`).Secret("argocd-cluster-a"))
	}

	text, err := os.ReadFile(filepath.Join(harness.EngineDir(), "files", "credential-fields.yaml"))
	require.NoError(t, err)
	var table struct {
		ClusterConfig     []string
		ClusterConfigMaps map[string][]string
	}
	require.NoError(t, yaml.Unmarshal(text, &table))
	table.ClusterConfigMaps[""] = table.ClusterConfig
	assert.Equal(t, last.ClusterFields, table.ClusterConfigMaps)

	for _, configs := range []string{
		`accounts: {a: {capabilities: [login, apiKey]}, b: {enabled: false}}`,
		`cm: {accounts.a: " apiKey , login,", accounts.a.enabled: "True", accounts.b: "login, apikey", accounts.b.enabled: 0, admin.enabled: "1"}`,
		`cm: {accounts.a: [login, login], admin.enabled: "FALSE"}`,
	} {
		unchanged(harness.Render(t, "configs: {"+configs+"}").ConfigMap("argocd-cm"))
	}
	for _, time := range []string{"2026-01-02T03:04:05+00:00", "2026-01-02T03:04:05.678Z", "2026-01-02T03:04:05+02:00"} {
		printed := harness.Render(t, `configs: {secret: {argocdServerAdminPassword: a, argocdServerAdminPasswordMtime: "`+time+`"}}`).Secret("argocd-secret")
		unchanged(data{"admin.passwordMtime": printed["admin.passwordMtime"]})
	}
}
