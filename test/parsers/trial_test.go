//go:build slow

package parsers

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
)

var (
	seed   = flag.Uint64("seed", 1, "the seed of the generated settings")
	trials = flag.Int("trials", 30, "how many settings of each kind to generate")
)

type tree = map[string]any

// rules is the engine's files/rules.json. It only says what to try: whether that works is for Argo CD to say.
type rules struct {
	Programs   map[string]struct{ Flags, Variables data }
	Variables  map[string]struct{ Format string }
	ConfigMaps map[string]struct{ Keys, Patterns data }
	Connectors data
	Types      map[string]struct{ Fields data }
}

// A generator makes settings from a seed.
type generator struct {
	*rand.Rand
	rules rules
}

func newGenerator(t *testing.T) generator {
	g := generator{Rand: rand.New(rand.NewPCG(*seed, 0))}
	readChartFile(t, "rules.json", &g.rules)
	return g
}

func readChartFile(t *testing.T, name string, into any) {
	text, err := os.ReadFile(filepath.Join(harness.EngineDir(), "files", name))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, into))
}

func pick[T any](g generator, choices []T) T { return choices[g.IntN(len(choices))] }

func pickKey[V any](g generator, choices map[string]V) string {
	return pick(g, slices.Sorted(maps.Keys(choices)))
}

// pickByType gives each type the same chance, however many names have it.
func (g generator) pickByType(types data) (name string) {
	names := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(types)) {
		names[types[name]] = append(names[types[name]], name)
	}
	return pick(g, names[pickKey(g, names)])
}

// spell mostly gives the name, and else has a slip in it or writes it in another case.
func (g generator) spell(name string) string {
	switch g.IntN(6) {
	case 0:
		return name + name[len(name)-1:]
	case 1:
		return strings.ToUpper(name[:1]) + name[1:]
	}
	return name
}

type question struct {
	Reader string
	Data   data
	Args   []string
}

type answer struct {
	Error  string
	Exits  bool
	Result string
}

// A trial is one setting with two values of the same form. It works if its reader takes both, and tells them apart.
type trial [2]struct {
	values   tree
	question question
}

// These are the findings about a setting's form. Others, such as a name that leads nowhere, are not a parser's.
var aboutForm = regexp.MustCompile(`\[(bad-key|bad-value|not-text|stray-argument|unknown-flag|unread|unreadable):`)

// objection gives what the chart has against the form of some values, and whether it refuses them.
func objection(t *testing.T, values tree) (message string, isRefusal bool) {
	_, err := harness.TryRender(t, asJSON(values), harness.Values("{strict: true, commitServer: {enabled: true}}"))
	if err != nil && !strings.Contains(err.Error(), "strict is true") {
		return err.Error(), true
	}
	if err != nil && aboutForm.MatchString(err.Error()) {
		return err.Error(), false
	}
	return "", false
}

// agree fails where the chart is silent on what does not work, objects to what does, or is wrong about an exit.
func agree(t *testing.T, generate func() trial, read func([]question) []answer) {
	var all []trial
	var questions []question
	for range *trials {
		next := generate()
		all, questions = append(all, next), append(questions, next[0].question, next[1].question)
	}
	answers := read(questions)

	outcomes := map[bool]bool{}
	for i, each := range all {
		first, second := answers[2*i], answers[2*i+1]
		works := first.Error == "" && second.Error == "" && first.Result != second.Result
		outcomes[works] = true
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			message, isRefusal := objection(t, each[0].values)
			about := fmt.Sprintf("with -seed %d, %s\nthe chart: %s\nits reader: %s", *seed, asJSON(each[0].values), message, first.Error)
			assert.Equal(t, first.Exits, isRefusal, "exit %s", about)
			if message == "" {
				message, _ = objection(t, each[1].values)
			}
			assert.Equal(t, works, message == "", "works %s", about)
		})
	}
	assert.Len(t, outcomes, 2, "the settings are all sound or all faulty")
}

func askArgoCD(t *testing.T) func([]question) []answer {
	return func(questions []question) []answer { return ask[answer](t, "argocd", questions, "read") }
}

func asJSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// at lays a value at a path.
func at(value any, path ...string) tree {
	for _, step := range slices.Backward(path[1:]) {
		value = tree{step: value}
	}
	return tree{path[0]: value}
}
