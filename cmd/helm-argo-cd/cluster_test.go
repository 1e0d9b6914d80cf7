package main

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/release/common"
	release "helm.sh/helm/v4/pkg/release/v1"
	"helm.sh/helm/v4/pkg/storage"
	"helm.sh/helm/v4/pkg/storage/driver"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/fake"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/render"
)

// A mockCluster serves its objects for reading, and accepts every dry run.
type mockCluster struct {
	t         *testing.T
	objects   []unstructured.Unstructured
	forbidden string // a resource that nobody may read
}

var servedKinds = map[string][]string{
	"v1":                           {"ConfigMap", "Event", "Namespace", "Pod", "Secret", "Service", "ServiceAccount"},
	"apps/v1":                      {"Deployment", "StatefulSet"},
	"batch/v1":                     {"CronJob", "Job"},
	"networking.k8s.io/v1":         {"NetworkPolicy"},
	"rbac.authorization.k8s.io/v1": {"ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding"},
	"argoproj.io/v1alpha1":         {"Application", "ApplicationSet", "AppProject"},
}

func resourceOf(kind string) string {
	resource, _ := meta.UnsafeGuessKindToResource(metav1.SchemeGroupVersion.WithKind(kind))
	return resource.Resource
}

func (c *mockCluster) add(manifests ...string) {
	for _, text := range manifests {
		var object unstructured.Unstructured
		require.NoError(c.t, yaml.Unmarshal([]byte(text), &object))
		c.objects = append(c.objects, object)
	}
}

// install makes the release cd in the namespace ops, with Helm's record in another or the same. No pod is wanted.
func (c *mockCluster) install(recordsNamespace, values string, postRender func(*unstructured.Unstructured)) {
	request := render.Request{ChartDir: "../../charts/argo-cd", Release: "cd", Namespace: "ops", KubeVersion: render.DefaultKubeVersion,
		HasCluster: true, Upgrade: true, Values: []string{"{crds: {install: false}, upgradeCheck: {enabled: false}}", values}}
	output, err := render.Chart(request)
	require.NoError(c.t, err)
	record := &release.Release{Name: "cd", Namespace: "ops", Version: 1, Info: &release.Info{Status: common.StatusDeployed},
		Chart: &chart.Chart{Metadata: &chart.Metadata{Version: "1.0.0"}}}
	record.Config, err = request.MergedValues()
	require.NoError(c.t, err)
	for _, document := range output.Documents {
		var object unstructured.Unstructured
		require.NoError(c.t, yaml.Unmarshal([]byte(document.Text), &object.Object))
		if object.Object == nil {
			continue
		}
		postRender(&object)
		text, err := yaml.Marshal(object.Object)
		require.NoError(c.t, err)
		if object.GetAnnotations()["helm.sh/hook"] != "" {
			record.Hooks = append(record.Hooks, &release.Hook{Manifest: string(text)})
			continue
		}
		record.Manifest += "---\n" + string(text)
		for mark, value := range map[string]string{"name": "cd", "namespace": "ops"} {
			require.NoError(c.t, unstructured.SetNestedField(object.Object, value, "metadata", "annotations", "meta.helm.sh/release-"+mark))
		}
		if object.GetKind() == "Deployment" || object.GetKind() == "StatefulSet" {
			require.NoError(c.t, unstructured.SetNestedField(object.Object, int64(0), "spec", "replicas"))
		}
		c.objects = append(c.objects, object)
	}

	secrets := fake.NewClientset().CoreV1().Secrets(recordsNamespace)
	require.NoError(c.t, storage.Init(driver.NewSecrets(secrets)).Create(record))
	stored, err := secrets.Get(c.t.Context(), "sh.helm.release.v1.cd.v1", metav1.GetOptions{})
	require.NoError(c.t, err)
	stored.APIVersion, stored.Kind = "v1", "Secret"
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(stored)
	require.NoError(c.t, err)
	c.objects = append(c.objects, unstructured.Unstructured{Object: fields})
}

func asRendered(*unstructured.Unstructured) {}

// serve returns the cluster's address.
func (c *mockCluster) serve() string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer, code := c.answer(r)
		if code != http.StatusOK {
			answer = metav1.Status{TypeMeta: metav1.TypeMeta{Kind: "Status", APIVersion: "v1"}, Status: "Failure", Code: int32(code), Message: "you cannot read it"}
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(code)
		_ = json.NewEncoder(w).Encode(answer)
	}))
	c.t.Cleanup(server.Close)
	return server.URL
}

func (c *mockCluster) answer(r *http.Request) (_ any, code int) {
	switch r.URL.Path {
	case "/version":
		return map[string]string{"gitVersion": "v" + render.DefaultKubeVersion}, http.StatusOK
	case "/api":
		return metav1.APIVersions{Versions: []string{"v1"}}, http.StatusOK
	case "/apis":
		var list metav1.APIGroupList
		for api := range servedKinds {
			if group, version, hasGroup := strings.Cut(api, "/"); hasGroup {
				list.Groups = append(list.Groups, metav1.APIGroup{Name: group, Versions: []metav1.GroupVersionForDiscovery{{GroupVersion: api, Version: version}}})
			}
		}
		return list, http.StatusOK
	}
	path := strings.TrimPrefix(strings.TrimPrefix(r.URL.Path, "/apis/"), "/api/")
	for api, kinds := range servedKinds {
		if path == api {
			list := metav1.APIResourceList{GroupVersion: api}
			for _, kind := range kinds {
				list.APIResources = append(list.APIResources, metav1.APIResource{Name: resourceOf(kind), Kind: kind,
					Namespaced: kind != "Namespace" && !strings.HasPrefix(kind, "Cluster")})
			}
			return list, http.StatusOK
		}
		if rest, isOfAPI := strings.CutPrefix(path, api+"/"); isOfAPI {
			return c.find(r, api, strings.Split(rest, "/"))
		}
	}
	return nil, http.StatusNotFound
}

func (c *mockCluster) find(r *http.Request, api string, steps []string) (_ any, code int) {
	namespace := ""
	if len(steps) > 2 {
		namespace, steps = steps[1], steps[2:]
	}
	selector, _ := labels.Parse(r.URL.Query().Get("labelSelector"))
	found := slices.DeleteFunc(slices.Clone(c.objects), func(o unstructured.Unstructured) bool {
		return resourceOf(o.GetKind()) != steps[0] || namespace != "" && o.GetNamespace() != namespace ||
			r.URL.Query().Get("fieldSelector") == "metadata.namespace!="+o.GetNamespace() ||
			len(steps) > 1 && o.GetName() != steps[1] || !selector.Matches(labels.Set(o.GetLabels()))
	})
	kind := slices.IndexFunc(servedKinds[api], func(kind string) bool { return resourceOf(kind) == steps[0] })
	switch {
	case steps[0] == c.forbidden:
		return nil, http.StatusForbidden
	case r.Method == http.MethodPost:
		var created map[string]any
		_ = json.NewDecoder(r.Body).Decode(&created)
		return created, http.StatusOK
	case len(steps) == 1 && kind >= 0:
		return map[string]any{"apiVersion": api, "kind": servedKinds[api][kind] + "List", "items": found}, http.StatusOK
	case len(found) == 0:
		return nil, http.StatusNotFound
	}
	return &found[0], http.StatusOK
}
