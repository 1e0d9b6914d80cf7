//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/released"
	"example.com/argo-cd-chart/test/live"
)

const (
	chartInGit       = "charts/argo-cd"
	takeOverFromHelm = "argocd.argoproj.io/client-side-apply-migration-manager: helm"
)

// selfApp is the Application "self", which deploys the test's release from a chart and values.yaml in git, in one line of YAML.
func selfApp(env *live.Env, chartPath string) string {
	return fmt.Sprintf(`{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: self, `+
		`annotations: {`+takeOverFromHelm+`}}, spec: {project: default, `+
		`source: {repoURL: %q, targetRevision: main, path: %q, helm: {releaseName: %q, valueFiles: [/values.yaml]}}, `+
		`destination: {server: %q, namespace: %q}, `+
		`syncPolicy: {automated: {prune: true, selfHeal: true}, syncOptions: [ServerSideApply=true], retry: {limit: 5, refresh: true}}}}`,
		env.GitURL(), chartPath, env.Release, live.InCluster, env.Namespace)
}

// waitSelfSettled waits until "self" has synced a commit, and a further refresh finds nothing to do.
func waitSelfSettled(env *live.Env, commit string) {
	lastSync := func() string {
		return env.Kubectl("get", "application", "self", "--output=jsonpath={.status.operationState.phase} {.status.operationState.startedAt}")
	}
	env.WaitSynced("self", commit)
	env.Eventually("its sync has succeeded", func() error {
		app, err := env.Application("self")
		return live.Expect(err == nil && app.Status.OperationState.Phase == "Succeeded", "it is %+v, %v", app.Status, err)
	})
	before := lastSync()
	env.Kubectl("annotate", "application", "self", "--overwrite", live.RefreshAnnotation+"=hard")
	env.Eventually("it has been refreshed", func() error {
		app, err := env.Application("self")
		return live.Expect(err == nil && app.Annotations[live.RefreshAnnotation] == "", "it is %+v, %v", app.Status, err)
	})
	env.Consistently("it shows no difference and starts no sync", 10*time.Second, func() error {
		app, err := env.Application("self")
		now := lastSync()
		return live.Expect(err == nil && app.Status.Sync.Status == "Synced" && now == before, "it is %+v, last sync %s, %v", app.Status, now, err)
	})
}

func TestSelfManaged(t *testing.T) {
	env := live.New(t)
	env.StartGit()
	env.PushDir(env.Chart, chartInGit)
	pushConfigMaps(env, "hello", "later", "retired")
	values := bootstrapObjects + "\n    - " + selfApp(env, chartInGit) + bootstrapApp(env, "hello", "default") + bootstrapApp(env, "retired", "default")
	commit := env.Push(map[string]string{"values.yaml": values})
	env.Install(values)
	waitSelfSettled(env, commit)
	env.WaitSynced("hello", commit)
	password := env.AdminPassword()
	unchanged := watchIdentities(t, env, "application/self", "application/hello", "configmap/hello", "secret/argocd-secret", "secret/argocd-redis")
	change := func(what, text string) {
		t.Log("pushing", what)
		commit = env.Push(map[string]string{"values.yaml": text})
		waitSelfSettled(env, commit)
		unchanged(what)
	}

	env.Kubectl("delete", "application", "retired")
	values += bootstrapApp(env, "later", "default") + "\nnotifications: {enabled: false}\nconfigs: {cm: {ui.bannercontent: from git}}\n"
	change("a setting, a component less and an object more", values)
	assert.Equal(t, "from git", env.Kubectl("get", "configmap", "argocd-cm", `--output=jsonpath={.data.ui\.bannercontent}`))
	assert.Empty(t, env.Kubectl("get", "deployments,roles", "--selector=app.kubernetes.io/component=notifications-controller", "--output=name"))
	assert.Empty(t, env.Kubectl("get", "application", "retired", "--ignore-not-found"), "what the user deleted stays deleted")
	env.WaitSynced("later", commit)

	change("the switch to a Deployment", values+"controller: {dynamicClusterDistribution: true, replicas: 2}")
	assert.Equal(t, "Deployment", controllerKinds(env))
	waitForHeartbeats(env, 2)

	change("the switch back", values)
	assert.Equal(t, "StatefulSet", controllerKinds(env))
	env.Login(password)
}

// A server-side sync removes only the fields that Argo CD owns, so it must have taken over those of Helm's install.
func TestSelfManagedRemovesWhatHelmInstalled(t *testing.T) {
	for helm, flags := range map[string][]string{"helm3": nil, "helm4": {"--server-side=false"}} {
		t.Run(helm, func(t *testing.T) {
			env := live.New(t)
			env.HelmBinary = helm
			env.StartGit()
			env.PushDir(env.Chart, chartInGit)
			values := withoutOptionalComponents + bootstrapObjects + "\n    - " + selfApp(env, chartInGit)
			withSettings := values + "\nconfigs: {cm: {ui.bannercontent: banner}}\nserver: {env: {MINE: variable}}"
			settings := func() string {
				return env.Kubectl("get", "configmap/argocd-cm", "deployment/"+env.Release+"-argocd-server",
					`--output=jsonpath={.items[0].data.ui\.bannercontent} {.items[1].spec.template.spec.containers[0].env[?(@.name=="MINE")].value}`)
			}
			commit := env.Push(map[string]string{"values.yaml": withSettings})
			env.Install(withSettings, flags...)
			waitSelfSettled(env, commit)
			assert.Equal(t, "banner variable", settings())
			secrets := generatedSecrets(t, env)

			waitSelfSettled(env, env.Push(map[string]string{"values.yaml": values}))
			assert.Empty(t, strings.TrimSpace(settings()))
			assert.Equal(t, secrets, generatedSecrets(t, env))
		})
	}
}

func TestSelfManagedTakesUpTheSafeDefaults(t *testing.T) {
	env := live.New(t)
	earlier := releasedChart(t, released.V11)
	values := quickStart + bootstrapObjects + "\n    - " + selfApp(env, chartInGit) + "\n"
	env.StartGit()
	env.PushDir(earlier, chartInGit)
	commit := env.Push(map[string]string{"values.yaml": values})
	installChart(env, earlier, values)
	waitSelfSettled(env, commit)
	secrets := generatedSecrets(t, env)
	require.True(t, repoServerAnswersAStranger(t, env))

	waitSelfSettled(env, env.PushDir(env.Chart, chartInGit))
	assert.False(t, repoServerAnswersAStranger(t, env))
	assert.Equal(t, secrets, generatedSecrets(t, env))

	stored := storeEverything(t, env)
	stored.storeHost("first")
	waitSelfSettled(env, env.Push(map[string]string{"values.yaml": values + "configs: {ssh: {extraHosts: values.example ssh-ed25519 " + hostKey + "}}"}))
	stored.assertHolds("a push that adds a host", listing{hosts: []string{"values.example"}})

	controller := runningContainers(env, live.Controller)
	env.Push(map[string]string{"values.yaml": values + wrongImage})
	env.Eventually("the check has named the image", func() error {
		require.NoError(t, env.Refresh("self"))
		log, err := env.TryKubectl("logs", "job/"+env.Release+"-argocd-upgrade-check")
		return live.Expect(strings.Contains(log, "FAILED quay.io/argoproj/argocd:v3.6.999"), "its log has %q, %v", log, err)
	})
	waitSelfSettled(env, env.Push(map[string]string{"values.yaml": values}))
	assert.Equal(t, controller, runningContainers(env, live.Controller))
	stored.assertHolds("a wrong image, and its correction", listing{})
}
