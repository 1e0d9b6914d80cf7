package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"time"
)

const serveCommand = "serve"

// The command lines that the spoke's programs have too.
const (
	apiServer = `kube-apiserver --etcd-servers http://127.0.0.1:2379 --advertise-address 10.200.0.1
		--service-cluster-ip-range 10.96.0.0/16 --tls-cert-file api.crt --tls-private-key-file api.key
		--token-auth-file tokens.csv --authorization-mode RBAC --kubelet-preferred-address-types InternalIP`
	controllerManager = "kube-controller-manager --root-ca-file api.crt --flex-volume-plugin-dir /run/volume-plugins" + alone
	alone             = " --kubeconfig kubeconfig --leader-elect=false --secure-port 0"
)

// serve is the first process of the cluster's namespaces. The control plane is at 10.200.0.1, on a bridge to the nodes.
func (c cluster) serve() error {
	if err := c.makeNetwork(); err != nil {
		return err
	}
	running := daemons{}
	if err := errors.Join(
		running.start(c, "etcd", "etcd --data-dir /run/etcd"),
		running.start(c, "kube-apiserver", apiServer+`
			--service-account-key-file service-accounts.key --service-account-signing-key-file service-accounts.key
			--service-account-issuer https://kubernetes.default.svc`),
	); err != nil {
		return err
	}
	if err := c.waitForAPI("local"); err != nil {
		return err
	}
	if slices.Contains(c.addOns(), spoke) {
		if err := c.startSpoke(running); err != nil {
			return err
		}
	}
	if err := errors.Join(
		running.start(c, "kube-controller-manager", controllerManager+" --service-account-private-key-file service-accounts.key"),
		running.start(c, "kube-scheduler", "kube-scheduler"+alone),
		running.start(c, "coredns", "coredns -conf Corefile"),
	); err != nil {
		return err
	}
	for _, node := range nodes {
		enter := fmt.Sprintf("nsenter --net=/run/netns/%s unshare --mount --uts /proc/1/exe", node.name)
		if err := running.start(c, node.name, enter, nodeCommand, c.dir, node.name); err != nil {
			return err
		}
	}
	return running.supervise()
}

func (c cluster) waitForAPI(context string) error {
	if err := poll(3*time.Minute, func() error { return runLines("kubectl --context %s get --raw /readyz", context) }); err != nil {
		return fmt.Errorf("the %s API server is not ready; see %s: %w", context, c.path("log"), err)
	}
	return nil
}

func (c cluster) makeNetwork() error {
	if err := runLines(`
		mount -t proc proc /proc
		mount -t tmpfs tmpfs /run
		ip link set lo up
		ip link add bridge0 type bridge
		ip address add 10.200.0.1/24 dev bridge0
		ip link set bridge0 up`); err != nil {
		return err
	}
	for _, node := range nodes {
		// The link is named after its node: tests take it down to cut the node off.
		if err := runLines(`
			ip netns add %[1]s
			ip link add %[1]s type veth peer name eth0 netns %[1]s
			ip link set %[1]s master bridge0 up
			ip -n %[1]s link set lo up
			ip -n %[1]s address add %[2]s/24 dev eth0
			ip -n %[1]s link set eth0 up
			ip -n %[1]s route add 10.0.0.0/8 via 10.200.0.1
			ip route add %[3]s via %[2]s`, node.name, node.address, node.podRange); err != nil {
			return err
		}
	}
	// From outside the pods, Services are reached through the first node.
	return errors.Join(runLines("ip route add 10.96.0.0/16 via %s", nodes[0].address), forwardPackets())
}

// forwardPackets applies to this network namespace alone.
func forwardPackets() error {
	return os.WriteFile("/proc/sys/net/ipv4/ip_forward", []byte("1"), 0)
}
