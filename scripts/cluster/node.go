package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"
)

const nodeCommand = "serve-node"

type node struct {
	name, zone, address, podRange string
}

var nodes = []node{
	{"node1", "zone1", "10.200.0.11", "10.244.1.0/24"},
	{"node2", "zone2", "10.200.0.12", "10.244.2.0/24"},
	{"node3", "zone3", "10.200.0.13", "10.244.3.0/24"},
}

// serveNode runs in network, mount and host name namespaces of the node's own.
func (c cluster) serveNode(name string) error {
	self := nodes[slices.IndexFunc(nodes, func(n node) bool { return n.name == name })]
	if err := errors.Join(syscall.Sethostname([]byte(name)), forwardPackets(), mountNode(name), shieldHost(), runLines("mount --make-rshared /")); err != nil {
		return err
	}
	running := daemons{}
	if err := running.start(c, name+"-containerd", "containerd --config containerd.toml"); err != nil {
		return err
	}
	if err := poll(time.Minute, func() error { return runLines("ctr version") }); err != nil {
		return err
	}
	if err := errors.Join(
		// The zeros leave the host's connection tracking as it is.
		running.start(c, name+"-kube-proxy", `kube-proxy --kubeconfig kubeconfig --cluster-cidr 10.244.0.0/16 --oom-score-adj 0
			--conntrack-max-per-core 0 --conntrack-tcp-timeout-established 0 --conntrack-tcp-timeout-close-wait 0`),
		running.start(c, name+"-kubelet", "kubelet --config kubelet.yaml --kubeconfig kubeconfig --housekeeping-interval 1m",
			"--node-ip", self.address, "--node-labels", "topology.kubernetes.io/zone="+self.zone),
	); err != nil {
		return err
	}
	if slices.Contains(c.addOns(), enforcer) {
		if err := c.enforcePolicies(running, name); err != nil {
			return err
		}
	}
	return running.supervise()
}

// enforcePolicies starts kube-router's firewall alone. It exits unless it finds its node's address.
func (c cluster) enforcePolicies(running daemons, name string) error {
	if err := poll(5*time.Minute, func() error { return runLines("kubectl wait --for=condition=Ready node/%s", name) }); err != nil {
		return err
	}
	return running.start(c, name+"-kube-router", `kube-router --kubeconfig kubeconfig --service-cluster-ip-range 10.96.0.0/16
		--run-firewall --run-router=false --run-service-proxy=false --enable-cni=false`)
}

// mountNode gives the node its own state, logs and view of network devices, at the usual paths.
func mountNode(name string) error {
	return runLines(`
		mount -t tmpfs tmpfs /run
		mount --bind log/%[1]s-pods /var/log
		mount --bind %[1]s /var/lib
		mkdir /run/sys
		mount -t sysfs sysfs /run/sys
		mount --bind /run/sys/class/net /sys/class/net`, name)
}

// shieldHost keeps the kubelet from changing host-wide kernel settings: it finds the values that it wants in stand-in files.
func shieldHost() error {
	for _, dir := range []string{"vm", "kernel", "fs"} {
		if err := runLines("mount --bind -o ro /proc/sys/%[1]s /proc/sys/%[1]s", dir); err != nil {
			return err
		}
	}
	for setting, wanted := range map[string]string{"vm/overcommit_memory": "1", "kernel/panic": "10", "kernel/panic_on_oops": "1"} {
		standIn := filepath.Join("/run", filepath.Base(setting))
		if err := errors.Join(os.WriteFile(standIn, []byte(wanted), 0o644), runLines("mount --bind %s /proc/sys/%s", standIn, setting)); err != nil {
			return err
		}
	}
	return nil
}
