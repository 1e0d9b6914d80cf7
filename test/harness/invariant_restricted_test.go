package harness_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/parent"
)

const unrestricted = "breaks the restricted Pod Security Standard"

// chartThatAllowsEscalation is a copy of the chart with that fault in every container, whatever the values.
func chartThatAllowsEscalation(t *testing.T) harness.Option {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(harness.ChartDir())))
	require.NoError(t, filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		return os.WriteFile(path, []byte(strings.ReplaceAll(string(text), "allowPrivilegeEscalation", "privileged")), 0o644)
	}))
	return harness.InPlaceOfOwnChart(dir)
}

func TestEveryPodThatTheChartMakesMustBeRestricted(t *testing.T) {
	t.Parallel()
	faulty := chartThatAllowsEscalation(t)
	failure := failureOf(func(t harness.T) {
		harness.Render(t, `{redis-ha: {enabled: true}, bootstrap: {objects: [{kind: AppProject, metadata: {name: a}, spec: {}}]}}`, faulty)
	})
	for _, id := range []string{
		"Deployment/argocd-server", "StatefulSet/argocd-application-controller", "Job/argocd-bootstrap", "Pod/argocd-test",
		"StatefulSet/argocd-redis-ha-server", "Deployment/argocd-redis-ha-haproxy",
	} {
		assert.Contains(t, failure, id+": "+unrestricted+": allowPrivilegeEscalation != false")
	}

	failure = failureOf(func(t harness.T) { harness.Render(t, `server: {hostNetwork: true}`, faulty, harness.Helm4()) })
	assert.Contains(t, failure, "Deployment/argocd-server: "+unrestricted, "the user's choice hides no fault of the chart's")
	assert.NotContains(t, failure, "hostNetwork")
}

func TestValuesMayAskForLessThanRestricted(t *testing.T) {
	t.Parallel()
	for name, values := range map[string]string{
		"the host's network":   `{global: {hostNetwork: true}, server: {hostNetwork: true}}`,
		"a hostPath":           `repoServer: {volumes: [{name: host, hostPath: {path: /srv}}], volumeMounts: [{name: host, mountPath: /srv}]}`,
		"a hostPath for all":   `global: {extraVolumes: [{name: host, hostPath: {path: /srv}}]}`,
		"a replaced volume":    `repoServer: {existingVolumes: {tmp: {hostPath: {path: /srv}}}}`,
		"a privileged sidecar": `server: {extraContainers: [{name: side, image: i, securityContext: {privileged: true}}]}`,
		"a plain sidecar":      `server: {initContainers: [{name: side, image: i}]}`,
		"no security context":  `{server: {containerSecurityContext: null}, redis: {securityContext: null}}`,
		"root":                 `global: {securityContext: {runAsUser: 0}}`,
		"an AppArmor profile":  `server: {podAnnotations: {container.apparmor.security.beta.kubernetes.io/server: unconfined}}`,
		"a hook on a host":     `server: {lifecycle: {preStop: {httpGet: {host: example.com, port: 80}}}}`,
		"a patch":              `server: {patches: [{target: workload, patch: {spec: {template: {spec: {hostPID: true}}}}}]}`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			violations, err := harness.Render(t, values).UnrestrictedPods()
			require.NoError(t, err)
			assert.NotEmpty(t, violations, "these values ask for nothing that is forbidden")
		})
	}
}

func TestUsersOwnPodsNeedNotBeRestricted(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, `extraObjects: [{apiVersion: v1, kind: Pod, metadata: {name: own}, spec: {containers: [{name: c, image: i}]}}]`)
	assert.True(t, release.Has("Pod", "own"))
}

func TestAParentChartMayAskForLessThanRestricted(t *testing.T) {
	t.Parallel()
	dir := parent.Chart(t, "", map[string]string{
		"values.yaml":        `argo-cd: {server: {hostNetwork: true}}`,
		"templates/pod.yaml": `{apiVersion: v1, kind: Pod, metadata: {name: own}, spec: {containers: [{name: c, image: i}]}}`,
	})
	assert.True(t, harness.Render(t, "", harness.Chart(dir)).Pod(harness.Server).Spec.HostNetwork)
}
