package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheDoctorsRequestsDoNotGrowWithTheFleet(t *testing.T) {
	t.Parallel()
	cluster := &mockCluster{t: t}
	cluster.install("ops", "", asRendered)
	target, err := url.Parse(cluster.serve())
	require.NoError(t, err)
	var requests atomic.Int64
	counter := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		httputil.NewSingleHostReverseProxy(target).ServeHTTP(w, r)
	}))
	defer counter.Close()

	plugin(t, counter.URL, "doctor", "cd")
	withoutAFleet := requests.Swap(0)
	for i := range 20 {
		cluster.add(fmt.Sprintf(`{apiVersion: v1, kind: Secret, metadata: {namespace: ops, name: c%d, labels: {argocd.argoproj.io/secret-type: cluster}}}`, i),
			fmt.Sprintf(`{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {namespace: ops, name: a%d}, status: {conditions: [{type: SyncError, message: wrong}]}}`, i))
	}
	output, _ := plugin(t, counter.URL, "doctor", "cd", "--output=json")
	assert.Equal(t, withoutAFleet, requests.Load())

	var diagnosis struct {
		AtRisk   []string
		Findings []struct {
			ID, Section, Remedy   string
			Objects, Applications []string
		}
	}
	require.NoError(t, json.Unmarshal([]byte(output), &diagnosis))
	require.Len(t, diagnosis.AtRisk, 1)
	finding := diagnosis.Findings[len(diagnosis.Findings)-1]
	assert.Equal(t, "application-error in atRisk", finding.ID+" in "+finding.Section)
	assert.Len(t, finding.Applications, 20)
	assert.Contains(t, finding.Objects, "Application/a0")
	assert.Contains(t, diagnosis.AtRisk[0], finding.Remedy)
}

func TestTheDoctorSaysWhatItCouldNotSee(t *testing.T) {
	t.Parallel()
	cluster := &mockCluster{t: t}
	cluster.install("ops", "", asRendered)
	for _, kind := range []string{"Application", "ApplicationSet", "ConfigMap", "CronJob", "Deployment", "Event", "Job", "Pod", "StatefulSet"} {
		blind := *cluster
		blind.forbidden = resourceOf(kind)
		output, code := plugin(t, blind.serve(), "doctor", "cd")
		assert.Contains(t, output, "\n  "+kind+"s: you cannot read it\n")
		assert.NotContains(t, output, "healthy")
		assert.GreaterOrEqual(t, code, 2)
	}

	// The mock forwards no port.
	for _, component := range []string{"application-controller", "server"} {
		cluster.add(strings.ReplaceAll(`{apiVersion: v1, kind: Pod, status: {conditions: [{type: Ready, status: "True"}]},
  spec: {containers: [{ports: [{name: metrics, containerPort: 1}, {name: server, containerPort: 2}]}]},
  metadata: {namespace: ops, name: NAME, labels: {app.kubernetes.io/instance: cd, app.kubernetes.io/name: argocd-NAME}}}`, "NAME", component))
	}
	output, _ := plugin(t, cluster.serve(), "doctor", "cd")
	assert.Contains(t, output, "\n  Which clusters application-controller reaches: cannot forward its port")
	assert.Contains(t, output, "\n  Whether server offers single sign-on: cannot forward its port")
}
