package argocd

import (
	"path"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
)

// A Plugin is a sidecar of the repo-server that renders manifests.
type Plugin struct {
	Container string
	Name      string // as an Application names it. Empty if its settings are in the image
}

// Plugins lists the repo-server's.
func (in *Installation) Plugins() (plugins []Plugin) {
	workload, repoServer := in.Program(RepoServer)
	if workload == nil {
		return nil
	}
	sharesSockets := func(mount corev1.VolumeMount) bool { return mount.MountPath == "/home/argocd/cmp-server/plugins" }
	for _, container := range slices.Concat(workload.Pod.InitContainers, workload.Pod.Containers) {
		if container.Name != repoServer.Name && slices.ContainsFunc(container.VolumeMounts, sharesSockets) {
			plugins = append(plugins, Plugin{container.Name, in.pluginName(workload.Pod, container)})
		}
	}
	return plugins
}

func (in *Installation) pluginName(pod corev1.PodSpec, container corev1.Container) string {
	var plugin struct {
		Metadata struct{ Name string }
		Spec     struct{ Version string }
	}
	_ = yaml.Unmarshal([]byte(in.mountedFile(pod, container, "/home/argocd/cmp-server/config/plugin.yaml")), &plugin) // The name then stays unknown.
	if plugin.Spec.Version != "" {
		return plugin.Metadata.Name + "-" + plugin.Spec.Version
	}
	return plugin.Metadata.Name
}

// mountedFile knows the files that come from a ConfigMap.
func (in *Installation) mountedFile(pod corev1.PodSpec, container corev1.Container, file string) string {
	for _, mount := range container.VolumeMounts {
		key := map[string]string{file: mount.SubPath, path.Dir(file): path.Base(file)}[mount.MountPath]
		for _, volume := range pod.Volumes {
			if key != "" && volume.Name == mount.Name && volume.ConfigMap != nil {
				return Entries(in.Object("ConfigMap", volume.ConfigMap.Name))[key]
			}
		}
	}
	return ""
}

// PluginsInUse names an Application's plugins. A name is empty where Argo CD has chosen the plugin.
func (app Application) PluginsInUse() (names []string) {
	for _, source := range app.Spec.AllSources() {
		if source.Plugin != nil {
			names = append(names, source.Plugin.Name)
		}
	}
	if names == nil && (app.Status.SourceType == "Plugin" || slices.Contains(app.Status.SourceTypes, "Plugin")) {
		return []string{""}
	}
	return names
}
