package chart_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/yaml"
)

// A networkPeer is a pod, as far as NetworkPolicies can tell.
type networkPeer struct {
	namespace string
	labels    map[string]string
	ports     map[string]int32
}

// networkModel decides on connections as Kubernetes defines it. The local cluster does not enforce policies.
type networkModel struct {
	t        *testing.T
	policies []*networkingv1.NetworkPolicy
}

func (m networkModel) allows(from, to networkPeer, port int32, protocol corev1.Protocol) bool {
	passes := func(direction networkingv1.PolicyType, own, other networkPeer) bool {
		isolated := false
		for _, policy := range m.policies {
			if policy.Namespace != own.namespace || !m.selects(&policy.Spec.PodSelector, own.labels) || !slices.Contains(policy.Spec.PolicyTypes, direction) {
				continue
			}
			isolated = true
			rules := policy.Spec.Ingress
			if direction == networkingv1.PolicyTypeEgress {
				rules = nil
				for _, rule := range policy.Spec.Egress {
					rules = append(rules, networkingv1.NetworkPolicyIngressRule{From: rule.To, Ports: rule.Ports})
				}
			}
			for _, rule := range rules {
				if m.hasPeer(rule.From, policy.Namespace, other) && networkPortsHave(rule.Ports, to, port, protocol) {
					return true
				}
			}
		}
		return !isolated
	}
	return passes(networkingv1.PolicyTypeEgress, from, to) && passes(networkingv1.PolicyTypeIngress, to, from)
}

// hasPeer takes an ipBlock to hold no pod.
func (m networkModel) hasPeer(peers []networkingv1.NetworkPolicyPeer, home string, pod networkPeer) bool {
	return len(peers) == 0 || slices.ContainsFunc(peers, func(peer networkingv1.NetworkPolicyPeer) bool {
		inNamespace := pod.namespace == home
		if peer.NamespaceSelector != nil {
			inNamespace = m.selects(peer.NamespaceSelector, map[string]string{corev1.LabelMetadataName: pod.namespace})
		}
		return peer.IPBlock == nil && inNamespace && (peer.PodSelector == nil || m.selects(peer.PodSelector, pod.labels))
	})
}

func (m networkModel) selects(selector *metav1.LabelSelector, set map[string]string) bool {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	require.NoError(m.t, err)
	return parsed.Matches(labels.Set(set))
}

func networkPortsHave(ports []networkingv1.NetworkPolicyPort, to networkPeer, number int32, protocol corev1.Protocol) bool {
	return len(ports) == 0 || slices.ContainsFunc(ports, func(port networkingv1.NetworkPolicyPort) bool {
		stated := corev1.ProtocolTCP
		if port.Protocol != nil {
			stated = *port.Protocol
		}
		return stated == protocol && (port.Port == nil || to.port(*port.Port) == number)
	})
}

func (p networkPeer) port(port intstr.IntOrString) int32 {
	if port.Type == intstr.String {
		return p.ports[port.StrVal]
	}
	return port.IntVal
}

func TestTheNetworkModelRefusesWhatKubernetesWould(t *testing.T) {
	t.Parallel()
	model := networkModel{t: t}
	require.NoError(t, yaml.UnmarshalStrict([]byte(`
- metadata: {namespace: home}
  spec:
    podSelector: {matchLabels: {app: db}}
    policyTypes: [Ingress]
    ingress: [{from: [{podSelector: {matchLabels: {app: web}}}], ports: [{port: sql}]}]
- metadata: {namespace: home}
  spec: {podSelector: {matchLabels: {locked: "yes"}}, policyTypes: [Egress]}`), &model.policies))
	db := networkPeer{"home", map[string]string{"app": "db"}, map[string]int32{"sql": 5432}}
	web := networkPeer{namespace: "home", labels: map[string]string{"app": "web"}}

	assert.True(t, model.allows(web, db, 5432, corev1.ProtocolTCP))
	assert.True(t, model.allows(db, web, 80, corev1.ProtocolTCP), "no policy isolates it")
	assert.False(t, model.allows(web, db, 5433, corev1.ProtocolTCP), "another port")
	assert.False(t, model.allows(web, db, 5432, corev1.ProtocolUDP), "another protocol")
	assert.False(t, model.allows(networkPeer{namespace: "home"}, db, 5432, corev1.ProtocolTCP), "other labels")
	assert.False(t, model.allows(networkPeer{namespace: "away", labels: web.labels}, db, 5432, corev1.ProtocolTCP), "another namespace")
	assert.False(t, model.allows(networkPeer{namespace: "home", labels: map[string]string{"app": "web", "locked": "yes"}}, db, 5432, corev1.ProtocolTCP), "no egress")
}
