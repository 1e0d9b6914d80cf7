package doctor

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/kubectl/pkg/util/podutils"

	"example.com/argo-cd-chart/internal/hide"
	"example.com/argo-cd-chart/internal/report"
)

// A registration is a cluster as the controller knows it.
type registration struct {
	id, name string
	shard    int // if it is pinned to one, or else -1
}

func (d *Diagnosis) checkShards() {
	all := d.workloads()
	i := slices.IndexFunc(all, func(w workload) bool {
		return strings.Contains(strings.Join(w.template.Containers[0].Args, " "), "argocd-application-controller")
	})
	if i < 0 || d.Pods == nil || d.Secrets == nil || d.ConfigMaps == nil {
		return
	}
	controller, clusters := all[i], d.clusters()
	served := d.servedShards(controller)
	algorithm := d.option(controller, "--sharding-method", "ARGOCD_CONTROLLER_SHARDING_ALGORITHM")
	unserved := make([][]string, len(served))
	for place, c := range clusters {
		if shard := c.shardAmong(len(served), place, algorithm); shard >= 0 {
			unserved[shard] = append(unserved[shard], c.name)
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
			d.broken(finding{id: "shard-unserved", objects: []string{controller.id()}, problem: problem, remedy: "Bring back every pod of " + controller.id() + ". Change their number only through controller.replicas."})
		}
	}
	d.Checked = append(d.Checked, fmt.Sprintf("%d clusters, on %d shards.", len(clusters), len(served)))
}

// clusters are in the order of their IDs. The local one has none unless a Secret registers it.
func (d *Diagnosis) clusters() (all []registration) {
	hasLocal := d.entries("argocd-cm")["cluster.inClusterEnabled"] == "false"
	for _, secret := range d.Secrets {
		if secret.Labels["argocd.argoproj.io/secret-type"] != "cluster" {
			continue
		}
		shard, err := strconv.Atoi(string(secret.Data["shard"]))
		if err != nil {
			shard = -1
		}
		all = append(all, registration{string(secret.UID), cmp.Or(hide.Addresses(string(secret.Data["name"])), secret.Name), shard})
		hasLocal = hasLocal || strings.TrimRight(string(secret.Data["server"]), "/") == "https://kubernetes.default.svc"
	}
	if !hasLocal {
		all = append(all, registration{name: "in-cluster", shard: -1})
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
		count, _ := strconv.Atoi(d.option(controller, "", "ARGOCD_CONTROLLER_REPLICAS"))
		served := make([]bool, max(count, 1))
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

// option gives what a flag, or else a variable, tells a workload's program.
func (d *Diagnosis) option(w workload, flag, variable string) (text string) {
	program := w.template.Containers[0]
	for _, entry := range program.Env {
		if entry.Name != variable {
			continue
		}
		if text = entry.Value; entry.ValueFrom != nil && entry.ValueFrom.ConfigMapKeyRef != nil {
			text = d.entries(entry.ValueFrom.ConfigMapKeyRef.Name)[entry.ValueFrom.ConfigMapKeyRef.Key]
		}
	}
	for i, argument := range program.Args {
		if value, has := strings.CutPrefix(argument, flag+"="); has {
			text = value
		} else if i > 0 && flag != "" && program.Args[i-1] == flag {
			text = argument
		}
	}
	return text
}
