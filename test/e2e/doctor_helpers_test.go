//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/internal/report"
	"example.com/argo-cd-chart/test/live"
)

// In the doctor's tests, every credential begins with this.
const credentialMark = "zqx"

// A diagnosis is the doctor's JSON, and its exit code.
type diagnosis struct {
	Verdict                         string
	Broken, AtRisk, Unseen, Checked []string
	Findings                        []report.Finding
	code                            int
}

func (d diagnosis) String() string {
	return strings.Join(slices.Concat([]string{d.Verdict}, d.Broken, d.AtRisk, d.Unseen), "\n")
}

// diagnosisWith waits until the doctor sees everything, exits with this code, and has findings of exactly these IDs in this order.
func diagnosisWith(t *testing.T, env *live.Env, code int, ids ...string) diagnosis {
	t.Helper()
	return diagnosisThat(t, env, fmt.Sprint("finds ", ids), func(d diagnosis) bool {
		return d.code == code && slices.EqualFunc(d.Findings, ids, func(f report.Finding, id string) bool { return f.ID == id })
	})
}

func diagnosisThat(t *testing.T, env *live.Env, does string, holds func(diagnosis) bool) (d diagnosis) {
	t.Helper()
	env.Eventually("the doctor "+does, func() error {
		output, code := env.Plugin("doctor", env.Release, "--output=json")
		assert.NotContains(t, output, credentialMark)
		d = diagnosis{code: code}
		require.NoError(t, json.Unmarshal([]byte(output), &d), output)
		return live.Expect(len(d.Unseen) == 0 && holds(d), "it says: %s", d)
	})
	t.Log(d)
	return d
}

func onlyFinding(t *testing.T, env *live.Env, code int, id string) report.Finding {
	t.Helper()
	return diagnosisWith(t, env, code, id).Findings[0]
}

func waitHealthy(t *testing.T, env *live.Env) diagnosis {
	t.Helper()
	return diagnosisWith(t, env, 0)
}

// fromHealthToHealth runs a subtest that makes a fault and mends it. If the fault stays, no later subtest could pass.
func fromHealthToHealth(t *testing.T, env *live.Env, name string, test func(*testing.T, *live.Env)) {
	isIll := false
	t.Run(name, func(t *testing.T) {
		env := env.For(t)
		isIll = true
		waitHealthy(t, env)
		test(t, env)
		waitHealthy(t, env)
		isIll = false
	})
	require.False(t, isIll, "the release is still ill after: %s", name)
}

var commandOfRemedy = regexp.MustCompile(`(?m): ((kubectl|helm) .*)$`)

// follow runs the commands of a remedy as they are printed. In an editor, it makes the change of this patch.
func follow(t *testing.T, env *live.Env, finding report.Finding, edit string) {
	t.Helper()
	editor := env.File(fmt.Sprintf(`kubectl patch --local -f "$1" --patch-file %s -o yaml >"$1.new" && mv "$1.new" "$1"`, env.File(edit)))
	commands := []string{"export KUBE_EDITOR='sh " + editor + "'"}
	for _, match := range commandOfRemedy.FindAllStringSubmatch(finding.Remedy, -1) {
		commands = append(commands, match[1])
	}
	require.Greater(t, len(commands), 1, "no command in: %s", finding.Remedy)
	runAsInManual(t, env, commands...)
}

func evidenceOf(finding report.Finding) string { return strings.Join(finding.Evidence, "\n") }

// errorsOf gives what Argo CD itself says is wrong with an Application or an ApplicationSet.
func errorsOf(env *live.Env, object string) string {
	return env.Kubectl("get", object, "--output=jsonpath={.status.conditions[*].message} {.status.operationState.message}")
}

func waitForError(env *live.Env, object, pattern string) {
	env.Eventually(object+" says "+pattern, func() error {
		if name, isApplication := strings.CutPrefix(object, "application/"); isApplication {
			_ = env.Refresh(name) // If this fails, so does the next line.
		}
		said := errorsOf(env, object)
		return live.Expect(regexp.MustCompile(pattern).MatchString(said), "it says %q", said)
	})
}
