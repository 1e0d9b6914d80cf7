package main

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"
)

var project = map[string]string{
	chartFile:      "version: 1.2.9\nappVersion: v3.6.1\nannotations:\n  artifacthub.io/changes: |\n    - a\n    - b\n  other: x\n",
	changelog:      "# Changelog\n\n## 1.2.9\n\nArgo CD v3.6.1.\n\n## 1.2.8\n",
	"README.md":    "Installs v3.6.1. Not v3.6.10.",
	"docs/fast.md": "Measured on 3.6.1.",
}

func TestMoveMakesANewReleaseAndLeavesHistoryAlone(t *testing.T) {
	edited, err := move(project, "v3.6.2")
	require.NoError(t, err)
	assert.Equal(t, map[string]string{
		chartFile:   "version: 1.2.10\nappVersion: v3.6.2\nannotations:\n  artifacthub.io/changes: |\n    - {kind: changed, description: Argo CD v3.6.2}\n  other: x\n",
		changelog:   "# Changelog\n\n## 1.2.10\n\nArgo CD v3.6.2.\n\n## 1.2.9\n\nArgo CD v3.6.1.\n\n## 1.2.8\n",
		"README.md": "Installs v3.6.2. Not v3.6.10.",
	}, edited)
}

func TestMoveTakesOnlyAnotherPatchRelease(t *testing.T) {
	for version, message := range map[string]string{
		"": "such as v3.6.1", "3.6.2": "such as v3.6.1", "v3.6.2-rc1": "such as v3.6.1", "v3.6.1": "already", "v3.7.0": "no patch release of v3.6",
	} {
		_, err := move(project, version)
		assert.ErrorContains(t, err, message, version)
	}
}

func TestTheChangelogStartsWithThisRelease(t *testing.T) {
	text, err := os.ReadFile("../../" + chartFile)
	require.NoError(t, err)
	var chart struct{ Version string }
	require.NoError(t, yaml.Unmarshal(text, &chart))
	entries, err := os.ReadFile("../../" + changelog)
	require.NoError(t, err)
	assert.Regexp(t, `^# Changelog\n\n## \Q`+chart.Version+`\E\n`, string(entries))
}

func TestTheCheckoutHasTheFilesAndTheEnginesVersionStays(t *testing.T) {
	t.Chdir("../..")
	files, err := readFiles()
	require.NoError(t, err)
	minor := regexp.MustCompile(`appVersion: (v\d+\.\d+)`).FindStringSubmatch(files[chartFile])[1]
	edited, err := move(files, minor+".999")
	require.NoError(t, err)
	assert.Contains(t, edited[chartFile], "appVersion: "+minor+".999")
	assert.Contains(t, edited[chartFile], "- name: engine\n    version: 0.0.0\n", "Chart.lock and the engine's Chart.yaml name that version")
}
