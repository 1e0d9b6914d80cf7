// Package upstream reads the Argo CD module that tools/argocd/go.mod pins.
package upstream

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"example.com/argo-cd-chart/dev/tools"
)

// Module is Argo CD's module path.
const Module = "github.com/argoproj/argo-cd/v3"

// Dir is the directory of Argo CD's source, which is downloaded if need be.
var Dir = sync.OnceValues(func() (string, error) { return downloadedTo(Go("mod", "download", "-json", Module)) })

// DirOf is the directory of any "path@version" in the module cache. The module does not become a dependency.
func DirOf(module string) (string, error) {
	cmd := exec.Command("go", "mod", "download", "-json", module)
	cmd.Dir = os.TempDir() // outside this module, whose go.sum it would change
	return downloadedTo(tools.Output(cmd))
}

func downloadedTo(report string, err error) (string, error) {
	if err != nil {
		return "", err
	}
	var module struct{ Dir string }
	err = json.Unmarshal([]byte(report), &module)
	return module.Dir, err
}

// Go runs the go command in tools/argocd, with the toolchain that its go.mod names, and returns what it prints.
func Go(args ...string) (string, error) { return GoIn("argocd", args...) }

// GoIn does the same in any folder of tools.
func GoIn(folder string, args ...string) (string, error) {
	root, err := tools.Root()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(root, "tools", folder)
	goMod, err := tools.Output(exec.Command("go", "mod", "edit", "-json", filepath.Join(dir, "go.mod")))
	if err != nil {
		return "", err
	}
	var pinned struct{ Go string }
	if err := json.Unmarshal([]byte(goMod), &pinned); err != nil {
		return "", err
	}
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "GOTOOLCHAIN=go"+pinned.Go)
	return tools.Output(cmd)
}
