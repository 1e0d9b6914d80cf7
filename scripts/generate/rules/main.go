// Command rules writes the engine's files/rules.json. Run it from the root of the repository.
// The work is done by tools/argocd/rules, which needs Argo CD's module and its version of Go.
package main

import (
	"log"

	"example.com/argo-cd-chart/dev/upstream"
	"example.com/argo-cd-chart/scripts/generate/internal/jsonfile"
)

func main() {
	rules, err := upstream.Go("run", "./rules")
	if err != nil {
		log.Fatal(err)
	}
	if err := jsonfile.Write("charts/argo-cd/charts/engine/files/rules.json", []byte(rules+"\n")); err != nil {
		log.Fatal(err)
	}
}
