// Package values_test shows that no value is garbled or ignored in silence.
package values_test

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/traits"
)

type tree = map[string]any

// components run with the values withCommitServer.
var components = traits.Plain()

var withCommitServer = harness.Values(traits.AllOn())

// withDomain spares values with SSO the warning about the example address.
var withDomain = harness.Values(`global: {domain: cd.example.org}`)

// onEveryComponent gives each of the components the same values, written as a YAML flow map.
func onEveryComponent(values string) string {
	var text strings.Builder
	for _, component := range components {
		text.WriteString(string(component) + ": " + values + "\n")
	}
	return text.String()
}

// put sets a value at a path, making the maps on the way.
func put(into tree, path []string, value any) {
	for _, step := range path[:len(path)-1] {
		if into[step] == nil {
			into[step] = tree{}
		}
		into = into[step].(tree)
	}
	into[path[len(path)-1]] = value
}

// asValues writes JSON, which is YAML once the characters that YAML forbids or folds are escaped.
func asValues(t harness.T, values tree) string {
	t.Helper()
	text, err := json.Marshal(values)
	if err != nil {
		t.Fatalf("%v", err)
	}
	var escaped strings.Builder
	for _, r := range string(text) {
		if (r >= 0x7f && r <= 0x9f) || r == 0xfeff || r == 0xfffe || r == 0xffff {
			escaped.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			escaped.WriteRune(r)
		}
	}
	return strings.ReplaceAll(escaped.String(), `\x7f`, `\u007f`)
}

// warnings takes every object that the values refer to for existing.
func warnings(t *testing.T, values string, options ...harness.Option) []string {
	t.Helper()
	return harness.Render(t, values, append(options, harness.Existing("*/*"))...).Warnings()
}

// refusals returns the errors that the templates list, one by one.
func refusals(t *testing.T, values string, options ...harness.Option) []string {
	t.Helper()
	message := harness.Refusal(t, values, options...)
	listed := strings.Split(message, "\n- ")[1:]
	require.NotEmpty(t, listed, message)
	return listed
}

// again changes the text but not the values, so that the harness does not answer from its cache.
func again(values string) string { return values + "\n# again\n" }
