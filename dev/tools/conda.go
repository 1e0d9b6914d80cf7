package tools

import (
	"errors"
	"os/exec"
	"path/filepath"
)

// A condaEnv is a set of conda-forge packages that are installed together.
type condaEnv struct {
	name     string
	packages []string
}

func (e condaEnv) install(program string) (string, error) {
	dir, err := Cached(e.name, e.packages, func(dir string) error {
		if _, err := exec.LookPath("micromamba"); err != nil {
			return errors.New("micromamba is missing: install it and put it on the PATH (https://mamba.readthedocs.io)")
		}
		return Run("micromamba", append([]string{"create", "--yes", "--prefix", dir, "--override-channels", "--channel", "conda-forge"}, e.packages...)...)
	})
	return filepath.Join(dir, "bin", program), err
}
