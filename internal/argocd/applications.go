package argocd

import (
	"cmp"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// An Application has the fields that decide whether Argo CD can sync it.
type Application struct {
	Name, Namespace string
	Title           string // as Argo CD's CLI takes it: the name, after the namespace if that is not Argo CD's
	OwningSet       string // the name of its ApplicationSet, if any
	Spec            ApplicationSpec
	Status          ApplicationStatus
	Object          *unstructured.Unstructured
}

// An ApplicationSpec has a Project even where the object leaves it empty.
type ApplicationSpec struct {
	Project        string
	Destination    Destination
	Source         *Source
	Sources        []Source
	SourceHydrator *struct{ DrySource, SyncSource Source }
	SyncPolicy     struct {
		SyncOptions              []string
		ManagedNamespaceMetadata map[string]any
	}
}

// An ApplicationStatus is empty in a manifest.
type ApplicationStatus struct {
	SourceType  string
	SourceTypes []string
	Resources   []Resource
}

// A Destination is that of an Application, or a pattern of a project.
type Destination struct{ Server, Name, Namespace string }

// A Source is where an Application's manifests come from.
type Source struct {
	RepoURL, Path, Chart string
	Plugin               *struct{ Name string }
	Helm                 *struct{ SkipSchemaValidation bool }
}

// A Resource is an object that an Application manages.
type Resource struct{ Group, Kind, Namespace, Name string }

func (in *Installation) readApplication(object *unstructured.Unstructured) Application {
	app := Application{Name: object.GetName(), Namespace: in.namespaceOf(object), Title: in.titleOf(object), Object: object,
		Spec: decode[ApplicationSpec](object, "spec"), Status: decode[ApplicationStatus](object, "status")}
	app.Spec.Project = cmp.Or(app.Spec.Project, "default")
	for _, owner := range object.GetOwnerReferences() {
		if owner.Kind == "ApplicationSet" {
			app.OwningSet = owner.Name
		}
	}
	return app
}

func (in *Installation) titleOf(object *unstructured.Unstructured) string {
	if namespace := in.namespaceOf(object); namespace != in.Namespace {
		return namespace + "/" + object.GetName()
	}
	return object.GetName()
}

// AllSources gives the sources that count, in whichever of the three fields they stand.
func (spec ApplicationSpec) AllSources() []Source {
	switch {
	case spec.SourceHydrator != nil:
		dry, hydrated := spec.SourceHydrator.DrySource, spec.SourceHydrator.SyncSource
		hydrated.RepoURL = cmp.Or(hydrated.RepoURL, dry.RepoURL)
		return []Source{dry, hydrated}
	case len(spec.Sources) == 0 && spec.Source != nil:
		return []Source{*spec.Source}
	}
	return spec.Sources
}

// OwnApplications are those in the namespaces that the controller watches.
func (in *Installation) OwnApplications() (own []Application) {
	isWatched := map[string]bool{}
	for _, app := range in.Applications {
		if _, isKnown := isWatched[app.Namespace]; !isKnown {
			isWatched[app.Namespace] = in.Watches(app.Namespace)
		}
		if isWatched[app.Namespace] {
			own = append(own, app)
		}
	}
	return own
}
