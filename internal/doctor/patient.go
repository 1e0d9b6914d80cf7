package doctor

import (
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/cluster"
)

// A Patient is what a cluster shows of a release. A list that could not be read is nil.
type Patient struct {
	Name, Namespace string
	History         cluster.History // nil if Helm has no record that can be read
	HelmRelease     string          // namespace/name, if Flux has made the release
	Objects         []Object        // those of the revision that runs
	Deployments     []appsv1.Deployment
	StatefulSets    []appsv1.StatefulSet
	Jobs            []batchv1.Job
	CronJobs        []batchv1.CronJob
	Pods            []corev1.Pod
	Events          []corev1.Event // only warnings
	ConfigMaps      []corev1.ConfigMap
	Secrets         []corev1.Secret
	Applications    []Resource // of any Argo CD
	ApplicationSets []Resource
	Projects        []map[string]any   // read only if the release has or had teams
	Logs            map[string]string  // the end of the log of what ails a pod, by the pod's name
	Metrics         map[string]Metrics // by the name of a controller's pod
	Logins          map[string]Login   // by the name of a server's pod
	Unseen          []string

	installation *argocd.Installation
}

// An Object is one of the release's manifest.
type Object struct {
	Manifest *unstructured.Unstructured
	cluster.Sighting
}

func (o Object) id() string { return idOf(o.Manifest) }

func idOf(object *unstructured.Unstructured) string { return object.GetKind() + "/" + object.GetName() }

// argoCD is the installation as its settings, Secrets and workloads describe it.
func (p *Patient) argoCD() *argocd.Installation {
	if p.installation == nil {
		p.installation = argocd.Read(p.Namespace, slices.Concat(untyped("v1", "Secret", p.Secrets), untyped("v1", "ConfigMap", p.ConfigMaps),
			untyped("apps/v1", "Deployment", p.Deployments), untyped("apps/v1", "StatefulSet", p.StatefulSets)))
	}
	return p.installation
}

func untyped[Item any](apiVersion, kind string, items []Item) (objects []*unstructured.Unstructured) {
	for i := range items {
		fields, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(&items[i]) // Kubernetes' own types always convert.
		fields["apiVersion"], fields["kind"] = apiVersion, kind
		objects = append(objects, &unstructured.Unstructured{Object: fields})
	}
	return objects
}

// entries gives the data of a live ConfigMap, or nil.
func (p *Patient) entries(name string) map[string]string {
	if i := slices.IndexFunc(p.ConfigMaps, func(c corev1.ConfigMap) bool { return c.Name == name }); i >= 0 {
		return p.ConfigMaps[i].Data
	}
	return nil
}

func (p *Patient) secret(name string) *corev1.Secret {
	if i := slices.IndexFunc(p.Secrets, func(s corev1.Secret) bool { return s.Name == name }); i >= 0 {
		return &p.Secrets[i]
	}
	return nil
}

func (p *Patient) owns(object metav1.ObjectMeta) bool {
	if release := object.Annotations["meta.helm.sh/release-name"]; release != "" {
		return release == p.Name
	}
	return object.Labels["app.kubernetes.io/instance"] == p.Name || object.Labels["release"] == p.Name
}

// number gives a number of this chart's values, also below a parent chart, or 0.
func (p *Patient) number(path ...string) int {
	if p.History == nil {
		return 0
	}
	revision := p.History.Current()
	for _, dependency := range revision.Chart.Metadata.Dependencies {
		if dependency.Name == "argo-cd" { // Under an alias, Helm's record no longer has this name.
			path = append([]string{dependency.Name}, path...)
		}
	}
	for _, values := range []map[string]any{revision.Config, revision.Chart.Values} {
		if value, _, _ := unstructured.NestedNumberAsFloat64(values, path...); value > 0 {
			return int(value)
		}
	}
	return 0
}

// lastWrite is when someone last changed an object, apart from its status and its scale.
func lastWrite(object metav1.ObjectMeta) time.Time {
	last := object.CreationTimestamp.Time
	for _, writer := range object.ManagedFields {
		if writer.Subresource == "" && writer.Time != nil && writer.Time.After(last) {
			last = writer.Time.Time
		}
	}
	return last
}
