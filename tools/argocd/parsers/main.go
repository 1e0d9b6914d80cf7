// Command parsers prints, as JSON, what Argo CD's own code makes of a ConfigMap's data, which it reads as JSON.
// With an argument, it answers the questions of the file of that name instead, such as "read" for read.go.
// Tests hold the chart's checks against it.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"
	"slices"

	"github.com/argoproj/argo-cd/v3/util/assets"
	"github.com/argoproj/argo-cd/v3/util/rbac"
	"github.com/argoproj/argo-cd/v3/util/settings"
	"github.com/argoproj/notifications-engine/pkg/api"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes/fake"
)

// A verdict has one field for each of the ConfigMaps that the data might be.
type verdict struct {
	PolicyLoads   bool     // argocd-rbac-cm
	Granted       int      // how many pairs of a known resource and action the user "probe" may use on "x/y"
	Capabilities  []string // argocd-cm: those of the account "probe"
	AccountsLoad  bool
	URLIsValid    bool
	Notifications []string            // argocd-notifications-cm: the entries that were read
	WrittenBack   map[string]string   // argocd-cm with argocd-secret, or a cluster's Secret: what Argo CD makes of it on a write
	ClusterFields map[string][]string // the JSON fields of each struct of a cluster's config, in their order
}

func main() {
	if slices.Contains(os.Args, "read") {
		answerQuestions()
		return
	}
	if slices.Contains(os.Args, "teams") {
		ruleOnSites()
		return
	}
	if slices.Contains(os.Args, "fences") {
		exploreWorlds()
		return
	}
	if slices.Contains(os.Args, "verdicts") {
		judgeInstallations()
		return
	}
	if slices.Contains(os.Args, "notifications") {
		announceOccasions()
		return
	}
	var cases []map[string]string
	if err := json.NewDecoder(os.Stdin).Decode(&cases); err != nil {
		log.Fatal(err)
	}
	var verdicts []verdict
	for _, data := range cases {
		v := verdict{URLIsValid: settings.ValidateExternalURL(data["url"]) == nil}
		v.readPolicy(data)
		v.readAccounts(data)
		v.readNotifications(data)
		v.writeBack(data)
		verdicts = append(verdicts, v)
	}
	if err := json.NewEncoder(os.Stdout).Encode(verdicts); err != nil {
		log.Fatal(err)
	}
}

func (v *verdict) readPolicy(data map[string]string) {
	enforcer := rbac.NewEnforcer(fake.NewClientset(), "argocd", "argocd-rbac-cm", nil)
	if err := enforcer.SetBuiltinPolicy(assets.BuiltinPolicyCSV); err != nil {
		log.Fatal(err)
	}
	enforcer.SetDefaultRole(data[rbac.ConfigMapPolicyDefaultKey])
	if v.PolicyLoads = enforcer.SetUserPolicy(rbac.PolicyCSV(data)) == nil; !v.PolicyLoads {
		return
	}
	for _, resource := range rbac.Resources {
		for _, action := range append(slices.Clone(rbac.Actions), "action/apps/Deployment/restart") {
			if enforcer.Enforce("probe", resource, action, "x/y") {
				v.Granted++
			}
		}
	}
}

func (v *verdict) readAccounts(data map[string]string) {
	client := fake.NewClientset(&corev1.ConfigMap{ObjectMeta: ownMetadata("argocd-cm"), Data: data}, &corev1.Secret{ObjectMeta: ownMetadata("argocd-secret")})
	accounts, err := settings.NewSettingsManager(context.Background(), client, "argocd").GetAccounts()
	v.AccountsLoad = err == nil
	for _, capability := range accounts["probe"].Capabilities {
		v.Capabilities = append(v.Capabilities, string(capability))
	}
}

func (v *verdict) readNotifications(data map[string]string) {
	config, err := api.ParseConfig(&corev1.ConfigMap{Data: data}, &corev1.Secret{})
	if err != nil {
		return
	}
	for name := range config.Services {
		v.Notifications = append(v.Notifications, "service."+name)
	}
	for name := range config.Templates {
		v.Notifications = append(v.Notifications, "template."+name)
	}
	for name := range config.Triggers {
		v.Notifications = append(v.Notifications, "trigger."+name)
	}
}
