package tools

import (
	"bytes"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
)

// Output runs a command and returns what it printed. An error carries the command's own words.
func Output(cmd *exec.Cmd) (string, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s%s", cmd, err, stdout, &stderr)
	}
	return strings.TrimSpace(string(stdout)), nil
}

// Run runs a command that is silent unless it fails.
func Run(name string, args ...string) error {
	_, err := Output(exec.Command(name, args...))
	return err
}

// Root is the top of the checkout that holds the working directory.
func Root() (string, error) {
	goMod, err := Output(exec.Command("go", "env", "GOMOD"))
	return filepath.Dir(goMod), err
}
