// Package argocd reads an installation of Argo CD from Kubernetes objects, and decides what Argo CD would decide of it.
// `make test-parsers` holds those decisions to Argo CD's own code.
package argocd

import (
	"encoding/base64"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// An Installation is what one Argo CD reads. Its lists are sorted by name.
type Installation struct {
	Namespace string
	Version   *semver.Version // nil if no image tells it
	IsWhole   bool            // read from a cluster, so that what it lacks does not exist
	Unread    []Unread        // of a cluster

	// The entries of argocd-cm, argocd-cmd-params-cm, argocd-rbac-cm and argocd-secret. Each is nil without its object.
	Settings, Params, RBAC, Secret map[string]string

	Applications        []Application    // also those in a namespace that it does not watch: see Watches
	ApplicationSets     []ApplicationSet // likewise
	Projects            map[string]Project
	Clusters            []Cluster // those that have a Secret
	Repositories        []Repository
	CredentialTemplates []Repository
	Workloads           []Workload

	Objects []*unstructured.Unstructured // all that it was read from

	knownHosts, certificates map[string]string
	hasSingleSignOn          bool
	knownClusters            []Cluster
	projectsInForce          map[string]*Project
}

// Read takes objects of any kind. Those that name no namespace are in this one, which is Argo CD's.
func Read(namespace string, objects []*unstructured.Unstructured) *Installation {
	return read(namespace, objects, nil)
}

// read takes the Applications that have been read before, since a fleet has thousands.
func read(namespace string, objects []*unstructured.Unstructured, known []Application) *Installation {
	in := &Installation{Namespace: namespace, Projects: map[string]Project{}}
	applications := map[*unstructured.Unstructured]Application{}
	for _, app := range known {
		applications[app.Object] = app
	}
	byKey := in.byKey(objects)
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		in.Objects = append(in.Objects, byKey[key])
		if app, isKnown := applications[byKey[key]]; isKnown {
			in.Applications = append(in.Applications, app)
		} else {
			in.add(byKey[key])
		}
	}
	in.Version, in.knownClusters = in.readVersion(), in.readKnownClusters()
	in.projectsInForce, in.hasSingleSignOn = in.readProjectsInForce(), in.readSingleSignOn()
	return in
}

// With gives the installation after some objects are written and others deleted.
func (in *Installation) With(written, deleted []*unstructured.Unstructured) *Installation {
	objects := in.byKey(in.Objects)
	for key := range in.byKey(deleted) {
		delete(objects, key)
	}
	maps.Copy(objects, in.byKey(written))
	changed := read(in.Namespace, slices.Collect(maps.Values(objects)), in.Applications)
	changed.IsWhole, changed.Unread = in.IsWhole, in.Unread
	return changed
}

// Object finds an object in Argo CD's namespace, or gives nil.
func (in *Installation) Object(kind, name string) *unstructured.Unstructured {
	for _, object := range in.Objects {
		if object.GetKind() == kind && object.GetName() == name && in.namespaceOf(object) == in.Namespace {
			return object
		}
	}
	return nil
}

// IsAtLeast takes an unknown version for the newest.
func (in *Installation) IsAtLeast(version string) bool {
	return in.Version == nil || in.Version.GreaterThanEqual(semver.MustParse(version))
}

func (in *Installation) byKey(objects []*unstructured.Unstructured) map[string]*unstructured.Unstructured {
	byKey := map[string]*unstructured.Unstructured{}
	for _, object := range objects {
		byKey[strings.Join([]string{object.GetName(), in.namespaceOf(object), object.GroupVersionKind().GroupKind().String()}, " ")] = object
	}
	return byKey
}

func (in *Installation) namespaceOf(object *unstructured.Unstructured) string {
	if namespace := object.GetNamespace(); namespace != "" {
		return namespace
	}
	return in.Namespace
}

func (in *Installation) add(object *unstructured.Unstructured) {
	switch kind := object.GroupVersionKind().GroupKind().String(); {
	case kind == "Application.argoproj.io":
		in.Applications = append(in.Applications, in.readApplication(object))
	case kind == "ApplicationSet.argoproj.io":
		in.ApplicationSets = append(in.ApplicationSets, in.readApplicationSet(object))
	case in.namespaceOf(object) != in.Namespace:
	case kind == "AppProject.argoproj.io":
		in.Projects[object.GetName()] = readProject(object)
	case kind == "Deployment.apps", kind == "StatefulSet.apps":
		in.Workloads = append(in.Workloads, readWorkload(object))
	case kind == "ConfigMap", kind == "Secret":
		in.addEntries(object)
	}
}

func (in *Installation) addEntries(object *unstructured.Unstructured) {
	switch object.GetKind() + "/" + object.GetName() {
	case "ConfigMap/argocd-cm":
		in.Settings = Entries(object)
	case "ConfigMap/argocd-cmd-params-cm":
		in.Params = Entries(object)
	case "ConfigMap/argocd-rbac-cm":
		in.RBAC = Entries(object)
	case "ConfigMap/" + KnownHostsMap:
		in.knownHosts = Entries(object)
	case "ConfigMap/" + CertificatesMap:
		in.certificates = Entries(object)
	case "Secret/argocd-secret":
		in.Secret = Entries(object)
	}
	switch object.GetKind() + "/" + object.GetLabels()[SecretTypeLabel] {
	case "Secret/cluster":
		in.Clusters = append(in.Clusters, readCluster(object))
	case "Secret/repository":
		in.Repositories = append(in.Repositories, readRepository(object))
	case "Secret/repo-creds":
		in.CredentialTemplates = append(in.CredentialTemplates, readRepository(object))
	}
}

// SecretTypeLabel marks the Secrets of clusters and repositories.
const SecretTypeLabel = "argocd.argoproj.io/secret-type"

// Entries gives the data of a ConfigMap or a Secret as plain text, and nil for no object.
func Entries(object *unstructured.Unstructured) map[string]string {
	if object == nil {
		return nil
	}
	entries := map[string]string{}
	for _, field := range []string{"data", "stringData"} {
		data, _ := object.Object[field].(map[string]any)
		for key, value := range data {
			entries[key], _ = value.(string)
			if field == "data" && object.GetKind() == "Secret" {
				if plain, err := base64.StdEncoding.DecodeString(entries[key]); err == nil {
					entries[key] = string(plain)
				}
			}
		}
	}
	return entries
}

// decode fills in the fields that a struct has. The API server refuses an object that does not fit.
func decode[Fields any](object *unstructured.Unstructured, path ...string) (fields Fields) {
	value, _, _ := unstructured.NestedFieldNoCopy(object.Object, path...)
	text, _ := json.Marshal(value) // Only JSON's decoder matches a field that has no tag to a key in lower case.
	_ = json.Unmarshal(text, &fields)
	return fields
}

// commaList reads a setting such as "a, b".
func commaList(text string) (items []string) {
	for item := range strings.SplitSeq(text, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}
