package main

import (
	"context"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/argoproj/argo-cd/v3/pkg/apis/application/v1alpha1"
	listers "github.com/argoproj/argo-cd/v3/pkg/client/listers/application/v1alpha1"
	"github.com/argoproj/argo-cd/v3/server/rbacpolicy"
	"github.com/argoproj/argo-cd/v3/util/argo"
	"github.com/argoproj/argo-cd/v3/util/assets"
	"github.com/argoproj/argo-cd/v3/util/db"
	"github.com/argoproj/argo-cd/v3/util/rbac"
	"github.com/argoproj/argo-cd/v3/util/security"
	"github.com/argoproj/argo-cd/v3/util/settings"
	"github.com/golang-jwt/jwt/v5"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/fake"
	"k8s.io/client-go/tools/cache"
)

// An installation is all that an Argo CD reads, with the requests to put to it.
type installation struct {
	Settings, Params, RBAC map[string]string
	Projects               []v1alpha1.AppProject
	Applications           []v1alpha1.Application
	Secrets                []corev1.Secret
	Requests               []request
}

// A request is made by a user of that name, or by a member of that group.
type request struct {
	Name                     string
	IsGroup                  bool
	Resource, Action, Object string
}

// An outcome has an answer for each Application and for each request.
type outcome struct {
	Syncs, HasCredentials, Allowed []bool
}

func judgeInstallations() {
	var installations []installation
	check(json.NewDecoder(os.Stdin).Decode(&installations))
	outcomes := make([]outcome, len(installations))
	var all sync.WaitGroup
	for i, in := range installations {
		all.Go(func() { outcomes[i] = in.judge() })
	}
	all.Wait()
	check(json.NewEncoder(os.Stdout).Encode(outcomes))
}

func (in installation) judge() (o outcome) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	objects := []runtime.Object{&corev1.ConfigMap{ObjectMeta: ownMetadata("argocd-cm"), Data: in.Settings}, &corev1.Secret{ObjectMeta: ownMetadata("argocd-secret")}}
	for _, secret := range in.Secrets {
		objects = append(objects, &secret)
	}
	client := fake.NewClientset(objects...)
	manager := settings.NewSettingsManager(ctx, client, "argocd")
	database := db.NewDB("argocd", manager, client)
	index := cache.NewIndexer(cache.MetaNamespaceKeyFunc, cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc})
	for _, project := range in.Projects {
		check(index.Add(&project))
	}
	projects := listers.NewAppProjectLister(index)

	for _, app := range in.Applications {
		project, err := argo.GetAppProject(ctx, &app, projects, "argocd", manager, database)
		isWatched := security.IsNamespaceEnabled(app.Namespace, "argocd", strings.Split(in.Params["application.namespaces"], ","))
		o.Syncs = append(o.Syncs, isWatched && err == nil && permits(ctx, project, app, database))
		o.HasCredentials = append(o.HasCredentials, must(database.GetRepository(ctx, app.Spec.Source.RepoURL, app.Spec.Project)).HasCredentials())
	}

	enforcer := rbac.NewEnforcer(client, "argocd", "argocd-rbac-cm", nil)
	enforcer.SetDefaultRole(in.RBAC[rbac.ConfigMapPolicyDefaultKey])
	enforcer.SetMatchMode(in.RBAC[rbac.ConfigMapMatchModeKey])
	check(enforcer.SetBuiltinPolicy(assets.BuiltinPolicyCSV))
	check(enforcer.SetUserPolicy(rbac.PolicyCSV(in.RBAC)))
	enforcer.SetClaimsEnforcerFunc(rbacpolicy.NewRBACPolicyEnforcer(enforcer, projects.AppProjects("argocd")).EnforceClaims)
	for _, r := range in.Requests {
		claims := jwt.MapClaims{"sub": r.Name}
		if r.IsGroup {
			claims = jwt.MapClaims{"sub": "a member", "groups": []string{r.Name}}
		}
		o.Allowed = append(o.Allowed, enforcer.Enforce(claims, r.Resource, r.Action, r.Object))
	}
	return o
}

// permits asks what the controller asks before it compares an Application, and before it syncs each object.
func permits(ctx context.Context, project *v1alpha1.AppProject, app v1alpha1.Application, database db.ArgoDB) bool {
	if len(must(argo.ValidatePermissions(ctx, &app.Spec, project, database))) > 0 {
		return false
	}
	cluster := must(argo.GetDestinationCluster(ctx, app.Spec.Destination, database))
	clustersOf := func(name string) ([]*v1alpha1.Cluster, error) { return database.GetProjectClusters(ctx, name) }
	return !slices.ContainsFunc(app.Status.Resources, func(r v1alpha1.ResourceStatus) bool {
		return !must(project.IsResourcePermitted(r.GroupVersionKind().GroupKind(), r.Name, r.Namespace, cluster, clustersOf))
	})
}
