package main

import (
	"go/ast"
	"go/types"
	"log"
	"slices"

	"github.com/argoproj/argo-cd/v3/util/rbac"
)

// A keyTable gives the type of each entry of a ConfigMap.
type keyTable struct {
	Keys     map[string]string `json:"keys"`
	Patterns map[string]string `json:"patterns"` // keys with a free part, for which they have a "*"
}

// addEntriesRead adds the keys that a package reads by name, with the way in which it parses them.
func (table keyTable) addEntriesRead(p pkg, documents typeTable) {
	for _, read := range p.entriesRead("ConfigMap", p.files()...) {
		format, document := p.formatOf(read.place)
		if document != nil {
			format = documents.yamlOf(document, yamlAsJSON)
		}
		if table.Keys[read.key] == "" || table.Keys[read.key] == "text" {
			table.Keys[read.key] = format
		}
	}
}

// settingKeys is argocd-cm. What is named here is parsed far from where it is read, or has a key that is put together.
func settingKeys(code, dexCode source, documents typeTable) keyTable {
	settings, extension := code.pkg(argoCD+"util/settings"), code.pkg(argoCD+"server/extension")
	api := code.pkg(argoCD + "pkg/apis/application/v1alpha1")
	table := keyTable{Keys: map[string]string{}, Patterns: map[string]string{
		"accounts.*":               "text",
		"extension.config.*":       documents.yamlOf(extension.typeNamed("BackendConfig"), plainYAML),
		"kustomize.buildOptions.*": "text",
		"kustomize.path.*":         "text",
		"kustomize.version.*":      "text",
	}}
	for platforms := range within[*ast.RangeStmt](settings.function("getDownloadBinaryUrlsFromConfigMap")) {
		for _, platform := range platforms.X.(*ast.CompositeLit).Elts {
			table.Keys["help.download."+settings.text(platform)] = "text"
		}
	}
	table.addEntriesRead(settings, documents)
	delete(table.Keys, "ssh_known_hosts") // of another ConfigMap

	links := documents.yamlOf(types.NewSlice(settings.typeNamed("DeepLink")), yamlAsJSON)
	for key, format := range map[string]string{
		"additionalUrls":                     "yaml []url",
		"application.links":                  links,
		"application.resourceTrackingMethod": "trackingMethod",
		"dex.config":                         documents.yamlOf(dexCode.pkg(dex+"cmd/dex").typeNamed("Config"), plainJSON),
		"dex.auth.connectorId":               "text",
		"extension.config":                   documents.yamlOf(extension.typeNamed("ExtensionConfigs"), plainYAML),
		"helm.enable":                        "onlyTrue",
		"jsonnet.enable":                     "onlyTrue",
		"kustomize.enable":                   "onlyTrue",
		"oidc.config":                        documents.yamlOf(settings.typeNamed("oidcConfig"), yamlAsJSON),
		"project.links":                      links,
		"resource.links":                     links,
		"resource.manifest.compression":      "manifestCompression",
		"resource.manifest.storage":          "manifestStorage",
		"resource.respectRBAC":               "respectRBAC",
		"ui.bannerposition":                  "bannerPosition",
	} {
		table.Keys[key] = format
	}

	documents["main.Config"].Fields["connectors"] = "any" // What a connector holds depends on its type.

	ignored := documents.yamlOf(api.typeNamed("OverrideIgnoreDiff"), yamlAsJSON)
	documents["v1alpha1.rawResourceOverride"].Fields["ignoreDifferences"] = ignored
	documents["v1alpha1.rawResourceOverride"].Fields["ignoreResourceUpdates"] = ignored
	documents["settings.ArgoCDDiffOptions"].Fields["ignoreResourceStatusField"] = "ignoredStatus"
	customizations := map[string]string{
		"actions":               documents.yamlOf(api.typeNamed("ResourceActions"), yamlAsJSON),
		"health":                "text",
		"ignoreDifferences":     ignored,
		"ignoreResourceUpdates": ignored,
		"knownTypeFields":       documents.yamlOf(types.NewSlice(api.typeNamed("KnownTypeField")), yamlAsJSON),
		"useOpenLibs":           "goBool",
	}
	for _, kind := range settings.caseLabels("appendResourceOverridesFromSplitKeys") {
		if customizations[kind] == "" {
			log.Fatalf("resource.customizations.%s is new: give its type in settingKeys", kind)
		}
		table.Patterns["resource.customizations."+kind+".*"] = customizations[kind]
	}

	table.mustPlaceEveryConstant(settings, "settingURLKey", "help.download", "kustomize.path", "kustomize.version",
		"argocd-initial-admin-secret", "password", "argocd-server-tls", "app.kubernetes.io/part-of=argocd", "normal", "strict")
	return table
}

// policyKeys is argocd-rbac-cm.
func policyKeys(code source) keyTable {
	table := keyTable{
		Keys:     map[string]string{"policy.csv": "text", "policy.default": "text", "policy.matchMode": "matchMode", "scopes": "yaml []text"},
		Patterns: map[string]string{"policy.*.csv": "text"},
	}
	words := slices.Concat(rbac.Resources, rbac.Actions, []string{rbac.GlobMatchMode, rbac.RegexMatchMode})
	table.mustPlaceEveryConstant(code.pkg(argoCD+"util/rbac"), "ConfigMapScopesKey", words...)
	return table
}

// mustPlaceEveryConstant holds a table to the block of constants that names the keys, which has the one called member.
// Each must be in the table, or be read from a Secret, or be known to be no whole key.
func (table keyTable) mustPlaceEveryConstant(p pkg, member string, noKeys ...string) {
	for _, read := range p.entriesRead("Secret", p.files()...) {
		noKeys = append(noKeys, read.key)
	}
	declared := p.Types.Scope().Lookup(member).Pos()
	for block := range within[*ast.GenDecl](p.Syntax...) {
		if declared < block.Pos() || declared > block.End() {
			continue
		}
		for spec := range within[*ast.ValueSpec](block) {
			key := p.text(spec.Values[0])
			if key != "" && table.Keys[key] == "" && !slices.Contains(noKeys, key) {
				log.Fatalf("%s has the new constant %s = %q: say in keys.go what it is", p.PkgPath, spec.Names[0], key)
			}
		}
	}
}

// notificationKeys is argocd-notifications-cm.
func notificationKeys(code source, documents typeTable) keyTable {
	services, triggers := code.pkg(notifications+"pkg/services"), code.pkg(notifications+"pkg/triggers")
	table := keyTable{Keys: map[string]string{"context": "yaml map text"}, Patterns: map[string]string{
		"defaultTriggers.*": "yaml []text",
		"template.*":        documents.yamlOf(services.typeNamed("Notification"), yamlAsJSON),
		"trigger.*":         documents.yamlOf(types.NewSlice(triggers.typeNamed("Condition")), yamlAsJSON),
	}}
	table.addEntriesRead(code.pkg(notifications+"pkg/api"), documents)
	for clause := range within[*ast.CaseClause](services.function("NewService")) {
		for options := range within[*ast.ValueSpec](clause) {
			key := "service." + services.text(clause.List[0])
			table.Keys[key] = documents.yamlOf(services.TypesInfo.TypeOf(options.Type), yamlAsJSON)
			table.Patterns[key+".*"] = table.Keys[key]
		}
	}
	return table
}
