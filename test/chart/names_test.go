package chart_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"

	"example.com/argo-cd-chart/test/harness"
)

// Kubernetes refuses a change to any of these, so editing this test means breaking upgrades.
func TestImmutableFieldsStayAsRunningReleasesHaveThem(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"", dynamicSharding} {
		release := render(t, mode, harness.Values(withCommits), harness.ReleaseName("prod"))
		for component, name := range plainComponents {
			workload := release.Pod(component).Workload
			assert.Equal(t, "prod-"+name, workload.GetName())
			instance := ", app.kubernetes.io/instance: prod"
			if component == harness.Redis {
				instance = ""
			}
			assertYAML(t, fmt.Sprintf("matchLabels: {app.kubernetes.io/name: %s%s}", name, instance), fieldOf(workload, "spec.selector"), component)
		}
		for _, name := range []string{"server", "repo-server", "dex-server", "redis", "applicationset-controller", "commit-server"} {
			assert.Empty(t, harness.Get[corev1.Service](release, "prod-argocd-"+name).Spec.ClusterIP, name)
		}
		for _, name := range []string{"application-controller", "server", "dex-server", "applicationset-controller", "notifications-controller"} {
			assert.Equal(t, rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "Role", Name: "prod-argocd-" + name},
				harness.Get[rbacv1.RoleBinding](release, "prod-argocd-"+name).RoleRef)
		}
		for _, binding := range harness.All[rbacv1.ClusterRoleBinding](release) {
			assert.Equal(t, rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: binding.Name}, binding.RoleRef)
		}
		for _, name := range []string{"argocd-secret", "argocd-notifications-secret"} {
			assert.Equal(t, corev1.SecretTypeOpaque, harness.Get[corev1.Secret](release, name).Type)
		}
	}

	controller := harness.Get[appsv1.StatefulSet](render(t, ""), "argocd-application-controller").Spec
	assert.Equal(t, "argocd-application-controller", controller.ServiceName)
	assert.Empty(t, controller.PodManagementPolicy)
	assert.Empty(t, controller.VolumeClaimTemplates)
}

func TestContainersAndVolumesKeepTheNamesThatUsersFilesReferTo(t *testing.T) {
	t.Parallel()
	release := render(t, withCommits)
	for component, name := range plainComponents {
		assert.Equal(t, strings.TrimPrefix(name, "argocd-"), release.Pod(component).Main().Name)
	}
	for component, volumes := range map[harness.Component]string{
		harness.Controller:     "argocd-home argocd-application-controller-tmp argocd-repo-server-tls argocd-cmd-params-cm",
		harness.Server:         "plugins-home tmp ssh-known-hosts tls-certs styles argocd-repo-server-tls argocd-dex-server-tls argocd-cmd-params-cm",
		harness.RepoServer:     "helm-working-dir plugins var-files tmp ssh-known-hosts tls-certs gpg-keys gpg-keyring argocd-repo-server-tls",
		harness.ApplicationSet: "ssh-known-hosts tls-certs gpg-keys gpg-keyring tmp argocd-repo-server-tls argocd-cmd-params-cm",
		harness.Notifications:  "tls-certs argocd-repo-server-tls",
		harness.Dex:            "static-files dexconfig argocd-dex-server-tls",
	} {
		for volume := range strings.FieldsSeq(volumes) {
			release.Pod(component).Volume(volume)
		}
	}
	release.Pod(harness.RepoServer).Container("copyutil")
	release.Pod(harness.Dex).Container("copyutil")
}

func TestTheCLIInAPodFindsTheComponentsUnderAnyName(t *testing.T) {
	t.Parallel()
	for _, values := range []string{`{nameOverride: cd}`, `{fullnameOverride: gitops, server: {name: api}, repoServer: {name: git}, controller: {name: sync}, redis: {name: cache}}`} {
		release := render(t, values, harness.ReleaseName("platform"))
		for variable, component := range map[string]harness.Component{
			"ARGOCD_SERVER_NAME":                 harness.Server,
			"ARGOCD_REPO_SERVER_NAME":            harness.RepoServer,
			"ARGOCD_REDIS_NAME":                  harness.Redis,
			"ARGOCD_APPLICATION_CONTROLLER_NAME": harness.Controller,
		} {
			assert.Equal(t, release.Pod(component).Labels["app.kubernetes.io/name"], release.Pod(harness.Server).Env(variable), "%s with %s", variable, values)
		}
		assert.Equal(t, release.Pod(harness.RepoServer).Labels["app.kubernetes.io/name"], release.Pod(harness.RepoServer).Env("ARGOCD_REPO_SERVER_NAME"))
	}
}

func TestComponentsReachEachOtherUnderAnyNameAndPort(t *testing.T) {
	t.Parallel()
	release := render(t, `
fullnameOverride: cd
repoServer: {name: git, service: {port: 9001}}
redis: {name: cache, servicePort: 9002}
dex: {name: sso, servicePortHttp: 9003}
commitServer: {enabled: true, name: push, service: {port: 9004}}`)
	controller, server := release.Pod(harness.Controller), release.Pod(harness.Server)
	assert.Equal(t, "cd-git:9001", controller.Env("ARGOCD_APPLICATION_CONTROLLER_REPO_SERVER"))
	assert.Equal(t, "cd-git:9001", server.Env("ARGOCD_SERVER_REPO_SERVER"))
	assert.Equal(t, "cd-git:9001", release.Pod(harness.ApplicationSet).Env("ARGOCD_APPLICATIONSET_CONTROLLER_REPO_SERVER"))
	assert.Contains(t, release.Pod(harness.Notifications).Args(), "--argocd-repo-server=cd-git:9001")
	assert.Equal(t, "https://cd-sso:9003", server.Env("ARGOCD_SERVER_DEX_SERVER"))
	assert.Equal(t, "cd-push:9004", controller.Env("ARGOCD_APPLICATION_CONTROLLER_COMMIT_SERVER"))
	for _, client := range []harness.Component{harness.Controller, harness.Server, harness.RepoServer} {
		assert.Equal(t, "cd-cache:9002", release.Pod(client).Env("REDIS_SERVER"), client)
	}
	for name, port := range map[string]int{"cd-git": 9001, "cd-cache": 9002, "cd-sso": 9003, "cd-push": 9004} {
		assertHolds(t, fmt.Sprintf("[{port: %d}]", port), harness.Get[corev1.Service](release, name).Spec.Ports, name)
	}
}

func TestNamespaceOverrideMovesEveryObject(t *testing.T) {
	t.Parallel()
	release := render(t, "namespaceOverride: elsewhere", harness.Values(withCommits), harness.Namespace("helm"))
	for _, object := range release.Objects() {
		want := "elsewhere"
		if strings.HasPrefix(object.GetKind(), "ClusterRole") {
			want = ""
		}
		assert.Equal(t, want, object.GetNamespace(), "%s/%s", object.GetKind(), object.GetName())
	}
	assert.Contains(t, release.Pod(harness.Notifications).Args(), "--namespace=elsewhere")
}

// `argocd --core` takes the name label of the first Service of the repo-server that the API lists.
func TestTheFirstRepoServerServiceCarriesItsPodsNameLabel(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"argocd", strings.Repeat("a", 42), strings.Repeat("a", 53)} {
		release := render(t, `repoServer: {metrics: {enabled: true}}`, harness.ReleaseName(name))
		var labels []string
		for _, service := range release.Names("Service") {
			if found := release.Object("Service", service).GetLabels(); found["app.kubernetes.io/component"] == "repo-server" {
				labels = append(labels, found["app.kubernetes.io/name"])
			}
		}
		if assert.Len(t, labels, 2) {
			assert.Equal(t, release.Pod(harness.RepoServer).Labels["app.kubernetes.io/name"], labels[0], name)
		}
	}
}
