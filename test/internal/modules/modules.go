// Package modules fetches Go modules for the sake of their files, without making them dependencies.
package modules

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"

	"example.com/argo-cd-chart/test/internal/engine"
)

var dirs engine.Memo[string, string]

// Dir returns the directory of "path@version" in the module cache.
func Dir(module string) (string, error) {
	return dirs.Get(module, func() (string, error) {
		cmd := exec.Command("go", "mod", "download", "-json", module)
		cmd.Dir = os.TempDir() // outside this module, whose go.sum it would change
		output, err := cmd.Output()
		if err != nil {
			return "", fmt.Errorf("%s: %w\n%s", cmd, err, output)
		}
		var download struct{ Dir string }
		err = json.Unmarshal(output, &download)
		return download.Dir, err
	})
}
