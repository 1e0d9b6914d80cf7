//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/chartimages"
	"example.com/argo-cd-chart/test/live"
)

func TestAnInstallFinishesWhereTheBackupsVolumeBindsLate(t *testing.T) {
	underEachHelm(t, func(t *testing.T, env *live.Env) {
		class := localVolume(t, env, "late")
		env.Applyf(`{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: %s},
		  provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}`, class)
		t.Cleanup(func() { env.Kubectl("delete", "storageclass", class) })
		values := quickStart + "backup: {enabled: true, size: 1Gi, storageClassName: " + class + "}"
		env.Install(values)
		assert.Equal(t, "Bound", env.Kubectl("get", "persistentvolumeclaims", "--output=jsonpath={.items[*].status.phase}"))
		env.Install(values, "--set=backup.resources.requests.cpu=10m") // Kubernetes would refuse this change to a Job.
	})
}

func TestABackupOnARetainedVolumeOutlivesItsNamespace(t *testing.T) {
	env := live.New(t)
	volume := localVolume(t, env, "retained")
	env.Kubectl("patch", "persistentvolume", volume, `--patch={"spec": {"persistentVolumeReclaimPolicy": "Retain"}}`)
	// A scheduled run after the loss would be the newest backup.
	values := quickStart + `backup: {enabled: true, schedule: "0 0 29 2 *", size: 1Gi, storageClassName: ` + volume + "}"
	env.Install(values)
	password := changeAdminPassword(t, env)
	env.CreateApp(live.App{Name: "hello"})
	runAsInManual(t, env, fromManual(t, "backup.md", "Backing up now", "sh"))

	env.Kubectl("delete", "namespace", env.Namespace, "--timeout", live.Patience.String())
	env.Kubectl("wait", "persistentvolume", volume, "--for=jsonpath={.status.phase}=Released", "--timeout", live.Patience.String())

	runAsInManual(t, env, "volume="+volume, fromManual(t, "backup.md", "After the loss of the namespace", "sh"))
	env.RemakeNamespace()
	env.Install(values)
	require.Empty(t, env.Kubectl("get", "applications", "--output=name"))
	runAsInManual(t, env, "cd", fromManual(t, "backup.md", "Fetching the newest backup", "sh"), fromManual(t, "backup.md", "Restoring", "sh"))
	assert.Equal(t, "application.argoproj.io/hello", env.Kubectl("get", "applications", "--output=name"))
	env.Login(password)
}

// localVolume makes a volume of the namespace's one folder on the first node, and returns its name, which is also its StorageClass.
func localVolume(t *testing.T, env *live.Env, suffix string) string {
	images, err := chartimages.Defaults()
	require.NoError(t, err)
	name := env.Namespace + "-" + suffix
	env.Kubectl("apply", "--namespace=", "--filename", env.File(fmt.Sprintf(backupVolume, env.Namespace, name, env.Nodes()[0], images.ArgoCD)))
	t.Cleanup(func() {
		env.Kubectl("delete", "pod/"+name, "persistentvolume/"+name, "--namespace=default", "--wait=false")
	})
	return name
}

// The pod only makes the folder, which a local volume needs. The kubelet gives such a volume to a pod's fsGroup.
const backupVolume = `
apiVersion: v1
kind: Pod
metadata: {name: %[2]s, namespace: default}
spec:
  nodeName: %[3]s
  restartPolicy: Never
  containers: [{name: make, image: %[4]q, command: ["true"], volumeMounts: [{name: folder, mountPath: /folder}]}]
  volumes: [{name: folder, hostPath: {path: /var/lib/%[1]s, type: DirectoryOrCreate}}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: %[2]s}
spec:
  storageClassName: %[2]s
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /var/lib/%[1]s}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [%[3]s]}]}]}}`
