package main

import (
	"io/fs"
	"os"
	"path/filepath"
)

// removeCgroups deletes the control groups that runc made for this cluster's containers, which outlive the namespaces.
// Each is named after its container.
func (c cluster) removeCgroups() error {
	containers, err := fs.Glob(os.DirFS(c.dir), "node*/containerd/io.containerd.grpc.v1.cri/*/*")
	if err != nil || len(containers) == 0 {
		return err
	}
	ours := map[string]bool{}
	for _, path := range containers {
		ours[filepath.Base(path)] = true
	}
	return filepath.WalkDir("/sys/fs/cgroup", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !ours[entry.Name()] {
			return nil // Other groups come and go while we walk.
		}
		if err := os.Remove(path); err != nil {
			return err
		}
		return fs.SkipDir
	})
}
