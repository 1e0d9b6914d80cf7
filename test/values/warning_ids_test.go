package values_test

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
)

func TestOneWarningIsAcceptedByItsID(t *testing.T) {
	t.Parallel()
	twoWarnings := harness.Values(`{redis: {resources: {limits: {memory: 1Gi}}}, redis-ha: {enabled: true}, server: {resorces: {a: b}}}`)
	refusal := harness.Refusal(t, "strict: true", twoWarnings)
	assert.Contains(t, refusal, "[ignored-with-redis-ha:redis.resources]")
	assert.Contains(t, refusal, "[unread:server.resorces]")

	release := harness.Render(t, `acceptWarnings: ["ignored-with-redis-ha:redis.resources", "matches:nothing"]`, twoWarnings)
	assert.Len(t, release.Warnings(), 1)
	assert.Contains(t, release.Notes(), "[unread:server.resorces]")
	assert.NotContains(t, release.Notes(), "redis.resources")

	release = harness.Render(t, `{strict: true, acceptWarnings: ["ignored-with-redis-ha:redis.resources", "unread:server.resorces"]}`, twoWarnings)
	assert.Empty(t, release.Warnings())
}

func TestAWarningsIDOutlastsALineAddedAboveIt(t *testing.T) {
	t.Parallel()
	for _, above := range []string{"", `g, a, role:admin\n`} {
		notes := harness.Render(t, `configs: {rbac: {policy.csv: "`+above+`p, role:a, apps, get, *, allow"}}`).Notes()
		assert.Contains(t, notes, "[unknown-resource:configs.rbac.policy.csv:role.a.apps.get.*.allow]")
	}
}

// An ID follows "id" in a template's dict or in files/keys.json. It may be an expression that chooses among several.
var (
	idField = regexp.MustCompile(`(\b(?:omit|pick) [^(){}\n]*)?"id":? ("[^"]*"|\([^)]*\))`)
	idWord  = regexp.MustCompile(`"([a-z][-a-z]*)"`)
)

// idsIn passes over the ids of objects, which have a slash, and over Dex's field of that name.
func idsIn(text string) (ids []string) {
	for _, field := range idField.FindAllStringSubmatch(text, -1) {
		if field[1] != "" || strings.Contains(field[2], "/") {
			continue
		}
		for _, word := range idWord.FindAllStringSubmatch(field[2], -1) {
			ids = append(ids, word[1])
		}
	}
	return ids
}

// Users keep these IDs in acceptWarnings, so none may go or change. One that ends in "-" goes on with a component.
func TestTheWarningsHaveExactlyTheListedIDs(t *testing.T) {
	t.Parallel()
	require.Equal(t, []string{"a", "b", "c-d"}, idsIn(`
{{ include "argocd.warn" (dict "id" "a" "root" .) }}{{ dict "isFatal" true "id" (ternary "b" "c-d" $open) }}
{{ dict "id" "release/warnings" }}{{ omit .connector "id" "name" }}`))

	found := map[string]bool{}
	chart := os.DirFS(harness.ChartDir())
	require.NoError(t, fs.WalkDir(chart, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !regexp.MustCompile(`templates/|keys\.json$`).MatchString(path) {
			return err
		}
		text, err := fs.ReadFile(chart, path)
		for _, id := range idsIn(string(text)) {
			found[id] = true
		}
		return err
	}))
	listed, err := os.ReadFile("testdata/warning-ids.txt")
	require.NoError(t, err)
	assert.Equal(t, strings.Fields(string(listed)), slices.Sorted(maps.Keys(found)),
		"add a new ID to testdata/warning-ids.txt, in its order, and keep every ID that a release has had")
}
