package main

import (
	"context"
	"encoding/json"
	"log"
	"os"
	"sync"

	"github.com/argoproj/argo-cd/v3/pkg/apis/application/v1alpha1"
	listers "github.com/argoproj/argo-cd/v3/pkg/client/listers/application/v1alpha1"
	"github.com/argoproj/argo-cd/v3/server/cluster"
	"github.com/argoproj/argo-cd/v3/util/argo"
	"github.com/argoproj/argo-cd/v3/util/db"
	"github.com/argoproj/argo-cd/v3/util/rbac"
	"github.com/argoproj/argo-cd/v3/util/settings"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/fake"
	"k8s.io/client-go/tools/cache"
)

// A world is what an Argo CD has in its namespace, with the namespaces and repositories to try each project on.
type world struct {
	RBAC                     map[string]string
	Projects                 []v1alpha1.AppProject
	Secrets                  []corev1.Secret
	Namespaces, Repositories []string
	Additions                []string // URLs that each team's admins try to add to each project
}

// A reach is what a project may use, what the viewers of its team see, and what its admins may write through the API.
type reach struct {
	Places                         []permittedPlace
	Repositories                   []string
	SeenClusters, SeenRepositories []string
	SyncsQuotas                    bool
	Added                          []addition
	SetsWritten                    []string // PROJECT/NAMESPACE
}

// An addition is a repository that the admins may add, with the sources that the project then has because of it.
type addition struct {
	Project, URL string
	Sources      []string
	HasTemplate  bool // Argo CD fills in the credentials of a template
}

// A permittedPlace has the account as which Argo CD acts there, if the project names one.
type permittedPlace struct{ Server, Namespace, Account string }

func exploreWorlds() {
	var worlds []world
	if err := json.NewDecoder(os.Stdin).Decode(&worlds); err != nil {
		log.Fatal(err)
	}
	// Most of the time goes in waiting for informers.
	reaches := make([]map[string]reach, len(worlds))
	var all sync.WaitGroup
	for i, w := range worlds {
		all.Go(func() { reaches[i] = w.explore() })
	}
	all.Wait()
	if err := json.NewEncoder(os.Stdout).Encode(reaches); err != nil {
		log.Fatal(err)
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// explore gives each project's reach, by its name.
func (w world) explore() map[string]reach {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	objects := []runtime.Object{&corev1.ConfigMap{ObjectMeta: ownMetadata("argocd-cm")}, &corev1.Secret{ObjectMeta: ownMetadata("argocd-secret")}}
	for _, secret := range w.Secrets {
		objects = append(objects, &secret)
	}
	client := fake.NewClientset(objects...)
	manager := settings.NewSettingsManager(ctx, client, "argocd")
	database := db.NewDB("argocd", manager, client)
	projects := cache.NewIndexer(cache.MetaNamespaceKeyFunc, cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc})
	for _, project := range w.Projects {
		check(projects.Add(&project))
	}
	enforcer := rbac.NewEnforcer(client, "argocd", "argocd-rbac-cm", nil)
	enforcer.SetMatchMode(w.RBAC[rbac.ConfigMapMatchModeKey])
	check(enforcer.SetUserPolicy(rbac.PolicyCSV(w.RBAC)))
	clusters, repositories := must(database.ListClusters(ctx)).Items, must(database.ListRepositories(ctx))

	reaches := map[string]reach{}
	for _, stored := range w.Projects {
		// This adds the clusters and repositories that belong to the project.
		project := must(argo.GetAppProjectByName(ctx, stored.Name, listers.NewAppProjectLister(projects), "argocd", manager, database))
		r := w.reachOf(project, clusters)
		viewer := "role:team:" + project.Name + ":viewer"
		for _, each := range clusters {
			if enforcer.Enforce(viewer, rbac.ResourceClusters, rbac.ActionGet, cluster.CreateClusterRBACObject(each.Project, each.Server)) {
				r.SeenClusters = append(r.SeenClusters, each.Server)
			}
		}
		for _, each := range repositories {
			// The same function for repositories is not exported.
			if enforcer.Enforce(viewer, rbac.ResourceRepositories, rbac.ActionGet, cluster.CreateClusterRBACObject(each.Project, each.Repo)) {
				r.SeenRepositories = append(r.SeenRepositories, each.Repo)
			}
		}
		admin := "role:team:" + project.Name + ":admin"
		r.Added, r.SetsWritten = w.additionsOf(ctx, admin, enforcer, database), w.setsOf(admin, enforcer)
		reaches[project.Name] = r
	}
	return reaches
}

func (w world) projectNames() []string {
	names := []string{"", "default"}
	for _, project := range w.Projects {
		names = append(names, project.Name)
	}
	return names
}

func (w world) additionsOf(ctx context.Context, role string, enforcer *rbac.Enforcer, database db.ArgoDB) (added []addition) {
	for _, project := range w.projectNames() {
		for _, url := range w.Additions {
			if enforcer.Enforce(role, rbac.ResourceRepositories, rbac.ActionCreate, cluster.CreateClusterRBACObject(project, url)) {
				// GetAppProjectByName appends the URL to the sources as it is.
				alone := &v1alpha1.AppProject{Spec: v1alpha1.AppProjectSpec{SourceRepos: []string{url}}}
				added = append(added, addition{project, url, w.reachOf(alone, nil).Repositories, must(database.GetRepositoryCredentials(ctx, url)) != nil})
			}
		}
	}
	return added
}

// setsOf has the projects and namespaces for which a role may create an ApplicationSet, and so run any generator.
func (w world) setsOf(role string, enforcer *rbac.Enforcer) (places []string) {
	for _, project := range w.Projects {
		for _, namespace := range w.Namespaces {
			set := v1alpha1.ApplicationSet{ObjectMeta: metav1.ObjectMeta{Name: "any", Namespace: namespace}}
			set.Spec.Template.Spec.Project = project.Name
			if enforcer.Enforce(role, rbac.ResourceApplicationSets, rbac.ActionCreate, set.RBACName("argocd")) {
				places = append(places, project.Name+"/"+namespace)
			}
		}
	}
	return places
}

func (w world) reachOf(project *v1alpha1.AppProject, clusters []v1alpha1.Cluster) (r reach) {
	for _, each := range clusters {
		for _, namespace := range w.Namespaces {
			if must(project.IsDestinationPermitted(&each, namespace, nil)) {
				app := &v1alpha1.Application{Spec: v1alpha1.ApplicationSpec{Destination: v1alpha1.ApplicationDestination{Namespace: namespace}}}
				r.Places = append(r.Places, permittedPlace{each.Server, namespace, must(settings.DeriveServiceAccountToImpersonate(project, app, &each))})
			}
		}
	}
	for _, url := range w.Repositories {
		if project.IsSourcePermitted(v1alpha1.ApplicationSource{RepoURL: url}) {
			r.Repositories = append(r.Repositories, url)
		}
	}
	for _, kind := range []string{"ResourceQuota", "LimitRange"} {
		r.SyncsQuotas = r.SyncsQuotas || project.IsGroupKindNamePermitted(schema.GroupKind{Kind: kind}, "any", true)
	}
	return r
}
