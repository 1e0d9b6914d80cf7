package chart_test

import (
	"encoding/base64"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/test/harness"
)

// A round is what a task prints when it is rendered once.
type round struct {
	requests     []taskRequest
	report       []string
	waits, fails bool
}

type taskRequest struct {
	method, path, query string
	body                unstructured.Unstructured
}

// targets gives each request's method and its path within the namespace, and says which are dry runs.
func (r round) targets() (targets []string) {
	for _, request := range r.requests {
		target := request.method + " " + regexp.MustCompile(`^.*/namespaces/[^/]+/`).ReplaceAllString(request.path, "")
		if strings.Contains(request.query, "dryRun=All") {
			target += " (dry)"
		}
		targets = append(targets, target)
	}
	return targets
}

func variableOf(container corev1.Container, name string) string {
	for _, variable := range container.Env {
		if variable.Name == name {
			return variable.Value
		}
	}
	return ""
}

func manifestOf(t *testing.T, object *unstructured.Unstructured) string {
	text, err := yaml.Marshal(object.Object)
	require.NoError(t, err)
	return string(text)
}

// runTask renders a container's task against these objects, under each Helm that an image of Argo CD may have.
func runTask(t *testing.T, container corev1.Container, live ...string) round {
	t.Helper()
	chart := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(chart, "templates"), 0o755))
	for name, text := range map[string]string{
		"Chart.yaml":          "{apiVersion: v2, name: task, version: 1.0.0}",
		"values.yaml":         strings.NewReplacer("$(TASK_POD_NAME)", "check-abcde", "$(TASK_POD_UID)", "uid").Replace(variableOf(container, "TASK_INPUT")),
		"templates/task.yaml": strings.ReplaceAll(variableOf(container, "TASK"), "$~", "$"),
	} {
		require.NoError(t, os.WriteFile(filepath.Join(chart, name), []byte(text), 0o600))
	}
	under := func(helm harness.Option) (done round) {
		documents, err := harness.Template(helm, harness.Chart(chart), harness.Live(live...))
		require.NoError(t, err)
		for _, document := range documents {
			for line := range strings.Lines(document.Text) {
				done.read(t, strings.Fields(line))
			}
		}
		return done
	}
	helm3, helm4 := under(harness.Helm3()), under(harness.Helm4())
	require.Equal(t, helm3.targets(), helm4.targets())
	require.Equal(t, helm3.report, helm4.report)
	return helm4
}

func (r *round) read(t *testing.T, words []string) {
	if len(words) == 0 {
		return
	}
	require.Equal(t, "#>", words[0], "Helm would parse any other line")
	decode := func(word string) []byte {
		text, err := base64.StdEncoding.DecodeString(word)
		require.NoError(t, err)
		return text
	}
	if verb := words[1]; verb != "send" {
		r.report = append(r.report, strings.TrimSuffix(string(decode(words[2])), "\n"))
		r.waits, r.fails = r.waits || verb == "wait", r.fails || verb == "fail"
		return
	}
	request := taskRequest{method: words[3]}
	request.path, request.query, _ = strings.Cut(words[4], "?")
	if len(words) > 6 {
		require.NoError(t, yaml.Unmarshal(decode(words[6]), &request.body.Object))
	}
	r.requests = append(r.requests, request)
}

// commandOf is a container's command as a process of this machine. It finds the programs of that folder first.
func commandOf(t *testing.T, container corev1.Container, api apiServer, programs string) *exec.Cmd {
	words := slices.Concat(container.Command, container.Args)
	// The script's own /tmp would be this machine's.
	words[2] = strings.Replace(words[2], "HOME=/tmp TMPDIR=/tmp", `HOME="$SCRATCH" TMPDIR="$SCRATCH"`, 1)
	cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
	cmd.Env = append(api.environment(), "PATH="+programs+":"+os.Getenv("PATH"), "TASK_ACCOUNT="+api.account(t), "SCRATCH="+t.TempDir())
	for _, variable := range container.Env {
		cmd.Env = append(cmd.Env, variable.Name+"="+variable.Value)
	}
	return cmd
}
