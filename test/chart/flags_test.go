package chart_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/upstream"
	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/traits"
)

// commandFolders has the folder in Argo CD's cmd/ for each component that runs one of its programs.
func commandFolders(t *testing.T) map[harness.Component]string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(harness.EngineDir(), "files", "rules.json"))
	require.NoError(t, err)
	var rules struct {
		Programs map[harness.Component]struct{ Name string }
	}
	require.NoError(t, json.Unmarshal(text, &rules))
	folders := map[harness.Component]string{}
	for _, row := range traits.Rows() {
		if component := harness.Component(row.Key); row.Upstream != "" {
			require.Contains(t, rules.Programs, component, "tools/argocd/programs lacks the command of %s", component)
			folders[component] = rules.Programs[component].Name
		}
	}
	return folders
}

// everyFlag switches on whatever makes the chart pass a flag.
var everyFlag = withCommits + `
controller: {dynamicClusterDistribution: true, metrics: {enabled: true, applicationLabels: {enabled: true, labels: [team]}}}
applicationSet: {replicas: 2, progressiveSyncs: {enabled: true}}
dex: {logLevel: warn, logFormat: json}
notifications: {logLevel: warn, logFormat: json}
redis: {enabled: false}
externalRedis:
  sentinel: {hosts: ["a.example.com:26379"], master: main}
  tls: {enabled: true, insecureSkipVerify: true, existingSecret: redis-tls, certKey: tls.crt, keyKey: tls.key}
configs: {params: {reposerver.disable.tls: true, server.metrics.listen.address: 127.0.0.1}}`

// flagDefinitions returns each flag that a component's command defines, with the line of source that does so.
func flagDefinitions(t *testing.T, moduleDir string, component harness.Component) map[string]string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(moduleDir, "cmd", commandFolders(t)[component], "commands", "*.go"))
	require.NoError(t, err)
	// These add the Redis flags, and those of kubectl.
	files = append(files, filepath.Join(moduleDir, "util/cache/cache.go"))
	definitions := map[string]string{"--namespace": ""}
	definition := regexp.MustCompile(`Flags\(\)\.\w+\(\s*(?:&[\w.]+,\s+)?(?:opt\.FlagPrefix\+|env\.StringFromEnv\("\w+", )?"([\w-]+)".*`)
	for _, file := range files {
		source, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, match := range definition.FindAllStringSubmatch(string(source), -1) {
			definitions["--"+match[1]] = match[0]
		}
	}
	return definitions
}

func flagsOf(pod *harness.Pod) (flags []string) {
	for _, arg := range pod.Args() {
		if name, _, _ := strings.Cut(arg, "="); strings.HasPrefix(name, "--") {
			flags = append(flags, name)
		}
	}
	return flags
}

func TestNoBuiltInFlagShadowsAParameter(t *testing.T) {
	t.Parallel()
	dir, err := upstream.Dir()
	require.NoError(t, err)
	const progressive = `applicationSet: {replicas: 2, progressiveSyncs: {enabled: true}}`
	for _, release := range []*harness.Release{render(t, withCommits), renderDynamic(t, progressive, harness.Values(withCommits))} {
		for component := range commandFolders(t) {
			definitions, pod := flagDefinitions(t, dir, component), release.Pod(component)
			for _, flag := range flagsOf(pod) {
				for key, variable := range keysRead(pod.Spec, paramsConfigMap) {
					assert.NotContains(t, definitions[flag], `"`+variable+`"`, "%s %s hides %s", component, flag, key)
				}
			}
		}
	}
	assert.Contains(t, flagDefinitions(t, dir, harness.Controller)["--status-processors"], `"ARGOCD_APPLICATION_CONTROLLER_STATUS_PROCESSORS"`,
		"a definition must show its variable, or this test is blind")
}

func TestEachArgoCDReleaseKnowsEveryFlagThatItIsPassed(t *testing.T) {
	t.Parallel()
	for _, tag := range []string{"v3.4.0", "v3.5.0", ""} {
		t.Run("tag "+tag, func(t *testing.T) {
			t.Parallel()
			dir, err := upstream.Dir()
			if tag != "" {
				dir, err = upstream.DirOf(upstream.Module + "@" + tag)
			}
			require.NoError(t, err)
			release := render(t, `global: {image: {tag: "`+tag+`"}}`, harness.Values(everyFlag), harness.Existing("Secret/*"))
			for component := range commandFolders(t) {
				definitions := flagDefinitions(t, dir, component)
				for _, flag := range flagsOf(release.Pod(component)) {
					_, known := definitions[flag]
					assert.True(t, known, "%s has no %s", component, flag)
				}
			}
		})
	}
}
