package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const podBlock = `
## The pod.
pod:
  # -- Scheduler.
  schedulerName: ""

  ## Scratch volumes.
  emptyDir:
    # -- Their size.
    sizeLimit: ""  # @schema format:quantity
`

const filledValues = `
## The server.
server:
  # BEGIN pod (generated: edit values.blocks.yaml)
  # -- Scheduler.
  schedulerName: ""

  ## Scratch volumes.
  emptyDir:
    # -- Their size.
    sizeLimit: ""  # @schema format:quantity
  # END pod
  ## Its proxy.
  proxy:
    # BEGIN pod (generated: edit values.blocks.yaml)

    ## Scratch volumes.
    emptyDir:
      # -- Their size.
      sizeLimit: ""  # @schema format:quantity
    # END pod
    # -- Scheduler of the proxy.
    schedulerName:   'own'
`

func TestABlockIsCopiedWithoutTheKeysThatASectionWritesItself(t *testing.T) {
	filled, notices, err := fillBlocks(`
## The server.
server:
  # BEGIN pod
  # END pod
  ## Its proxy.
  proxy:
    # BEGIN pod
    # END pod
    # -- Scheduler of the proxy.
    schedulerName:   'own'
`, podBlock)
	require.NoError(t, err)
	assert.Equal(t, filledValues, filled)
	assert.Empty(t, notices)
}

func TestMarkersAreNoPartOfADescription(t *testing.T) {
	root, err := parse(valuesFile, filledValues)
	require.NoError(t, err)
	var descriptions []string
	for _, child := range root.children[0].children {
		descriptions = append(descriptions, child.description)
	}
	assert.Equal(t, []string{"Scheduler.", "Scratch volumes.", "Its proxy."}, descriptions)
}

func TestAHandEditInsideABlockIsUndoneWithANotice(t *testing.T) {
	filled, notices, err := fillBlocks(strings.Replace(filledValues, `schedulerName: ""`, "schedulerName: mine", 1), podBlock)
	require.NoError(t, err)
	assert.Equal(t, filledValues, filled)
	assert.Equal(t, []string{"values.yaml:6: dropped from block pod: schedulerName: mine"}, notices)
}

func TestMistakesInMarkersNameTheirLine(t *testing.T) {
	for source, wanted := range map[string]string{
		"a: 1\n# BEGIN pod\nb: 1":             `values.yaml:2: add "# END pod" below`,
		"# BEGIN pod\n# BEGIN pod\n# END pod": `values.yaml:1: add "# END pod" below`,
		"# BEGIN pod\n# END pdb":              `values.yaml:1: add "# END pod" below`,
		"a: 1\n# END pod":                     `values.yaml:2: add "# BEGIN pod" above`,
		"# BEGIN pods\n# END pods":            `values.yaml:1: values.blocks.yaml has no block "pods". It has [pod]`,
	} {
		_, _, err := fillBlocks(source, podBlock)
		assert.ErrorContains(t, err, wanted)
	}
}
