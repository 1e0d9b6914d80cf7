//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

const withoutDexAndNotifications = "dex: {enabled: false}\nnotifications: {enabled: false}\n"

// installWithWorkloads has three ConfigMaps deployed to a namespace, which it returns: by an Application with a
// finalizer, by one without, and by an ApplicationSet. The git server is there too, and outlives the release's namespace.
func installWithWorkloads(env *live.Env) (elsewhere *live.Env) {
	other := *env
	other.Namespace = env.NewNamespace("workloads")
	other.StartGit()
	commit := pushConfigMaps(&other, "finalized", "plain", "generated")
	plain := strings.Replace(bootstrapApp(&other, "plain", "default"), ", finalizers: [resources-finalizer.argocd.argoproj.io]", "", 1)
	project := strings.Replace(bootstrapProject, "{name: team}", "{name: team, finalizers: [resources-finalizer.argocd.argoproj.io]}", 1)
	env.Install(withoutDexAndNotifications + bootstrapObjects + project + bootstrapApp(&other, "finalized", "team") + plain + bootstrapAppSet(&other, "generated"))
	for _, name := range []string{"finalized", "plain", "generated"} {
		env.WaitSynced(name, commit)
	}
	return &other
}

func watchWorkloads(t *testing.T, env *live.Env) func(after string) {
	return watchIdentities(t, env, "configmap/finalized", "configmap/plain", "configmap/generated")
}

func assertArgoCDIsGone(t *testing.T, env *live.Env) {
	assert.Empty(t, env.Kubectl("get", "namespace", env.Namespace, "--ignore-not-found"))
	runAsInManual(t, env, fromManual(t, "uninstalling.md", "Removing the CRDs", "sh"))
	assert.Empty(t, env.Kubectl("get", "customresourcedefinitions,clusterroles,clusterrolebindings", "--selector=app.kubernetes.io/part-of=argocd", "--output=name"))
}

func TestUninstallLeavesWhatTheManualSays(t *testing.T) {
	env := live.New(t)
	values := withoutDexAndNotifications + "controller: {dynamicClusterDistribution: true, replicas: 2}\napplicationSet: {replicas: 2}"
	env.Install(values)
	env.Install(values)
	env.Helm("test", env.Release)
	env.Helm("uninstall", env.Release, "--cascade=foreground", "--wait")
	want := strings.Fields(`pod/cd-argocd-test secret/argocd-initial-admin-secret secret/argocd-redis secret/argocd-repo-server-mtls
		secret/argocd-secret configmap/argocd-app-controller-shard-cm configmap/argocd-gpg-keys-cm configmap/argocd-ssh-known-hosts-cm
		configmap/argocd-tls-certs-cm configmap/kube-root-ca.crt serviceaccount/default
		lease.coordination.k8s.io/58ac56fa.applicationsets.argoproj.io appproject.argoproj.io/default`)
	env.Eventually("only that is left", func() error {
		left := strings.Fields(env.Kubectl("get", "all,secrets,configmaps,serviceaccounts,roles,rolebindings,networkpolicies,leases,appprojects", "--output=name"))
		return live.Expect(assert.ObjectsAreEqual(want, left), "there is %s", left)
	})
}

func TestUninstallKeepingTheWorkloads(t *testing.T) {
	env := live.New(t)
	unchanged := watchWorkloads(t, installWithWorkloads(env))
	runAsInManual(t, env, fromManual(t, "uninstalling.md", "Leaving, and keeping the workloads", "sh"))
	assertArgoCDIsGone(t, env)
	unchanged("leaving")
}

func TestUninstallRemovingTheWorkloads(t *testing.T) {
	env := live.New(t)
	env.HelmBinary = "helm4"
	workloads := installWithWorkloads(env)
	runAsInManual(t, env, fromManual(t, "uninstalling.md", "Leaving, and removing the workloads", "sh"))
	assertArgoCDIsGone(t, env)
	assert.Equal(t, "configmap/kube-root-ca.crt", workloads.Kubectl("get", "configmaps", "--output=name"))
}

func TestUninstallAndMoveToAnotherRelease(t *testing.T) {
	for helm, flags := range map[string]string{"helm3": "", "helm4": " --force-conflicts"} {
		t.Run(helm, func(t *testing.T) {
			env := live.New(t)
			env.HelmBinary = helm
			workloads := installWithWorkloads(env)
			unchanged := watchWorkloads(t, workloads)
			password := env.AdminPassword()
			token := env.Login(password).Token

			moved := *env
			moved.Release, moved.Namespace = "moved", env.NewNamespace("new")
			require.ErrorContains(t, moved.TryInstall(withoutDexAndNotifications), "cannot be imported")
			// The tests clean up only the namespaces that they made.
			commands := strings.NewReplacer("kubectl create namespace", "kubectl get namespace", "charts/argo-cd", env.Chart,
				"values.yaml", env.File(withoutDexAndNotifications), "--take-ownership", "--take-ownership"+flags,
			).Replace(fromManual(t, "uninstalling.md", "Moving to another release", "sh"))
			runAsInManual(t, env, fmt.Sprintf("cd; new_release=%s new_namespace=%s", moved.Release, moved.Namespace), commands)
			_, fromTheLoop, _ := strings.Cut(fromManual(t, "uninstalling.md", "Leaving, and keeping the workloads", "sh"), "\n")
			runAsInManual(t, env, fromTheLoop)

			moved.Install(withoutDexAndNotifications)
			commit := workloads.Push(map[string]string{"plain/configmap.yaml": live.ConfigMap("plain", "after the move")})
			for _, name := range []string{"finalized", "plain", "generated"} {
				moved.WaitSynced(name, commit)
			}
			unchanged("the move")
			session := moved.Login(password)
			session.Token = token
			assert.NoError(t, session.Get("/api/v1/applications/plain", &live.Application{}), "a session from before the move")
		})
	}
}
