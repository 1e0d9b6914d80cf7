package doctor

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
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
	controller := d.running(argocd.Controller)
	if controller.name == "" || d.Pods == nil || d.Secrets == nil || d.ConfigMaps == nil {
		return
	}
	clusters, served, algorithm := d.registrations(), d.servedShards(controller), d.argoCD().Option(shardingAlgorithm)
	unserved, stranded := make([][]string, len(served)), make([][]string, len(served))
	for place, c := range clusters {
		if shard := c.shardAmong(len(served), place, algorithm); shard >= 0 && !served[shard] {
			unserved[shard] = append(unserved[shard], nameOf(c.Cluster))
			stranded[shard] = append(stranded[shard], titlesOf(d.deployedTo(c.Cluster))...)
		}
	}
	for shard, isServed := range served {
		problem := fmt.Sprintf("No pod serves shard %d of %d, and so these clusters: %s", shard, len(served), report.Some(unserved[shard]))
		if strings.HasPrefix(algorithm, "consistent") {
			problem = fmt.Sprintf("No pod serves shard %d of %d, and so the clusters that %s gives it", shard, len(served), algorithm)
		} else if len(unserved[shard]) == 0 {
			continue
		}
		if !isServed {
			d.broken(finding{id: "shard-unserved", objects: []string{controller.id()}, follows: []string{controller.id()}, problem: problem, applications: stranded[shard],
				remedy: "Bring back every pod of " + controller.id() + ". Change their number only through controller.replicas."})
		}
	}
	d.checked("%s, on %s.", count(len(clusters), "cluster"), count(len(served), "shard"))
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

// servedShards has a place for each shard that the controllers count on.
func (d *Diagnosis) servedShards(controller workload) []bool {
	isReady := func(name string) bool {
		return slices.ContainsFunc(controller.pods, func(pod corev1.Pod) bool { return pod.Name == name && podutils.IsPodReady(&pod) })
	}
	if controller.kind == "StatefulSet" {
		shards, _ := strconv.Atoi(d.argoCD().Option(shardCount))
		served := make([]bool, max(shards, 1))
		for shard := range served {
			served[shard] = isReady(fmt.Sprintf("%s-%d", controller.name, shard))
		}
		return served
	}

	var slots []struct {
		ShardNumber    int
		ControllerName string
	}
	_ = json.Unmarshal([]byte(d.entries("argocd-app-controller-shard-cm")["shardControllerMapping"]), &slots) // With none, no shard is served.
	served := make([]bool, max(controller.wanted, 1))
	for _, slot := range slots {
		if slot.ShardNumber >= 0 && slot.ShardNumber < len(served) {
			served[slot.ShardNumber] = isReady(slot.ControllerName)
		}
	}
	return served
}
