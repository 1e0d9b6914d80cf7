package doctor

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"k8s.io/kubectl/pkg/util/podutils"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

// A registration is a cluster as the controller knows it.
type registration struct {
	argocd.Cluster
	id    string
	shard int // if it is pinned to one, or else -1
}

var (
	shardingAlgorithm = argocd.Option{Program: argocd.Controller, Flag: "--sharding-method",
		Variable: "ARGOCD_CONTROLLER_SHARDING_ALGORITHM", Param: "controller.sharding.algorithm"}
	shardCount = argocd.Option{Program: argocd.Controller, Variable: "ARGOCD_CONTROLLER_REPLICAS"}
)

func (d *Diagnosis) checkShards() {
	controller := d.controllers()
	if controller.name == "" || d.Pods == nil || d.Secrets == nil || d.ConfigMaps == nil {
		return
	}
	clusters, holders, algorithm := d.registrations(), d.holders(controller), d.argoCD().Option(shardingAlgorithm)
	unserved, stranded := make([][]string, len(holders)), make([][]string, len(holders))
	for place, c := range clusters {
		if shard := c.shardAmong(len(holders), place, algorithm); shard >= 0 && holders[shard] == "" {
			unserved[shard] = append(unserved[shard], nameOf(c.Cluster))
			stranded[shard] = append(stranded[shard], titlesOf(d.deployedTo(c.Cluster))...)
		}
	}
	for shard, holder := range holders {
		problem := fmt.Sprintf("No pod serves shard %d of %d, and so these clusters: %s", shard, len(holders), report.Some(unserved[shard]))
		if strings.HasPrefix(algorithm, "consistent") {
			problem = fmt.Sprintf("No pod serves shard %d of %d, and so the clusters that %s gives it", shard, len(holders), algorithm)
		} else if len(unserved[shard]) == 0 {
			continue
		}
		if holder == "" {
			d.broken(finding{id: "shard-unserved", objects: []string{controller.id()}, follows: []string{controller.id()}, problem: problem, applications: stranded[shard],
				remedy: "Bring back every pod of " + controller.id() + ". Change their number only through controller.replicas."})
		}
	}
	d.checked("%s, on %s.", count(len(clusters), "cluster"), count(len(holders), "shard"))
	if standby := d.standby(); standby.name != "" {
		d.checkSpares(controller, standby, holders)
	}
}

// checkSpares counts the pods of both Deployments that are ready, and that no shard needs.
func (d *Diagnosis) checkSpares(controller, standby workload, holders []string) {
	both := []string{controller.id(), standby.id()}
	if controller.wanted == 0 {
		if standby.wanted > 0 {
			d.atRisk(finding{id: "standby-alone", objects: both, problem: controller.id() + " is scaled to 0, and its standby may still serve clusters",
				remedy: "To stop Argo CD, also run: " + d.kubectl("scale", strings.ToLower(standby.id()), "--replicas=0")})
		}
		return
	}
	var roles []string
	for shard, holder := range holders {
		roles = append(roles, fmt.Sprintf("Shard %d: %s.", shard, cmp.Or(holder, "no pod")))
	}
	ready := namesOf(controller.readyPods())
	if len(ready) <= len(holders) {
		d.atRisk(finding{id: "no-spare", objects: both, follows: both, changes: []string{strings.Join(roles, " ")},
			problem: "No spare controller is left to take over a shard",
			remedy:  "Bring back every pod of " + strings.Join(both, " and ") + ". Delete a pod that hangs."})
		return
	}
	idle := slices.DeleteFunc(ready, func(pod string) bool { return slices.Contains(holders, pod) })
	d.checked("%s Spare: %s.", strings.Join(roles, " "), report.Some(idle))
}

// registrations are in the order of their IDs. The local cluster has no ID unless a Secret registers it.
func (d *Diagnosis) registrations() (all []registration) {
	for _, c := range d.argoCD().KnownClusters() {
		r := registration{Cluster: c, shard: -1}
		if secret := d.secret(c.Secret); secret != nil {
			r.id = string(secret.UID)
			if shard, err := strconv.Atoi(string(secret.Data["shard"])); err == nil {
				r.shard = shard
			}
		}
		all = append(all, r)
	}
	slices.SortFunc(all, func(a, b registration) int { return strings.Compare(a.id, b.id) })
	return all
}

// shardAmong is -1 under consistent hashing, which depends on the load at the time.
func (c registration) shardAmong(shards, place int, algorithm string) int {
	switch {
	case c.shard >= 0 && c.shard < shards:
		return c.shard
	case algorithm == "round-robin":
		return place % shards
	case strings.HasPrefix(algorithm, "consistent"):
		return -1
	case c.id == "":
		return 0
	}
	hash := fnv.New32a()
	hash.Write([]byte(c.id))
	return int(hash.Sum32() % uint32(shards))
}

// holders names the ready pod of each shard that the controllers count on, or has "" for it.
func (d *Diagnosis) holders(controller workload) []string {
	readyOn := func(host string) string {
		for _, pod := range controller.pods {
			if (pod.Name == host || pod.Spec.HostNetwork && isSameHost(pod.Spec.NodeName, host)) && podutils.IsPodReady(&pod) {
				return pod.Name
			}
		}
		return ""
	}
	if controller.kind == "StatefulSet" {
		shards, _ := strconv.Atoi(d.argoCD().Option(shardCount))
		holders := make([]string, max(shards, 1))
		for shard := range holders {
			holders[shard] = readyOn(fmt.Sprintf("%s-%d", controller.name, shard))
		}
		return holders
	}

	var slots []struct {
		ShardNumber    int
		ControllerName string // the pod's host name
	}
	_ = json.Unmarshal([]byte(d.entries("argocd-app-controller-shard-cm")["shardControllerMapping"]), &slots) // With none, no shard is served.
	holders := make([]string, max(controller.wanted, 1))
	for _, slot := range slots {
		if slot.ShardNumber >= 0 && slot.ShardNumber < len(holders) {
			holders[slot.ShardNumber] = readyOn(slot.ControllerName)
		}
	}
	return holders
}

// A node's name is its host name, with or without the domain.
func isSameHost(node, host string) bool {
	node, _, _ = strings.Cut(node, ".")
	host, _, _ = strings.Cut(host, ".")
	return strings.EqualFold(node, host)
}
