package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCommentsAndHintsDescribeAKey(t *testing.T) {
	root, err := parse(valuesFile, `
## The Service.
service:
  # -- Port of
  # the Service.
  # @default -- 80
  port: 80  # @schema range:1..65535; optional
  # -- Its labels.
  labels:  # @schema items:text
    a: b
`)
	require.NoError(t, err)
	assert.Equal(t, []key{{name: "service", description: "The Service.", rule: rule{Kind: sectionKind}, children: []key{
		{name: "port", description: "Port of the Service.", value: 80, rule: rule{Kind: integerKind, Min: new(1), Max: new(65535), Optional: true}},
		{name: "labels", description: "Its labels.", value: map[string]any{"a": "b"}, rule: rule{Kind: mapKind, Items: "text"}},
	}}}, root.children)
}

func TestMistakesInValuesYAMLNameTheirLine(t *testing.T) {
	for source, wanted := range map[string]string{
		"port: 80":                               "values.yaml:1: port: describe it",
		"# -- Port.\nport: null":                 `values.yaml:2: port: add "# @schema kind:..."`,
		"# -- Port.\nport: 1  # @schema min:1":   `values.yaml:2: port: unknown hint "min"`,
		"# -- Port.\nport: 1  # @schema range:a": "values.yaml:2: port: write a range",
		"# -- A.\na: 1\n# -- A.\na: 2":           "values.yaml:4: a: the section has this key already",
	} {
		_, err := parse(valuesFile, source)
		assert.ErrorContains(t, err, wanted)
	}
}
