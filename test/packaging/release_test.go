//go:build slow

package packaging

import (
	"fmt"
	"io"
	"log"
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
	"example.com/argo-cd-chart/test/internal/manual"
)

func TestAReleaseIsSignedAndItsPluginPlansAgainstIt(t *testing.T) {
	clone, dist, elsewhere := distribution.Clone(t), t.TempDir(), t.TempDir()
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()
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
	asGzip, asOnGitHub := serve(t, archives[0], "application/gzip"), serve(t, archives[0], "application/octet-stream")
	asInManual, err := manual.Example("../..", "helm-plugin.md", "Installing", "sh")
	require.NoError(t, err)
	asInManual = "url=" + asOnGitHub + "\n" + asInManual
	for helm, installs := range map[string]map[string]string{
		"helm3": {"manual": asInManual, "download": "helm plugin install " + asGzip, "git": "helm plugin install file://" + clone},
		"helm4": {"manual": asInManual, "download": "helm plugin install --verify=false " + asOnGitHub, "git": "helm plugin install --verify=false file://" + clone},
	} {
		for name, commands := range installs {
			t.Run(helm+"/"+name, func(t *testing.T) {
				t.Setenv("HELM_DATA_HOME", t.TempDir())
				script := fmt.Sprintf(`helm() { %s "$@"; }; %s`, helm, commands)
				run(t, t.TempDir(), "bash", "-eo", "pipefail", "-c", script)
				// A second install finds what the first left in Helm's cache.
				run(t, elsewhere, helm, "plugin", "uninstall", "argo-cd")
				run(t, t.TempDir(), "bash", "-eo", "pipefail", "-c", script)

				output, code := attempt(t, elsewhere, helm, "argo-cd", "plan", "argocd", "oci://"+address+"/argo-cd", "--version", version, "--plain-http",
					"-n", "ops", "--from-values", "old.yaml", "-f", "new.yaml", "--set", "dex.enabled=false")
				assert.Equal(t, 3, code, output)
				assert.Contains(t, output, "Deployment/argocd-dex-server, with its pods")
				assert.Contains(t, output, "ServiceAccount/ops/argocd-dex-server loses")
				assert.Contains(t, output, "New: ConfigMap/v"+strings.TrimPrefix(helm, "helm")+".")
				assert.Contains(t, run(t, elsewhere, helm, "argo-cd", "images"), "/dex:")
				assert.Contains(t, run(t, elsewhere, helm, "__complete", "argo-cd", "do"), "doctor")
			})
		}
	}

	t.Run("the manual is right about what Helm 3 cannot download", func(t *testing.T) {
		t.Setenv("HELM_DATA_HOME", t.TempDir())
		output, code := attempt(t, elsewhere, "helm3", "plugin", "install", asOnGitHub)
		assert.NotZero(t, code)
		assert.Contains(t, output, "Cannot detect VCS")
	})
}

// serve returns a URL for the file. As on GitHub, it redirects to where the file is.
func serve(t *testing.T, file, contentType string) string {
	path, routes := "/"+filepath.Base(file), http.NewServeMux()
	routes.Handle(path, http.RedirectHandler("/asset", http.StatusFound))
	routes.HandleFunc("/asset", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", contentType)
		http.ServeFile(w, r, file)
	})
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	return server.URL + path
}
