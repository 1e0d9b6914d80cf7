//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	certutil "k8s.io/client-go/util/cert"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/dev/chartimages"
	"example.com/argo-cd-chart/dev/upstream"
	"example.com/argo-cd-chart/test/internal/foreign"
	"example.com/argo-cd-chart/test/live"
)

// The hosts of the manual's examples.
const (
	webHost  = "argocd.example.org"
	grpcHost = "grpc." + webHost
)

// startTraefik serves Ingresses and the Gateway "edge" on the port 443 of the address that it returns.
func startTraefik(t *testing.T, env *live.Env, certificate, key []byte) (address string) {
	gatewayAPI, err := upstream.DirOf(foreign.GatewayAPI)
	require.NoError(t, err)
	env.InstallCRDs(filepath.Join(gatewayAPI, "config/crd/standard/gateway.networking.k8s.io_%s.yaml"),
		"gatewayclasses", "gateways", "httproutes", "grpcroutes", "tlsroutes", "referencegrants", "backendtlspolicies")
	env.Applyf(`
{apiVersion: v1, kind: Secret, type: kubernetes.io/tls, metadata: {name: edge}, stringData: {tls.crt: %[1]q, tls.key: %[2]q}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-server-ca}, data: {ca.crt: %[1]q}}
---
{apiVersion: v1, kind: Service, metadata: {name: traefik}, spec: {selector: {app: traefik}, ports: [{port: 443, targetPort: 8443}]}}
---
{apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {name: traefik}, spec: {controllerName: traefik.io/gateway-controller}}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: edge}
spec:
  gatewayClassName: traefik
  listeners:
    - {name: https, port: 8443, protocol: HTTPS, tls: {certificateRefs: [{name: edge}]}}
    - {name: passthrough, port: 8443, protocol: TLS, hostname: %[3]s, tls: {mode: Passthrough}}`, certificate, key, grpcHost)
	classes := env.File(`
{apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: traefik}, spec: {controller: traefik.io/ingress-controller}}
---
{apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: nginx}, spec: {controller: k8s.io/ingress-nginx}}`)
	env.Kubectl("apply", "--filename", classes)
	t.Cleanup(func() { env.Kubectl("delete", "--filename", classes) })

	env.Start(live.Neighbour{Name: "traefik", Image: chartimages.Traefik, IsAdmin: true, Labels: map[string]string{"app": "traefik"}, Args: []string{
		"--global.checkNewVersion=false", "--entryPoints.https.address=:8443", "--entryPoints.https.http.tls",
		"--providers.kubernetesIngress", "--providers.kubernetesIngressNGINX", "--providers.kubernetesGateway",
		"--serversTransport.insecureSkipVerify", // For Ingresses. A BackendTLSPolicy verifies the server all the same.
	}})
	return clusterIP(env, "traefik")
}

func TestEcosystemTraefik(t *testing.T) {
	env := live.New(t)
	env.Needs("traefik")
	images, err := chartimages.Defaults()
	require.NoError(t, err)
	certificate, key, err := certutil.GenerateSelfSignedCertKey(webHost, nil, []string{grpcHost})
	require.NoError(t, err)
	address := startTraefik(t, env, certificate, key)
	repository := startWebRepository(env)
	env.Start(live.Neighbour{Name: "cli", Image: images.ArgoCD, Args: []string{"sleep", "inf"}, Hosts: map[string]string{webHost: address, grpcHost: address}})
	common := layers(env, withDex, withoutPolling, repository.values, fmt.Sprintf(`
notifications: {enabled: false}
applicationSet: {enabled: false}
server: {certificateSecret: {enabled: true, crt: %q, key: %q}}`, certificate, key))

	example := func(heading string) string {
		return strings.ReplaceAll(fromManual(t, "ingress.md", heading, "yaml"), "namespace: gateways", "namespace: "+env.Namespace)
	}
	for _, front := range []struct{ name, values, layer, path string }{
		{name: "Ingress", values: example("Traefik")},
		{name: "Gateway", values: example("Gateway API")},
		{name: "Ingress under a sub-path", values: example("Traefik"), layer: example("A sub-path"), path: "/argocd"},
		{name: "Gateway under a sub-path", values: example("Gateway API"), layer: example("A sub-path"), path: "/argocd"},
		{name: "Ingress with TLS", values: example("Traefik with TLS up to the server")},
		{name: "Gateway with TLS", values: example("A Gateway with TLS up to the server")},
	} {
		t.Run(front.name, func(t *testing.T) {
			env := env.For(t)
			env.Install(front.values, append(layers(env, front.layer), common...)...)
			assertRoutesDoNotDrift(t, env)
			env.CreateApp(live.App{Name: "cached", RepoURL: repository.url})
			site, edge := "https://"+webHost+front.path, address+":443"

			token := waitForDexLogin(env, site, edge)
			assert.Contains(t, getAs(t, token, site+"/api/v1/session/userinfo", edge), `"iss":"`+site+`/api/dex"`)
			syncByCLI(t, env, repository, grpcHost)
			syncByCLI(t, env, repository, webHost, "--grpc-web", "--grpc-web-root-path="+front.path)
			repository.assertWebhookRefreshes(t, env, site, edge)
		})
	}
}

func getAs(t *testing.T, token, url, address string) string {
	request, err := http.NewRequest(http.MethodGet, url, nil)
	require.NoError(t, err)
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := clientFor(address).Do(request)
	require.NoError(t, err)
	body, err := io.ReadAll(response.Body)
	require.NoError(t, errors.Join(err, response.Body.Close()))
	return string(body)
}

// syncByCLI logs in, and syncs an Application that does not sync by itself.
func syncByCLI(t *testing.T, env *live.Env, repository webRepository, host string, flags ...string) {
	t.Helper()
	argocd := func(args ...string) error {
		output, err := env.TryExec("cli", append([]string{"sh", "-c", `argocd "$@" 2>&1`, "sh"}, args...)...)
		// The CLI would fall back to gRPC-web, and only say so.
		return live.Expect(err == nil && !strings.Contains(output, "Failed to invoke grpc call"), "%v: %s", err, output)
	}
	password := env.AdminPassword()
	env.Eventually("the CLI logs in at "+host, func() error {
		return argocd(append([]string{"login", host, "--insecure", "--skip-test-tls", "--username=admin", "--password=" + password}, flags...)...)
	})
	value := time.Now().Format(time.RFC3339Nano)
	commit := env.Push(map[string]string{"by-hand/configmap.yaml": live.ConfigMap("by-hand", value)})
	env.Applyf(`{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: by-hand},
  spec: {project: default, source: {repoURL: %q, path: by-hand, targetRevision: %q}, destination: {server: %q, namespace: %s}}}`,
		repository.url, commit, live.InCluster, env.Namespace)
	require.NoError(t, argocd("app", "sync", "by-hand", "--timeout=120"))
	assert.Equal(t, value, env.Kubectl("get", "configmap", "by-hand", "--output=jsonpath={.data.value}"))
}

// assertRoutesDoNotDrift wants the API server to have added nothing to the release's routes.
func assertRoutesDoNotDrift(t *testing.T, env *live.Env) {
	type route struct {
		Kind     string
		Metadata struct{ Name string }
		Spec     any
	}
	for document := range strings.SplitSeq(env.Helm("get", "manifest", env.Release), "\n---\n") {
		if strings.Contains(document, "\nkind: HTTPRoute\n") || strings.Contains(document, "\nkind: GRPCRoute\n") {
			var rendered, stored route
			require.NoError(t, yaml.Unmarshal([]byte(document), &rendered))
			require.NoError(t, env.Get(&stored, rendered.Kind, rendered.Metadata.Name))
			assert.Equal(t, rendered, stored)
		}
	}
}
