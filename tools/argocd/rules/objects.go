package main

import (
	"go/ast"
	"log"
)

func connectorsOf(dexCode source, documents typeTable) map[string]string {
	connectors := map[string]string{}
	for _, p := range dexCode {
		for kind, constructor := range p.mapEntries("ConnectorsConfig") {
			for allocation := range within[*ast.CallExpr](constructor) {
				connectors[kind] = documents.add(p.TypesInfo.TypeOf(allocation), plainJSON)
			}
		}
	}
	if len(connectors) == 0 {
		log.Fatal("found none of Dex's connectors: see where the source keeps them now")
	}
	return connectors
}

// addCredentials adds a cluster's config, and the Secrets of a repository and of a credential template.
func addCredentials(code source, documents typeTable) {
	documents.add(code.pkg(argoCD+"pkg/apis/application/v1alpha1").typeNamed("ClusterConfig"), plainJSON)

	db := code.pkg(argoCD + "util/db")
	for name, reader := range map[string]string{"repositories": "secretToRepository", "credentialTemplates": "secretToRepoCred"} {
		fields := map[string]string{}
		for _, read := range db.entriesRead("Secret", db.function(reader)) {
			fields[read.key] = "text"
		}
		for call := range within[*ast.CallExpr](db.function(reader)) {
			if format := formatsByParser[db.callee(call)]; format != "" {
				fields[db.text(call.Args[1])] = format
			}
		}
		fields["type"] = "repositoryType"
		documents[name] = structure{Fields: fields}
	}
}

// addKubernetesTypes adds the two security contexts, and the kinds of the three CRDs.
func addKubernetesTypes(code source, documents typeTable) {
	api := code.pkg(argoCD + "pkg/apis/application/v1alpha1")
	for _, kind := range []string{"Application", "ApplicationSet", "AppProject"} {
		documents.add(api.typeNamed(kind), kubernetes)
	}
	for _, imported := range code.pkg(argoCD + "util/settings").Types.Imports() {
		if imported.Path() == "k8s.io/api/core/v1" {
			documents.add(imported.Scope().Lookup("PodSecurityContext").Type(), kubernetes)
			documents.add(imported.Scope().Lookup("SecurityContext").Type(), kubernetes)
		}
	}
}
