package doctor

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/internal/cluster"
	"example.com/argo-cd-chart/internal/plan"
)

// A Patient is what a cluster shows of a release. A list that could not be read is nil.
type Patient struct {
	Name, Namespace string
	History         cluster.History // nil if Helm has no record that can be read
	HelmRelease     string          // namespace/name, if Flux has made the release
	Objects         []Object        // those of the revision that runs
	Deployments     []appsv1.Deployment
	StatefulSets    []appsv1.StatefulSet
	Pods            []corev1.Pod
	Events          []corev1.Event
	ConfigMaps      []corev1.ConfigMap
	Secrets         []corev1.Secret
	Applications    []Application
	Projects        []map[string]any  // read only if the release has or had teams
	Logs            map[string]string // the end of the log of what ails a pod, by the pod's name
	Unseen          []string
}

// An Object is one of the release's manifest.
type Object struct {
	Manifest *unstructured.Unstructured
	cluster.Sighting
}

func (o Object) id() string { return o.Manifest.GetKind() + "/" + o.Manifest.GetName() }

// An observer makes its requests side by side. Their number does not depend on the clusters or the Applications.
type observer struct {
	*Patient
	ctx    context.Context
	client *cluster.Client
	group  sync.WaitGroup
	lock   sync.Mutex
}

// Observe reads a release. One that Argo CD manages has no record in Helm, and is found by its labels.
func Observe(ctx context.Context, client *cluster.Client, name string) (*Patient, error) {
	history, historyErr := client.History(name)
	o := &observer{Patient: &Patient{Name: name, Namespace: client.Namespace, Logs: map[string]string{}}, ctx: ctx, client: client}
	if historyErr != nil {
		o.Unseen = append(o.Unseen, "Helm's revisions, and what the values say: "+historyErr.Error())
	} else if err := o.readRelease(history); err != nil {
		return nil, err
	}

	core, apps := "/api/v1/namespaces/"+o.Namespace, "/apis/apps/v1/namespaces/"+o.Namespace
	list(o, &o.Deployments, "Deployments", apps+"/deployments", "")
	list(o, &o.StatefulSets, "StatefulSets", apps+"/statefulsets", "")
	list(o, &o.Pods, "Pods", core+"/pods", "")
	list(o, &o.Events, "Events", core+"/events", "type=Warning")
	list(o, &o.Secrets, "Secrets", core+"/secrets", cluster.NoReleases)
	list(o, &o.ConfigMaps, "ConfigMaps", core+"/configmaps", "")
	o.group.Wait()
	if errors.Is(historyErr, cluster.ErrNoRelease) && len(o.workloads()) == 0 {
		return nil, historyErr
	}

	scope := "/namespaces/" + o.Namespace
	if o.entries("argocd-cmd-params-cm")["application.namespaces"] != "" {
		scope = ""
	}
	list(o, &o.Applications, "Applications", "/apis/argoproj.io/v1alpha1"+scope+"/applications", "")
	if o.hasOrHadTeams() {
		list(o, &o.Projects, "The teams' projects", "/apis/argoproj.io/v1alpha1/namespaces/"+o.Namespace+"/appprojects", "")
	}
	for _, w := range o.workloads() {
		if ill := w.illPods(); len(ill) > 0 {
			o.group.Go(func() { o.readLog(ill[0]) })
		}
	}
	o.group.Wait()
	slices.Sort(o.Unseen)
	o.Unseen = slices.Compact(o.Unseen)
	return o.Patient, nil
}

func (o *observer) readRelease(history cluster.History) error {
	manifest, err := plan.Stored([]byte(history.Current().Manifest), o.Namespace)
	if err != nil {
		return err
	}
	o.History, o.HelmRelease = history, manifest.HelmRelease()
	objects := manifest.Objects()
	for _, object := range objects {
		if object.GetName() == "argocd-cm" && object.GetNamespace() != "" { // namespaceOverride moves it.
			o.Namespace = object.GetNamespace()
		}
	}
	o.group.Go(func() {
		for i, sighting := range o.client.Find(o.ctx, objects) {
			o.Objects = append(o.Objects, Object{objects[i], sighting})
			if sighting.Err != nil {
				o.miss("Edits to objects of the kind "+objects[i].GetKind(), sighting.Err)
			}
		}
	})
	return nil
}

// list decodes only the fields that an Item has, which is much quicker for Applications.
func list[Item any](o *observer, into *[]Item, what, path, fields string) {
	o.group.Go(func() {
		var found struct{ Items []Item }
		result := o.client.Typed.Discovery().RESTClient().Get().AbsPath(path).Param("fieldSelector", fields).Do(o.ctx)
		text, _ := result.Raw()
		err := result.Error()
		if err == nil {
			err = json.Unmarshal(text, &found)
		}
		if err != nil {
			o.miss(what, err)
			return
		}
		*into = append([]Item{}, found.Items...)
	})
}

func (o *observer) readLog(pod corev1.Pod) {
	container := illContainer(pod)
	if container == nil || container.State.Waiting != nil && container.LastTerminationState.Terminated == nil {
		return // It has never run.
	}
	options := &corev1.PodLogOptions{Container: container.Name, TailLines: new(int64(200)), LimitBytes: new(int64(1 << 18))}
	text, err := o.client.Typed.CoreV1().Pods(pod.Namespace).GetLogs(pod.Name, options).DoRaw(o.ctx)
	if err != nil {
		o.miss("The log of "+pod.Name, err)
		return
	}
	o.lock.Lock()
	defer o.lock.Unlock()
	o.Logs[pod.Name] = string(text)
}

func (o *observer) miss(what string, err error) {
	o.lock.Lock()
	defer o.lock.Unlock()
	o.Unseen = append(o.Unseen, fmt.Sprintf("%s: %s", what, cluster.Cause(err)))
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
