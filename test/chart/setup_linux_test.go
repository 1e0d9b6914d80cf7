package chart_test

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"maps"
	"net/http"
	"os/exec"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
)

// runSetup runs one task of the rendered setup container against an API.
func runSetup(t *testing.T, task string, handler http.HandlerFunc) (string, error) {
	api := serveAPI(t, "127.0.0.1", "127.0.0.1", handler)
	container := render(t, "").Pod(harness.Server).Container("setup")
	require.Contains(t, container.Args, task)
	setup := exec.Command("bash", "-c", container.Command[2], "setup.sh", api.account(t), t.TempDir(), task)
	setup.Env = api.environment()
	output, err := setup.CombinedOutput()
	return string(output), err
}

// mergedHosts runs the merge on a ConfigMap's data. Before its first write, someone else adds the hosts `meanwhile`.
func mergedHosts(t *testing.T, data map[string]string, meanwhile string) string {
	version := 1
	output, err := runSetup(t, "merge_known_hosts", func(w http.ResponseWriter, r *http.Request) {
		var object corev1.ConfigMap
		if r.Method == http.MethodPatch {
			assert.NoError(t, json.NewDecoder(r.Body).Decode(&object))
			if meanwhile != "" {
				data["ssh_known_hosts"] += meanwhile
				version, meanwhile = version+1, ""
			}
			if object.ResourceVersion != strconv.Itoa(version) {
				w.WriteHeader(http.StatusConflict)
				return
			}
			maps.Copy(data, object.Data)
		}
		object.ResourceVersion, object.Data = strconv.Itoa(version), data
		assert.NoError(t, json.NewEncoder(w).Encode(object))
	})
	require.NoError(t, err, output)
	return data["ssh_known_hosts"]
}

func TestSetupMergesTheHostsOfTheValuesWithThoseOfUsers(t *testing.T) {
	t.Parallel()
	const wanted, applied, earlier, hosts = "from-values", "from-values.applied", "from-earlier-chart", "ssh_known_hosts"
	const awkward = `[*.é]:22 k "<$(a)>" \ &` + "\n"
	for name, c := range map[string]struct {
		data            map[string]string
		meanwhile, want string
	}{
		"a first install":            {data: map[string]string{wanted: "a\nb\n"}, want: "a\nb\n"},
		"no hosts at all":            {data: map[string]string{wanted: ""}, want: ""},
		"one comes and one goes":     {data: map[string]string{wanted: "a\nc\n", applied: "a\nb\n", hosts: "a\nb\nown\n"}, want: "a\nc\nown\n"},
		"all go":                     {data: map[string]string{wanted: "", applied: "a\n", hosts: "a\nown\n"}, want: "own\n"},
		"a user has removed one":     {data: map[string]string{wanted: "a\nb\nc\n", applied: "a\nb\n", hosts: "b\n"}, want: "b\nc\n"},
		"a user had it first":        {data: map[string]string{wanted: "a\n", hosts: "a\nown\n"}, want: "a\nown\n"},
		"Helm has deleted the lot":   {data: map[string]string{wanted: "a\n", applied: "a\n", earlier: "own\n"}, want: "a\nown\n"},
		"those were put back once":   {data: map[string]string{wanted: "b\n", applied: "a\n", earlier: "gone\n", hosts: "a\n"}, want: "b\n"},
		"back on an earlier chart":   {data: map[string]string{applied: "a\n", hosts: "a\n"}, want: "a\n"},
		"a user writes in between":   {data: map[string]string{wanted: "b\n", applied: "a\n", hosts: "a\n"}, meanwhile: "own\n", want: "b\nown\n"},
		"text that JSON has to hide": {data: map[string]string{wanted: awkward, hosts: "own " + awkward}, want: awkward + "own " + awkward},
	} {
		assert.Equal(t, c.want, mergedHosts(t, c.data, c.meanwhile), name)
	}
}

func TestSetupMakesAClientCertificateOnlyWhereThereIsNone(t *testing.T) {
	t.Parallel()
	var made corev1.Secret
	api := func(statusOfGet, statusOfPost int) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			if r.Method == http.MethodGet {
				w.WriteHeader(statusOfGet)
				return
			}
			assert.NoError(t, json.NewDecoder(r.Body).Decode(&made))
			w.WriteHeader(statusOfPost)
			_, _ = w.Write([]byte(`{"message":"as the API says"}`))
		}
	}
	output, err := runSetup(t, "make_client_certificate", api(http.StatusOK, http.StatusCreated))
	require.NoError(t, err, output)
	assert.Empty(t, made.Data)

	for _, status := range []int{http.StatusCreated, http.StatusConflict} { // Another server may be quicker.
		output, err = runSetup(t, "make_client_certificate", api(http.StatusNotFound, status))
		require.NoError(t, err, output)
		assert.NotContains(t, output, "PRIVATE KEY")
	}
	assert.Equal(t, "argocd-repo-server-mtls", made.Name)
	pair, err := tls.X509KeyPair(made.Data["client.crt"], made.Data["client.key"])
	require.NoError(t, err)
	trusted := x509.NewCertPool()
	require.True(t, trusted.AppendCertsFromPEM(made.Data["client-ca.crt"]))
	assert.NotContains(t, string(made.Data["client-ca.crt"]), "PRIVATE KEY", "the repo-server mounts this")
	_, err = pair.Leaf.Verify(x509.VerifyOptions{Roots: trusted, KeyUsages: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth}})
	require.NoError(t, err)

	output, err = runSetup(t, "make_client_certificate", api(http.StatusNotFound, http.StatusForbidden))
	require.Error(t, err)
	assert.Contains(t, output, "POST secrets failed: as the API says")
}
