//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/tools"
	"example.com/argo-cd-chart/test/internal/manual"
	"example.com/argo-cd-chart/test/live"
)

// An installer is a copy of one of the examples, for the test's namespace.
type installer struct {
	*live.Env
	dir string
}

func copyExample(t *testing.T, name, program, file string) installer {
	require.NoError(t, tools.Link(program))
	root := t.TempDir()
	i := installer{live.New(t), filepath.Join(root, "examples", name)}
	require.NoError(t, os.CopyFS(i.dir, os.DirFS("../../examples/"+name)))
	require.NoError(t, os.CopyFS(filepath.Join(root, "charts", "argo-cd"), os.DirFS(i.Chart)))
	i.edit(t, file, `(?i)(namespace *[:=] "?)argocd`, "${1}"+i.Namespace)
	return i
}

func (i installer) edit(t *testing.T, file, pattern, replacement string) {
	text, err := os.ReadFile(filepath.Join(i.dir, file))
	require.NoError(t, err)
	require.Regexp(t, pattern, string(text))
	require.NoError(t, os.WriteFile(filepath.Join(i.dir, file), regexp.MustCompile(pattern).ReplaceAll(text, []byte(replacement)), 0o644))
}

// commands returns the first block of the example's README.
func (i installer) commands(t *testing.T) string {
	readme, err := manual.Read(filepath.Join(i.dir, "README.md"))
	require.NoError(t, err)
	require.NotEmpty(t, readme.Blocks, "the README has commands")
	return readme.Blocks[0].Text
}

// installsAndChanges runs the commands of the example's README, and again with another value. After each run, the
// controller runs with that value, and `check` passes.
func (i installer) installsAndChanges(t *testing.T, setup, check string) {
	shell := userShell(t, i.Env)

	var password string
	for _, processors := range []string{"50", "60"} {
		i.edit(t, "values.yaml", `processors: \d+`, "processors: "+processors)
		output, err := shell("set -o pipefail", "cd "+i.dir, setup, i.commands(t), check)
		require.NoError(t, err, output)
		i.Eventually("the controller runs with "+processors, func() error {
			got, err := i.TryExec(i.Pod(live.Controller), "printenv", "ARGOCD_APPLICATION_CONTROLLER_STATUS_PROCESSORS")
			return live.Expect(got == processors, "it has %q: %v", got, err)
		})
		i.WaitReady("app.kubernetes.io/part-of=argocd")
		if password == "" {
			password = i.AdminPassword()
		}
		assert.NotEmpty(t, i.Login(password).Token)
	}
}

// equalsADryRun is a command that compares what helm-diff does under Helm 3: the release, and a client-side dry run.
func (i installer) equalsADryRun() string {
	return fmt.Sprintf(`diff --ignore-blank-lines <(helm3 get manifest argocd --namespace %[1]s) \
	  <(helm3 template argocd ../../charts/argo-cd --namespace %[1]s --values values.yaml --is-upgrade --validate --no-hooks)`, i.Namespace)
}

func TestEcosystemOpenTofu(t *testing.T) {
	tofu, err := tools.Path("tofu")
	require.NoError(t, err)
	// The provider comes from a directory, under the name that OpenTofu would ask its registry for.
	plugins := t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(plugins, "registry.opentofu.org"), os.DirFS(filepath.Join(tofu, "../../plugins/registry.terraform.io"))))
	example := copyExample(t, "opentofu", "tofu", "main.tf")
	example.installsAndChanges(t,
		fmt.Sprintf(`export TF_VAR_kubeconfig=$KUBECONFIG TF_CLI_ARGS_init=-plugin-dir=%s TF_CLI_ARGS_apply=-auto-approve`, plugins),
		"tofu plan -detailed-exitcode\n"+example.equalsADryRun())
}

func TestEcosystemHelmfile(t *testing.T) {
	example := copyExample(t, "helmfile", "helmfile", "helmfile.yaml")
	example.installsAndChanges(t, "export HELMFILE_UPGRADE_NOTICE_DISABLED=1", example.equalsADryRun())
}

func TestEcosystemKustomize(t *testing.T) {
	copyExample(t, "kustomize", "kustomize", "kustomization.yaml").installsAndChanges(t, "", "")
}
