package chart_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/dev/upstream"
	"example.com/argo-cd-chart/test/harness"
)

func TestDefaultsInstallEveryComponentButTheCommitServer(t *testing.T) {
	t.Parallel()
	release := render(t, "")
	assert.ElementsMatch(t, []harness.Component{
		harness.Controller, harness.Server, harness.RepoServer, harness.ApplicationSet, harness.Notifications, harness.Dex, harness.Redis,
	}, release.Components())
	assert.Empty(t, release.Warnings())
	for _, component := range release.Components() {
		assert.True(t, release.Has("NetworkPolicy", plainComponents[component]), component)
	}
}

func TestDefaultImageIsThePinnedArgoCD(t *testing.T) {
	t.Parallel()
	dir, err := upstream.Dir()
	assert.NoError(t, err)
	_, version, _ := strings.Cut(dir, "argo-cd/v3@")
	release := render(t, withCommits)
	for component := range plainComponents {
		if component != harness.Dex && component != harness.Redis {
			assert.Equal(t, "quay.io/argoproj/argocd:"+version, release.Pod(component).Main().Image, component)
		}
	}
}

func TestSettingsCarryTheLabelThatArgoCDLooksFor(t *testing.T) {
	t.Parallel()
	release := render(t, `{nameOverride: cd}`, harness.ReleaseName("platform"))
	for _, name := range []string{"argocd-cm", paramsConfigMap, "argocd-rbac-cm", "argocd-ssh-known-hosts-cm", "argocd-tls-certs-cm", "argocd-gpg-keys-cm"} {
		assert.Equal(t, "argocd", harness.Get[corev1.ConfigMap](release, name).Labels["app.kubernetes.io/part-of"], name)
	}
	assert.Equal(t, "argocd", harness.Get[corev1.Secret](release, "argocd-secret").Labels["app.kubernetes.io/part-of"])
}

func TestTheChartLeavesTheServersOwnSecretKeysAlone(t *testing.T) {
	t.Parallel()
	assert.Empty(t, render(t, "").Secret("argocd-secret"))
}

// The harness holds every pod to the restricted Pod Security Standard, which does not ask for this.
func TestEveryContainerHasAReadOnlyRootAndNoAddedCapability(t *testing.T) {
	t.Parallel()
	for _, values := range []string{withCommits, `redis-ha: {enabled: true}`} {
		release := render(t, values)
		for _, component := range release.Components() {
			pod := release.Pod(component)
			for _, container := range append(pod.Spec.InitContainers, pod.Spec.Containers...) {
				assertHolds(t, `{readOnlyRootFilesystem: true, capabilities: {add: null}}`, container.SecurityContext, "%s %s", component, container.Name)
			}
		}
	}
}

func TestPodsHaveTheMountsOfArgoCDsOwnManifests(t *testing.T) {
	t.Parallel()
	pods, err := upstream.Pods()
	assert.NoError(t, err)
	release := render(t, withCommits)
	for component, theirs := range pods {
		for _, mount := range theirs.Containers[0].VolumeMounts {
			release.Pod(harness.Component(component)).Mount(mount.MountPath)
		}
	}
}

func TestReplicasChangesNothingElse(t *testing.T) {
	t.Parallel()
	assert.Equal(t, []string{"Deployment/argocd-repo-server spec.replicas: 1 -> 3"}, render(t, `repoServer: {replicas: 3}`).Changes(render(t, "")))
}

func TestAnUpgradeRendersWhatAnInstallDoes(t *testing.T) {
	t.Parallel()
	assert.Empty(t, render(t, "", harness.Upgrade()).Changes(render(t, "")))
}

func TestOptionalComponentsLeaveNothingBehind(t *testing.T) {
	t.Parallel()
	release := render(t, `{dex: {enabled: false}, notifications: {enabled: false}, applicationSet: {enabled: false}}`)
	for _, object := range release.Objects() {
		assert.NotRegexp(t, "dex|notifications|applicationset", object.GetName(), object.GetKind())
	}
}
