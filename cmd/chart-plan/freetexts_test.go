package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/charts"
)

// namesInValues are the texts that the plan may show, for they are names, hosts, images or choices. Any other key that
// takes a text gets a marker, and so does each new key.
var namesInValues = regexp.MustCompile(`(^|\.)(name|\w+Name|namespaces?|\w+Namespace|existing\w+|(auth|ca|cert|key)Key|topologyKey|` +
	`clusterRole|group|kind|master|host|hosts|hostnames?|\w+Hosts|domain|extraDomains|registry|clusterIP|loadBalancerIP|externalIPs|` +
	`loadBalancerSourceRanges|ipFamilies|accessModes|usages|\w+Class|\w*[pP]rotocol|trafficDistribution|path|\w+Path|\w+File|` +
	`admins|deployers|viewers|clusters|repositories|acceptWarnings|policy\.default|application\.instanceLabelKey|` +
	`\w*[lL]abels|selector|nodeSelector)$`)

// freeTexts has, by the kind of a key, by its name or by both, a value with a marker at each @. The names in it are
// those of fields that are shown elsewhere.
var freeTexts = map[string]string{
	"text":            `"@"`,
	"any":             `"@"`,
	"list of text":    `["@"]`,
	"map of text":     `{"name": "@", "host": "@", "license": "@"}`,
	"map of any":      `{"name": "@", "type": "@"}`,
	"extraArgs":       `["--license", "@", "--code=@", "@"]`,
	"env":             `[{"name": "image", "value": "@"}, {"name": "ARGOCD_LICENSE", "value": "@"}]`,
	"extraEnv":        `[{"name": "namespace", "value": "@"}]`,
	"lifecycle":       `{"postStart": {"exec": {"command": ["@", "@"]}}, "preStop": {"httpGet": {"port": 1, "httpHeaders": [{"name": "host", "value": "@"}]}}}`,
	"initContainers":  `[{"name": "first", "image": "a", "command": ["sh", "-c", "curl --user bob:@ https://a"], "args": ["-p", "@"]}]`,
	"extraContainers": `[{"name": "beside", "image": "a", "args": ["login", "bob", "@"], "env": [{"name": "name", "value": "@"}]}]`,
	"volumes":         `[{"name": "share", "csi": {"driver": "a", "volumeAttributes": {"name": "@"}}}]`,
	"patches":         `[{"target": "workload", "patch": {"metadata": {"annotations": {"kind": "@"}}}}]`,
	"plugins":         `{"a": {"init": {"command": ["helm", "registry", "login", "r.example.org", "--password", "@"]}, "generate": {"command": ["@"]}}}`,
	"rawObjects":      `[{"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "a"}, "spec": {"name": "@", "items": [{"host": "@"}]}}]`,
	"extraObjects":    `[{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}, "data": {"name": "@", "image": "@"}}]`,
}

// A plot is a key of the values, and what to plant there.
type plot struct {
	path  []string
	value string
}

// plots reads the chart's table of keys. It also gives the switches that turn on what those keys belong to.
func plots(t *testing.T) (texts, switches []plot) {
	text, err := charts.Files.ReadFile("argo-cd/charts/engine/files/keys.json")
	require.NoError(t, err)
	var table struct {
		Sections map[string]map[string]struct {
			Kind, Section, Format, Items string
			Choices                      []string
			Unused                       bool
		}
	}
	require.NoError(t, json.Unmarshal(text, &table))
	var walk func(section string, parent []string)
	walk = func(section string, parent []string) {
		for _, name := range slices.Sorted(maps.Keys(table.Sections[section])) {
			key, path := table.Sections[section][name], append(slices.Clone(parent), name)
			value := freeTexts[strings.TrimSuffix(key.Kind+" of "+key.Items, " of ")]
			if byName := freeTexts[name]; byName != "" && key.Kind != "text" {
				value = byName
			}
			switch {
			case key.Kind == "section":
				walk(key.Section, path)
			case key.Unused || key.Format != "" || len(key.Choices) > 0 || namesInValues.MatchString(name):
			case name == "enabled" && !slices.Contains(path, "redis-ha") && !slices.Contains(path, "externalRedis"):
				switches = append(switches, plot{path, "true"})
			case value != "":
				texts = append(texts, plot{path, value})
			}
		}
	}
	walk("root", nil)
	return texts, switches
}

func valuesOf(t *testing.T, plots []plot, markerAt func() string) string {
	values := map[string]any{}
	for _, p := range plots {
		section := values
		for _, name := range p.path[:len(p.path)-1] {
			if section[name] == nil {
				section[name] = map[string]any{}
			}
			section = section[name].(map[string]any)
		}
		section[p.path[len(p.path)-1]] = json.RawMessage(regexp.MustCompile("@").ReplaceAllStringFunc(p.value, func(string) string { return markerAt() }))
	}
	text, err := json.Marshal(values)
	require.NoError(t, err)
	return string(text)
}

var refusedKey = regexp.MustCompile(`(?m)^- ([-\w.]+)`)

// The chart refuses some of the markers. Its error is searched too, and then those keys are left out.
func TestNoFreeTextOfTheValuesIsPrinted(t *testing.T) {
	t.Parallel()
	for seed, helm := range []string{"3", "4"} {
		t.Run("Helm "+helm, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(uint64(seed), 0))
			markerAt := func() string {
				forms := []string{"%s", "A%s7", "$%s-2", "%s and more", "https://example.com/%s", "https://%s@example.com", "https://example.com?%s", "a=%s"}
				return fmt.Sprintf(forms[random.IntN(len(forms))], fmt.Sprintf("%s%c%c%c", marker, 'a'+random.IntN(26), 'a'+random.IntN(26), 'a'+random.IntN(26)))
			}
			texts, switches := plots(t)
			all := append(texts, switches...)
			for {
				args := []string{"--from-values", file(t, ""), "--values", file(t, valuesOf(t, all, markerAt)), "--helm", helm, "--set", "global.image.tag=v3.7.0"}
				output, code := chartPlan(t, args...)
				require.Empty(t, regexp.MustCompile(".{0,150}"+marker+".{0,30}").FindAllString(output, -1))
				if code != exitError {
					full, _ := chartPlan(t, append(args, "--full")...)
					require.Empty(t, regexp.MustCompile(".{0,150}"+marker+".{0,30}").FindAllString(full, -1))
					revealed, _ := chartPlan(t, append(args, "--full", "--reveal")...)
					assert.Greater(t, strings.Count(revealed, marker), 200, "the markers must reach the plan")
					return
				}
				count := len(all)
				for _, match := range refusedKey.FindAllStringSubmatch(output, -1) {
					all = slices.DeleteFunc(all, func(p plot) bool {
						key := strings.Join(p.path, ".")
						return strings.HasPrefix(match[1], strings.TrimSuffix(key, ".enabled"))
					})
				}
				require.Less(t, len(all), count, output)
			}
		})
	}
}
