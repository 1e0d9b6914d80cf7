// Command rules prints the engine's files/rules.json: which settings Argo CD reads, and how it parses each.
// It takes them from the pinned modules, and fails where those have gained something that it cannot place.
// Run it in tools/argocd.
package main

import (
	"crypto/tls"
	"encoding/json"
	"log"
	"os"
	"regexp"
	"slices"

	"github.com/argoproj/argo-cd/v3/util/assets"
	"github.com/argoproj/argo-cd/v3/util/cache"
	"github.com/argoproj/argo-cd/v3/util/rbac"
)

const (
	argoCD        = "github.com/argoproj/argo-cd/v3/"
	gitOpsEngine  = "github.com/argoproj/argo-cd/gitops-engine"
	notifications = "github.com/argoproj/notifications-engine/"
	dex           = "github.com/dexidp/dex/"
)

// rules is the file. Wherever it gives a type, that is written as the comment of typeTable says.
type rules struct {
	Generated  string              `json:"generated"`
	Programs   map[string]program  `json:"programs"` // by the component's values key
	Variables  map[string]variable `json:"variables"`
	ConfigMaps map[string]keyTable `json:"configMaps"` // by name
	Connectors map[string]string   `json:"connectors"` // the type of `config`, by the type of Dex's connector
	Choices    map[string][]string `json:"choices"`
	Types      typeTable           `json:"types"`
}

func main() {
	log.SetFlags(0)
	code := load(".", []string{argoCD + "cmd"}, argoCD, gitOpsEngine, notifications)
	dexCode := load("../dex", []string{dex + "cmd/dex"}, dex+"cmd/dex", dex+"server")

	types := typeTable{}
	variables, readers := variablesOf(code)
	file := rules{
		Generated: "Generated from the source of Argo CD and Dex by `make generate`. Do not edit.",
		Programs:  programsOf(code, readers),
		Variables: variables,
		ConfigMaps: map[string]keyTable{
			"argocd-cm":               settingKeys(code, dexCode, types),
			"argocd-rbac-cm":          policyKeys(code),
			"argocd-notifications-cm": notificationKeys(code, types),
		},
		Connectors: connectorsOf(dexCode, types),
		Choices:    choicesOf(code),
		Types:      types,
	}
	addCredentials(code, types)
	addKubernetesTypes(code, types)

	encoder := json.NewEncoder(os.Stdout)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(file); err != nil {
		log.Fatal(err)
	}
}

// choicesOf gives the words that a setting may be, by the name that files/setting-formats.yaml has for them.
func choicesOf(code source) map[string][]string {
	choices := map[string][]string{
		"tlsVersions":           code.pkg(argoCD + "util/tls").mapKeys("tlsVersionByString"),
		"tlsCurves":             append(code.pkg(argoCD+"util/tls").mapKeys("tlsCurveByString"), ""),
		"syncPolicies":          code.pkg(argoCD + "applicationset/utils").mapKeys("Policies"),
		"repositoryTypes":       code.pkg(argoCD + "reposerver/repository").mapKeys("checks"),
		"redisCompressions":     {string(cache.RedisCompressionGZip), string(cache.RedisCompressionNone)},
		"trackingMethods":       code.pkg(argoCD + "pkg/apis/application/v1alpha1").constantsOf("TrackingMethod"),
		"manifestStorages":      code.pkg(gitOpsEngine + "/v3/pkg/cache").constantsOf("ManifestStorageType"),
		"manifestCompressions":  code.pkg(gitOpsEngine + "/v3/pkg/cache").constantsOf("ManifestCompressionType"),
		"capabilities":          code.pkg(argoCD + "util/settings").constantsOf("AccountCapability"),
		"respectRBAC":           code.pkg(argoCD + "util/settings").caseLabels("RespectRBAC"),
		"customizations":        code.pkg(argoCD + "util/settings").caseLabels("appendResourceOverridesFromSplitKeys"),
		"ignoredStatus":         code.pkg(argoCD + "util/settings").caseLabels("GetResourceOverrides"),
		"services":              code.pkg(notifications + "pkg/services").caseLabels("NewService"),
		"redirectingConnectors": code.pkg(argoCD + "util/dex").caseLabels("needsRedirectURI"),
		"matchModes":            {rbac.GlobMatchMode, rbac.RegexMatchMode},
		"resources":             rbac.Resources,
		"actions":               rbac.Actions,
	}
	for _, suite := range tls.CipherSuites() {
		choices["tlsCiphers"] = append(choices["tlsCiphers"], suite.Name)
	}
	for _, line := range regexp.MustCompile(`(?m)^[pg], ([^,]+),`).FindAllStringSubmatch(assets.BuiltinPolicyCSV, -1) {
		choices["roles"] = append(choices["roles"], line[1])
	}
	for name, words := range choices {
		if len(words) == 0 {
			log.Fatalf("found no %s: see where the source keeps them now", name)
		}
		choices[name] = slices.Compact(slices.Sorted(slices.Values(words)))
	}
	return choices
}
