package chart_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/labels"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/network"
)

type networkCall struct {
	from, to harness.Component
	port     int32
}

func networkOf(release *harness.Release) (network.Policies, map[harness.Component]network.Peer) {
	peers := map[harness.Component]network.Peer{}
	for _, component := range release.Components() {
		pod := release.Pod(component)
		peers[component] = network.PeerOf(pod.Workload.GetNamespace(), pod.Labels, pod.Spec)
	}
	return harness.All[networkingv1.NetworkPolicy](release), peers
}

// configuredCalls follows each Service address in a component's variables and arguments to the pods behind it.
func configuredCalls(release *harness.Release, peers map[harness.Component]network.Peer) map[networkCall]bool {
	calls := map[networkCall]bool{}
	for _, service := range harness.All[corev1.Service](release) {
		selector := maps.Clone(service.Spec.Selector)
		delete(selector, appsv1.StatefulSetPodNameLabel) // A pod gets it only when it is made.
		for _, port := range service.Spec.Ports {
			address := regexp.MustCompile(fmt.Sprintf(`(^|[^-\w])%s(\.[-.\w]+)?:%d\b`, service.Name, port.Port))
			for from := range peers {
				pod := release.Pod(from)
				settings := slices.Concat(pod.Args(), slices.Collect(maps.Values(pod.Environment(pod.Main().Name))))
				if !address.MatchString(strings.Join(settings, " ")) {
					continue
				}
				for to, peer := range peers {
					if labels.SelectorFromSet(selector).Matches(labels.Set(peer.Labels)) {
						calls[networkCall{from, to, peer.Port(port.TargetPort)}] = true
					}
				}
			}
		}
	}
	return calls
}

func TestUnderDefaultDenyEveryCallIsAllowedAndAStrangerIsNot(t *testing.T) {
	t.Parallel()
	clients := func(to harness.Component, port int32) []networkCall {
		return []networkCall{{harness.Controller, to, port}, {harness.Server, to, port}, {harness.RepoServer, to, port}}
	}
	// Redis learns these addresses from its Sentinels, so no setting shows them.
	toRedisHA := func(from harness.Component) []networkCall {
		return []networkCall{{from, harness.RedisHA, 6379}, {from, harness.RedisHA, 26379}}
	}
	for name, mode := range map[string]struct {
		values             string
		redis              []harness.Component
		configured, learnt []networkCall
	}{
		"single":   {`redis: {servicePort: 7000}`, []harness.Component{harness.Redis}, clients(harness.Redis, 6379), nil},
		"external": {`{redis: {enabled: false}, externalRedis: {host: cache.example.com}}`, nil, nil, nil},
		"haproxy": {`redis-ha: {enabled: true}`, []harness.Component{harness.RedisHA, harness.HAProxy},
			clients(harness.HAProxy, 6379), slices.Concat(toRedisHA(harness.RedisHA), toRedisHA(harness.HAProxy))},
		"sentinel": {`redis-ha: {enabled: true, haproxy: {enabled: false}}`, []harness.Component{harness.RedisHA},
			clients(harness.RedisHA, 26379), slices.Concat(toRedisHA(harness.RedisHA), clients(harness.RedisHA, 6379))},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			components := append(slices.DeleteFunc(slices.Collect(maps.Keys(plainComponents)), func(c harness.Component) bool { return c == harness.Redis }), mode.redis...)
			release := render(t, withCommits+`
global: {networkPolicy: {create: true, defaultDenyIngress: true}}
repoServer: {containerPorts: {server: 9081}}`, harness.ReleaseName("cd"), harness.Values(mode.values),
				onEach(`networkPolicy: {egress: [{to: [{ipBlock: {cidr: 192.0.2.0/24}}]}]}`, components...))
			model, peers := networkOf(release)

			calls := slices.Collect(maps.Keys(configuredCalls(release, peers)))
			assert.Subset(t, calls, append(mode.configured,
				networkCall{harness.Controller, harness.RepoServer, 9081}, networkCall{harness.Server, harness.RepoServer, 9081},
				networkCall{harness.ApplicationSet, harness.RepoServer, 9081}, networkCall{harness.Notifications, harness.RepoServer, 9081},
				networkCall{harness.Server, harness.Dex, 5556}, networkCall{harness.Controller, harness.CommitServer, 8086}))
			// Egress rules only take away, so these calls pass without them too.
			for _, call := range append(calls, mode.learnt...) {
				assert.True(t, model.Allow(peers[call.from], peers[call.to], call.port, corev1.ProtocolTCP), "%+v", call)
			}

			outside := network.Peer{Namespace: "kube-system"}
			for component, peer := range peers {
				for _, port := range []int32{53, 5353} {
					assert.True(t, model.Allow(peer, outside, port, corev1.ProtocolUDP) && model.Allow(peer, outside, port, corev1.ProtocolTCP), "%s to DNS on %d", component, port)
				}
				assert.False(t, model.Allow(peer, outside, 443, corev1.ProtocolTCP), "%s to a pod that no rule names", component)
			}

			for who, stranger := range map[string]network.Peer{
				"a neighbour":                {Namespace: "argocd"},
				"another namespace's server": {Namespace: "other", Labels: peers[harness.Server].Labels},
			} {
				assert.True(t, model.Allow(stranger, peers[harness.Server], 8080, corev1.ProtocolTCP), "%s to the server", who)
				assert.True(t, model.Allow(stranger, peers[harness.Controller], 8082, corev1.ProtocolTCP), "%s to metrics", who)
				assert.False(t, model.Allow(stranger, network.Peer{Namespace: "argocd"}, 80, corev1.ProtocolTCP), "%s to any other pod", who)
				for _, call := range append(calls, mode.learnt...) {
					assert.False(t, model.Allow(stranger, peers[call.to], call.port, corev1.ProtocolTCP), "%s to %s:%d", who, call.to, call.port)
				}
			}
		})
	}
}

func TestOwnIngressRulesReplaceAndOwnEgressRulesAdd(t *testing.T) {
	t.Parallel()
	model, peers := networkOf(renderScenario(t, "network-rules"))
	server := peers[harness.Server]
	assert.True(t, model.Allow(network.Peer{Namespace: "ingress-nginx"}, server, 8080, corev1.ProtocolTCP))
	assert.False(t, model.Allow(network.Peer{Namespace: "other"}, server, 8080, corev1.ProtocolTCP), "the built-in rule is gone")

	repoServer, outside := peers[harness.RepoServer], network.Peer{Namespace: "git"}
	assert.True(t, model.Allow(repoServer, outside, 443, corev1.ProtocolTCP))
	assert.True(t, model.Allow(repoServer, peers[harness.Redis], 6379, corev1.ProtocolTCP))
	assert.False(t, model.Allow(repoServer, outside, 80, corev1.ProtocolTCP))
	assert.True(t, model.Allow(server, outside, 80, corev1.ProtocolTCP), "without egress rules, all may leave")
}

func TestUnderDefaultDenyOnlyItsClientsReachRedisHA(t *testing.T) {
	t.Parallel()
	const stranger harness.Component = "a stranger"
	callers := func(values string, callee harness.Component, port int32) (allowed []harness.Component) {
		model, peers := networkOf(render(t, values, harness.Values(redisHA, `global: {networkPolicy: {defaultDenyIngress: true}}`)))
		peers[stranger] = network.Peer{Namespace: "other"}
		for caller, peer := range peers {
			if model.Allow(peer, peers[callee], port, corev1.ProtocolTCP) {
				allowed = append(allowed, caller)
			}
		}
		return allowed
	}
	assert.ElementsMatch(t, redisClients, callers("", harness.HAProxy, 6379))
	assert.Contains(t, callers("", harness.HAProxy, 9101), stranger)
	for _, port := range []int32{6379, 26379} {
		assert.ElementsMatch(t, redisHAComponents, callers("", harness.RedisHA, port), port)
		assert.ElementsMatch(t, append(slices.Clone(redisClients), harness.RedisHA), callers(`redis-ha: {haproxy: {enabled: false}}`, harness.RedisHA, port), port)
	}
}
