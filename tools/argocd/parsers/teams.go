package main

import (
	"encoding/json"
	"errors"
	"log"
	"os"

	"github.com/argoproj/argo-cd/v3/pkg/apis/application/v1alpha1"
	"github.com/argoproj/argo-cd/v3/util/assets"
	"github.com/argoproj/argo-cd/v3/util/rbac"
	"k8s.io/client-go/kubernetes/fake"
)

// A site is the data of argocd-rbac-cm and the projects, with what to ask about them.
type site struct {
	RBAC     map[string]string
	Projects map[string]v1alpha1.AppProject
	Requests [][4]string // subject, resource, action and object
	Places   []struct{ Project, ClusterName, Server, Namespace string }
}

// A ruling says which of a site's requests and places Argo CD allows.
type ruling struct {
	Error            string
	Requests, Places []bool
}

func ruleOnSites() {
	var sites []site
	if err := json.NewDecoder(os.Stdin).Decode(&sites); err != nil {
		log.Fatal(err)
	}
	var rulings []ruling
	for _, s := range sites {
		rulings = append(rulings, s.rule())
	}
	if err := json.NewEncoder(os.Stdout).Encode(rulings); err != nil {
		log.Fatal(err)
	}
}

func (s site) rule() (r ruling) {
	enforcer := rbac.NewEnforcer(fake.NewClientset(), "argocd", "argocd-rbac-cm", nil)
	enforcer.SetMatchMode(s.RBAC[rbac.ConfigMapMatchModeKey])
	faults := []error{enforcer.SetBuiltinPolicy(assets.BuiltinPolicyCSV), enforcer.SetUserPolicy(rbac.PolicyCSV(s.RBAC))}
	for _, request := range s.Requests {
		r.Requests = append(r.Requests, enforcer.Enforce(request[0], request[1], request[2], request[3]))
	}
	for _, project := range s.Projects {
		faults = append(faults, project.ValidateProject())
	}
	for _, place := range s.Places {
		cluster := &v1alpha1.Cluster{Name: place.ClusterName, Server: place.Server}
		isPermitted, err := s.Projects[place.Project].IsDestinationPermitted(cluster, place.Namespace, nil)
		r.Places, faults = append(r.Places, isPermitted), append(faults, err)
	}
	if err := errors.Join(faults...); err != nil {
		r.Error = err.Error()
	}
	return r
}
