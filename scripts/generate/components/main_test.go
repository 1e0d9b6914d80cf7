package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/components"
)

func TestTheCopiesFollowTheTable(t *testing.T) {
	all, err := components.Read()
	require.NoError(t, err)
	files, err := generate(all)
	require.NoError(t, err)
	for path, want := range files {
		got, err := os.ReadFile(filepath.Join("..", "..", "..", path))
		require.NoError(t, err)
		assert.Equal(t, want, string(got), "%s is out of date: run make generate", path)
	}
}

func TestARowThatCannotBeCopiedIsAnError(t *testing.T) {
	_, err := generate([]components.Component{{Key: "greeter"}})
	assert.ErrorContains(t, err, "greeter is half added: it has no `folder`")
	_, err = generate([]components.Component{{Key: "the-greeter", Folder: "greeter"}})
	assert.ErrorContains(t, err, "camel case")
}
