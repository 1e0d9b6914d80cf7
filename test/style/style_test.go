package style

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
)

// A rule forbids a pattern in every template whose path `allowedIn` does not match. `example` breaks it.
type rule struct{ advice, pattern, allowedIn, example string }

var rules = []rule{
	{advice: "fit the line into 120 columns", pattern: `(?m)^.{121,}$`, example: strings.Repeat("x", 121)},
	{
		advice:  "take a dict with names, not places in a list",
		pattern: `\b(first|last|rest|initial) [.$][\s)]|\b(index|slice) [.$] \d`,
		example: `{{ index . 1 }}`,
	},
	{
		advice:  "write the template's name out, so that grep finds the caller",
		pattern: `(\{\{-?|[(|=]|\b(if|with|range))\s*(include|template) [^"\s]`,
		example: `{{ include (print "argocd.checks." .) $ }}`,
	},
	{
		advice:  "start a warning's dict with its id",
		pattern: `"argocd\.warn" \(dict "([^i]|i[^d])`,
		example: `{{ include "argocd.warn" (dict "root" . "key" "a") }}`,
	},
	{advice: "copy with deepCopy", pattern: `\bomit [.$][\w.]*\s*(\)|\||\}\})`, example: `{{ $copy := omit .values }}`},
	{
		advice:    "write shared state only in the model stage",
		pattern:   `\b(set|unset) \(?(\$?\w*\.)*(\$model|argocd|component|root)\b`,
		allowedIn: `^(_2-model/|_init\.tpl|_util/_messages\.tpl)`,
		example:   `{{ $_ := set .root.argocd "cache" dict }}`,
	},
	{
		advice:  "use no clock and nothing random",
		pattern: `(\{\{-? |\(|\| |= )(now|rand\w+|uuidv4|gen(CA|\w+Cert|PrivateKey))[ )]`,
		example: `{{ now | date "2006" }}`,
	},
	{
		advice:    "read the cluster through .argocd.live",
		pattern:   `\blookup ["($]`,
		allowedIn: `^_2-model/_live\.tpl`,
		example:   `{{ with lookup "v1" "Secret" "" "" }}`,
	},
}

func TestTemplatesKeepTheRules(t *testing.T) {
	t.Parallel()
	files := templates(t, harness.ChartDir())
	for _, rule := range rules {
		pattern := regexp.MustCompile(rule.pattern)
		assert.Regexp(t, pattern, rule.example, rule.advice)
		for path, text := range files {
			if rule.allowedIn != "" && regexp.MustCompile(rule.allowedIn).MatchString(path) {
				continue
			}
			for _, at := range pattern.FindAllStringIndex(text, -1) {
				t.Errorf("templates/%s:%d: %s", path, 1+strings.Count(text[:at[0]], "\n"), rule.advice)
			}
		}
	}
}

func TestEveryHelperIsDefinedOnceAndHasACaller(t *testing.T) {
	t.Parallel()
	assert.Empty(t, miscalled(templates(t, harness.ChartDir())))
}

func miscalled(templates map[string]string) (faults []string) {
	definitions, callers := map[string]int{}, map[string]bool{}
	mention := regexp.MustCompile(`(define|include) "(argocd\.[^"]+)"`)
	for _, text := range templates {
		for _, match := range mention.FindAllStringSubmatch(text, -1) {
			if match[1] == "define" {
				definitions[match[2]]++
			} else {
				callers[match[2]] = true
			}
		}
	}
	for name := range callers {
		if definitions[name] != 1 {
			faults = append(faults, fmt.Sprintf("%s has %d definitions", name, definitions[name]))
		}
	}
	for name := range definitions {
		if !callers[name] {
			faults = append(faults, "nothing calls "+name)
		}
	}
	return faults
}

// templates returns the text of each template of the chart and its engine, by its path below their templates/.
func templates(t *testing.T, chartDir string) map[string]string {
	files := map[string]string{}
	for _, chart := range []string{chartDir, filepath.Join(chartDir, engine)} {
		dir := os.DirFS(filepath.Join(chart, "templates"))
		require.NoError(t, fs.WalkDir(dir, ".", func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			text, err := fs.ReadFile(dir, path)
			files[path] = string(text)
			return err
		}))
	}
	require.NotEmpty(t, files)
	return files
}
