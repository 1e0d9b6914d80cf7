package harness

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// A Pod is a component's pod template.
type Pod struct {
	corev1.PodTemplateSpec
	// Workload is the Deployment or StatefulSet. Get gives it its Go type.
	Workload *unstructured.Unstructured

	release   *Release
	namespace string
}

// Pod returns a component's pod, whatever its workload's kind and name.
func (r *Release) Pod(component Component) *Pod {
	r.t.Helper()
	for _, o := range r.objects {
		if o.component() == component {
			return &Pod{*o.podTemplate().DeepCopy(), o.DeepCopy(), r, r.namespaceOf(o)}
		}
	}
	r.t.Fatalf("no workload for %s; the release has:\n  %s", component, r.inventory())
	return nil
}

// Main returns the container that runs the component.
func (p *Pod) Main() corev1.Container { return p.Spec.Containers[0] }

// Args returns the main container's command and arguments.
func (p *Pod) Args() []string { return slices.Concat(p.Main().Command, p.Main().Args) }

// Container returns a container or init container.
func (p *Pod) Container(name string) corev1.Container {
	p.release.t.Helper()
	return pick(p, "container", name, containersOf(&p.Spec), func(c corev1.Container) string { return c.Name })
}

// Volume returns a volume.
func (p *Pod) Volume(name string) corev1.Volume {
	p.release.t.Helper()
	return pick(p, "volume", name, p.Spec.Volumes, func(v corev1.Volume) string { return v.Name })
}

// Mount returns the main container's mount at a path.
func (p *Pod) Mount(path string) corev1.VolumeMount {
	p.release.t.Helper()
	return pick(p, "mount", path, p.Main().VolumeMounts, func(m corev1.VolumeMount) string { return m.MountPath })
}

func pick[Item any](p *Pod, what, wanted string, items []Item, key func(Item) string) Item {
	p.release.t.Helper()
	keys := keysOf(items, key)
	index := slices.Index(keys, wanted)
	if index < 0 {
		p.release.t.Fatalf("%s has no %s %q, only %q", p.Workload.GetName(), what, wanted, keys)
	}
	return items[index]
}

func keysOf[Item any](items []Item, key func(Item) string) []string {
	keys := make([]string, len(items))
	for i, item := range items {
		keys[i] = key(item)
	}
	return keys
}

func containersOf(pod *corev1.PodSpec) []corev1.Container {
	return slices.Concat(pod.InitContainers, pod.Containers)
}
