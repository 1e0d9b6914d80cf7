package chart_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachAlertLinksToItsEntryInTheManual(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/troubleshooting.md")
	require.NoError(t, err)
	manifest := render(t, `
global: {assumeMonitoringAPI: true}
backup: {enabled: true}
controller: {metrics: {enabled: true, rules: {enabled: true, defaults: true, runbookURL: "https://wiki.example.com/page"}}}`).Manifest()
	alerts := regexp.MustCompile(`alert: (\w+)`).FindAllStringSubmatch(manifest, -1)
	require.Len(t, alerts, 5)
	for _, alert := range alerts {
		assert.Contains(t, manifest, "https://wiki.example.com/page#"+strings.ToLower(alert[1]))
		assert.Contains(t, string(manual), "\n### "+alert[1]+"\n")
	}
}
