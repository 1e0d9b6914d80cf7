package chart_test

import (
	"testing"

	"example.com/argo-cd-chart/test/harness"
)

func TestAListenerSetWithNoListenersMakesOneThatItsRouteJoins(t *testing.T) {
	t.Parallel()
	const exposed = `{listenerset: {enabled: true, parentRef: {name: gw}}, httproute: {enabled: true}}`
	release := render(t, `{strict: true, global: {domain: cd.example.org}, configs: {params: {server.insecure: true}}}`,
		onEach(exposed, harness.Server, harness.ApplicationSet))
	for name, secret := range map[string]string{
		"argocd-server": "argocd-server-tls", "argocd-applicationset-controller": "argocd-applicationset-controller-tls",
	} {
		assertYAML(t, `
- {name: https, port: 443, protocol: HTTPS, hostname: cd.example.org, allowedRoutes: {namespaces: {from: Same}},
   tls: {mode: Terminate, certificateRefs: [{group: "", kind: Secret, name: `+secret+`}]}}`, fieldOf(release.Object("ListenerSet", name), "spec.listeners"))
		assertYAML(t, `[{group: gateway.networking.k8s.io, kind: ListenerSet, name: `+name+`, sectionName: https}]`, fieldOf(release.Object("HTTPRoute", name), "spec.parentRefs"))
		assertYAML(t, `[cd.example.org]`, fieldOf(release.Object("HTTPRoute", name), "spec.hostnames"))
	}
}

func TestThatListenerHasTLSOnlyWhereTheGatewayAPITakesIt(t *testing.T) {
	t.Parallel()
	for keys, listener := range map[string]string{
		`protocol: HTTP, port: 80, listenerName: web`: `name: web, port: 80, protocol: HTTP`,
		`protocol: TLS, tls: {mode: Passthrough}`:     `name: https, port: 443, protocol: TLS, tls: {mode: Passthrough}`,
	} {
		release := render(t, `server: {listenerset: {enabled: true, parentRef: {name: gw}, hostname: a.example.org, allowedRoutes: null, `+keys+`}}`)
		assertYAML(t, `[{hostname: a.example.org, `+listener+`}]`, fieldOf(release.Object("ListenerSet", "argocd-server"), "spec.listeners"))
	}
}
