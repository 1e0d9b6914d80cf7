//go:build slow

package packaging

import (
	"io"
	"log"
	"mime"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/registry"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/internal/distribution"
)

func TestAReleaseIsSignedAndItsPluginPlansAgainstIt(t *testing.T) {
	clone, dist, elsewhere := distribution.Clone(t), t.TempDir(), t.TempDir()
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()
	require.NoError(t, mime.AddExtensionType(".tgz", "application/gzip")) // Helm 3 takes no other type for an archive.
	downloads := httptest.NewServer(http.FileServer(http.Dir(dist)))
	defer downloads.Close()
	address := server.Listener.Addr().String() + "/charts"
	for _, variable := range []string{"HELM_CACHE_HOME", "HELM_CONFIG_HOME", "DOCKER_CONFIG"} {
		t.Setenv(variable, t.TempDir())
	}
	t.Setenv("KUBECONFIG", os.DevNull)
	t.Setenv("COSIGN_PASSWORD", "")

	for _, key := range []string{"ours", "other"} {
		run(t, elsewhere, "cosign", "generate-key-pair", "--output-key-prefix", key)
	}
	run(t, "../..", "make", "release", "DIST="+dist, "REGISTRY="+address, "HELM_PUSH_FLAGS=--plain-http", "PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH,
		"COSIGN_FLAGS=--use-signing-config=false --tlog-upload=false --key "+filepath.Join(elsewhere, "ours.key"))

	archives, err := filepath.Glob(filepath.Join(dist, "helm-argo-cd_*.tgz"))
	require.NoError(t, err)
	require.Len(t, archives, 1)
	version := strings.Split(filepath.Base(archives[0]), "_")[1]
	assert.Equal(t, 2, strings.Count(run(t, dist, "sha256sum", "--check", "checksums.txt"), ": OK"))
	for key, wantsValid := range map[string]bool{"ours.pub": true, "other.pub": false} {
		output, code := attempt(t, elsewhere, "cosign", "verify", "--insecure-ignore-tlog", "--key", key, address+"/argo-cd:"+version)
		assert.Equal(t, wantsValid, code == 0, output)
		output, code = attempt(t, elsewhere, "cosign", "verify-blob", "--insecure-ignore-tlog", "--key", key,
			"--bundle", filepath.Join(dist, "checksums.txt.sigstore.json"), filepath.Join(dist, "checksums.txt"))
		assert.Equal(t, wantsValid, code == 0, output)
	}

	const helmsVersion = `extraObjects: ['{apiVersion: v1, kind: ConfigMap, metadata: {name: "{{ .Capabilities.HelmVersion.Version }}", namespace: "{{ .Release.Namespace }}"}}']`
	require.NoError(t, os.WriteFile(filepath.Join(elsewhere, "old.yaml"), nil, 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(elsewhere, "new.yaml"), []byte(helmsVersion), 0o600))
	unpacked := t.TempDir()
	run(t, unpacked, "tar", "-xzf", archives[0])
	sources := map[string]string{"folder": unpacked, "download": downloads.URL + "/" + filepath.Base(archives[0]), "git": "file://" + clone}
	for helm, flags := range map[string][]string{"helm3": nil, "helm4": {"--verify=false"}} {
		for name, source := range sources {
			t.Run(helm+"/"+name, func(t *testing.T) {
				t.Setenv("HELM_DATA_HOME", t.TempDir())
				install := append([]string{"plugin", "install", source}, flags...)
				run(t, elsewhere, helm, install...)
				// A second install finds what the first left in Helm's cache.
				run(t, elsewhere, helm, "plugin", "uninstall", "argo-cd")
				run(t, elsewhere, helm, install...)

				output, code := attempt(t, elsewhere, helm, "argo-cd", "plan", "argocd", "oci://"+address+"/argo-cd", "--version", version, "--plain-http",
					"-n", "ops", "--from-values", "old.yaml", "-f", "new.yaml", "--set", "dex.enabled=false")
				assert.Equal(t, 3, code, output)
				assert.Contains(t, output, "Deployment/argocd-dex-server, with its pods")
				assert.Contains(t, output, "ServiceAccount/ops/argocd-dex-server loses")
				assert.Contains(t, output, "+ ConfigMap/v"+strings.TrimPrefix(helm, "helm")+".")
				assert.Contains(t, run(t, elsewhere, helm, "argo-cd", "images"), "/dex:")
				assert.Contains(t, run(t, elsewhere, helm, "__complete", "argo-cd", "do"), "doctor")
			})
		}
	}
}
