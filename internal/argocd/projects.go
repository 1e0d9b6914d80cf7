package argocd

import (
	"path"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/yaml"
)

// A Project is an AppProject.
type Project struct {
	Name   string
	Spec   ProjectSpec
	Object *unstructured.Unstructured // nil for the project default, until the server has made it
}

// A ProjectSpec has the fields that allow or deny something.
type ProjectSpec struct {
	SourceRepos, SourceNamespaces                          []string
	Destinations                                           []Destination
	DestinationServiceAccounts                             []struct{ Server, Namespace, DefaultServiceAccount string }
	ClusterResourceWhitelist, ClusterResourceBlacklist     []KindPattern
	NamespaceResourceWhitelist, NamespaceResourceBlacklist []KindPattern
	PermitOnlyProjectScopedClusters                        bool
	Roles                                                  []ProjectRole
}

// A KindPattern has a Name only for cluster-wide kinds.
type KindPattern struct{ Group, Kind, Name string }

// A ProjectRole is proj:PROJECT:NAME in a policy.
type ProjectRole struct {
	Name             string
	Groups, Policies []string
	JWTTokens        []any
}

func readProject(object *unstructured.Unstructured) Project {
	return Project{object.GetName(), decode[ProjectSpec](object, "spec"), object}
}

// OpenProject is the project default, as the server makes it whenever it starts without one.
func OpenProject() Project {
	return Project{Name: "default", Spec: ProjectSpec{SourceRepos: []string{"*"}, Destinations: []Destination{{Server: "*", Namespace: "*"}},
		ClusterResourceWhitelist: []KindPattern{{Group: "*", Kind: "*"}}}}
}

// Project gives a project as it holds for its Applications: with its own repositories and clusters, and with what
// global projects add. It is nil if there is no such project.
func (in *Installation) Project(name string) *Project { return in.projectsInForce[name] }

func (in *Installation) readProjectsInForce() map[string]*Project {
	projects := map[string]*Project{"default": in.inForce(OpenProject())}
	for name, project := range in.Projects {
		projects[name] = in.inForce(project)
	}
	return projects
}

func (in *Installation) inForce(project Project) *Project {
	name := project.Name
	for _, repository := range in.repositoriesOf(name) {
		project.Spec.add(ProjectSpec{SourceRepos: []string{repository.URL}})
	}
	for _, cluster := range in.clustersOf(name) {
		namespaces := cluster.Namespaces
		if namespaces == nil {
			namespaces = []string{"*"}
		}
		for _, namespace := range namespaces {
			project.Spec.add(ProjectSpec{Destinations: []Destination{{Server: cluster.Server, Namespace: namespace}}})
		}
	}
	for _, global := range in.globalProjectsOf(project) {
		project.Spec.add(global.Spec)
	}
	return &project
}

func (in *Installation) clustersOf(project string) []Cluster {
	return slices.DeleteFunc(slices.Clone(in.knownClusters), func(c Cluster) bool { return c.Project != project })
}

func (in *Installation) globalProjectsOf(project Project) (globals []Project) {
	var settings []struct {
		ProjectName   string
		LabelSelector metav1.LabelSelector
	}
	if project.Object == nil || yaml.Unmarshal([]byte(in.Settings["globalProjects"]), &settings) != nil {
		return nil
	}
	for _, setting := range settings {
		selector, err := metav1.LabelSelectorAsSelector(&setting.LabelSelector)
		global, exists := in.Projects[setting.ProjectName]
		switch {
		case setting.ProjectName == project.Name, err == nil && !selector.Matches(labels.Set(project.Object.GetLabels())):
		case err != nil, !exists: // Argo CD reads no further.
			return globals
		default:
			globals = append(globals, global)
		}
	}
	return globals
}

// add leaves the lists that it was given as they are, and an absent list absent.
func (spec *ProjectSpec) add(more ProjectSpec) {
	spec.SourceRepos = append(slices.Clip(spec.SourceRepos), more.SourceRepos...)
	spec.Destinations = append(slices.Clip(spec.Destinations), more.Destinations...)
	spec.DestinationServiceAccounts = append(slices.Clip(spec.DestinationServiceAccounts), more.DestinationServiceAccounts...)
	spec.ClusterResourceWhitelist = append(slices.Clip(spec.ClusterResourceWhitelist), more.ClusterResourceWhitelist...)
	spec.ClusterResourceBlacklist = append(slices.Clip(spec.ClusterResourceBlacklist), more.ClusterResourceBlacklist...)
	spec.NamespaceResourceWhitelist = append(slices.Clip(spec.NamespaceResourceWhitelist), more.NamespaceResourceWhitelist...)
	spec.NamespaceResourceBlacklist = append(slices.Clip(spec.NamespaceResourceBlacklist), more.NamespaceResourceBlacklist...)
}

// AllowsSource needs one entry that fits, and no entry with ! that names the repository.
func (p *Project) AllowsSource(address string) (isAllowed bool) {
	for _, entry := range p.Spec.SourceRepos {
		pattern := normalURL(strings.TrimPrefix(entry, "!"))
		if denies(entry) {
			pattern = "!" + pattern
		}
		if pathGlobs.fits(pattern, normalURL(address)) {
			isAllowed = true
		} else if denies(pattern) {
			return false
		}
	}
	return isAllowed
}

// AllowsDestination needs one entry that fits, and no entry with ! that names the cluster or the namespace.
func (p *Project) AllowsDestination(cluster Cluster, namespace string) (isAllowed bool) {
	if p.Spec.PermitOnlyProjectScopedClusters && cluster.Project != p.Name {
		return false
	}
	for _, entry := range p.Spec.Destinations {
		fitsName := cluster.Name != "" && globs.fits(entry.Name, cluster.Name)
		fitsServer := globs.fits(entry.Server, cluster.Server)
		fitsCluster, fitsNamespace := fitsName || fitsServer, globs.fits(entry.Namespace, namespace)
		deniesName := denies(entry.Name) && !fitsName && (cluster.Name != "" || !fitsServer)
		deniesServer := denies(entry.Server) && !fitsServer
		switch {
		case fitsNamespace && (deniesName || deniesServer), fitsCluster && !fitsNamespace && denies(entry.Namespace):
			return false
		case fitsCluster && fitsNamespace:
			isAllowed = true
		}
	}
	return isAllowed
}

// AllowsKind takes a resource with no namespace for a cluster-wide one.
func (p *Project) AllowsKind(resource Resource) bool {
	fits := func(pattern, text string) bool { matches, _ := path.Match(pattern, text); return matches }
	isIn := func(patterns []KindPattern) bool {
		return slices.ContainsFunc(patterns, func(k KindPattern) bool {
			return fits(k.Group, resource.Group) && fits(k.Kind, resource.Kind) && (k.Name == "" || fits(k.Name, resource.Name))
		})
	}
	if resource.Namespace == "" {
		return isIn(p.Spec.ClusterResourceWhitelist) && !isIn(p.Spec.ClusterResourceBlacklist)
	}
	return (p.Spec.NamespaceResourceWhitelist == nil || isIn(p.Spec.NamespaceResourceWhitelist)) && !isIn(p.Spec.NamespaceResourceBlacklist)
}

// TakesApplicationsFrom is for a namespace other than Argo CD's.
func (p *Project) TakesApplicationsFrom(namespace string) bool {
	return isNamespaceIn(p.Spec.SourceNamespaces, namespace)
}

// HasAccountFor tells whether Argo CD has a ServiceAccount to impersonate at a destination.
func (p *Project) HasAccountFor(cluster Cluster, namespace string) bool {
	for _, entry := range p.Spec.DestinationServiceAccounts {
		if globs.matches(entry.Server, cluster.Server) && globs.matches(entry.Namespace, namespace) {
			return true
		}
	}
	return false
}
