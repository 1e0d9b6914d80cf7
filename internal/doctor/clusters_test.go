package doctor_test

import (
	"encoding/base64"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/internal/doctor"
)

func clusterSecret(name, server, config string) string {
	return fmt.Sprintf("{metadata: {name: %[1]s, uid: %[1]s, creationTimestamp: %s, labels: {argocd.argoproj.io/secret-type: cluster}}, data: {name: %s, server: %s, config: %s}}",
		name, ago(time.Hour), encoded(name), encoded(server), encoded(config))
}

func TestAClusterThatCannotBeParsedIsNotCounted(t *testing.T) {
	t.Parallel()
	for _, config := range []string{`{"bearerToken": zqx}`, `{"tlsClientConfig": {"caData": "${zqx}"}}`, `{"bearerToken": ["zqx"]}`} {
		d := diagnose(t, `
ConfigMaps: []
Deployments: [`+workload("controller", "1", "args: [argocd-application-controller]")+`]
Pods: [`+readyPod("controller", "")+`]
Secrets: [`+clusterSecret("far", "https://far", config)+`]
Applications: [`+failing("a", "destination: {name: far}", "InvalidSpecError", "no such name")+failing("b", "destination: {server: 'https://far/'}", "InvalidSpecError", "not found")+"]")
		assert.NotContains(t, ids(d), "application-error")
		assert.Contains(t, textOf(d.Broken), "cannot parse the entry config of Secret/far.\n  Applications: a, b")
		assert.Contains(t, d.Checked, "1 cluster, on 1 shard.")
		assert.NotContains(t, d.Report().JSON(), "zqx")
	}
}

func TestAClusterIsBlamedForWhatItDoes(t *testing.T) {
	t.Parallel()
	synced := func(finished time.Duration, message string) string {
		return fmt.Sprintf("OperationState: {Phase: Failed, FinishedAt: %s, Message: %q}", ago(finished), message)
	}
	for _, c := range []struct{ metrics, status, id string }{
		{"Connected: {'https://far': false}", "", "cluster-unreachable"},
		{"Connected: {'https://far': false}, NeverIn: {far: true}", "", "cluster-refuses"},
		{"Connected: {'https://far': true}, Failing: {far: '401'}", "", "cluster-refuses"},
		{"Connected: {'https://far': true}, Failing: {far: <error>}", "", "cluster-unreachable"},
		{"", synced(0, "failed to apply: Unauthorized"), "cluster-refuses"},
		{"", "Conditions: [{Type: ComparisonError, Message: 'error synchronizing cache state : no such host'}]", "cluster-unreachable"},
		{"", synced(2*time.Hour, "failed to apply: Unauthorized"), "application-error"},
		{"", "Conditions: [{Type: ComparisonError, Message: 'Failed to load target state: 401 Unauthorized'}]", "application-error"},
	} {
		d := diagnose(t, fmt.Sprintf(`
Metrics: {controller-0: {%s}}
Secrets: [%s]
Applications:
  - {Metadata: {Namespace: ops, Name: a}, Spec: {destination: {name: far}}, Status: {%s}}
  - {Metadata: {Namespace: ops, Name: b}, Spec: {destination: {name: in-cluster}}}`, c.metrics, clusterSecret("far", "https://far", "{}"), c.status))
		finding := only(t, d, c.id)
		assert.Equal(t, []string{"a"}, finding.Applications)
		assert.NotContains(t, finding.Remedy, "in git")
	}
}

func TestAPodThatHasLostAClusterNoLongerSpeaksForIt(t *testing.T) {
	t.Parallel()
	seen := func(former, present bool) *doctor.Diagnosis {
		return diagnose(t, fmt.Sprintf(`
Secrets: [%s]
Metrics:
  former: {Connected: {'https://far': %t}}
  present: {Connected: {'https://far': %t}, Serves: {'https://far': true}}`, clusterSecret("far", "https://far", "{}"), former, present))
	}
	assert.Empty(t, ids(seen(false, true)))
	only(t, seen(true, false), "cluster-unreachable")
}

func TestAClustersTokenIsNamedInTheLastFifthOfItsLife(t *testing.T) {
	t.Parallel()
	seen := func(claims string, days ...time.Duration) *doctor.Diagnosis {
		var times []any
		for _, day := range days {
			times = append(times, time.Now().Add(day*24*time.Hour+time.Hour).Unix())
		}
		token := "zqx." + base64.RawURLEncoding.EncodeToString(fmt.Appendf(nil, claims, times...)) + ".zqx"
		return diagnose(t, "Secrets: ["+clusterSecret("far", "https://far", `{"bearerToken": "`+token+`"}`)+"]")
	}
	const life = `{"iat": %d, "exp": %d}`
	assert.Equal(t, "Argo CD's token for the cluster far ends in 17 days", only(t, seen(life, -73, 17), "cluster-token-ending").Problem)
	for _, d := range []*doctor.Diagnosis{seen(life, -70, 20), seen(`{"iat": %d}`, -900), seen(`{"exp": %d}`, 300), seen("no JSON")} {
		assert.Empty(t, ids(d))
	}
}

func TestClustersBehindOneHostAreNotAllBlamed(t *testing.T) {
	t.Parallel()
	d := diagnose(t, "Metrics: {controller-0: {Failing: {hub: '401'}}}\nSecrets: ["+clusterSecret("a", "https://hub/a", "{}")+","+clusterSecret("b", "https://hub/b", "{}")+"]")
	assert.Contains(t, only(t, d, "cluster-refuses").Problem, "one of these clusters, which share a host: a, b")
	assert.Empty(t, d.Broken)
}

func TestTheRealCountsAreOfferedForSizing(t *testing.T) {
	t.Parallel()
	fleet := func(values string, objects int) string {
		return fmt.Sprintf(`
History: [{version: 1, info: {status: deployed}, chart: {metadata: {version: 1.0.0}}, config: {%s}}]
Applications: [{Metadata: {Namespace: ops, Name: a}}, {Metadata: {Namespace: ops, Name: b}}]
Metrics: {controller-0: {Connected: {a: true}, Objects: {a: %d}}, controller-1: {Connected: {a: true, b: true}, Objects: {a: 7, b: 1}}}`, values, objects)
	}
	const offer = "sizing: {applications: 2, clusters: 2, objectsPerApplication: 2501}"
	assert.Equal(t, []string{offer}, only(t, diagnose(t, fleet("sizing: {applications: 200}", 5000)), "sizing-too-small").Values)
	for _, values := range []string{"", offer, "sizing: {applications: 5000, clusters: 50}"} {
		d := diagnose(t, fleet(values, 5000))
		assert.Empty(t, ids(d), values)
		assert.Contains(t, d.Report().Text(), offer)
	}
}
