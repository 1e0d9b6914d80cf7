package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/argo-cd-chart/scripts/cluster/images"
)

// enforcer is the add-on that runs kube-router on each node. But for it and the spoke, the add-ons are images.
const enforcer = "policies"

// wantedAddOns reads the variable ADDONS.
func wantedAddOns() ([]string, error) {
	known := append(images.AddOns(), enforcer, spoke)
	wanted := strings.Fields(os.Getenv("ADDONS"))
	for _, name := range wanted {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("ADDONS: there is no %q; choose from %v", name, known)
		}
	}
	return wanted, nil
}

// addOns are those that the cluster was started with.
func (c cluster) addOns() []string {
	text, _ := os.ReadFile(c.path("addons"))
	return strings.Fields(string(text))
}

func (c cluster) requireAddOns(wanted []string) error {
	for _, name := range wanted {
		if !slices.Contains(c.addOns(), name) {
			return fmt.Errorf("cluster %[1]q runs without the add-on %[2]s: first make cluster-down CLUSTER=%[1]s", c.name, name)
		}
	}
	return nil
}
