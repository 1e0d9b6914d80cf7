package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	batchv1 "k8s.io/api/batch/v1"
	rbacv1 "k8s.io/api/rbac/v1"

	"example.com/argo-cd-chart/test/harness"
)

const (
	backupName      = "argocd-secret-backup"
	withSecretEntry = `configs: {secret: {githubSecret: hook}}`
)

// sharedObjects are those that Argo CD or its users add entries to, and that the values may leave empty.
var sharedObjects = map[string]string{
	"argocd-secret": "Secret", "argocd-notifications-secret": "Secret", "argocd-tls-certs-cm": "ConfigMap", "argocd-gpg-keys-cm": "ConfigMap",
}

// When `data` leaves a manifest, Helm 3 deletes everyone's entries. So it must be there exactly when the earlier charts have it.
func TestSharedObjectsHaveDataExactlyWhenTheValuesFillThem(t *testing.T) {
	t.Parallel()
	const filled = `
configs: {secret: {githubSecret: "${HOOK}"}, tls: {certificates: {a: b}}, gpg: {keys: {a: b}}}
notifications: {secret: {items: {a: "${TOKEN}"}}}`
	for name, kind := range sharedObjects {
		assert.NotContains(t, render(t, "").Object(kind, name).Object, "data", name)
		assert.NotNil(t, render(t, filled).Object(kind, name).Object["data"], name)
		assert.Equal(t, map[string]any{}, render(t, `configs: {keepAddedEntries: true}`).Object(kind, name).Object["data"], name)
	}
}

func TestTheBackupRunsBeforeUpgradesAndRollbacksButNotUnderArgoCD(t *testing.T) {
	t.Parallel()
	for _, values := range []string{"", withSecretEntry} {
		release := render(t, values)
		for _, kind := range []string{"Job", "Role", "RoleBinding", "ServiceAccount"} {
			assertHolds(t, `{helm.sh/hook: "pre-upgrade,pre-rollback", argocd.argoproj.io/hook: Skip}`, release.Object(kind, backupName).GetAnnotations(), kind)
		}
	}
	assertYAML(t, `
- {apiGroups: [""], resources: [secrets], verbs: [create, get, list]}
- apiGroups: [""]
  resources: [secrets]
  resourceNames: [argocd-secret-before-upgrade, sh.helm.release.v1.secret-backup-job.v1]
  verbs: [update, patch, delete]`, harness.Get[rbacv1.Role](render(t, ""), backupName).Rules)
}

func TestTheBackupRunsWhereAndAsTheServerDoes(t *testing.T) {
	t.Parallel()
	release := render(t, `
server:
  image: {repository: example.com/argocd, tag: own}
  imagePullSecrets: [{name: pull}]
  nodeSelector: {pool: system}
  tolerations: [{key: system, operator: Exists}]
  resources: {requests: {cpu: 50m}}
  containerSecurityContext: {runAsUser: 2000}
  affinity:
    nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: Exists}]}]}}
    podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {}}]}`, harness.Existing("Secret/pull"))
	assertHolds(t, `
metadata: {labels: {sidecar.istio.io/inject: "false"}, annotations: {linkerd.io/inject: disabled}}
spec:
  imagePullSecrets: [{name: pull}]
  nodeSelector: {pool: system}
  tolerations: [{key: system}]
  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {}}, podAntiAffinity: null}
  containers: [{image: "example.com/argocd:own", resources: {requests: {cpu: 50m}}, securityContext: {runAsUser: 2000, runAsNonRoot: true}}]`,
		harness.Get[batchv1.Job](release, backupName).Spec.Template)
}

// That the container comes and goes with the last entry is also what restarts the server at that moment.
func TestTheServerRestoresTheSecretOnlyWhereHelmMayEmptyIt(t *testing.T) {
	t.Parallel()
	pod := render(t, "").Pod(harness.Server)
	assert.Equal(t, pod.Main().Image, pod.Container("restore-secret").Image)
	assertHolds(t, `{secret: {secretName: argocd-secret-before-upgrade, optional: true}}`, pod.Volume("secret-backup"))
	assert.Equal(t, []harness.Component{harness.Server}, render(t, "").Restarts(render(t, `configs: {secret: {extra: {last: entry}}}`)))
	for _, values := range []string{withSecretEntry, `configs: {keepAddedEntries: true}`, `secretBackup: {enabled: false}`, `configs: {secret: {createSecret: false}}`} {
		assert.Empty(t, render(t, values).Pod(harness.Server).Spec.InitContainers, values)
	}
}

func TestNothingIsBackedUpThatNoServerWouldRestore(t *testing.T) {
	t.Parallel()
	for _, values := range []string{`secretBackup: {enabled: false}`, `configs: {secret: {createSecret: false}}`, `server: {replicas: 0}`, `server: {enabled: false}`} {
		assert.False(t, render(t, values).Has("Job", backupName), values)
	}
}

func TestTheSecretCanOutliveTheRelease(t *testing.T) {
	t.Parallel()
	assert.Empty(t, render(t, "").Object("Secret", "argocd-secret").GetAnnotations())
	assertYAML(t, `{helm.sh/resource-policy: keep, team: a}`,
		render(t, `configs: {secret: {keep: true, annotations: {team: a}}}`).Object("Secret", "argocd-secret").GetAnnotations())
}
