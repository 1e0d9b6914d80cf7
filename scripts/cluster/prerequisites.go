package main

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

//go:embed debian-packages.txt
var debianPackages string

// checkPrerequisites comes before the first build, which takes minutes.
func checkPrerequisites() error {
	if os.Geteuid() != 0 {
		return errors.New("the local cluster needs root, to make its namespaces: run this as root, or name a cluster of your own in E2E_KUBECONFIG")
	}
	for _, program := range []string{"conntrack", "containerd", "ctr", "/usr/lib/cni/ptp", "debootstrap", "ip", "ipset", "iptables", "runc", "nsenter", "unshare"} {
		if _, err := exec.LookPath(program); err != nil {
			return fmt.Errorf("%s is missing: apt-get install %s", program, strings.Join(strings.Fields(debianPackages), " "))
		}
	}
	return nil
}
