//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/chartimages"
	"example.com/argo-cd-chart/test/live"
)

// Each subtest makes a fault, sees what Kubernetes does, and follows the doctor's remedy back to health.
func TestDoctorMendsWhatAilsPods(t *testing.T) {
	images, err := chartimages.Defaults()
	require.NoError(t, err)
	container := func(name, fields string) string {
		return fmt.Sprintf(`{name: %s, image: %q, %s, securityContext: {runAsNonRoot: true, allowPrivilegeEscalation: false,
  capabilities: {drop: [ALL]}, seccompProfile: {type: RuntimeDefault}}}`, name, images.ArgoCD, fields)
	}
	env := live.New(t)
	values := quickStart + `
notifications: {enabled: false}
applicationSet: {enabled: false}
backup: {enabled: true, schedule: "0 0 29 2 *", size: 1Gi, storageClassName: ` + localVolume(t, env, "doctor") + "}"
	env.Install(values)
	with := func(more string) string { return "--values=" + env.File(more) }

	fromHealthToHealth(t, env, "the upgrade check stopped a wrong image", func(t *testing.T, env *live.Env) {
		before := runningContainers(env, live.Controller)
		require.ErrorContains(t, env.TryInstall(values, with(wrongImage)), "pre-upgrade hooks failed")
		finding := onlyFinding(t, env, 2, "upgrade-stopped")
		assert.Regexp(t, `(?m)^FAILED quay.io/argoproj/argocd:v3.6.999 .*ErrImageNeverPull`, evidenceOf(finding))
		assert.Equal(t, before, runningContainers(env, live.Controller))

		require.Equal(t, "Correct the values and upgrade again.", finding.Remedy)
		env.Install(values)
	})

	fromHealthToHealth(t, env, "a quota refuses new pods", func(t *testing.T, env *live.Env) {
		before, change := runningContainers(env, live.RepoServer), with("repoServer: {podLabels: {changed: once}}")
		env.Kubectl("create", "quota", "few-pods", "--hard=pods=1")
		require.Error(t, env.TryInstall(values, change, "--timeout=3s"))
		finding := onlyFinding(t, env, 3, "quota-refuses")
		assert.Subset(t, finding.Objects, []string{"ResourceQuota/few-pods", "Deployment/cd-argocd-repo-server"})
		assert.Contains(t, env.Kubectl("events", "--types=Warning"), finding.Evidence[0])
		assert.Equal(t, before, runningContainers(env, live.RepoServer), "the old pod hides the fault")

		follow(t, env, finding, "spec: {hard: {pods: 50}}")
		env.Install(values, change)
		assert.Len(t, env.WaitReady("changed=once"), 1)
	})

	containers := func() string {
		return env.Kubectl("get", "deployments", "--selector", live.RepoServer, "--output=jsonpath={..containers[*].name}")
	}
	addCrashingSidecar := func(t *testing.T, env *live.Env) {
		sidecar := container("plugin", `command: [sh, -c, "echo zqx-of-the-log; exit 1"], readinessProbe: {exec: {command: ["true"]}}`)
		require.Error(t, env.TryInstall(values, with("upgradeCheck: {enabled: false}\nrepoServer: {extraContainers: ["+sidecar+"]}"), "--timeout=3s"))
	}
	crashes := func(d diagnosis) bool {
		return len(d.Findings) == 1 && strings.HasSuffix(d.Findings[0].Problem, "CrashLoopBackOff in the container plugin")
	}

	fromHealthToHealth(t, env, "a failed revision added a crashing sidecar", func(t *testing.T, env *live.Env) {
		addCrashingSidecar(t, env)
		finding := diagnosisThat(t, env, "names the sidecar", crashes).Findings[0]
		assert.Regexp(t, `Revision \d+ is failed`, evidenceOf(finding))
		require.Regexp(t, "(?s)helm rollback.*upgrade again", finding.Remedy)

		follow(t, env, finding, "")
		env.Install(values)
		assert.Equal(t, "repo-server", containers())
	})

	fromHealthToHealth(t, env, "an upgrade with no rollback left the sidecar", func(t *testing.T, env *live.Env) {
		addCrashingSidecar(t, env)
		env.Install(values, "--wait=false")
		require.Contains(t, containers(), "plugin")
		finding := diagnosisThat(t, env, "names the sidecar", crashes).Findings[0]
		assert.Contains(t, evidenceOf(finding), "still has what a failed revision added, and the values lack: spec.template.spec.containers[plugin]")

		follow(t, env, finding, "spec: {template: {spec: {containers: [{name: plugin, $patch: delete}]}}}")
		assert.Equal(t, "repo-server", containers())
	})

	fromHealthToHealth(t, env, "the backups have stopped", func(t *testing.T, env *live.Env) {
		// No test can wait for days, so the time of the last success is set back.
		env.Kubectl("patch", "cronjob/cd-argocd-backup", `--patch={"spec": {"suspend": true}}`)
		env.Kubectl("patch", "cronjob/cd-argocd-backup", "--subresource=status",
			fmt.Sprintf(`--patch={"status": {"lastSuccessfulTime": %q}}`, time.Now().Add(-73*time.Hour).Format(time.RFC3339)))
		finding := onlyFinding(t, env, 2, "backup-old")
		assert.Equal(t, "The last backup is 3 days old, and CronJob/cd-argocd-backup is suspended", finding.Problem)

		follow(t, env, finding, "")
		diagnosisThat(t, env, "sees the new backup", func(d diagnosis) bool {
			return strings.Contains(fmt.Sprint(d.Checked), "The last backup is 0 minutes old")
		})
	})

	// The local cluster enforces no memory limit, but its kubelet does evict a pod that overfills a volume.
	fromHealthToHealth(t, env, "a pod is evicted again and again", func(t *testing.T, env *live.Env) {
		filler := container("filler", "command: [dd, if=/dev/zero, of=/tmp/cache, bs=1M, count=2], volumeMounts: [{name: tmp, mountPath: /tmp}]")
		limitedTo := func(size string) string {
			return with(fmt.Sprintf(`
upgradeCheck: {enabled: false}
applicationSet: {enabled: true, replicas: 2, emptyDir: {sizeLimit: %s}, initContainers: [%s]}`, size, filler))
		}
		env.Install(values, limitedTo("1Mi"), "--wait=false")
		finding := onlyFinding(t, env, 2, "evicted") // Exit code 2 says that the pods are ready just now.
		assert.Contains(t, env.Kubectl("events", "--types=Warning"), "Evicted")
		assert.Contains(t, evidenceOf(finding), `Usage of EmptyDir volume "tmp" exceeds the limit "1Mi"`)

		require.Contains(t, finding.Remedy, "emptyDir.sizeLimit")
		env.Install(values, limitedTo("100Mi"))
	})
}
