package chart_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/foreign"
	"example.com/argo-cd-chart/test/internal/said"
	"example.com/argo-cd-chart/test/internal/traits"
)

const (
	dynamicSharding = `controller: {dynamicClusterDistribution: true}`
	monitoringAPI   = "monitoring.coreos.com/v1"
	paramsConfigMap = "argocd-cmd-params-cm"
)

// plainComponents are all but those of Redis HA, each with its workload's name under the default release.
var plainComponents = traits.Names()

// withCommits switches on the commit-server, and every other plain component that is off by default.
var withCommits = traits.AllOn()

// render adds two invariants to the harness's: other projects' CRDs accept the objects of their kinds,
// and values with a null, which the two Helms merge differently, give the same objects under both.
func render(t *testing.T, values string, options ...harness.Option) *harness.Release {
	t.Helper()
	release := harness.Render(t, values, options...)
	for _, object := range release.Objects() {
		require.NoError(t, foreign.Validate(object))
	}
	if strings.Contains(values, "null") {
		underHelm4 := harness.Render(t, values, append(slices.Clone(options), harness.Helm4())...)
		require.Empty(t, underHelm4.Changes(release), "from Helm 3 to Helm 4")
	}
	return release
}

// onEach gives each component the same values, with <key> replaced by a lower-case form of its key.
func onEach(values string, components ...harness.Component) harness.Option {
	var layers []string
	for _, component := range slices.Sorted(slices.Values(components)) {
		layer := forComponent(values, component)
		for _, key := range slices.Backward(strings.Split(string(component), ".")) {
			layer = key + ":\n  " + strings.ReplaceAll(layer, "\n", "\n  ")
		}
		layers = append(layers, layer)
	}
	return harness.Values(layers...)
}

func forComponent(text string, component harness.Component) string {
	return strings.ReplaceAll(text, "<key>", strings.ToLower(strings.ReplaceAll(string(component), ".", "-")))
}

// assertYAML compares any value with its expected form in a manifest.
func assertYAML(t *testing.T, want string, got any, context ...any) {
	t.Helper()
	assert.Equal(t, parseYAML(t, want), asPlain(t, got), context...)
}

// assertHolds is assertYAML for a part: got may have more keys in its maps, and more items in its lists.
func assertHolds(t *testing.T, want string, got any, context ...any) {
	t.Helper()
	if missing := notHeld("", parseYAML(t, want), asPlain(t, got)); len(missing) > 0 {
		assert.Fail(t, strings.Join(missing, "\n"), context...)
	}
}

func notHeld(path string, want, got any) (missing []string) {
	switch want := want.(type) {
	case map[string]any:
		if fields, isMap := got.(map[string]any); isMap {
			for key, value := range want {
				missing = append(missing, notHeld(path+"."+key, value, fields[key])...)
			}
			return missing
		}
	case []any:
		if items, isList := got.([]any); isList {
			for _, wanted := range want {
				if !slices.ContainsFunc(items, func(item any) bool { return len(notHeld("", wanted, item)) == 0 }) {
					missing = append(missing, fmt.Sprintf("%s lacks %v, in %.400s", path, wanted, fmt.Sprint(items)))
				}
			}
			return missing
		}
	default:
		if want == got {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s is %v, not %v", path, got, want)}
}

func parseYAML(t *testing.T, text string) (value any) {
	t.Helper()
	require.NoError(t, yaml.Unmarshal([]byte(text), &value))
	return value
}

func asPlain(t *testing.T, value any) (plain any) {
	t.Helper()
	text, err := json.Marshal(value)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &plain))
	return plain
}

// fieldOf returns the value at a dotted path, or nil.
func fieldOf(object *unstructured.Unstructured, path string) any {
	value, _, _ := unstructured.NestedFieldNoCopy(object.Object, strings.Split(path, ".")...)
	return value
}

func assertRefuses(t *testing.T, values string, words ...string) {
	t.Helper()
	said.Mentions(t, []string{harness.Refusal(t, values)}, words...)
}

func TestAssertHoldsNoticesWhatIsMissing(t *testing.T) {
	t.Parallel()
	got := parseYAML(t, `{a: 1, list: [{name: x, value: z}, other]}`)
	assert.Empty(t, notHeld("", parseYAML(t, `{list: [{name: x}], absent: null}`), got))
	for _, want := range []string{`{a: 2}`, `{a: null}`, `{b: 1}`, `{a: {b: 1}}`, `{a: [1]}`, `{list: [{name: x, value: w}]}`} {
		assert.NotEmpty(t, notHeld("", parseYAML(t, want), got), want)
	}
}
