package doctor

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/cluster"
	"example.com/argo-cd-chart/internal/plan"
)

// An observer makes its requests side by side. Their number does not depend on the clusters or the Applications.
type observer struct {
	*Patient
	ctx    context.Context
	client *cluster.Client
	group  sync.WaitGroup
	lock   sync.Mutex
}

const argoAPI = "/apis/argoproj.io/v1alpha1"

// Observe reads a release. One that Argo CD manages has no record in Helm, and is found by its labels.
func Observe(ctx context.Context, client *cluster.Client, name string) (*Patient, error) {
	history, historyErr := client.History(name)
	o := &observer{ctx: ctx, client: client, Patient: &Patient{Name: name, Namespace: client.Namespace,
		Logs: map[string]string{}, Metrics: map[string]Metrics{}, Logins: map[string]Login{}}}
	if historyErr != nil {
		o.Unseen = append(o.Unseen, "Helm's revisions, and what the values say: "+historyErr.Error())
	} else if err := o.readRelease(history); err != nil {
		return nil, err
	}

	here := "/namespaces/" + o.Namespace
	list(o, &o.Deployments, "Deployments", "/apis/apps/v1"+here+"/deployments", "")
	list(o, &o.StatefulSets, "StatefulSets", "/apis/apps/v1"+here+"/statefulsets", "")
	list(o, &o.Jobs, "Jobs", "/apis/batch/v1"+here+"/jobs", "")
	list(o, &o.CronJobs, "CronJobs", "/apis/batch/v1"+here+"/cronjobs", "")
	list(o, &o.Pods, "Pods", "/api/v1"+here+"/pods", "")
	list(o, &o.Events, "Events", "/api/v1"+here+"/events", "type=Warning")
	list(o, &o.Secrets, "Secrets", "/api/v1"+here+"/secrets", cluster.NoReleases)
	list(o, &o.ConfigMaps, "ConfigMaps", "/api/v1"+here+"/configmaps", "")
	o.group.Wait()
	if errors.Is(historyErr, cluster.ErrNoRelease) && len(o.workloads()) == 0 {
		return nil, historyErr
	}

	// What to ask next depends on those answers.
	list(o, &o.Applications, "Applications", argoAPI+here+"/applications", "")
	list(o, &o.ApplicationSets, "ApplicationSets", argoAPI+here+"/applicationsets", "")
	if !o.isConfined() {
		elsewhere := "metadata.namespace!=" + o.Namespace
		list(o, &o.Applications, "Applications in other namespaces", argoAPI+"/applications", elsewhere)
		list(o, &o.ApplicationSets, "ApplicationSets in other namespaces", argoAPI+"/applicationsets", elsewhere)
	}
	if o.hasOrHadTeams() {
		list(o, &o.Projects, "The teams' projects", argoAPI+here+"/appprojects", "")
	}
	for _, w := range o.workloads() {
		if ill := w.illPods(); len(ill) > 0 {
			o.group.Go(func() { o.readLogOfIll(ill[0]) })
		}
	}
	for _, pod := range o.controllers().readyPods() {
		o.group.Go(func() { o.readMetrics(pod) })
	}
	for _, pod := range o.running(argocd.Server).readyPods() {
		o.group.Go(func() { o.tryLogin(pod) })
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

// isConfined tells of a release with no concern outside its namespace, whose owner may well have no rights there.
func (o *observer) isConfined() bool {
	hasClusterRole := slices.ContainsFunc(o.Objects, func(object Object) bool { return object.Manifest.GetKind() == "ClusterRole" })
	return !o.argoCD().WatchesOtherNamespaces() && o.History != nil && !hasClusterRole
}

// list adds to what it is given. It decodes only the fields that an Item has, which is much quicker for Applications.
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
		o.record(func() { *into = append(append([]Item{}, *into...), found.Items...) })
	})
}

func (o *observer) readLogOfIll(pod corev1.Pod) {
	container := illContainer(pod)
	if container != nil && (container.State.Waiting == nil || container.LastTerminationState.Terminated != nil) { // It has run.
		o.readLog(pod, container.Name)
	}
}

func (o *observer) readLog(pod corev1.Pod, container string) {
	options := &corev1.PodLogOptions{Container: container, TailLines: new(int64(200)), LimitBytes: new(int64(1 << 18))}
	text, err := o.client.Typed.CoreV1().Pods(pod.Namespace).GetLogs(pod.Name, options).DoRaw(o.ctx)
	if err != nil {
		o.miss("The log of "+pod.Name, err)
		return
	}
	o.record(func() { o.Logs[pod.Name] = string(text) })
}

func (o *observer) miss(what string, err error) {
	o.record(func() { o.Unseen = append(o.Unseen, fmt.Sprintf("%s: %s", what, cluster.Cause(err))) })
}

// record changes the Patient while other requests run.
func (o *observer) record(change func()) {
	o.lock.Lock()
	defer o.lock.Unlock()
	change()
}
