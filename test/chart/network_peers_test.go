package chart_test

import (
	"fmt"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/network"
	"example.com/argo-cd-chart/test/internal/said"
)

const someEgress = `networkPolicy: {egress: [{ports: [{port: 443}]}]}`

func TestPoliciesGiveEveryPortByNumber(t *testing.T) {
	t.Parallel()
	for _, values := range []string{`redis: {exporter: {enabled: true}, containerPorts: {redis: 7000, metrics: 7001}}`, redisHA} {
		policies, peers := networkOf(render(t, values, harness.Values(withCommits, `repoServer: {containerPorts: {metrics: 9084}}`),
			onEach(someEgress, harness.Server, harness.Controller)))
		assert.NotEmpty(t, policies)
		for _, policy := range policies {
			assert.NotRegexp(t, `port:[a-z]`, fmt.Sprint(asPlain(t, policy.Spec)), policy.Name)
		}
		assert.True(t, policies.Allow(network.Peer{Namespace: "other"}, peers[harness.RepoServer], 9084, corev1.ProtocolTCP))
	}
}

func TestOnlyTheSelectedNamespacesReachMetrics(t *testing.T) {
	t.Parallel()
	for _, redis := range []string{`redis: {exporter: {enabled: true}}`, `redis-ha: {enabled: true, exporter: {enabled: true}}`} {
		policies, peers := networkOf(render(t, `
global: {networkPolicy: {metricsNamespaceSelector: {matchLabels: {kubernetes.io/metadata.name: watch}}}}
server: {extraContainers: [{name: proxy, image: proxy, ports: [{name: proxy, containerPort: 4180}]}]}`, harness.Values(withCommits, redis)))
		stranger := network.Peer{Namespace: "other"}
		for component, peer := range peers {
			assert.True(t, policies.Allow(network.Peer{Namespace: "watch"}, peer, peer.Ports["metrics"], corev1.ProtocolTCP), component)
			assert.False(t, policies.Allow(stranger, peer, peer.Ports["metrics"], corev1.ProtocolTCP), component)
		}
		for _, port := range []int32{8080, 4180} {
			assert.True(t, policies.Allow(stranger, peers[harness.Server], port, corev1.ProtocolTCP), port)
		}
	}
}

func TestPodsOnTheHostsNetwork(t *testing.T) {
	t.Parallel()
	const named = `global: {networkPolicy: {hostNetworkPeers: [{ipBlock: {cidr: 192.0.2.0/24}}]}}`
	reaches := func(release *harness.Release, from, to harness.Component, port int32) bool {
		policies, peers := networkOf(release)
		caller, callee := peers[from], peers[to]
		for _, peer := range []*network.Peer{&caller, &callee} {
			if peer.OnHost {
				peer.Address = netip.MustParseAddr("192.0.2.1")
			}
		}
		return policies.Allow(caller, callee, port, corev1.ProtocolTCP)
	}
	onHost := func(component harness.Component) harness.Option {
		return onEach(`{hostNetwork: true, dnsPolicy: ClusterFirstWithHostNet}`, component)
	}
	const stranger harness.Component = "no component"

	unnamed := render(t, redisHA, onHost(harness.Controller))
	assert.True(t, reaches(unnamed, harness.Controller, harness.HAProxy, 6379))
	assert.False(t, reaches(unnamed, stranger, harness.RepoServer, 8081), "it has no password, so it never gives way")
	said.Mentions(t, unnamed.Warnings(), "controller.hostNetwork", "opens to any address", "redis-ha.haproxy", "hostNetworkPeers")
	said.Mentions(t, unnamed.Warnings(), "controller.hostNetwork", "drops", "repoServer", "hostNetworkPeers")

	caller := render(t, redisHA, onHost(harness.Controller), harness.Values(named))
	assert.Empty(t, caller.Warnings())
	for callee, port := range map[harness.Component]int32{harness.HAProxy: 6379, harness.RepoServer: 8081} {
		assert.True(t, reaches(caller, harness.Controller, callee, port), callee)
		assert.False(t, reaches(caller, stranger, callee, port), callee)
	}

	limited := onEach(someEgress, harness.Server)
	said.Mentions(t, render(t, "", onHost(harness.RepoServer), limited).Warnings(), "repoServer.hostNetwork", "drops the calls to repoServer")
	assert.True(t, reaches(render(t, named, onHost(harness.RepoServer), limited), harness.Server, harness.RepoServer, 8081))
	assert.Empty(t, render(t, `global: {networkPolicy: {create: false}}`, onHost(harness.Controller)).Warnings())
}

func TestOnlyCallersMayUseIstiosTunnel(t *testing.T) {
	t.Parallel()
	release := render(t, `controller: {networkPolicy: {egress: [{ports: [{port: 443}]}]}}`)
	rules := harness.Get[networkingv1.NetworkPolicy](release, "argocd-repo-server").Spec.Ingress
	assertYAML(t, `[{port: 8081, protocol: TCP}, {port: 15008, protocol: TCP}]`, rules[0].Ports)
	assertYAML(t, `[{port: 8084}]`, rules[1].Ports, "every namespace may read the metrics")
	assert.Equal(t, rules[0].Ports, harness.Get[networkingv1.NetworkPolicy](release, "argocd-application-controller").Spec.Egress[1].Ports)
}
