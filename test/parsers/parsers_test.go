//go:build slow

package parsers

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/tools"
	"example.com/argo-cd-chart/dev/upstream"
	"example.com/argo-cd-chart/test/harness"
)

type data = map[string]string

// A verdict is that of tools/argocd/parsers.
type verdict struct {
	PolicyLoads, AccountsLoad, URLIsValid bool
	Granted                               int
	Capabilities, Notifications           []string
	WrittenBack                           data
	ClusterFields                         map[string][]string
}

// ask gives questions to the program `parsers` of a folder in tools, and returns an answer for each.
func ask[Answer, Question any](t *testing.T, folder string, questions []Question, args ...string) (answers []Answer) {
	t.Helper()
	program, err := programs[folder]()
	require.NoError(t, err)
	input, err := json.Marshal(questions)
	require.NoError(t, err)
	command := exec.Command(program, args...)
	command.Stdin = bytes.NewReader(input)
	output, err := tools.Output(command)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal([]byte(output), &answers))
	require.Len(t, answers, len(questions))
	return answers
}

var programs = map[string]func() (string, error){"argocd": builtOnce("argocd"), "dex": builtOnce("dex")}

// builtOnce builds into the checkout's .bin, so that a later run need not link again.
func builtOnce(folder string) func() (string, error) {
	return sync.OnceValues(func() (string, error) {
		program := filepath.Join(harness.ChartDir(), "..", "..", ".bin", folder+"-parsers")
		_, err := upstream.GoIn(folder, "build", "-ldflags=-s -w", "-o", program, "./parsers")
		return program, err
	})
}

func TestTheChartObjectsToExactlyWhatArgoCDCannotUse(t *testing.T) {
	// agree wants the chart to be silent about each case, laid at a path of the values, just if Argo CD can use it.
	agree := func(path []string, works func(data, verdict) bool, cases ...data) {
		verdicts := ask[verdict](t, "argocd", cases)
		outcomes := map[bool]bool{}
		for i, given := range cases {
			var values any = given
			for _, step := range slices.Backward(path) {
				values = map[string]any{step: values}
			}
			text, err := json.Marshal(values)
			require.NoError(t, err)
			_, objection := harness.TryRender(t, string(text), harness.Values("strict: true"))
			assert.Equal(t, works(given, verdicts[i]), objection == nil, "%s: %v", text, objection)
			outcomes[objection == nil] = true
		}
		assert.Len(t, outcomes, 2, "the cases of %v are all sound or all faulty", path)
	}

	var policies []data
	for _, policy := range []string{
		"p, probe, applications, get, */*, allow", "p,probe,applications,get,*/*,allow\r\n", "# a, b\n\n  g, probe, role:admin",
		`g, "CN=a,DC=b", role:admin` + "\n" + `p, "probe", "logs", "get", */*, allow`, "p, probe, app*, *, */*, allow",
		"p, probe, applications, action/apps/Deployment/*, */*, allow",
		"p, probe, applications, get, */*", "p, probe, applications, get, */*, allow, x", "g, probe", "g, probe, role:admin, x", "x, a, b",
		"p, probe, application, get, */*, allow", "p, probe, applications, read, */*, allow", "p, probe, applications, get, */*, Allow",
		"p, probe, applications , get, */*, allow", "p, probe, applications, get, */*, allow # why",
		`g, probe, role:amdin`, `g, probe, admin`, `g, pro"be", role:admin`, `g, "probe, role:admin`, `g, "probe" , role:admin`,
		`g, "a ""b""", role:admin` + "\ng, probe, role:readonly",
	} {
		policies = append(policies, data{"policy.csv": policy}, data{"policy.team.csv": policy})
	}
	policies = append(policies, data{"policy.default": "role:readonly"}, data{"policy.default": "role:read-only"},
		data{"policy.default": "role:own", "policy.csv": "p, role:own, logs, get, */*, allow"})
	agree([]string{"configs", "rbac"}, func(_ data, v verdict) bool { return v.PolicyLoads && v.Granted > 0 }, policies...)

	agree([]string{"configs", "cm"}, func(_ data, v verdict) bool { return v.AccountsLoad && len(v.Capabilities) == 2 },
		data{"accounts.probe": "apiKey, login"}, data{"accounts.probe": "apikey, login"}, data{"accounts.probe": "apiKey login"},
		data{"accounts.probe": "apiKey,login,", "accounts.probe.enabled": "False"},
		data{"accounts.probe": "apiKey,login", "accounts.probe.enabled": "no"}, data{"accounts.probe.a": "apiKey,login"})

	agree([]string{"configs", "cm"}, func(_ data, v verdict) bool { return v.URLIsValid },
		data{"url": "https://a"}, data{"url": "HTTP://a/b"}, data{"url": "a.example.com"}, data{"url": "ftp://a"})

	agree([]string{"notifications", "triggers"}, func(given data, v verdict) bool { return len(v.Notifications) == len(given) },
		data{"service.slack": "{}", "template.a": "message: a", "trigger.on-a": "[{send: [a]}]"},
		data{"slack": "{}"}, data{"on-a": "[]"}, data{"triggers.on-a": "[]"})
}
