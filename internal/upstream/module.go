// Package upstream reads the Argo CD module that tools/argocd/go.mod pins.
package upstream

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// Module is Argo CD's module path.
const Module = "github.com/argoproj/argo-cd/v3"

// ProjectDir is the root of this repository.
var ProjectDir = sync.OnceValues(func() (string, error) {
	goMod, err := output(exec.Command("go", "env", "GOMOD"))
	return filepath.Dir(strings.TrimSpace(string(goMod))), err
})

// Dir is the directory of Argo CD's source, which is downloaded if need be.
var Dir = sync.OnceValues(func() (string, error) {
	download, err := Go("mod", "download", "-json", Module)
	if err != nil {
		return "", err
	}
	var module struct{ Dir string }
	err = json.Unmarshal(download, &module)
	return module.Dir, err
})

// Go runs the go command in tools/argocd, with the toolchain that its go.mod names, and returns what it prints.
func Go(args ...string) ([]byte, error) {
	project, err := ProjectDir()
	if err != nil {
		return nil, err
	}
	dir := filepath.Join(project, "tools", "argocd")
	goMod, err := output(exec.Command("go", "mod", "edit", "-json", filepath.Join(dir, "go.mod")))
	if err != nil {
		return nil, err
	}
	var pinned struct{ Go string }
	if err := json.Unmarshal(goMod, &pinned); err != nil {
		return nil, err
	}
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "GOTOOLCHAIN=go"+pinned.Go)
	return output(cmd)
}

func output(cmd *exec.Cmd) ([]byte, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s%s", cmd, err, stdout, &stderr)
	}
	return stdout, nil
}
