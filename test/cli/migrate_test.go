package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/upstream"
	"example.com/argo-cd-chart/internal/cli"
	"example.com/argo-cd-chart/test/harness"
)

// migrate gives the file on standard input.
func migrate(file string, args ...string) (values, account string, exitCode int) {
	command, stdout, stderr := cli.Plugin(), &strings.Builder{}, &strings.Builder{}
	command.SetArgs(append([]string{"migrate", "--values", "-"}, args...))
	command.SetIn(strings.NewReader(file))
	command.SetOut(stdout)
	command.SetErr(stderr)
	exitCode = cli.Run(command)
	return stdout.String(), stderr.String(), exitCode
}

const ofChart5 = `
server:
  config:
    url: https://cd.example.com
    admin.enabled: "false"
    oidc.config: |
      name: Example
      issuer: https://login.example.com
      clientID: argocd
      clientSecret: hunter2-of-sso
  rbacConfig:
    policy.csv: |
      p, role:dev, applications, get, */*, allow
      g, developers, role:dev
      g, operators, role:admin
`

func TestMigrateKeepsLoginsAndRights(t *testing.T) {
	values, account, code := migrate(ofChart5)
	require.Zero(t, code, account)
	assert.Contains(t, values, "    # Since Argo CD 3.0, reading logs takes")

	release := harness.Render(t, values, harness.Values("strict: true"))
	assert.Equal(t, "false", release.ConfigMap("argocd-cm")["admin.enabled"])
	assert.Contains(t, release.ConfigMap("argocd-cm")["oidc.config"], "issuer: https://login.example.com")
	assert.Contains(t, release.ConfigMap("argocd-rbac-cm")["policy.csv"], "g, developers, role:dev")
	assert.Equal(t, "p, role:dev, logs, get, */*, allow\n", release.ConfigMap("argocd-rbac-cm")["policy.logs.csv"])

	again, account, code := migrate(values)
	assert.Zero(t, code)
	assert.Equal(t, values, again)
	assert.Contains(t, account, "The values need no change.")
}

func TestMigrateNamesWhatItCannotMoveAndShowsNoCredential(t *testing.T) {
	const stays = `  additionalProjects: [{name: hunter2-of-project}]
redis:
  password: hunter2-of-redis
repoServer:
  image: {repository: corp/argocd-sops, tag: v2.9.3}
configs:
  cm:
    repositories: |
      - {url: "https://bob:hunter2-of-git@git.example.com/a", passwordSecret: {name: git, key: password}}
`
	values, account, code := migrate(ofChart5 + stays)
	assert.Equal(t, 2, code)
	assert.Contains(t, values, stays)
	left, _, _ := strings.Cut(account, "Moved:")
	for _, key := range []string{"server.additionalProjects", "redis.password", "repoServer.image.tag", "configs.cm.repositories"} {
		assert.Contains(t, left, "\n  "+key)
	}
	assert.NotContains(t, account, "hunter2")

	const refused = "server: {replicas: hunter2-of-typo}\n"
	values, account, code = migrate(refused)
	assert.Equal(t, 2, code)
	assert.Equal(t, refused, values)
	assert.Contains(t, account, "server.replicas")
	assert.NotContains(t, account, "hunter2")
}

func TestMigrateReadsTheOldChartAndAKey(t *testing.T) {
	chart := t.TempDir()
	for name, text := range map[string]string{
		"Chart.yaml":  "{apiVersion: v2, name: argo-cd, version: 7.9.1, appVersion: v2.14.11}",
		"values.yaml": "{repoServer: {}, dex: {image: {tag: v2.42.1}}}",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(chart, name), []byte(text), 0o600))
	}
	const release = "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: argocd}\nspec:\n  values:\n    server: {config: {url: a}}\n"
	values, account, code := migrate(release+"    dex: {image: {tag: v2.42.1}}\n", "--from-chart", chart, "--key", "spec.values")
	assert.Equal(t, 2, code)
	assert.True(t, strings.HasPrefix(values, release+"    global:\n"), values)
	assert.Contains(t, account, "It was not moved, since chart 7.9.1 ignored it too")

	values, _, code = migrate(release)
	assert.Equal(t, 1, code, "an object needs --key")
	assert.Empty(t, values)
}

func TestMigrateFromEachOfArgoCDsManifests(t *testing.T) {
	for name, own := range map[string]string{
		"install.yaml":           "",
		"namespace-install.yaml": "createClusterRoles: false",
		"core-install.yaml":      "server: {enabled: false}, dex: {enabled: false}, notifications: {enabled: false}",
		"ha/install.yaml":        "redis-ha: {enabled: true}, server: {replicas: 2}, repoServer: {replicas: 2}",
	} {
		manifests, err := upstream.ReadFile("manifests/" + name)
		require.NoError(t, err)
		values, account, code := migrate(string(manifests))
		assert.Zero(t, code, account)
		assert.YAMLEq(t, `{global: {domain: ""}, configs: {cm: {application.instanceLabelKey: app.kubernetes.io/instance}}, `+own+"}", values, name)
	}
}

func TestMigrateCopiesChangesOfThePlainManifests(t *testing.T) {
	install, err := upstream.ReadFile("manifests/install.yaml")
	require.NoError(t, err)
	const changes = `
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cmd-params-cm}, data: {server.insecure: "true"}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-rbac-cm}, data: {policy.default: "role:readonly"}}
---
{apiVersion: v1, kind: Secret, metadata: {name: argocd-secret}, stringData: {webhook.github.secret: hunter2}}
---
{apiVersion: v1, kind: Service, metadata: {name: argocd-server}, spec: {type: NodePort, ports: [{name: https, nodePort: 30999}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: argocd-repo-server}
spec:
  replicas: 2
  template:
    spec:
      containers:
        - {name: sops, image: sops}
        - name: argocd-repo-server
          image: quay.io/argoproj/argocd:v3.6.7
          args: [/usr/local/bin/argocd-repo-server, --parallelismlimit, "5"]
          env: [{name: HTTPS_PROXY, value: proxy}]
          resources: {limits: {memory: 1Gi}}
`
	values, account, code := migrate(string(install) + changes)
	assert.Equal(t, 2, code)
	assert.Contains(t, account, "Deployment/argocd-repo-server: copy these to the section repoServer by hand: the container sops.")
	assert.YAMLEq(t, `
global: {domain: ""}
configs:
  cm: {application.instanceLabelKey: app.kubernetes.io/instance}
  params: {server.insecure: "true"}
  rbac: {policy.default: "role:readonly"}
server: {service: {type: NodePort, nodePortHttps: 30999}}
repoServer: {replicas: 2, extraArgs: [--parallelismlimit, "5"], env: [{name: HTTPS_PROXY, value: proxy}], resources: {limits: {memory: 1Gi}}}
`, values)
}
