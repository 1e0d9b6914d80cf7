package harness

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// checkPod looks for duplicates in a pod, and for mounts and probes that lead nowhere.
func (i *inspection) checkPod() {
	pod := i.podTemplate()
	if pod == nil {
		return
	}
	i.checkLabelsAndAnnotations(field.NewPath("spec", "template", "metadata"), pod.Labels, pod.Annotations)
	if len(pod.Spec.Containers) == 0 {
		i.failf("has no container")
	}
	volumes := keysOf(pod.Spec.Volumes, func(v corev1.Volume) string { return v.Name })
	if set, ok := i.typed.(*appsv1.StatefulSet); ok {
		volumes = append(volumes, keysOf(set.Spec.VolumeClaimTemplates, func(c corev1.PersistentVolumeClaim) string { return c.Name })...)
	}
	i.checkDistinct("volume", volumes)
	for _, volume := range volumes {
		i.checkName("volume", volume, validation.IsDNS1123Label)
	}
	containers := containersOf(&pod.Spec)
	i.checkDistinct("container", keysOf(containers, func(c corev1.Container) string { return c.Name }))
	for _, container := range containers {
		i.checkContainer(container, volumes)
	}
}

func (i *inspection) checkContainer(c corev1.Container, volumes []string) {
	i.checkName("container", c.Name, validation.IsDNS1123Label)
	if c.Image == "" {
		i.failf("container %s has no image", c.Name)
	}
	i.checkDistinct(c.Name+" env", keysOf(c.Env, func(e corev1.EnvVar) string { return e.Name }))
	for _, variable := range c.Env {
		i.checkName("env", variable.Name, validation.IsRelaxedEnvVarName)
		if variable.Value != "" && variable.ValueFrom != nil {
			i.failf("%s env %s has both value and valueFrom", c.Name, variable.Name)
		}
	}
	i.checkDistinct(c.Name+" mount", keysOf(c.VolumeMounts, func(m corev1.VolumeMount) string { return m.MountPath }))
	for _, mount := range c.VolumeMounts {
		if !slices.Contains(volumes, mount.Name) {
			i.failf("%s mounts %q, which is no volume", c.Name, mount.Name)
		}
	}
	ports := slices.DeleteFunc(keysOf(c.Ports, func(p corev1.ContainerPort) string { return p.Name }), func(name string) bool { return name == "" })
	i.checkDistinct(c.Name+" port", ports)
	for _, port := range ports {
		i.checkName("port", port, validation.IsValidPortName)
	}
	for _, probe := range []*corev1.Probe{c.StartupProbe, c.ReadinessProbe, c.LivenessProbe} {
		if port := probedPort(probe); port.Type == intstr.String && !slices.Contains(ports, port.StrVal) {
			i.failf("%s probes port %q, which it does not have", c.Name, port.StrVal)
		}
	}
}

func probedPort(probe *corev1.Probe) intstr.IntOrString {
	switch {
	case probe != nil && probe.HTTPGet != nil:
		return probe.HTTPGet.Port
	case probe != nil && probe.TCPSocket != nil:
		return probe.TCPSocket.Port
	}
	return intstr.IntOrString{}
}
