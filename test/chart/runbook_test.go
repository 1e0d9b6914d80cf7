package chart_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Alerts that are installed, and users' runbookURL, name this page and its anchors. So the page stays out of the folders.
func TestEachAlertLinksToItsEntryInTheManual(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../docs/troubleshooting.md")
	require.NoError(t, err)
	manifest := render(t, `
global: {assumeMonitoringAPI: true}
backup: {enabled: true}
controller: {dynamicClusterDistribution: true, standby: 1, metrics: {enabled: true, rules: {enabled: true, defaults: true, runbookURL: "https://wiki.example.com/page"}}}`).Manifest()
	alerts := regexp.MustCompile(`alert: (\w+)`).FindAllStringSubmatch(manifest, -1)
	require.Len(t, alerts, 6)
	for _, alert := range alerts {
		assert.Contains(t, manifest, "https://wiki.example.com/page#"+strings.ToLower(alert[1]))
		assert.Contains(t, string(page), "\n### "+alert[1]+"\n")
	}
}
