package doctor_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// history takes each revision's status, and after a space its manifest.
func history(revisions ...string) string {
	var all string
	for i, revision := range revisions {
		status, manifest, _ := strings.Cut(revision, " ")
		all += fmt.Sprintf("{version: %d, namespace: ops, info: {status: %s}, chart: {metadata: {version: 1.0.0}}, manifest: %q},", i+1, status, "---\n"+manifest)
	}
	return "\nHistory: [" + all + "]"
}

func deployment(containers string) string {
	return "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: ops}, spec: {template: {spec: {containers: [" + containers + "]}}}}"
}

func TestAFailedRevisionJoinsThePodsThatItBroke(t *testing.T) {
	t.Parallel()
	plain, changed := deployment("{name: a}"), deployment("{name: a}, {name: plugin}")
	seen := crashing("plugin", "") + fmt.Sprintf("\nObjects: [{Manifest: %s, Live: %s}]", plain, changed)

	finding := only(t, diagnose(t, seen+history("deployed "+plain, "failed "+changed)), "pods-not-ready")
	assert.Regexp(t, "^Read its log.*\nRoll back before you upgrade.*: helm rollback cd 1 -n ops\nCorrect", finding.Remedy)
	assert.Contains(t, finding.Evidence, "Revision 2 is failed.")

	assert.Equal(t, []string{"pods-not-ready", "revision-failed"}, ids(diagnose(t, seen+history("deployed "+plain, "failed "+plain))), "it did not touch them")
	assert.NotContains(t, textOf(diagnose(t, seen+history("failed "+changed)).Broken), "rollback", "a first install")
	assert.NotContains(t, textOf(diagnose(t, seen+"\nHelmRelease: a/b"+history("deployed "+plain, "failed "+changed)).Broken), "rollback", "under Flux")
}

func TestWhatAFailedRevisionLeftIsNamed(t *testing.T) {
	t.Parallel()
	plain, failed := deployment("{name: a}"), deployment("{name: a, imagePullPolicy: Always, env: [{name: A}]}, {name: plugin}")
	seen := func(live string) string {
		return history("superseded "+plain, "failed "+failed, "deployed "+plain) + fmt.Sprintf("\nObjects: [{Manifest: %s, Live: %s}]", plain, live)
	}
	assert.Regexp(t, `: spec.template.spec.containers\[a\].env, spec.template.spec.containers\[plugin\]$`, only(t, diagnose(t, seen(failed)), "revision-leftover").Problem)
	assert.Empty(t, ids(diagnose(t, seen(deployment("{name: a, imagePullPolicy: Always}, {name: injected}")))))
}

func TestAnUpgradeThatAHookStoppedBreaksNothing(t *testing.T) {
	t.Parallel()
	stopped := func(revisions ...string) string {
		return strings.ReplaceAll(history(revisions...), "status: stopped", "status: failed, description: pre-upgrade hooks failed")
	}
	d := diagnose(t, stopped("deployed", "stopped", "stopped"))
	assert.Contains(t, only(t, d, "upgrade-stopped").Problem, "revision 1 still runs")
	assert.Empty(t, d.Broken)
	assert.Contains(t, only(t, diagnose(t, stopped("deployed", "failed", "stopped")), "revision-failed").Remedy, "helm rollback cd 1")
	assert.Contains(t, only(t, diagnose(t, history("deployed", "pending-upgrade")), "revision-pending").Remedy, "helm rollback cd 1")
}
