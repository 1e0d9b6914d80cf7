package chart_test

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"example.com/argo-cd-chart/test/harness"
)

const liveCertificate = `{apiVersion: v1, kind: Secret, metadata: {name: argocd-repo-server-mtls}}`

func setupOf(release *harness.Release) corev1.Container {
	return release.Pod(harness.Server).Container("setup")
}

func liveHosts(t *testing.T, data map[string]string, writers string) string {
	text, err := json.Marshal(data)
	require.NoError(t, err)
	return fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, resourceVersion: "7", managedFields: [%s]}, data: %s}`, knownHosts, writers, text)
}

func TestSetupMergesTheHostsOfTheValuesWithThoseOfUsers(t *testing.T) {
	t.Parallel()
	const wanted, applied, earlier, hosts = "from-values", "from-values.applied", "from-earlier-chart", "ssh_known_hosts"
	const awkward = `[*.é]:22 k "<$(a)>" \ & <no value>` + "\n"
	for name, c := range map[string]struct {
		data        map[string]string
		want        string
		isUntouched bool
	}{
		"a first install":            {data: map[string]string{wanted: "a\nb\n"}, want: "a\nb\n"},
		"no hosts at all":            {data: map[string]string{wanted: ""}, want: ""},
		"one comes and one goes":     {data: map[string]string{wanted: "a\nc\n", applied: "a\nb\n", hosts: "a\nb\nown\n"}, want: "a\nc\nown\n"},
		"all go":                     {data: map[string]string{wanted: "", applied: "a\n", hosts: "a\nown\n"}, want: "own\n"},
		"a user has removed one":     {data: map[string]string{wanted: "a\nb\nc\n", applied: "a\nb\n", hosts: "b\n"}, want: "b\nc\n"},
		"a user had it first":        {data: map[string]string{wanted: "a\n", hosts: "a\nown\n"}, want: "a\nown\n"},
		"Helm has deleted the lot":   {data: map[string]string{wanted: "a\n", applied: "a\n", earlier: "own\n"}, want: "a\nown\n"},
		"those were put back once":   {data: map[string]string{wanted: "b\n", applied: "a\n", earlier: "gone\n", hosts: "a\n"}, want: "b\n"},
		"text that JSON has to hide": {data: map[string]string{wanted: awkward, hosts: "own " + awkward}, want: awkward + "own " + awkward},
		"back on an earlier chart":   {data: map[string]string{applied: "a\n", hosts: "a\n"}, isUntouched: true},
		"nothing has changed":        {data: map[string]string{wanted: "a\n", applied: "a\n", hosts: "own\n"}, isUntouched: true},
	} {
		done := runTask(t, setupOf(render(t, "")), liveCertificate, liveHosts(t, c.data, ""))
		if c.isUntouched {
			assert.Zero(t, done, name)
			continue
		}
		require.Len(t, done.requests, 1, name)
		assert.Equal(t, map[string]any{
			"metadata": map[string]any{"resourceVersion": "7"}, // A user's write in between is then a conflict.
			"data":     map[string]any{hosts: c.want, applied: c.data[wanted]},
		}, done.requests[0].body.Object, name)
	}
}

func TestSetupOwnsTheKnownHostsOnlyWhileUsersHaveSome(t *testing.T) {
	t.Parallel()
	const writers = "{manager: helm}, {manager: argocd-setup}"
	with := func(hosts string) round {
		data := map[string]string{"from-values": "a\n", "from-values.applied": "a\n", "ssh_known_hosts": hosts}
		return runTask(t, setupOf(render(t, "")), liveCertificate, liveHosts(t, data, writers))
	}
	assert.Zero(t, with("a\nown\n"))
	done := with("a\n")
	assertYAML(t, `metadata: {resourceVersion: "7", managedFields: [{manager: helm}]}`, done.requests[0].body.Object)
	assert.False(t, done.waits)
}

func TestSetupMakesAClientCertificateThatVerifiesItself(t *testing.T) {
	t.Parallel()
	done := runTask(t, setupOf(render(t, "")), liveHosts(t, nil, ""))
	require.Equal(t, []string{"POST secrets"}, done.targets())
	var made corev1.Secret
	require.NoError(t, runtime.DefaultUnstructuredConverter.FromUnstructured(done.requests[0].body.Object, &made))

	assert.Equal(t, "argocd-repo-server-mtls", made.Name)
	pair, err := tls.X509KeyPair(made.Data["client.crt"], made.Data["client.key"])
	require.NoError(t, err)
	trusted := x509.NewCertPool()
	require.True(t, trusted.AppendCertsFromPEM(made.Data["client-ca.crt"]))
	assert.NotContains(t, string(made.Data["client-ca.crt"]), "PRIVATE KEY", "the repo-server mounts this")
	_, err = pair.Leaf.Verify(x509.VerifyOptions{Roots: trusted, KeyUsages: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth},
		CurrentTime: pair.Leaf.NotBefore.AddDate(90, 0, 0)})
	require.NoError(t, err)
}

func TestSetupAppliesOnlyTheEntriesThatDiffer(t *testing.T) {
	t.Parallel()
	release := render(t, `{configs: {tls: {certificates: {a: b}}}, notifications: {secret: {items: {a: "${TOKEN}"}}}}`, adoptedWithoutData()...)
	files := map[string][]byte{}
	for name, text := range release.Secret("argocd-setup") {
		files[name] = []byte(text)
	}
	stored, err := json.Marshal(map[string]any{"apiVersion": "v1", "kind": "Secret", "metadata": map[string]string{"name": "argocd-setup"}, "data": files})
	require.NoError(t, err)
	done := runTask(t, setupOf(release), liveCertificate, liveHosts(t, nil, ""), string(stored),
		liveObject("ConfigMap", "argocd-tls-certs-cm", "a: b, own: c", setupApplied("a")),
		liveObject("ConfigMap", "argocd-gpg-keys-cm", "gone: b", setupApplied("gone")),
		liveObject("Secret", "argocd-notifications-secret", "a: Yg==", setupApplied("a")),
		liveObject("Secret", "argocd-secret", ""))
	require.Equal(t, []string{"PATCH configmaps/argocd-gpg-keys-cm", "PATCH secrets/argocd-notifications-secret", "PATCH secrets/argocd-secret"}, done.targets())
	assertYAML(t, `{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-gpg-keys-cm}, data: {}}`, done.requests[0].body.Object)
	assertHolds(t, `{data: {a: JHtUT0tFTn0=}, stringData: null}`, done.requests[1].body.Object)
}
