// Command argocdversion moves the project to another patch release of Argo CD, as a new patch release of the chart.
// `make argocd-version` runs it, and then the generators.
package main

import (
	"log"
	"os"
	"path/filepath"

	"example.com/argo-cd-chart/dev/upstream"
)

// Released together with Argo CD, under the same version.
const gitOpsEngine = "github.com/argoproj/argo-cd/gitops-engine/v3"

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: make argocd-version VERSION=vX.Y.Z")
	}
	if err := run(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

// readFiles returns the files that may name a version, by their paths.
func readFiles() (map[string]string, error) {
	pages, err := filepath.Glob("docs/*/*.md")
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for _, path := range append(pages, "README.md", "docs/troubleshooting.md", chartFile, pluginFile, changelog) {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files[path] = string(text)
	}
	return files, nil
}

func run(version string) error {
	files, err := readFiles()
	if err != nil {
		return err
	}
	edited, err := move(files, version)
	if err != nil {
		return err
	}
	// Before any write, so that a release that does not exist changes nothing.
	if _, err := upstream.Go("get", upstream.Module+"/cmd@"+version, gitOpsEngine+"@"+version); err != nil {
		return err
	}
	for path, text := range edited {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			return err
		}
		log.Printf("Updated %s", path)
	}
	return nil
}
