package chart_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/test/harness"
)

// serveTokenCluster serves a cluster over HTTP, and refuses writes below the paths of `closed`.
func serveTokenCluster(t *testing.T, c *tokenCluster, closed map[string]bool) apiServer {
	var lock sync.Mutex
	const rbac = "rbac.authorization.k8s.io"
	return serveAPI(t, "127.0.0.1", "127.0.0.1", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		lock.Lock()
		defer lock.Unlock()
		answers := map[string]string{
			"/version": `{"major": "1", "minor": "34", "gitVersion": "v1.34.0"}`,
			"/api":     `{"versions": ["v1"]}`,
			"/apis":    `{"groups": [{"name": "` + rbac + `", "versions": [{"groupVersion": "` + rbac + `/v1", "version": "v1"}]}]}`,
			"/api/v1": `{"groupVersion": "v1", "resources": [{"name": "secrets", "kind": "Secret", "namespaced": true},
				{"name": "configmaps", "kind": "ConfigMap", "namespaced": true}]}`,
			"/apis/" + rbac + "/v1": `{"groupVersion": "` + rbac + `/v1", "resources": [{"name": "roles", "kind": "Role", "namespaced": true}]}`,
		}
		for _, text := range c.objects() {
			var object unstructured.Unstructured
			assert.NoError(t, json.Unmarshal([]byte(text), &object))
			api := strings.Replace("/apis/"+object.GetAPIVersion(), "/apis/v1", "/api/v1", 1)
			answers[fmt.Sprintf("%s/namespaces/%s/%ss/%s", api, object.GetNamespace(), strings.ToLower(object.GetKind()), object.GetName())] = text
		}
		w.Header().Set("Content-Type", "application/json")
		switch body, _ := io.ReadAll(r.Body); { // A body that is cut short is no patch.
		case r.Method == http.MethodPatch && closed[r.URL.Path]:
			w.WriteHeader(http.StatusForbidden)
		case r.Method == http.MethodPatch:
			w.WriteHeader(c.patch(r.URL.Path, body, strings.Contains(r.Header.Get("Content-Type"), "apply")))
		case answers[r.URL.Path] == "":
			w.WriteHeader(http.StatusNotFound)
		default:
			inChunks(w, []byte(answers[r.URL.Path]))
		}
	}))
}

// loggingArguments puts a script before each program of an image, which appends its arguments to the returned file.
func loggingArguments(t *testing.T, image string) string {
	log := filepath.Join(t.TempDir(), "arguments")
	links, err := filepath.Glob(filepath.Join(image, "*"))
	require.NoError(t, err)
	for _, link := range links {
		program, err := os.Readlink(link)
		require.NoError(t, err)
		require.NoError(t, os.Remove(link))
		require.NoError(t, os.WriteFile(link, fmt.Appendf(nil, "#!/bin/sh\necho \"$@\" >>%s\nexec %s \"$@\"\n", log, program), 0o755))
	}
	return log
}

// Not parallel: a process that another test forks could hold a script open, which then cannot be run.
func TestOneTokenThatFailsHoldsUpNoOtherAndNoTokenIsShown(t *testing.T) {
	c := newTokenCluster(t, "cd", `
configs:
  accounts:
    blocked: {token: {secretName: token, namespace: blocked}}
    ci: {token: {secretName: token, namespace: ci}}`)
	const blocked = "/api/v1/namespaces/blocked/secrets/token"
	closed := map[string]bool{blocked: true}
	api, image := serveTokenCluster(t, c, closed), imageWith(t, "helm4")
	log := loggingArguments(t, image)

	output, err := runIn(t, image, c.hook(), api)
	require.Error(t, err, "the hook fails for a new Secret: %s", output)
	assert.Contains(t, output, "The token of blocked was not delivered")
	require.True(t, c.accepts(c.token()), output)
	arguments, err := os.ReadFile(log)
	require.NoError(t, err)
	assert.Contains(t, string(arguments), "s_client")
	for _, secret := range []string{c.token(), c.stored("server.secretkey")} {
		assert.NotContains(t, output+string(arguments), secret)
		assert.NotContains(t, output+string(arguments), base64.StdEncoding.EncodeToString([]byte(secret)))
	}

	closed[blocked] = false
	output, err = runIn(t, image, c.hook(), api)
	require.NoError(t, err, output)

	closed[blocked] = true
	delete(c.secrets, "blocked/token")
	output, err = runIn(t, image, c.hook(), api)
	require.NoError(t, err, "what a team does to its Secret stops no upgrade: %s", output)
	assert.Empty(t, c.listed("blocked"))
	output, err = runIn(t, image, harness.Get[batchv1.CronJob](c.release, tokensJob).Spec.JobTemplate.Spec.Template.Spec.Containers[0], api)
	require.Error(t, err, "the CronJob shows it: %s", output)
}
