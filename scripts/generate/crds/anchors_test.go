package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/upstream"
)

type tree = map[string]any

// The ApplicationSet CRD has well over a hundred copies of an Application's `helm` and `kustomize` options.
func TestAChangeToOneOfArgoCDsTypesChangesOnlyItsOwnLines(t *testing.T) {
	text := func() tree { return tree{"type": "string"} }
	pair := tree{"type": "object", "properties": tree{"a": text(), "b": text()}}
	for name, change := range map[string]struct {
		field          string
		schema         tree
		removed, added []string
	}{
		"a new field": {"timeout", text(), nil, []string{"timeout: {type: string}"}},
		"a new type":  {"skipCrds", text(), []string{"skipCrds: {type: boolean}"}, []string{"skipCrds: {type: string}"}},
		"a new anchor": {"pairs", tree{"properties": tree{"first": pair, "second": pair}}, nil, []string{
			"pairs:", "properties:", "first: &first", "properties:", "a: {type: string}", "b: {type: string}", "type: object", "second: *first",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			var crd tree
			require.NoError(t, upstream.ReadYAML("manifests/crds/applicationset-crd.yaml", &crd))
			before := printed(t, crd)
			setHelmOption(crd, change.field, change.schema)
			after := printed(t, crd)
			assert.ElementsMatch(t, change.removed, onlyIn(before, after))
			assert.ElementsMatch(t, change.added, onlyIn(after, before))
		})
	}
}

func setHelmOption(node any, field string, schema tree) {
	switch node := node.(type) {
	case []any:
		for _, item := range node {
			setHelmOption(item, field, schema)
		}
	case tree:
		if helm, found := node["helm"].(tree); found {
			helm["properties"].(tree)[field] = schema
		}
		for _, child := range node {
			setHelmOption(child, field, schema)
		}
	}
}

func printed(t *testing.T, crd tree) []string {
	t.Helper()
	text, err := withAnchors(crd)
	require.NoError(t, err)
	return strings.Split(string(text), "\n")
}

// onlyIn lists the lines that others lacks, or has less often, without their indentation.
func onlyIn(lines, others []string) (extra []string) {
	unmatched := map[string]int{}
	for _, line := range others {
		unmatched[line]++
	}
	for _, line := range lines {
		if unmatched[line]--; unmatched[line] < 0 {
			extra = append(extra, strings.TrimSpace(line))
		}
	}
	return extra
}
