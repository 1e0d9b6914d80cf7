package doctor_test

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/internal/hide"
)

func encoded(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

var repository = fmt.Sprintf(`
Secrets:
  - metadata: {name: repo, labels: {argocd.argoproj.io/secret-type: repository}}
    data: {url: %s, username: %s, password: %s}
  - {metadata: {name: other}, data: {a: %s}}`, encoded("https://git.corp.example/shop"), encoded("bob"), encoded("zqxa/zqxb zqxc"), encoded("storefront"))

// crashing is a release whose container of this name has written this log, and exited.
func crashing(container, log string) string {
	return repository + fmt.Sprintf(`
Deployments: [%s]
Logs: {web-1: %q}
Pods:
  - metadata: {name: web-1, labels: {a: b}}
    spec:
      nodeName: a
      initContainers: [{name: setup, env: [{name: TASK_INPUT}]}]
      containers:
        - {name: server, args: [/usr/local/bin/argocd-server], env: [{name: LICENSE, value: zqxlicense}]}
        - {name: plugin, command: [/var/run/argocd/argocd-cmp-server]}
    status: {containerStatuses: [{name: %s, lastState: {terminated: {exitCode: 1, message: %[2]q}}}]}`, workload("web", "1", ""), log, container)
}

func evidence(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if quoted, isEvidence := strings.CutPrefix(strings.TrimSpace(line), "| "); isEvidence && quoted != "It exited with 1." {
			lines = append(lines, quoted)
		}
	}
	return lines
}

func TestOfArgoCDsLogOnlyTheMessageOfTheErrorIsShown(t *testing.T) {
	t.Parallel()
	for log, want := range map[string]string{
		"level=info msg=\"started with sesame\"\nlevel=fatal msg=\"cannot listen\" user=sesame\nlevel=info msg=sesame\n": "cannot listen",
		`{"error":"connection refused","header":"sesame","level":"error","msg":"cannot reach Redis"}`:                    "cannot reach Redis: connection refused",
		"Error: unknown flag: --insecrue\nUsage:\n  argocd-server [flags]\n":                                             "Error: unknown flag: --insecrue",
		`level=fatal msg="zqxlicense has expired"`:                                                                       "(hidden) has expired",
		"sesame\n": "",
	} {
		assert.Equal(t, want, strings.Join(evidence(diagnose(t, crashing("server", log)).Report().Text()), "\n"), log)
	}
	assert.Equal(t, []string{"it is refused"}, evidence(diagnose(t, crashing("setup", "sesame\nit is refused\n")).Report().Text()))
}

func TestASidecarsLogIsShownOnlyOnRequest(t *testing.T) {
	t.Parallel()
	seen := crashing("plugin", "level=fatal msg=sesame\nError: zqxa%2Fzqxb+zqxc\n")
	text := diagnose(t, seen).Report().Text()
	assert.Empty(t, evidence(text))
	assert.Contains(t, text, "kubectl -n ops logs web-1 -c plugin")
	assert.Equal(t, []string{"level=fatal msg=sesame", "Error: (hidden)"}, evidence(diagnoseWith(t, &hide.Filter{Reveal: true}, seen).Report().Text()))
}

func TestAnApplicationsErrorKeepsItsNamesAndLosesItsCredentials(t *testing.T) {
	t.Parallel()
	for message, want := range map[string]string{
		"repo https://git.corp.example/shop is not permitted in project 'storefront'":         "",
		"cannot fetch https://bob:zqxa%2Fzqxb@git.corp.example/shop":                          "cannot fetch https://(hidden)@git.corp.example/shop",
		"rejected zqxa%2Fzqxb%20zqxc":                                                         "rejected (hidden)",
		"sent Basic " + encoded("bob:zqxa/zqxb zqxc"):                                         "sent Basic (hidden)",
		"wrong value zqxhelm":                                                                 "wrong value (hidden)",
		"plugin sidecar failed. error generating manifests: `a` failed exit status 1: sesame": "plugin sidecar failed. error generating manifests: `a` failed exit status 1: (hidden)",
	} {
		d := diagnose(t, repository+fmt.Sprintf(`
Applications:
  - Metadata: {Name: a, Namespace: ops}
    Spec: {project: storefront, source: {helm: {valuesObject: {name: zqxhelm}}}}
    Status: {Conditions: [{Type: ComparisonError, Message: %q}]}`, message))
		if want == "" {
			want = message
		}
		assert.Equal(t, []string{want}, evidence(d.Report().Text()))
	}
}

func TestWhatAProbePrintedIsNotShown(t *testing.T) {
	t.Parallel()
	for message, want := range map[string]string{
		"Readiness probe failed: sesame":                                 "Readiness probe failed: (hidden)",
		"Readiness probe failed: HTTP probe failed with statuscode: 503": "Readiness probe failed: HTTP probe failed with statuscode: 503",
	} {
		d := diagnose(t, fmt.Sprintf(`
Deployments: [%s]
Pods: [{metadata: {name: web-1, labels: {a: b}}, spec: {nodeName: a}, status: {containerStatuses: [{name: a}]}}]
Events: [{involvedObject: {name: web-1}, message: %q}]`, workload("web", "1", ""), message))
		assert.Equal(t, []string{want}, evidence(d.Report().Text()))
	}
}

func TestAPasswordThatLooksLikeAReferenceIsNotShown(t *testing.T) {
	t.Parallel()
	text := diagnose(t, `
Secrets: [{metadata: {name: argocd-secret, labels: {app.kubernetes.io/part-of: argocd}}}]
ConfigMaps: [{metadata: {name: argocd-cm}, data: {oidc.config: "clientSecret: $zqx-2", dex.config: "secret: $dex.corp.secret"}}]`).Report().Text()
	assert.Contains(t, text, "which has no entry (hidden)")
	assert.Contains(t, text, "which has no entry dex.corp.secret")
	assert.NotContains(t, text, "zqx")
}

func TestAnImageThatCannotRunTheTasksGetsTheKeyForAnother(t *testing.T) {
	t.Parallel()
	const remedy = "Set taskImage to the official image"
	withoutShell := strings.Replace(crashing("setup", `exec: "sh": executable file not found in $PATH`), "exitCode: 1,", "exitCode: 128, reason: StartError,", 1)
	assert.Contains(t, diagnose(t, withoutShell).Report().Text(), remedy)
	assert.Contains(t, diagnose(t, crashing("setup", "This image has no helm.")).Report().Text(), remedy)
	assert.NotContains(t, diagnose(t, crashing("setup", "it is refused")).Report().Text(), remedy)
}

func TestAnApplicationSetsErrorNamesItsPlaceholder(t *testing.T) {
	t.Parallel()
	const message = `failed to execute go template {{ .nmae }}: at <.nmae>: map has no entry for key "nmae", beside `
	d := diagnose(t, "Deployments: ["+workload("sets", "1", "args: [argocd-applicationset-controller]")+"]\nApplicationSets: ["+
		failing("a", "generators: [{list: {elements: [{password: zqx}]}}], template: {metadata: {name: '{{ .nmae }}'}}", "ErrorOccurred", message+"zqx")+"]")
	assert.Equal(t, []string{message + hide.Mark}, evidence(d.Report().Text()))
}
