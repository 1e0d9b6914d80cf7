package doctor_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/doctor"
	"example.com/argo-cd-chart/internal/hide"
	"example.com/argo-cd-chart/internal/report"
)

// The live tests break a real release. These hold what they cannot bring about, or cannot tell apart.
func diagnose(t *testing.T, seen string) *doctor.Diagnosis {
	t.Helper()
	return diagnoseWith(t, &hide.Filter{}, seen)
}

func diagnoseWith(t *testing.T, filter *hide.Filter, seen string) *doctor.Diagnosis {
	t.Helper()
	patient := doctor.Patient{Name: "cd", Namespace: "ops"}
	require.NoError(t, yaml.Unmarshal([]byte(seen), &patient))
	return doctor.Diagnose(&patient, filter, time.Now())
}

func textOf(findings []report.Finding) string {
	var texts []string
	for _, finding := range findings {
		texts = append(texts, finding.Text())
	}
	return strings.Join(texts, "\n")
}

func workload(name, replicas, container string) string {
	return `{metadata: {name: ` + name + `, labels: {release: cd}}, spec: {replicas: ` + replicas + `, podManagementPolicy: Parallel,
  selector: {matchLabels: {a: b}}, template: {spec: {containers: [{` + container + `}]}}}}`
}

func ids(d *doctor.Diagnosis) (found []string) {
	for _, finding := range slices.Concat(d.Broken, d.AtRisk) {
		found = append(found, finding.ID)
	}
	return found
}

// only gives the one finding that there must be.
func only(t *testing.T, d *doctor.Diagnosis, id string) report.Finding {
	t.Helper()
	require.Equal(t, []string{id}, ids(d), d.Report().Text())
	return slices.Concat(d.Broken, d.AtRisk)[0]
}

func ago(length time.Duration) string {
	return strconv.Quote(time.Now().Add(-length).Format(time.RFC3339))
}

// readyPod is one of any workload's, with these fields in its status.
func readyPod(name, status string) string {
	return `{metadata: {name: ` + name + `-1, generateName: ` + name + `-, labels: {a: b}}, status: {conditions: [{type: Ready, status: "True"}], ` + status + `}}`
}

func TestAVersionIsJudgedByItsSecurityFixes(t *testing.T) {
	t.Parallel()
	for tag, want := range map[string]string{"v3.5.8": "v3.5.9 or later", "v2.14.3": "no longer gets", "v3.5.9": "", "v3.10.0": "", "latest": ""} {
		found := textOf(diagnose(t, "Deployments: ["+workload("web", "0", "image: 'argocd:"+tag+"', args: [argocd-server]")+"]").AtRisk)
		assert.Equal(t, want == "", found == "", tag)
		assert.Contains(t, found, want)
	}
}
