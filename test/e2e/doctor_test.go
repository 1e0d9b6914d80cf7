//go:build e2e

package e2e

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

func certificateEndingIn(t *testing.T, left time.Duration) string {
	public, private, err := ed25519.GenerateKey(nil)
	require.NoError(t, err)
	template := &x509.Certificate{NotBefore: time.Now().AddDate(-1, 0, 0), NotAfter: time.Now().Add(left)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	require.NoError(t, err)
	return string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}))
}

func TestDoctorNamesWhatIsBroken(t *testing.T) {
	const values = withoutOptionalComponents + `
upgradeCheck: {enabled: false}
controller: {replicas: 2, podManagementPolicy: OrderedReady}
configs: {clusterCredentials: {far: {server: "https://far.invalid", shard: 1, config: {bearerToken: zqx-of-the-cluster}}}}`
	env := live.New(t)
	env.HelmBinary = "helm4"
	env.Install(values)
	finds := func(code int, patterns ...string) {
		t.Helper()
		var output string
		env.Eventually("doctor names it", func() error {
			var got int
			output, got = env.Plugin("doctor", env.Release)
			for _, pattern := range patterns {
				if !regexp.MustCompile(pattern).MatchString(output) {
					return live.Expect(false, "nothing matches %s in: %s", pattern, output)
				}
			}
			return live.Expect(got == code, "it exits with %d: %s", got, output)
		})
		t.Log(output)
		assert.NotContains(t, output, "zqx")
	}
	finds(0, `\AThe release cd in \S+ is healthy.\n\nChecked:\n(.*\n){4,5}\z`)

	output, code := env.Plugin("doctor", env.Release, "--kube-as-user", "nobody", "--kube-as-group", "system:authenticated")
	assert.Regexp(t, `Not seen:(?s:.*)Pods: User "nobody" cannot list`, output)
	assert.Equal(t, 2, code)

	env.Kubectl("patch", "configmap", "argocd-cm", `--patch={"data": {"accounts.stranger": "apiKey", "exec.enabled": "true"}}`)
	env.Kubectl("create", "secret", "generic", "argocd-dex-server-tls", "--from-file=tls.crt="+env.File(certificateEndingIn(t, 9*24*time.Hour)))
	env.CreateApps(live.App{Name: "a", RepoURL: "https://me:zqx@git.invalid/a"}, live.App{Name: "b", RepoURL: "https://me:zqx@git.invalid/a"})
	finds(2,
		`accounts work, and are not in the values: stranger`,
		`ConfigMap/argocd-cm differs from the values in data.exec.enabled \(by kubectl-patch\).\n.*will conflict`,
		`certificate tls.crt of the Secret argocd-dex-server-tls ends on`,
		`Error, in 2 of the Applications(?s:.*)Applications: a, b`)

	env.Kubectl("create", "secret", "generic", "unlabelled", "--from-literal=key=zqx-of-the-secret")
	env.Kubectl("patch", "configmap", "argocd-cm", `--patch={"data": {"exec.enabled": "false", "extension.config.a": "services: [{url: $absent:key, headers: [{name: a, value: $unlabelled:key}]}]"}}`)
	require.Error(t, env.TryInstall(values+`
repoServer: {image: {tag: v3.6.1, repository: local.test/argocd}}
server: {extraArgs: ["$(TYPO)"], env: {TYPO: --insecrue, DB_PASSWORD: zqx-of-the-server}}`, "--set=controller.image.repository=local.test/missing", "--timeout=10s"))
	finds(3,
		`Revision 2 is failed(?s:.*)local.test/missing(?s:.*)Roll back before.*: helm rollback cd 1`,
		`Deployment/cd-argocd-server has pods that are not ready .*CrashLoopBackOff(.*\n){2,5}.*unknown flag: --insecrue`,
		`Deployment/cd-argocd-repo-server has pods that are not ready .*(ErrImage|ImagePull)`,
		`No pod serves shard 1 of 2, and so these clusters: far`,
		`refers to the Secret absent, which does not exist`,
		`refers to the Secret unlabelled, which Argo CD does not see without its label`,
		`runs Argo CD v3.6.1, which lacks security fixes`)

	env.Helm("rollback", env.Release, "1")
	finds(3, `Broken:\n  StatefulSet/cd-argocd-application-controller is stuck.*\n( +\|.*\n)* +Run: .*delete pod cd-argocd-application-controller-1`)
	follow(t, env, diagnosisThat(t, env, "names the stuck pod", func(d diagnosis) bool { return d.Findings[0].ID == "statefulset-stuck" }).Findings[0], "")
	env.Kubectl("rollout", "status", "statefulsets", "--timeout", live.Patience.String())
}
