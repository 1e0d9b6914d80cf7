package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
)

func TestAnExtensionsInstallerGetsItsOwnMountsAndOnRequestTheGlobalOnes(t *testing.T) {
	t.Parallel()
	values := harness.Values(`
strict: true
global:
  env: {SSL_CERT_DIR: "/{{ .Release.Name }}"}
  extraVolumes: {ca: {emptyDir: {}}}
  extraVolumeMounts: {ca: {mountPath: /argocd}}
server:
  extensions: {enabled: true, extensionList: [{name: rollouts, volumeMounts: [{name: ca, mountPath: /own}]}]}
`)
	global := corev1.VolumeMount{Name: "ca", MountPath: "/argocd"}
	plain := render(t, "", values).Pod(harness.Server)
	assert.Contains(t, plain.Container("rollouts").VolumeMounts, corev1.VolumeMount{Name: "ca", MountPath: "/own"})
	assert.NotContains(t, plain.Container("rollouts").VolumeMounts, global)
	assert.NotContains(t, plain.Environment("rollouts"), "SSL_CERT_DIR")

	inheriting := render(t, `server: {extensions: {inheritGlobal: true}}`, values).Pod(harness.Server)
	assert.Contains(t, inheriting.Container("rollouts").VolumeMounts, global)
	assert.Equal(t, "/argocd", inheriting.Environment("rollouts")["SSL_CERT_DIR"])
}
