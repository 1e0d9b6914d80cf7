package live

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/gruntwork-io/terratest/modules/logger"
	"github.com/gruntwork-io/terratest/modules/retry"
	"github.com/gruntwork-io/terratest/modules/shell"
	"github.com/stretchr/testify/require"
)

// Install runs `helm upgrade --install --wait` with these values, as YAML text, and none of an earlier call's.
func (e *Env) Install(values string, flags ...string) {
	e.t.Helper()
	require.NoError(e.t, e.TryInstall(values, flags...))
}

// TryInstall is Install for when it may fail. Later flags win: "--wait=false", "--timeout=1m".
func (e *Env) TryInstall(values string, flags ...string) error {
	e.t.Helper()
	e.t.Logf("%s upgrade --install %v with: %s", e.HelmBinary, flags, values)
	_, err := e.TryHelm(slices.Concat([]string{"upgrade", "--install", e.Release, e.Chart, "--reset-values",
		"--values", e.File(values), "--wait", "--timeout", Patience.String()}, flags)...)
	return err
}

// Helm runs HelmBinary in the test's namespace and returns its standard output.
func (e *Env) Helm(args ...string) string {
	e.t.Helper()
	return e.must(e.TryHelm(args...))
}

// TryHelm is Helm for when it may fail. The error carries Helm's message.
func (e *Env) TryHelm(args ...string) (string, error) {
	return e.run(e.HelmBinary, args)
}

// Kubectl runs kubectl in the test's namespace, unless the arguments name another, and returns its standard output.
func (e *Env) Kubectl(args ...string) string {
	e.t.Helper()
	return e.must(e.TryKubectl(args...))
}

// TryKubectl is Kubectl for when it may fail. The error carries kubectl's message.
func (e *Env) TryKubectl(args ...string) (string, error) {
	return e.run("kubectl", args)
}

// Apply applies YAML text.
func (e *Env) Apply(manifests string) {
	e.t.Helper()
	e.Kubectl("apply", "--filename", e.File(manifests))
}

// Applyf applies YAML text, formatted as by fmt.Sprintf.
func (e *Env) Applyf(format string, args ...any) {
	e.t.Helper()
	e.Apply(fmt.Sprintf(format, args...))
}

// Get decodes what `kubectl get` prints for these arguments.
func (e *Env) Get(into any, args ...string) error {
	text, err := e.TryKubectl(append([]string{"get", "--output=json"}, args...)...)
	if err != nil {
		return err
	}
	return json.Unmarshal([]byte(text), into)
}

// File saves text in a temporary file and returns its path.
func (e *Env) File(text string) string {
	e.t.Helper()
	dir, err := os.MkdirTemp("", "e2e") // t.TempDir has the test's name, and Helm and kubectl split a path at a comma.
	require.NoError(e.t, err)
	e.t.Cleanup(func() { _ = os.RemoveAll(dir) })
	path := filepath.Join(dir, "file.yaml")
	require.NoError(e.t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// commandLimit ends the wait for a command that hangs. Helm may spend Patience on each of its hooks and on the release.
const commandLimit = 4 * Patience

// run does not use terratest's wrappers: that of Helm knows only a binary named helm, and that of kubectl mixes
// warnings into the output.
func (e *Env) run(program string, args []string) (string, error) {
	command := shell.Command{Command: program, Args: e.addressed(args...), Logger: logger.Discard}
	return retry.DoWithTimeoutE(e.t, fmt.Sprint(program, args), commandLimit, func() (string, error) {
		return shell.RunCommandAndGetStdOutE(e.t, command)
	})
}

// addressed points the arguments of kubectl or Helm at the test's cluster and namespace.
func (e *Env) addressed(args ...string) []string {
	if e.context != "" {
		args = append([]string{"--context", e.context}, args...)
	}
	return append([]string{"--kubeconfig", e.kubeconfig, "--namespace", e.Namespace}, args...)
}

func (e *Env) must(output string, err error) string {
	e.t.Helper()
	require.NoError(e.t, err, output)
	return output
}
