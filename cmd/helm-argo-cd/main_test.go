package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The tests run their own binary as the command, to see its exit code and all that it prints.
func TestMain(m *testing.M) {
	if os.Getenv("RUN_AS_PLUGIN") != "" {
		main()
	}
	m.Run()
}

// plugin has a kubeconfig that names the given server, or none if that is empty.
func plugin(t *testing.T, server string, args ...string) (output string, code int) {
	t.Helper()
	home := t.TempDir()
	kubeconfig := filepath.Join(home, "kubeconfig")
	text := fmt.Sprintf("{current-context: a, contexts: [{name: a, context: {cluster: a}}], clusters: [{name: a, cluster: {server: %q}}]}", server)
	if server == "" {
		text = ""
	}
	require.NoError(t, os.WriteFile(kubeconfig, []byte(text), 0o600))
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env = []string{"RUN_AS_PLUGIN=1", "HOME=" + home, "KUBECONFIG=" + kubeconfig, "HELM_NAMESPACE=ops"}
	printed, err := cmd.CombinedOutput()
	require.NotNil(t, cmd.ProcessState, err)
	return string(printed), cmd.ProcessState.ExitCode()
}

// emptyCluster answers every request for objects with a status, or with an empty list if that is 200.
func emptyCluster(t *testing.T, status int) *httptest.Server {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		answer := map[string]string{"/version": `{"gitVersion": "v1.34.0"}`, "/api": `{"versions": []}`, "/apis": `{"groups": []}`}[r.URL.Path]
		if answer == "" && status == http.StatusOK {
			answer = `{"items": []}`
		} else if answer == "" || status == http.StatusUnauthorized {
			w.WriteHeader(status)
			answer = fmt.Sprintf(`{"kind": "Status", "apiVersion": "v1", "status": "Failure", "code": %d, "message": "it is forbidden: User \"a\" cannot list it"}`, status)
		}
		_, _ = fmt.Fprint(w, answer)
	}))
	t.Cleanup(server.Close)
	return server
}

func TestTroubleWithTheClusterIsOneClearLine(t *testing.T) {
	t.Parallel()
	gone := emptyCluster(t, http.StatusOK)
	gone.Close()
	for server, want := range map[string]string{
		"":       "no cluster is set up",
		gone.URL: "cannot reach the cluster at " + gone.URL + ": dial tcp",
		emptyCluster(t, http.StatusUnauthorized).URL: "it does not accept your credentials",
		emptyCluster(t, http.StatusOK).URL:           "there is no release cd in the namespace ops",
	} {
		for _, command := range []string{"plan", "doctor"} {
			output, code := plugin(t, server, command, "cd")
			assert.Equal(t, 1, code)
			assert.Regexp(t, "^helm argo-cd: [^\n]*\n$", output)
			assert.Contains(t, output, want)
		}
	}
}

func TestWithoutRightsTheToolSaysWhatItCouldNotSee(t *testing.T) {
	t.Parallel()
	server := emptyCluster(t, http.StatusForbidden).URL
	output, code := plugin(t, server, "plan", "cd")
	assert.Equal(t, "helm argo-cd: cannot read the release cd: User \"a\" cannot list it\n", output)
	assert.Equal(t, 1, code)

	output, code = plugin(t, server, "doctor", "cd")
	assert.Contains(t, output, "not all of it could be seen")
	assert.Contains(t, output, "\n  Pods: User \"a\" cannot list it\n")
	assert.Equal(t, 2, code)
}

func TestImagesListsThoseOfEveryPodAndHook(t *testing.T) {
	t.Parallel()
	output, code := plugin(t, "", "images", "--set", "global.image.tag=v3.7.0,dex.image.tag=a,redis.image.tag=b,global.image.registry=mirror.example.com",
		"--set-json", `server.initContainers=[{"name": "a", "image": "init"}]`,
		"--set-json", `extraObjects=[{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a", "annotations": {"helm.sh/hook": "post-delete"}},
			"spec": {"containers": [{"name": "a", "image": "hook"}]}}]`)
	assert.Zero(t, code)
	assert.Equal(t, []string{"hook", "init", "mirror.example.com/argoproj/argocd:v3.7.0", "mirror.example.com/dexidp/dex:a", "mirror.example.com/docker/library/redis:b"},
		strings.Fields(output))
}
