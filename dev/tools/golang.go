package tools

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
)

// A goProgram is built from the version of its module that a go.mod of this repository pins.
type goProgram struct {
	name   string
	dir    string // of that go.mod, from the top of the checkout
	module string
	main   string // the main package, within the module

	// What the program's own releases set through the linker.
	versionVar    string
	bareVersion   bool     // without the leading v
	kubeVersionIn []string // without it, Helm 3 assumes Kubernetes 1.20
}

func (p goProgram) install(string) (string, error) {
	root, err := Root()
	if err != nil {
		return "", err
	}
	p.dir = filepath.Join(root, p.dir)
	version, err := p.versionOf(p.module)
	if err != nil {
		return "", err
	}
	flags, err := p.linkerFlags(version)
	if err != nil {
		return "", err
	}
	pins := []string{version, flags}
	if p.dir != root { // Such a module exists for this program, so each of its lines is a pin.
		goMod, err := os.ReadFile(filepath.Join(p.dir, "go.mod"))
		if err != nil {
			return "", err
		}
		pins = append(pins, string(goMod))
	}
	dir, err := Cached(p.name, pins, func(dir string) error {
		_, err := p.goCommand("build", "-ldflags", flags, "-o", filepath.Join(dir, p.name), path.Join(p.module, p.main))
		return err
	})
	return filepath.Join(dir, p.name), err
}

func (p goProgram) linkerFlags(version string) (string, error) {
	flags := "-s -w"
	if p.bareVersion {
		version = strings.TrimPrefix(version, "v")
	}
	if p.versionVar != "" {
		flags += fmt.Sprintf(" -X %s/%s=%s", p.module, p.versionVar, version)
	}
	for _, pkg := range p.kubeVersionIn {
		clientGo, err := p.versionOf("k8s.io/client-go") // v0.N.x belongs to Kubernetes 1.N
		if err != nil {
			return "", err
		}
		flags += fmt.Sprintf(" -X %[1]s/%[2]s.k8sVersionMajor=1 -X %[1]s/%[2]s.k8sVersionMinor=%[3]s", p.module, pkg, strings.Split(clientGo, ".")[1])
	}
	return flags, nil
}

func (p goProgram) versionOf(module string) (string, error) {
	return p.goCommand("list", "-m", "-f", "{{.Version}}", module)
}

func (p goProgram) goCommand(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir = p.dir
	// Static, to run in any image; Argo CD and Dex may need a newer Go than the installed one.
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOTOOLCHAIN=auto")
	return Output(cmd)
}
