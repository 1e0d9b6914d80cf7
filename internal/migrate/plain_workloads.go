package migrate

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/argocd"
)

// plainWorkloads are the sections of the values, by the names in Argo CD's manifests, which the chart has too.
var plainWorkloads = map[string]string{
	"argocd-application-controller":    "controller",
	"argocd-applicationset-controller": "applicationSet",
	"argocd-dex-server":                "dex",
	"argocd-notifications-controller":  "notifications",
	"argocd-redis":                     "redis",
	"argocd-repo-server":               "repoServer",
	"argocd-server":                    "server",
}

// copyWorkloads matters because the move deletes the workloads, whose selectors Helm cannot change.
func (m *migration) copyWorkloads(byDefault *argocd.Installation) {
	running := m.Running.Installation
	for _, workload := range running.Workloads {
		kind, name, _ := strings.Cut(workload.ID, "/")
		ours := slices.IndexFunc(byDefault.Workloads, func(w argocd.Workload) bool { return w.ID == workload.ID })
		section := plainWorkloads[name]
		if section == "" || ours < 0 || len(workload.Pod.Containers) == 0 {
			continue
		}
		options := podOptions(workload.Pod, byDefault.Workloads[ours].Pod, section)
		if replicas, _, _ := unstructured.NestedFieldNoCopy(running.Object(kind, name).Object, "spec", "replicas"); replicas != nil && text(replicas) != "1" {
			options["replicas"] = replicas
		}
		for _, option := range slices.Sorted(maps.Keys(options)) {
			if value := asJSON(options[option]); !isEmpty(value) {
				m.set(section+"."+option, value)
				m.account.move(workload.ID, section+"."+option)
			}
		}
		if parts := ownParts(workload.Pod, byDefault.Workloads[ours].Pod); parts != nil {
			m.account.leave(workload.ID, "copy these to the section %s by hand: %s", section, strings.Join(parts, ", "))
		}
	}
}

// copySwitches is for Argo CD's other manifests: with no server, with no rights in the cluster, or with the commit-server.
func (m *migration) copySwitches() {
	running := m.Running.Installation
	if !running.Runs(argocd.Controller) {
		return // These are only some of the objects.
	}
	for _, name := range []string{"argocd-applicationset-controller", "argocd-dex-server", "argocd-notifications-controller", "argocd-server"} {
		if running.Object("Deployment", name) == nil {
			m.keep(plainWorkloads[name]+".enabled", false, "Your Argo CD has no "+name+".")
		}
	}
	if running.Object("Deployment", "argocd-commit-server") != nil {
		m.keep("commitServer.enabled", true, "Your Argo CD has the commit-server.")
	}
	if running.Object("Role", argocd.Controller) != nil && running.Object("ClusterRole", argocd.Controller) == nil {
		m.keep("createClusterRoles", false, "Your Argo CD has rights only in its namespace.")
	}
}

func (m *migration) copyService() {
	service := m.Running.Installation.Object("Service", "argocd-server")
	if service == nil {
		return
	}
	kind, _, _ := unstructured.NestedString(service.Object, "spec", "type")
	if kind == "" || kind == "ClusterIP" {
		return
	}
	m.set("server.service.type", kind)
	m.account.move("Service/argocd-server", "server.service")
	ports, _, _ := unstructured.NestedSlice(service.Object, "spec", "ports")
	for _, port := range ports {
		fields, _ := port.(map[string]any)
		key := map[string]string{"http": "nodePortHttp", "https": "nodePortHttps"}[text(fields["name"])]
		if key != "" && fields["nodePort"] != nil && kind == "NodePort" {
			m.set("server.service."+key, fields["nodePort"])
		}
	}
}

// podOptions gives what Argo CD's manifests leave unset, by its key in a component's section.
func podOptions(pod, ours corev1.PodSpec, section string) map[string]any {
	main := pod.Containers[mainContainer(pod)]
	options := map[string]any{
		"resources": main.Resources, "tolerations": pod.Tolerations, "priorityClassName": pod.PriorityClassName,
		"imagePullSecrets": pod.ImagePullSecrets, "hostAliases": pod.HostAliases, "topologySpreadConstraints": pod.TopologySpreadConstraints,
		"env": slices.DeleteFunc(slices.Clone(main.Env), func(variable corev1.EnvVar) bool { return !isOwnVariable(variable, ours) }),
	}
	if !maps.Equal(pod.NodeSelector, map[string]string{"kubernetes.io/os": "linux"}) {
		options["nodeSelector"] = pod.NodeSelector
	}
	if pod.Affinity != nil && (pod.Affinity.NodeAffinity != nil || pod.Affinity.PodAffinity != nil) {
		options["affinity"] = pod.Affinity
	}
	if words := slices.Concat(main.Command, main.Args); section != "redis" {
		if first := slices.IndexFunc(words, func(word string) bool { return strings.HasPrefix(word, "--") }); first >= 0 {
			options["extraArgs"] = words[first:]
		}
	}
	return options
}

// mainContainer is not always the first: kustomize puts a sidecar before it.
func mainContainer(pod corev1.PodSpec) int {
	return max(0, slices.IndexFunc(pod.Containers, func(c corev1.Container) bool {
		return plainWorkloads[c.Name] != "" || c.Name == "dex" || c.Name == "redis"
	}))
}

// isOwnVariable leaves out the variables of Argo CD's manifests. They come from its ConfigMaps, or the chart has them too.
func isOwnVariable(variable corev1.EnvVar, ours corev1.PodSpec) bool {
	if from := variable.ValueFrom; from != nil {
		isOfArgoCD := from.ConfigMapKeyRef != nil && slices.Contains([]string{"argocd-cm", "argocd-cmd-params-cm"}, from.ConfigMapKeyRef.Name)
		return !isOfArgoCD && (from.SecretKeyRef == nil || from.SecretKeyRef.Name != "argocd-redis") && from.FieldRef == nil
	}
	isOurs := func(known corev1.EnvVar) bool { return known.Name == variable.Name && known.Value == variable.Value }
	return !slices.ContainsFunc(ours.Containers[0].Env, isOurs) && variable.Name != "ARGOCD_CONTROLLER_REPLICAS" &&
		variable.Name != "ARGOCD_API_SERVER_REPLICAS"
}

// ownParts names what was added to a pod, and takes a person to place.
func ownParts(pod, ours corev1.PodSpec) (parts []string) {
	main := pod.Containers[mainContainer(pod)]
	for _, container := range slices.Concat(pod.InitContainers, pod.Containers) {
		if !slices.Contains([]string{main.Name, "copyutil", "secret-init"}, container.Name) {
			parts = append(parts, "the container "+container.Name)
		}
	}
	for _, volume := range pod.Volumes {
		isOurs := slices.ContainsFunc(ours.Volumes, func(known corev1.Volume) bool { return known.Name == volume.Name })
		isOfArgoCD := volume.ConfigMap != nil && strings.HasPrefix(volume.ConfigMap.Name, "argocd-cmd-params") ||
			volume.Secret != nil && strings.HasPrefix(volume.Secret.SecretName, "argocd-repo-server-")
		if !isOurs && !isOfArgoCD && volume.EmptyDir == nil {
			parts = append(parts, "the volume "+volume.Name)
		}
	}
	if main.EnvFrom != nil {
		parts = append(parts, "envFrom")
	}
	if strings.HasPrefix(main.Name, "argocd-") && !strings.HasPrefix(main.Image, "quay.io/argoproj/argocd:") {
		parts = append(parts, "the image")
	}
	return parts
}

func asJSON(typed any) (value any) {
	written, _ := yaml.Marshal(typed) // Kubernetes' types always encode.
	_ = yaml.Unmarshal(written, &value)
	return value
}
