package chart_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/dev/tools"
	"example.com/argo-cd-chart/test/harness"
)

// A secretAPI is an API server with no object but the Secrets that it is sent. It answers in chunks.
type secretAPI struct {
	apiServer

	sync.Mutex
	refusals []int // the statuses with which it answers the first writes
	writes   int
	secret   *corev1.Secret
}

func newSecretAPI(t *testing.T, refusals ...int) *secretAPI {
	api := &secretAPI{refusals: refusals}
	api.apiServer = serveAPI(t, "127.0.0.1", "127.0.0.1", api)
	return api
}

func (api *secretAPI) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	api.Lock()
	defer api.Unlock()
	answer := func(status int, body string) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		inChunks(w, []byte(body))
	}
	refuse := func(status int) {
		answer(status, fmt.Sprintf(`{"message": "as the API says", "kind": "Status", "apiVersion": "v1", "status": "Failure", "code": %d}`, status))
	}
	discovery := map[string]string{
		"/version": `{"major": "1", "minor": "34", "gitVersion": "v1.34.0"}`,
		"/api":     `{"versions": ["v1"]}`,
		"/apis":    `{"groups": []}`,
		"/api/v1":  `{"groupVersion": "v1", "resources": [{"name": "secrets", "kind": "Secret", "namespaced": true}]}`,
	}
	switch {
	case r.Header.Get("Authorization") != "Bearer "+apiToken:
		refuse(http.StatusUnauthorized)
	case discovery[r.URL.Path] != "":
		answer(http.StatusOK, discovery[r.URL.Path])
	case r.Method == http.MethodPost && r.URL.Path == "/api/v1/namespaces/cd/secrets":
		api.writes++
		if api.writes <= len(api.refusals) {
			refuse(api.refusals[api.writes-1])
		} else if json.NewDecoder(r.Body).Decode(&api.secret) != nil {
			refuse(http.StatusBadRequest)
		} else {
			answer(http.StatusCreated, "{}")
		}
	case api.secret != nil && r.URL.Path == "/api/v1/namespaces/cd/secrets/"+api.secret.Name:
		answer(http.StatusOK, `{"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "any"}}`)
	default:
		refuse(http.StatusNotFound)
	}
}

// imageWith is a folder with this Helm, and with the other programs of the runner but those named.
func imageWith(t *testing.T, helm string, lacking ...string) string {
	dir := t.TempDir()
	programs := map[string]string{}
	var err error
	programs["helm"], err = tools.Path(helm)
	require.NoError(t, err)
	for _, name := range strings.Fields("base64 cat date mkdir mktemp openssl sed sleep timeout") {
		programs[name], err = exec.LookPath(name)
		require.NoError(t, err)
	}
	for _, name := range lacking {
		delete(programs, name)
	}
	for name, path := range programs {
		require.NoError(t, os.Symlink(path, filepath.Join(dir, name)))
	}
	return dir
}

func runIn(t *testing.T, image string, container corev1.Container, api apiServer, variables ...string) (string, error) {
	cmd := commandOf(t, container, api, image)
	cmd.Env = append(append(cmd.Env, "PATH="+image), variables...)
	output, err := cmd.CombinedOutput()
	assert.NotContains(t, string(output), apiToken)
	return string(output), err
}

// certificateMaker is the container `setup` with its one task that needs no object.
func certificateMaker(t *testing.T) corev1.Container {
	return render(t, "configs: {ssh: {create: false}}", harness.Existing("ConfigMap/"+knownHosts)).Pod(harness.Server).Container("setup")
}

func TestTheRunnerStartsAgainWhileTheAPIIsBusy(t *testing.T) {
	t.Parallel()
	for _, helm := range []string{"helm3", "helm4"} {
		api := newSecretAPI(t, http.StatusConflict, http.StatusTooManyRequests, http.StatusInternalServerError)
		output, err := runIn(t, imageWith(t, helm), certificateMaker(t), api.apiServer)
		require.NoError(t, err, output)
		assert.Equal(t, 4, api.writes)
		require.NotNil(t, api.secret)
		assert.Contains(t, string(api.secret.Data["client.key"]), "PRIVATE KEY")
		assert.NotContains(t, output, "PRIVATE KEY")

		output, err = runIn(t, imageWith(t, helm, "openssl"), certificateMaker(t), api.apiServer)
		require.NoError(t, err, "a start that has nothing to write needs no openssl: %s", output)
		assert.Equal(t, 4, api.writes)
	}
}

func TestTheRunnerPrintsARefusalWithItsStatus(t *testing.T) {
	t.Parallel()
	api := newSecretAPI(t, http.StatusForbidden)
	output, err := runIn(t, imageWith(t, "helm4"), certificateMaker(t), api.apiServer)
	require.Error(t, err)
	assert.Contains(t, output, "client certificate: 403 Forbidden")
	assert.Contains(t, output, "as the API says")
	assert.Equal(t, 1, api.writes)
}

func TestTheRunnerNamesTheKeyForAnImageThatLacksAProgram(t *testing.T) {
	t.Parallel()
	for _, program := range []string{"sed", "helm", "base64", "timeout", "openssl"} {
		output, err := runIn(t, imageWith(t, "helm4", program), certificateMaker(t), newSecretAPI(t).apiServer)
		require.Error(t, err, program)
		assert.Contains(t, output, "This image has no "+program+". Set taskImage")
	}
}

// Not parallel: a process that another test forks could hold the stand-in open, which then cannot be run.
func TestTheRunnerWritesOnAFIPSNode(t *testing.T) {
	image := imageWith(t, "helm4", "openssl")
	openssl, err := exec.LookPath("openssl")
	require.NoError(t, err)
	withoutProvider := "#!/bin/sh\n" + `[ "$OPENSSL_FORCE_FIPS_MODE" = 0 ] && exec ` + openssl + ` "$@"`
	require.NoError(t, os.WriteFile(filepath.Join(image, "openssl"), []byte(withoutProvider), 0o755))

	api := newSecretAPI(t)
	_, err = runIn(t, image, certificateMaker(t), api.apiServer, "OPENSSL_FORCE_FIPS_MODE=1", "TASK_SECONDS=0")
	require.Error(t, err, "the user's own choice holds")
	output, err := runIn(t, image, certificateMaker(t), api.apiServer)
	require.NoError(t, err, output)
	assert.NotNil(t, api.secret)
}

func TestOnlyTheAutomaticCheckGoesOnWithoutTheAPI(t *testing.T) {
	t.Parallel()
	check := func(values string) (string, error) {
		container := harness.Get[batchv1.Job](upgradeOf(t, "", values), checkName).Spec.Template.Spec.Containers[0]
		api := serveAPI(t, "127.0.0.1", "127.0.0.1", http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(http.StatusServiceUnavailable)
		}))
		return runIn(t, imageWith(t, "helm4"), container, api)
	}
	output, err := check("{dex: {image: {tag: new}}, upgradeCheck: {timeoutSeconds: 1}}")
	require.NoError(t, err, output)
	assert.Contains(t, output, "The upgrade goes on")
	output, err = check("upgradeCheck: {enabled: true, timeoutSeconds: 1}")
	require.Error(t, err, output)
	assert.Contains(t, output, "Gave up after 1 s")
}
