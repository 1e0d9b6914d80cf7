package doctor_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// failing is an Application, named as Argo CD's CLI names it, with this error.
func failing(title, spec, kind, message string) string {
	namespace, name, isElsewhere := strings.Cut(title, "/")
	if !isElsewhere {
		namespace, name = "ops", title
	}
	return fmt.Sprintf("{Metadata: {Namespace: %s, Name: %s}, Spec: {%s}, Status: {Conditions: [{Type: %s, Status: 'True', Message: %q}]}},", namespace, name, spec, kind, message)
}

func TestApplicationsAreGroupedByCause(t *testing.T) {
	t.Parallel()
	d := diagnose(t, "Applications: ["+failing("a", "", "SyncError", "no quota")+
		failing("b", "", "SyncError", "b: no path at 1a2b3c4d")+failing("c", "", "SyncError", "c: no path at 5e6f7a8b")+"]")
	require.Len(t, d.AtRisk, 2)
	assert.Equal(t, []string{"b", "c"}, d.AtRisk[0].Applications)
}

func TestNoApplicationIsLeftOutForTheNumberOfCauses(t *testing.T) {
	t.Parallel()
	var applications string
	for _, letter := range "abcdefghijklm" {
		applications += failing(string(letter), "", "SyncError", "cause "+strings.Repeat("z", int(letter-'a')))
	}
	d := diagnose(t, "Applications: ["+applications+"]")
	require.Len(t, d.AtRisk, 11)
	assert.Equal(t, []string{"k", "l", "m"}, d.AtRisk[10].Applications)
}

func TestAnotherArgoCDsApplicationsAreNotBlamed(t *testing.T) {
	t.Parallel()
	ofAnother := strings.Replace(failing("team-b/shared", "", "SyncError", "no"), "Status: {", "Status: {ControllerNamespace: other, ", 1)
	d := diagnose(t, `
ConfigMaps: [{metadata: {name: argocd-cmd-params-cm}, data: {application.namespaces: "team-*, /^x[0-9]$/"}}]
Applications: [`+failing("team-a/own", "", "SyncError", "no")+failing("x1/own", "", "SyncError", "no")+failing("other/far", "", "SyncError", "no")+ofAnother+"]")
	assert.Equal(t, []string{"team-a/own", "x1/own"}, only(t, d, "application-error").Applications)
}

func TestWhatNoArgoCDWatchesIsNamed(t *testing.T) {
	t.Parallel()
	resource := func(name, created, more string) string {
		return fmt.Sprintf("{Metadata: {Namespace: web, Name: %s, CreationTimestamp: %s}, Status: {%s}},", name, created, more)
	}
	release := func(replicas string) string {
		return "ConfigMaps: []\nStatefulSets: []\nDeployments: [" + workload("sets", replicas, "args: [argocd-applicationset-controller]") + "]\n"
	}
	resources := resource("stray", ago(time.Hour), "") + resource("new", ago(0), "") + resource("others", ago(time.Hour), "Conditions: [{Type: Any}]")

	d := diagnose(t, release("1")+"Applications: ["+resources+resource("former", ago(time.Hour), "ControllerNamespace: ops")+"]")
	assert.Equal(t, []string{"web/former", "web/stray"}, only(t, d, "application-unwatched").Applications)

	d = diagnose(t, release("1")+"ApplicationSets: ["+resources+"]")
	assert.Equal(t, []string{"ApplicationSet/web/stray"}, only(t, d, "applicationset-unwatched").Objects)

	sets := "ApplicationSets: [" + failing("a", "", "ErrorOccurred", "no such path") + "]"
	assert.Equal(t, []string{"no such path"}, only(t, diagnose(t, release("1")+sets), "applicationset-error").Evidence)
	assert.Contains(t, only(t, diagnose(t, release("0")+sets), "applicationset-unwatched").Problem, "No controller runs")
}

func TestApplicationsStandBelowARepoServerThatIsDown(t *testing.T) {
	t.Parallel()
	applications := "\nApplications: [" + failing("a", "", "ComparisonError", "rpc error: code = Unavailable desc = connection refused") + "]"
	release := "Deployments: [" + workload("repo", "1", "args: [argocd-repo-server]") + "]\nPods: "
	assert.Equal(t, []string{"a"}, only(t, diagnose(t, release+"[]"+applications), "pods-missing").Applications)
	assert.Contains(t, only(t, diagnose(t, release+"["+readyPod("repo", "")+"]"+applications), "application-error").Remedy, "--refresh a")
}
