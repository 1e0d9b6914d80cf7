package plan_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"example.com/argo-cd-chart/internal/plan"
)

func TestAManifestIsReadHoweverItWasSaved(t *testing.T) {
	t.Parallel()
	clean := bystander + object("ConfigMap/a", "data:\n  text: |\n    --- é\n    b")
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	powerShell, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	require.NoError(t, err)
	const a = `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a", "uid": "1"}, "data": {"text": "--- é\nb\n"}}`
	for name, saved := range map[string]string{
		"CRLF":             windows,
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"BOM":              "\ufeff" + clean,
		"UTF-16":           powerShell,
		"empty documents":  "# top\n---\n---\n# Source: x\n--- # note\n" + clean + "---\n\n",
		"no final newline": strings.TrimSpace(clean),
		"on the separator": bystander + "--- " + a,
		"a List":           bystander + "---\n{apiVersion: v1, kind: List, items: [" + a + "]}",
		"an empty List":    clean + "---\n{apiVersion: v1, kind: List, items: []}",
	} {
		assert.Equal(t, "No changes.\n", between(t, saved, clean).Report().Text(), name)
	}
}

func TestABadManifestIsNamedByItsLineAndNeverQuoted(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"":                                      "it holds no objects",
		"server: {replicas: 2}":                 "the document from line 1 is no Kubernetes object",
		bystander + "---\na: b\nc: sesame: d\n": "invalid YAML at line 8: mapping values are not allowed",
		bystander + "---\nsesame":               "the document from line 6 is not a YAML map",
		"password: *sesame":                     "quote any text that begins with *",
		"password: !!int sesame":                "quote any text",
		"password: {{sesame}}":                  "quote any text",
	} {
		_, err := plan.Read([]byte(text), "argocd")
		require.Error(t, err, text)
		assert.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "sesame")
	}
}
