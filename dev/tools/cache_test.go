package tools

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCachedFillsOncePerSetOfPins(t *testing.T) {
	t.Setenv("ARGOCD_CHART_CACHE", t.TempDir())
	var filled []string
	for _, pin := range []string{"v1", "v1", "v2", "v1"} {
		_, err := Cached("tool", []string{pin}, func(string) error {
			filled = append(filled, pin)
			return nil
		})
		require.NoError(t, err)
	}
	assert.Equal(t, []string{"v1", "v2"}, filled)
}

func TestCachedStartsAfreshAfterAFailure(t *testing.T) {
	t.Setenv("ARGOCD_CHART_CACHE", t.TempDir())
	_, err := Cached("tool", nil, func(dir string) error {
		require.NoError(t, os.MkdirAll(filepath.Join(dir, "half"), 0o755))
		return errors.New("interrupted")
	})
	require.ErrorContains(t, err, "preparing tool: interrupted")

	dir, err := Cached("tool", nil, func(dir string) error { return os.MkdirAll(filepath.Join(dir, "whole"), 0o755) })
	require.NoError(t, err)
	assert.DirExists(t, filepath.Join(dir, "whole"))
	assert.NoDirExists(t, filepath.Join(dir, "half"))
}

func TestMissingMicromambaIsNamed(t *testing.T) {
	t.Setenv("ARGOCD_CHART_CACHE", t.TempDir())
	t.Setenv("PATH", t.TempDir())
	assert.ErrorContains(t, Link("kubectl"), "micromamba is missing")
}
