package values_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

func TestSizingWarnsWhereItDoesLessThanItSeemsTo(t *testing.T) {
	t.Parallel()
	const sized = "sizing: {applications: 2000, clusters: 50}\n"
	assertWarningIDs(t, map[string]string{
		sized: "",
		`sizing: {applications: 5000, clusters: 500}`:               "",
		`sizing: {applications: 50000, clusters: 1000}`:             "extrapolation:sizing",
		`sizing: {applications: 1000, objectsPerApplication: 200}`:  "extrapolation:sizing",
		`sizing: {clusters: 50}`:                                    "no-fleet:sizing.clusters",
		sized + `configs: {params: {create: false}}`:                "not-sized:configs.params.create",
		sized + `controller: {resources: {limits: {memory: 1Gi}}}`:  "too-small:controller.resources",
		sized + `controller: {resources: {limits: {memory: 20Gi}}}`: "",
		sized + `server: {vpa: {enabled: true}}`:                    "resized:server.vpa",
		sized + `server: {vpa: {enabled: true, updateMode: "Off"}}`: "",
		sized + `server: {autoscaling: {enabled: true}}`:            "",
	})
}

func TestSizingRefusesWhatIsNoCount(t *testing.T) {
	t.Parallel()
	for values, key := range map[string]string{
		`sizing: {applications: 0}`:                 "applications",
		`sizing: {applications: many}`:              "applications",
		`sizing: {applications: "${APPS}"}`:         "applications",
		`sizing: {applications: 100, clusters: -1}`: "clusters",
	} {
		assert.Regexp(t, `sizing[./]`+key, harness.Refusal(t, values), values)
	}
}
