package tools

import (
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"syscall"
)

// CacheDir holds everything that is built or downloaded. It is outside the checkout, so that clones share it.
func CacheDir() string {
	if dir := os.Getenv("ARGOCD_CHART_CACHE"); dir != "" {
		return dir
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		log.Fatalf("set ARGOCD_CHART_CACHE: %v", err)
	}
	return filepath.Join(dir, "argo-cd-chart")
}

// Cached returns the directory that fill makes for these pins, and calls fill only if no earlier call finished.
// It fills in place, because conda environments cannot be moved.
func Cached(name string, pins []string, fill func(dir string) error) (string, error) {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", pins))
	dir := filepath.Join(CacheDir(), "store", fmt.Sprintf("%s-%x", name, sum[:6]))
	unlock, err := Lock(dir + ".lock")
	if err != nil {
		return "", err
	}
	defer unlock()
	if _, err := os.Stat(dir + ".done"); err == nil {
		return dir, nil
	}
	log.Printf("Preparing %s, once, in %s", name, dir)
	if err := os.RemoveAll(dir); err != nil {
		return "", err
	}
	if err := fill(dir); err != nil {
		return "", fmt.Errorf("preparing %s: %w", name, err)
	}
	return dir, os.WriteFile(dir+".done", nil, 0o644)
}

// Lock waits until no other process holds the file.
func Lock(path string) (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	return func() { _ = file.Close() }, syscall.Flock(int(file.Fd()), syscall.LOCK_EX)
}
