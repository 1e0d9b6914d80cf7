//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

// bootstrapApp is an entry of bootstrap.objects whose deletion would delete what it has synced.
func bootstrapApp(env *live.Env, name, project string) string {
	return fmt.Sprintf(`
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {name: %[1]s, finalizers: [resources-finalizer.argocd.argoproj.io]}
      spec:
        project: %[2]s
        source: {repoURL: %[3]q, targetRevision: main, path: %[1]s}
        destination: {server: %[4]q, namespace: %[5]s}
        syncPolicy: {automated: {}}`, name, project, env.GitURL(), live.InCluster, env.Namespace)
}

// bootstrapAppSet is an entry that generates an Application of that name, with braces that Helm must leave alone.
func bootstrapAppSet(env *live.Env, name string) string {
	return fmt.Sprintf(`
    - apiVersion: argoproj.io/v1alpha1
      kind: ApplicationSet
      metadata: {name: %[1]s}
      spec:
        goTemplate: true
        generators: [{list: {elements: [{app: %[1]s}]}}]
        template:
          metadata: {name: "{{ .app }}"}
          spec:
            project: default
            source: {repoURL: %[2]q, targetRevision: main, path: "{{ .app }}"}
            destination: {server: %[3]q, namespace: %[4]s}
            syncPolicy: {automated: {}}`, name, env.GitURL(), live.InCluster, env.Namespace)
}

const (
	bootstrapObjects = "\nbootstrap:\n  objects:"
	bootstrapProject = `
    - apiVersion: argoproj.io/v1alpha1
      kind: AppProject
      metadata: {name: team}
      spec: {description: from the values, sourceRepos: ["*"], destinations: [{server: "*", namespace: "*"}]}`
)

func TestBootstrap(t *testing.T) {
	for _, helm := range []string{"helm3", "helm4"} {
		t.Run(helm, func(t *testing.T) {
			env := live.New(t)
			env.HelmBinary = helm
			env.StartGit()
			commit := pushConfigMaps(env, "hello", "generated", "later", "retired")
			first := "dex: {enabled: false}\nnotifications: {enabled: false}" + bootstrapObjects +
				bootstrapApp(env, "hello", "team") + bootstrapProject + bootstrapAppSet(env, "generated") + bootstrapApp(env, "retired", "default")
			env.Install(first, "--wait=false")
			for _, name := range []string{"hello", "generated", "retired"} {
				env.WaitSynced(name, commit)
			}
			assert.Empty(t, env.Kubectl("get", "jobs,serviceaccounts,roles,rolebindings", "--selector=app.kubernetes.io/component=bootstrap", "--output=name"))
			hello, err := env.Application("hello")
			require.NoError(t, err)
			assert.Empty(t, hello.Labels, "nothing marks it as the release's")
			assert.NotContains(t, hello.Annotations, "meta.helm.sh/release-name")

			unchanged := watchIdentities(t, env, "application/hello", "appproject/team", "applicationset/generated", "application/generated", "configmap/hello")
			env.Kubectl("patch", "appproject", "team", "--type=merge", `--patch={"spec": {"description": "edited"}}`)
			env.Kubectl("delete", "application", "retired")

			env.Install(first + bootstrapApp(env, "later", "team"))
			env.WaitSynced("later", commit)
			unchanged("an upgrade that lists one more")
			assert.Empty(t, env.Kubectl("get", "application", "retired", "--ignore-not-found"), "what the user deleted stays deleted")

			env.Helm("rollback", env.Release, "1", "--wait")
			unchanged("a rollback")
			env.Install("dex: {enabled: false}\nnotifications: {enabled: false}")
			unchanged("an upgrade that lists none")
			env.Helm("uninstall", env.Release, "--wait")
			unchanged("an uninstall")

			env.Install(first)
			unchanged("a second install")
			assert.Equal(t, "edited", env.Kubectl("get", "appproject", "team", "--output=jsonpath={.spec.description}"))
			env.WaitSynced("retired", commit)
		})
	}
}

func TestBootstrapInOtherNamespacesAndWithFaultyObjects(t *testing.T) {
	env := live.New(t)
	home, team := env.NewNamespace("home"), env.NewNamespace("team")
	values := fmt.Sprintf(`
namespaceOverride: %s
dex: {enabled: false}
notifications: {enabled: false}
configs: {params: {application.namespaces: %s}}`, home, team) + bootstrapObjects + bootstrapProject
	logs := func() string {
		return env.Kubectl("logs", "--namespace", home, "--selector=app.kubernetes.io/component=bootstrap")
	}

	require.Error(t, env.TryInstall(values+`
    - {kind: AppProject, metadata: {name: misspelt}, spec: {sourceRepo: ["*"]}}`, "--wait=false"))
	assert.Contains(t, logs(), "spec.sourceRepo")
	assert.Empty(t, env.Kubectl("get", "appproject", "misspelt", "--namespace", home, "--ignore-not-found"))

	require.Error(t, env.TryInstall(values+`
    - {kind: Application, metadata: {name: incomplete}, spec: {project: team}}`, "--wait=false"))
	assert.Contains(t, logs(), "spec.destination: Required value")

	env.Install(values+fmt.Sprintf(`
    - {kind: Application, metadata: {name: elsewhere, namespace: %s}, spec: {project: team, destination: {name: in-cluster}}}`, team), "--wait=false")
	env.Kubectl("get", "appproject", "team", "--namespace", home)
	env.Kubectl("get", "application", "elsewhere", "--namespace", team)
}
