package foreign

import (
	"path/filepath"

	"example.com/argo-cd-chart/dev/upstream"
)

// Files returns the paths of the CRDs' manifests, to install on a cluster.
func Files() ([]string, error) {
	var paths []string
	for _, where := range definitions {
		dir, err := upstream.DirOf(where.module)
		if err != nil {
			return nil, err
		}
		paths = append(paths, filepath.Join(dir, where.file))
	}
	return paths, nil
}
