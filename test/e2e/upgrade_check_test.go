//go:build e2e

package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/chartimages"
	"example.com/argo-cd-chart/dev/released"
	"example.com/argo-cd-chart/test/live"
)

func TestUpgradeCheck(t *testing.T) {
	const base = "upgradeCheck: {enabled: true}\nnotifications: {enabled: false}\napplicationSet: {enabled: false}\n"
	images, err := chartimages.Defaults()
	require.NoError(t, err)
	redis, redisTag, _ := strings.Cut(images.Redis, ":")
	extra := func(key, image string) string {
		return fmt.Sprintf(`repoServer: {%s: [{name: extra, image: %q, securityContext: {runAsUser: 1000, runAsNonRoot: true,
  allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}, seccompProfile: {type: RuntimeDefault}}}]}`, key, image)
	}
	env := live.New(t)
	env.Install(base)
	release := "app.kubernetes.io/instance=" + env.Release + ",app.kubernetes.io/component!=upgrade-check"
	before := runningContainers(env, release)

	for _, bad := range []struct{ name, helm, values, cause string }{
		{"the tag of every component", "helm3", "global: {image: {tag: v3.6.999, imagePullPolicy: Never}}", `FAILED \S+:v3.6.999 .*ErrImageNeverPull`},
		{"a sidecar", "helm4", extra("extraContainers", "registry.invalid/sidecar:1"), `FAILED registry.invalid/sidecar:1 \(cd-argocd-repo-server, extra\): .*(ErrImagePull|ImagePullBackOff)`},
		{"an init container", "helm3", extra("initContainers", "registry.invalid/init:1"), `FAILED registry.invalid/init:1 .*(ErrImagePull|ImagePullBackOff)`},
		{"another program's image", "helm4", fmt.Sprintf("controller: {image: {repository: %s, tag: %s}, securityContext: {runAsUser: 999}}", redis, redisTag),
			`FAILED \S+ \(cd-argocd-application-controller, .*argocd.*: executable file not found`},
		{"no node", "helm3", "repoServer: {nodeSelector: {pool: none}}\n" + "upgradeCheck: {enabled: true, timeoutSeconds: 15}", `WAITING \S+ \(cd-argocd-repo-server, .*Unschedulable`},
	} {
		t.Run(bad.name, func(t *testing.T) {
			env := env.For(t)
			env.HelmBinary = bad.helm
			err := env.TryInstall(base, "--values", env.File(bad.values))
			require.ErrorContains(t, err, "pre-upgrade hooks failed")
			assert.Regexp(t, bad.cause, err.Error())
			assert.Equal(t, before, runningContainers(env, release))
		})
	}

	t.Run("no node for the server and so for the check", func(t *testing.T) {
		env := env.For(t)
		require.ErrorContains(t, env.TryInstall(base+"server: {nodeSelector: {pool: none}}", giveUpSoon), "pre-upgrade hooks failed")
		assert.Contains(t, env.Kubectl("describe", "pods", "--selector=app.kubernetes.io/component=upgrade-check"), "FailedScheduling")
		assert.Equal(t, before, runningContainers(env, release))
	})

	t.Run("good images", func(t *testing.T) {
		env := env.For(t)
		// Among them one without a shell, and workloads whose ServiceAccounts are yet to be made.
		env.Install(base+withRedisHA+"commitServer: {enabled: true}\n"+extra("extraContainers", chartimages.Pause), "--wait=false")
		env.Eventually("nothing of the check is left", func() error {
			left := env.Kubectl("get", "pods,jobs,configmaps,roles,serviceaccounts", "--selector=app.kubernetes.io/component=upgrade-check", "--output=name")
			return live.Expect(left == "", "there is %s", left)
		})
	})
}

const wrongImage = "global: {image: {tag: v3.6.999, imagePullPolicy: Never}}"

func TestAWrongImageDoesNoHarmByDefault(t *testing.T) {
	for origin, policy := range map[string]string{"new": "Parallel", "1.1.0": "OrderedReady"} {
		t.Run(origin, func(t *testing.T) {
			underEachHelm(t, func(t *testing.T, env *live.Env) {
				if origin != "new" {
					installChart(env, releasedChart(t, released.V11), quickStart)
				}
				env.Install(quickStart)
				assert.Equal(t, policy, env.Kubectl("get", "statefulsets", "--selector", live.Controller, "--output=jsonpath={.items[*].spec.podManagementPolicy}"))
				before := runningContainers(env, live.Controller)

				err := env.TryInstall(quickStart+wrongImage, rollBackOnFailure[env.HelmBinary])
				require.ErrorContains(t, err, "has been rolled back")
				assert.Regexp(t, `FAILED quay.io/argoproj/argocd:v3.6.999 `, err.Error())
				assert.Equal(t, before, runningContainers(env, live.Controller))
			})
		})
	}
}

func TestTheDefaultCheckLetsAnUpgradeThroughThatItCannotJudge(t *testing.T) {
	env := live.New(t)
	env.Install(quickStart)
	env.Install(quickStart+"upgradeCheck: {timeoutSeconds: 5}", "--wait=false",
		"--set=repoServer.nodeSelector.pool=none,repoServer.image.tag=v3.6.999")
	assert.Contains(t, env.Helm("get", "hooks", env.Release), "upgrade-check")
}

func TestTheCheckNeitherWaitsForANewClassNorOutlivesAKilledHelm(t *testing.T) {
	env := live.New(t)
	env.Install(quickStart)
	class := env.Namespace
	t.Cleanup(func() { env.Kubectl("delete", "priorityclass", class, "--ignore-not-found") })
	withClass := fmt.Sprintf(`
global: {priorityClassName: %[1]s}
rawObjects: [{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: %[1]s}, value: 1}]
repoServer:
  extraContainers:
    - name: new-image
      image: %[2]s
      securityContext: {runAsNonRoot: true, allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}, seccompProfile: {type: RuntimeDefault}}`,
		class, chartimages.Pause)
	withClass = "--values=" + env.File(withClass)
	env.Install(quickStart, withClass)
	assert.Contains(t, env.Helm("get", "hooks", env.Release), "upgrade-check")

	// A killed Helm leaves the hooks that it has made.
	for _, hook := range strings.Split(env.Helm("get", "hooks", env.Release), "\n---\n") {
		if regexp.MustCompile(`(?m)^kind: (ServiceAccount|Role|RoleBinding)$`).MatchString(hook) {
			env.Apply(hook)
		}
	}
	left := func() []string {
		return strings.Fields(env.Kubectl("get", "serviceaccounts,roles,rolebindings", "--selector=app.kubernetes.io/component=upgrade-check", "--output=name"))
	}
	require.Len(t, left(), 3)
	env.Install(quickStart, withClass)
	assert.Empty(t, left())
	assert.Empty(t, env.Kubectl("get", "serviceaccount,role,rolebinding", "cd-argocd-upgrade-check", "--ignore-not-found"))
}
