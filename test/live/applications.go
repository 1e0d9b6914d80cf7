package live

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
)

// InCluster is Argo CD's address for the cluster that it runs in.
const InCluster = "https://kubernetes.default.svc"

// RefreshAnnotation asks for an Application to be refreshed. The controller that does so removes it.
const RefreshAnnotation = "argocd.argoproj.io/refresh"

// App describes an Application that syncs by itself from a path of StartGit's repository.
type App struct {
	Name      string
	RepoURL   string // GitURL, if empty
	Path      string // Name, if empty
	Server    string // InCluster, if empty
	Namespace string // the test's, if empty
}

// Application is what tests read of one.
type Application struct {
	metav1.ObjectMeta `json:"metadata"`
	Status            struct {
		Sync struct {
			Status   string `json:"status"`
			Revision string `json:"revision"`
		} `json:"sync"`
		Health struct {
			Status string `json:"status"`
		} `json:"health"`
		OperationState struct {
			Phase   string `json:"phase"`
			Message string `json:"message"`
		} `json:"operationState"`
	} `json:"status"`
}

// ConfigMap is the smallest thing to sync: a manifest for Push, with the value under the key "value".
func ConfigMap(name, value string) string {
	return fmt.Sprintf("apiVersion: v1\nkind: ConfigMap\nmetadata: {name: %q}\ndata: {value: %q}\n", name, value)
}

// CreateApp creates an Application in the project default.
func (e *Env) CreateApp(app App) {
	e.t.Helper()
	e.Apply(e.manifestOf(app))
}

// CreateApps is CreateApp for many at once, which must be new.
func (e *Env) CreateApps(apps ...App) {
	e.t.Helper()
	var manifests []string
	for _, app := range apps {
		manifests = append(manifests, e.manifestOf(app))
	}
	e.Kubectl("create", "--validate=false", "--filename", e.File(strings.Join(manifests, "\n---")))
}

func (e *Env) manifestOf(app App) string {
	return fmt.Sprintf(`
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: %q}
spec:
  project: default
  source: {repoURL: %q, targetRevision: main, path: %q}
  destination: {server: %q, namespace: %q}
  syncPolicy: {automated: {prune: true}}`,
		app.Name, cmp.Or(app.RepoURL, e.GitURL()), cmp.Or(app.Path, app.Name), cmp.Or(app.Server, InCluster), cmp.Or(app.Namespace, e.Namespace))
}

// Application reads one.
func (e *Env) Application(name string) (app Application, err error) {
	object, err := e.Dynamic.Resource(argoResource("applications")).Namespace(e.Namespace).Get(context.Background(), name, metav1.GetOptions{})
	if err != nil {
		return app, err
	}
	return app, runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &app)
}

// Refresh asks the controller to look at an Application and its repository now.
func (e *Env) Refresh(name string) error {
	patch := fmt.Appendf(nil, `{"metadata": {"annotations": {%q: "normal"}}}`, RefreshAnnotation)
	_, err := e.Dynamic.Resource(argoResource("applications")).Namespace(e.Namespace).Patch(context.Background(), name, types.MergePatchType, patch, metav1.PatchOptions{})
	return err
}

// WaitSynced waits until an Application is Synced and Healthy at a commit, or at any for "".
// It asks for refreshes meanwhile, since Argo CD polls git only every few minutes.
func (e *Env) WaitSynced(name, commit string) {
	e.t.Helper()
	polls := 0
	e.Eventually("Application "+name+" is Synced and Healthy", func() error {
		app, err := e.Application(name)
		if err != nil {
			return err
		}
		status := app.Status
		if status.Sync.Status == "Synced" && status.Health.Status == "Healthy" && (commit == "" || status.Sync.Revision == commit) {
			return nil
		}
		if polls++; polls%5 == 1 {
			err = e.Refresh(name)
		}
		return cmp.Or(err, fmt.Errorf("it is %+v", status))
	})
}
