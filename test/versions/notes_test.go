package versions_test

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/Masterminds/semver/v3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/upstream"
	"example.com/argo-cd-chart/internal/versions"
)

// withoutARule has the upgrade notes in which no change takes anything from what an installation shows.
var withoutARule = map[string]string{
	"2.9":  "a newer kustomize, and a wider NetworkPolicy",
	"2.11": "a new field of the CRD",
	"2.13": "new actions and health checks, and the names of Jobs and files",
	"2.14": "the API no longer gives credentials away",
	"3.4":  "its one breaking change came with 3.3.3",
}

func TestTheRulesCoverEveryUpgradeNote(t *testing.T) {
	source, err := upstream.Dir()
	require.NoError(t, err)
	notes, err := filepath.Glob(filepath.Join(source, "docs/operator-manual/upgrading/[0-9]*-*.md"))
	require.NoError(t, err)
	var covered []string
	for _, rule := range versions.Rules {
		covered = append(covered, rule.Since, strings.TrimSuffix(rule.Since, path.Ext(rule.Since)))
	}

	newest, newestNote := semver.MustParse("2.7"), ""
	for _, note := range notes {
		_, minor, _ := strings.Cut(strings.TrimSuffix(filepath.Base(note), ".md"), "-")
		version := semver.MustParse(minor)
		if version.LessThan(semver.MustParse("2.8")) {
			continue
		}
		assert.True(t, slices.Contains(covered, minor) || withoutARule[minor] != "", "read %s, and add to versions.Rules", note)
		if version.GreaterThan(newest) {
			newest, newestNote = version, note
		}
	}
	require.NotEmpty(t, newestNote)
	assert.Equal(t, newest.String(), versions.Additions[len(versions.Additions)-1].Since, "add what the newest minor has brought to versions.Additions")

	// A patch release adds to the note of its minor.
	text, err := os.ReadFile(newestNote)
	require.NoError(t, err)
	patchInHeading := regexp.MustCompile(fmt.Sprintf(`(?m)^#.*\b(%d\.%d\.\d+)`, newest.Major(), newest.Minor()))
	for _, heading := range patchInHeading.FindAllStringSubmatch(string(text), -1) {
		assert.Contains(t, covered, heading[1], heading[0])
	}
}

func TestThePinnedArgoCDHasEveryAddition(t *testing.T) {
	read := func(name string) string {
		text, err := upstream.ReadFile(name)
		require.NoError(t, err)
		return string(text)
	}
	settings, manifests := read("util/settings/settings.go"), read("manifests/install.yaml")
	projects, applications := read("manifests/crds/appproject-crd.yaml"), read("manifests/crds/application-crd.yaml")
	for _, added := range versions.Additions {
		for _, key := range added.Settings {
			assert.True(t, strings.Contains(settings, `"`+key+`"`), key)
		}
		for _, key := range added.Params {
			assert.True(t, strings.Contains(manifests, "key: "+key+"\n"), key)
		}
		for crd, fields := range map[string][]string{projects: added.ProjectFields, applications: slices.Concat(added.SourceFields, added.OtherFields)} {
			for _, field := range fields {
				assert.True(t, regexp.MustCompile(`(?s) `+strings.ReplaceAll(field, ".", `:\n.* `)+`:\n`).MatchString(crd), field)
			}
		}
	}
}

func TestTheManualListsEveryRule(t *testing.T) {
	page, err := os.ReadFile("../../docs/operating/argo-cd-versions.md")
	require.NoError(t, err)
	var listed []string
	for _, row := range regexp.MustCompile("(?m)^\\|[^|]*\\| `([-a-z0-9]+)`").FindAllStringSubmatch(string(page), -1) {
		listed = append(listed, row[1])
	}
	assert.Equal(t, ruleIDs(), listed)
}
