// Package network decides on connections as Kubernetes defines NetworkPolicies.
// TestEcosystemEnforcesNetworkPolicies holds its answers against an enforcer's.
package network

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// A Peer is a pod, as far as NetworkPolicies can tell. Its namespace has no label but its name.
type Peer struct {
	Namespace string
	Labels    map[string]string
	Ports     map[string]int32
	Address   netip.Addr // without one, no ipBlock holds it
	OnHost    bool       // no selector finds it
}

// PeerOf describes a pod that has no address yet.
func PeerOf(namespace string, podLabels map[string]string, spec corev1.PodSpec) Peer {
	peer := Peer{Namespace: namespace, Labels: podLabels, Ports: map[string]int32{}, OnHost: spec.HostNetwork}
	for _, container := range spec.Containers {
		for _, port := range container.Ports {
			peer.Ports[port.Name] = port.ContainerPort
		}
	}
	return peer
}

// Port is the number of one of its ports.
func (p Peer) Port(port intstr.IntOrString) int32 {
	if port.Type == intstr.String {
		return p.Ports[port.StrVal]
	}
	return port.IntVal
}

// Policies must be valid: a bad selector or address range is a panic.
type Policies []*networkingv1.NetworkPolicy

// Allow says whether a connection may leave one pod and enter the other.
func (policies Policies) Allow(from, to Peer, port int32, protocol corev1.Protocol) bool {
	passes := func(direction networkingv1.PolicyType, own, other Peer) bool {
		isolated := false
		for _, policy := range policies {
			if own.OnHost || policy.Namespace != own.Namespace || !selects(&policy.Spec.PodSelector, own.Labels) ||
				!slices.Contains(policy.Spec.PolicyTypes, direction) {
				continue
			}
			isolated = true
			for _, rule := range rules(policy, direction) {
				if hasPeer(rule.From, policy.Namespace, other) && hasPort(rule.Ports, to, port, protocol) {
					return true
				}
			}
		}
		return !isolated
	}
	return passes(networkingv1.PolicyTypeEgress, from, to) && passes(networkingv1.PolicyTypeIngress, to, from)
}

// rules gives those of either direction in one form.
func rules(policy *networkingv1.NetworkPolicy, direction networkingv1.PolicyType) (all []networkingv1.NetworkPolicyIngressRule) {
	if direction == networkingv1.PolicyTypeIngress {
		return policy.Spec.Ingress
	}
	for _, rule := range policy.Spec.Egress {
		all = append(all, networkingv1.NetworkPolicyIngressRule{From: rule.To, Ports: rule.Ports})
	}
	return all
}

func hasPeer(peers []networkingv1.NetworkPolicyPeer, home string, pod Peer) bool {
	return len(peers) == 0 || slices.ContainsFunc(peers, func(peer networkingv1.NetworkPolicyPeer) bool {
		if block := peer.IPBlock; block != nil {
			holds := func(cidr string) bool { return netip.MustParsePrefix(cidr).Contains(pod.Address) }
			return holds(block.CIDR) && !slices.ContainsFunc(block.Except, holds)
		}
		inNamespace := pod.Namespace == home
		if peer.NamespaceSelector != nil {
			inNamespace = selects(peer.NamespaceSelector, map[string]string{corev1.LabelMetadataName: pod.Namespace})
		}
		return !pod.OnHost && inNamespace && (peer.PodSelector == nil || selects(peer.PodSelector, pod.Labels))
	})
}

func selects(selector *metav1.LabelSelector, set map[string]string) bool {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	if err != nil {
		panic(err)
	}
	return parsed.Matches(labels.Set(set))
}

func hasPort(ports []networkingv1.NetworkPolicyPort, to Peer, number int32, protocol corev1.Protocol) bool {
	return len(ports) == 0 || slices.ContainsFunc(ports, func(port networkingv1.NetworkPolicyPort) bool {
		stated := corev1.ProtocolTCP
		if port.Protocol != nil {
			stated = *port.Protocol
		}
		return stated == protocol && (port.Port == nil || to.Port(*port.Port) == number)
	})
}
