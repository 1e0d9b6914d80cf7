package chart_test

import (
	"crypto/tls"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/client-go/util/cert"
)

const apiToken = "secret-token-of-the-test"

// An apiServer stands in for that of Kubernetes, for the chart's scripts to call.
type apiServer struct {
	host, port string
	authority  []byte
}

// serveAPI listens on an address, with a certificate for a name or an address.
func serveAPI(t *testing.T, address, certified string, handler http.Handler) apiServer {
	chain, key, err := cert.GenerateSelfSignedCertKey(certified, nil, nil)
	require.NoError(t, err)
	pair, err := tls.X509KeyPair(chain, key)
	require.NoError(t, err)
	listener, err := net.Listen("tcp", net.JoinHostPort(address, "0"))
	if err != nil && address == "::1" {
		t.Skipf("this machine has no IPv6 loopback: %v", err)
	}
	require.NoError(t, err)
	_, port, err := net.SplitHostPort(listener.Addr().String())
	require.NoError(t, err)
	server := &httptest.Server{
		Listener: listener,
		Config:   &http.Server{Handler: likeEnvoy(handler), ErrorLog: log.New(io.Discard, "", 0)},
		TLS:      &tls.Config{Certificates: []tls.Certificate{pair}},
	}
	server.StartTLS()
	t.Cleanup(server.Close)
	return apiServer{host: address, port: port, authority: chain}
}

// likeEnvoy refuses HTTP/1.0, as the proxy does that stands before some API servers.
func likeEnvoy(handler http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !r.ProtoAtLeast(1, 1) {
			w.WriteHeader(http.StatusUpgradeRequired)
			return
		}
		handler.ServeHTTP(w, r)
	}
}

func inChunks(w http.ResponseWriter, body []byte) {
	for chunk := range slices.Chunk(body, 100) {
		_, _ = w.Write(chunk) // The client reports a broken connection.
		w.(http.Flusher).Flush()
	}
}

// account makes the directory of a ServiceAccount in the namespace cd.
func (api apiServer) account(t *testing.T) string {
	account := t.TempDir()
	for name, text := range map[string]string{"namespace": "cd", "token": apiToken, "ca.crt": string(api.authority)} {
		require.NoError(t, os.WriteFile(filepath.Join(account, name), []byte(text), 0o600))
	}
	return account
}

func (api apiServer) environment() []string {
	return []string{"PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8", "KUBERNETES_SERVICE_HOST=" + api.host, "KUBERNETES_SERVICE_PORT=" + api.port}
}
