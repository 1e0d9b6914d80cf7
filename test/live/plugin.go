package live

import (
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/tools"
)

var pluginProgram = sync.OnceValues(func() (string, error) {
	root, err := tools.Root()
	if err != nil {
		return "", err
	}
	program := filepath.Join(root, ".bin", "helm-argo-cd")
	return program, tools.Run("go", "-C", root, "build", "-o", program, "./cmd/helm-argo-cd")
})

// Plugin runs `helm argo-cd` in the test's namespace, as HelmBinary would, and returns all that it prints.
func (e *Env) Plugin(args ...string) (output string, exitCode int) {
	e.t.Helper()
	command := e.plugin(args...)
	text, err := command.CombinedOutput()
	require.NotNil(e.t, command.ProcessState, err)
	return string(text), command.ProcessState.ExitCode()
}

// Migrate runs `helm argo-cd migrate`, and returns the values apart from the account.
func (e *Env) Migrate(args ...string) (values, account string, exitCode int) {
	e.t.Helper()
	return e.pluginWithNotes(append([]string{"migrate"}, args...))
}

// Half runs `helm argo-cd spoke` for a cluster of these values, and returns the objects apart from the notes.
func (e *Env) Half(cluster, values string) (objects, notes string) {
	e.t.Helper()
	objects, notes, exitCode := e.pluginWithNotes([]string{"spoke", cluster, "--release", e.Release, "--values", e.File(values)})
	require.Zero(e.t, exitCode, notes)
	return objects, notes
}

func (e *Env) pluginWithNotes(args []string) (output, notes string, exitCode int) {
	e.t.Helper()
	command, errors := e.plugin(args...), &strings.Builder{}
	command.Stderr = errors
	text, err := command.Output()
	require.NotNil(e.t, command.ProcessState, err)
	return string(text), errors.String(), command.ProcessState.ExitCode()
}

func (e *Env) plugin(args ...string) *exec.Cmd {
	e.t.Helper()
	program, err := pluginProgram()
	require.NoError(e.t, err)
	command := exec.Command(program, args...)
	command.Env = append(command.Environ(), "KUBECONFIG="+e.kubeconfig, "HELM_NAMESPACE="+e.Namespace,
		"HELM_BIN="+e.HelmBinary, "HELM_PLUGIN_DIR="+filepath.Dir(program))
	return command
}
