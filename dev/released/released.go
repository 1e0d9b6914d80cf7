// Package released takes earlier releases of the chart from git's history.
package released

import (
	"fmt"
	"os"
	"path/filepath"

	"example.com/argo-cd-chart/dev/tools"
)

// The commits of charts 1.0.0, 1.1.0 and 2.0.0.
const (
	V1  = "2e516e513ec20f01837fc4e4fbf608073f94a5a1"
	V11 = "a50a10b629c0eab2cba3b24a5222a8498c5c3f9c"
	V2  = "ae7acfc6c8552ff6a70fc10bfd8ee2b4b3e5b01f"
)

// Export writes the chart as of a git revision into dir, so that dir holds its Chart.yaml.
func Export(revision, dir string) error {
	root, err := tools.Root()
	if err != nil {
		return err
	}
	if err := tools.Run("git", "-C", root, "rev-parse", "--verify", revision+"^{commit}"); err != nil {
		return fmt.Errorf("this checkout's history lacks %s. In a shallow clone, run `git fetch --unshallow`: %w", revision, err)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	archive, err := filepath.Abs(filepath.Join(dir, "chart.tar"))
	if err != nil {
		return err
	}
	if err := tools.Run("git", "-C", root, "archive", "--output", archive, revision+":charts/argo-cd"); err != nil {
		return err
	}
	if err := tools.Run("tar", "-xf", archive, "-C", dir); err != nil {
		return err
	}
	return os.Remove(archive)
}
