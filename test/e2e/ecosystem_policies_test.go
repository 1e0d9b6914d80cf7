//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/dev/chartimages"
	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/network"
	"example.com/argo-cd-chart/test/internal/traits"
	"example.com/argo-cd-chart/test/live"
)

// egressValues let each component reach only the Kubernetes API and git, besides what the chart allows.
func egressValues(env *live.Env, redis ...string) (flags []string) {
	api := env.Kubectl("get", "endpointslice", "kubernetes", "--namespace=default", "--output=jsonpath={.endpoints[0].addresses[0]}")
	rules := fmt.Sprintf(`[{"to": [{"ipBlock": {"cidr": "%s/32"}}, {"podSelector": {"matchLabels": {"app": "git"}}}]}]`, api)
	keys := redis
	for _, component := range traits.Plain() {
		if component != harness.Redis {
			keys = append(keys, string(component))
		}
	}
	for _, key := range keys {
		flags = append(flags, "--set-json="+key+".networkPolicy.egress="+rules)
	}
	return flags
}

// An enforcedRelease is under default-deny, with three pods that do not belong to it.
type enforcedRelease struct {
	*live.Env
	repository webRepository
	strangers  []corev1.Pod
	scraper    corev1.Pod
}

func TestEcosystemEnforcesNetworkPolicies(t *testing.T) {
	env := live.New(t)
	env.Needs("policies")
	images, err := chartimages.Defaults()
	require.NoError(t, err)
	idle := func(env *live.Env, name string, labels map[string]string) (pod corev1.Pod) {
		env.Start(live.Neighbour{Name: name, Image: images.Redis, Args: []string{"sleep", "inf"}, Labels: labels})
		require.NoError(t, env.Get(&pod, "pod", name))
		return pod
	}
	serversLabels := map[string]string{"app.kubernetes.io/name": "argocd-server", "app.kubernetes.io/instance": env.Release}
	r := enforcedRelease{
		Env:        env,
		repository: startWebRepository(env),
		strangers:  []corev1.Pod{idle(env, "neighbour", nil), idle(env.In(env.NewNamespace("other")), "impostor", serversLabels)},
		scraper:    idle(env.In(env.NewNamespace("monitoring")), "scraper", nil),
	}
	env.Apply(`{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: git},
  spec: {podSelector: {matchLabels: {app: git}}, ingress: [{}]}}`)
	common := layers(env, withDex, withoutPolling, r.repository.values, fmt.Sprintf(`
global:
  domain: argocd.test
  networkPolicy: {defaultDenyIngress: true, metricsNamespaceSelector: {matchLabels: {kubernetes.io/metadata.name: %s}}}
commitServer: {enabled: true}`, r.scraper.Namespace))

	for _, mode := range []struct {
		name, values string
		redis        []string
	}{
		{"single", ``, []string{"redis"}},
		{"sentinel", `redis-ha: {enabled: true, sentinel: {auth: true}, haproxy: {enabled: false}}`, []string{"redis-ha"}},
		{"haproxy", `redis-ha: {enabled: true, sentinel: {auth: true}}`, []string{"redis-ha", "redis-ha.haproxy"}},
	} {
		// With egress first, so that new pods start under it.
		t.Run(mode.name+" with egress", func(t *testing.T) {
			r.in(t).assertWorks(t, mode.values, slices.Concat(common, egressValues(env, mode.redis...)))
		})
		t.Run(mode.name, func(t *testing.T) { r.in(t).assertWorks(t, mode.values, common) })
	}

	t.Run("a controller on the host's network", func(t *testing.T) {
		env.Kubectl("label", "namespace", env.Namespace, "--overwrite", "pod-security.kubernetes.io/enforce=privileged")
		var peers []string
		for address := range strings.FieldsSeq(env.Kubectl("get", "nodes", `--output=jsonpath={..addresses[?(@.type=="InternalIP")].address}`)) {
			peers = append(peers, "{ipBlock: {cidr: "+address+"/32}}")
		}
		r.in(t).assertWorks(t, `
redis-ha: {enabled: true, sentinel: {auth: true}}
controller: {hostNetwork: true, dnsPolicy: ClusterFirstWithHostNet}
global: {networkPolicy: {hostNetworkPeers: [`+strings.Join(peers, ", ")+`]}}`, common)
	})
}

func (r enforcedRelease) in(t *testing.T) enforcedRelease {
	r.Env = r.For(t)
	return r
}

func (r enforcedRelease) assertWorks(t *testing.T, values string, flags []string) {
	r.Install(values, flags...)
	r.CreateApp(live.App{Name: "cached", RepoURL: r.repository.url})
	if len(r.Pods(redisHAPods)) > 0 {
		assertSyncsThroughRedis(t, r.Env, waitForOnePrimary(r.Env))
	} else {
		assertSyncsThroughRedis(t, r.Env, r.Pod(singleRedisPods))
	}
	server := clusterIP(r.Env, r.Release+"-argocd-server") + ":443"
	waitForDexLogin(r.Env, dexSite, server)
	r.repository.assertWebhookRefreshes(t, r.Env, dexSite, server)

	pods := r.WaitReady("app.kubernetes.io/part-of=argocd")
	r.assertModelHolds(t, pods)
	for _, pod := range pods {
		if port, exports := peerOf(pod).Ports["metrics"]; exports {
			url := fmt.Sprintf("http://%s:%d/metrics", pod.Status.PodIP, port)
			assert.Contains(t, r.In(r.scraper.Namespace).Exec(r.scraper.Name, "wget", "-qO-", url), "# TYPE", "the metrics of %s", pod.Name)
		}
	}
	for _, stranger := range r.strangers {
		reached, err := r.reachable(stranger, portsOf(pods))
		require.NoError(t, err)
		var names []string
		for _, port := range reached {
			if !port.pod.Spec.HostNetwork { // No policy covers the node's own ports.
				names = append(names, port.pod.Labels["app.kubernetes.io/component"]+":"+port.name)
			}
		}
		assert.Equal(t, []string{"server:server"}, names, "what %s reaches", stranger.Name)
	}
}

// assertModelHolds has each pod try each port of the others, and wants what the template tests' model says.
func (r enforcedRelease) assertModelHolds(t *testing.T, pods []corev1.Pod) {
	var policies struct{ Items network.Policies }
	require.NoError(t, r.Get(&policies, "networkpolicies"))
	open, closed := 0, 0
	for _, caller := range slices.Concat(pods, r.strangers, []corev1.Pod{r.scraper}) {
		// Kubernetes lets a node reach its own pods whatever the policies say.
		others := slices.DeleteFunc(portsOf(pods), func(port podPort) bool {
			return port.pod.UID == caller.UID || caller.Spec.HostNetwork && port.pod.Spec.NodeName == caller.Spec.NodeName
		})
		allowed := slices.DeleteFunc(slices.Clone(others), func(port podPort) bool {
			return !policies.Items.Allow(peerOf(caller), peerOf(port.pod), port.number, corev1.ProtocolTCP)
		})
		// The enforcer takes a moment to follow a change.
		r.Eventually(caller.Name+" reaches what the model says", func() error {
			reached, err := r.reachable(caller, others)
			return errors.Join(err, live.Expect(fmt.Sprint(reached) == fmt.Sprint(allowed), "it reaches %v, not %v", reached, allowed))
		})
		open, closed = open+len(allowed), closed+len(others)-len(allowed)
	}
	t.Logf("MEASURED %s: the model and the enforcer agree on %d open and %d closed connections", t.Name(), open, closed)
	assert.NotZero(t, open)
	assert.Greater(t, closed, open)
}

func peerOf(pod corev1.Pod) network.Peer {
	peer := network.PeerOf(pod.Namespace, pod.Labels, pod.Spec)
	peer.Address = netip.MustParseAddr(pod.Status.PodIP)
	return peer
}

type podPort struct {
	pod    corev1.Pod
	name   string
	number int32
}

func (p podPort) String() string { return p.pod.Name + ":" + p.name }

func (p podPort) address() string { return fmt.Sprintf("%s/%d", p.pod.Status.PodIP, p.number) }

func portsOf(pods []corev1.Pod) (all []podPort) {
	for _, pod := range pods {
		ports := peerOf(pod).Ports
		for _, name := range slices.Sorted(maps.Keys(ports)) {
			all = append(all, podPort{pod, name, ports[name]})
		}
	}
	return all
}

// connectScript prints those of its arguments that take a connection. The Argo CD image has bash, and the others nc.
const connectScript = `for address; do
  if [ -e /bin/bash ]; then timeout 3 bash -c "</dev/tcp/$address"; else nc -w 3 "${address%/*}" "${address#*/}" -e true; fi && echo "$address" &
done; wait`

func (r enforcedRelease) reachable(from corev1.Pod, ports []podPort) ([]podPort, error) {
	command := []string{"sh", "-c", connectScript, "sh"}
	for _, port := range ports {
		command = append(command, port.address())
	}
	answer, err := r.In(from.Namespace).TryExec(from.Name, command...)
	return slices.DeleteFunc(slices.Clone(ports), func(port podPort) bool { return !slices.Contains(strings.Fields(answer), port.address()) }), err
}
