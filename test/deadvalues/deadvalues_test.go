//go:build slow

// Package deadvalues shows that every documented value changes the output.
//
// Most values can carry a sentinel, a number that is found in the output only if that key put it there,
// so one render clears many keys. The rest, and any key whose sentinel went missing, get renders of their own.
package deadvalues

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/internal/render"
)

const keysPerRender = 48

var only = flag.String("keys", "", "try only the keys that match this regular expression")

var slowFolders = []string{"crds"}

// A trial is a set of values that keys are changed against.
type trial struct {
	base      string
	effective map[string]any // base over the chart's defaults
}

func newTrial(t *testing.T, keys []key, v variant) trial {
	t.Helper()
	values, err := render.ParseValues(append(everythingOn(keys), v.values))
	require.NoError(t, err)
	tr := trial{base: key{}.setting(values)}
	tr.effective, err = render.ParseValues([]string{chartDefaults(t), tr.base})
	require.NoError(t, err)
	return tr
}

var baselines render.Memo[string, string]

// try returns the output without and with the settings.
func (tr trial) try(omit []string, settings ...string) (before, after string, err error) {
	before, err = baselines.Get(fmt.Sprint(omit, tr.base), func() (string, error) { return output(omit, tr.base) })
	if err != nil {
		panic(fmt.Errorf("the chart refuses the values of a variant: %w", err))
	}
	after, err = output(omit, append([]string{tr.base}, settings...)...)
	return before, after, err
}

// bySentinel returns the keys that it could not clear. A refusal splits the batch.
func (tr trial) bySentinel(batch []key) (rest []key) {
	if len(batch) < 2 {
		return batch
	}
	var settings []string
	for _, k := range batch {
		settings = append(settings, k.setting(k.samples()[0]))
	}
	before, after, err := tr.try(slowFolders, settings...)
	if err != nil {
		// An error starts with its key, which is quicker than halving.
		named := func(k key) bool { return strings.Contains(err.Error(), k.String()) }
		if others := slices.DeleteFunc(slices.Clone(batch), named); len(others) < len(batch) {
			return append(tr.bySentinel(others), slices.DeleteFunc(slices.Clone(batch), func(k key) bool { return !named(k) })...)
		}
		return append(tr.bySentinel(batch[:len(batch)/2]), tr.bySentinel(batch[len(batch)/2:])...)
	}
	for _, k := range batch {
		if sentinel := fmt.Sprint(k.sentinel); !strings.Contains(after, sentinel) || strings.Contains(before, sentinel) {
			rest = append(rest, k)
		}
	}
	return rest
}

// alone returns nil if some value of this one key changes the output.
func (tr trial) alone(k key) error {
	verdict := fmt.Errorf("%s changes nothing", k)
	for _, value := range k.samples() {
		if fmt.Sprint(value) == fmt.Sprint(k.valueIn(tr.effective)) {
			continue
		}
		if k.matches(`^(acceptWarnings|storedByHelm)$`) { // whose effect is on the warnings
			before, errBefore := notes(tr.base)
			after, errAfter := notes(tr.base, k.setting(value))
			if err := errors.Join(errBefore, errAfter); err != nil || before != after {
				return err
			}
			continue
		}
		// The key's own folder is quicker to render, and nearly always enough.
		for _, omit := range [][]string{otherFolders(k), slowFolders} {
			before, after, err := tr.try(omit, k.setting(value))
			switch {
			case err != nil && k.String() == "strict": // whose effect is a refusal
				return nil
			case err != nil:
				verdict = fmt.Errorf("%s needs a better sample than %v, or a variant: %w", k, value, err)
			case after != before:
				return nil
			}
		}
	}
	return verdict
}

func TestEveryDocumentedValueChangesTheOutput(t *testing.T) {
	t.Parallel()
	keys := documentedKeys(t)
	for _, v := range variants {
		own := slices.DeleteFunc(slices.Clone(keys), func(k key) bool { return k.Unused || variantOf(k) != v })
		require.NotEmpty(t, own, "no key matches %s", v.keys)
		if own = slices.DeleteFunc(own, func(k key) bool { return !k.matches(*only) }); len(own) == 0 {
			continue
		}
		tr := newTrial(t, keys, v)
		// Neighbours often override each other, so each batch takes keys from far apart.
		batches := make([][]key, len(own)/keysPerRender+1)
		for i, k := range own {
			batches[i%len(batches)] = append(batches[i%len(batches)], k)
		}
		for _, batch := range batches {
			t.Run(batch[0].String(), func(t *testing.T) {
				t.Parallel()
				plain := func(k key) bool { return len(k.samples()) > 1 }
				rest := tr.bySentinel(slices.DeleteFunc(slices.Clone(batch), plain))
				for _, k := range batch {
					if plain(k) || slices.ContainsFunc(rest, func(r key) bool { return r.sentinel == k.sentinel }) {
						if err := tr.alone(k); err != nil {
							t.Error(err)
						}
					}
				}
			})
		}
	}
}

// These keys are dead by design, so they also show that both methods can tell.
func TestKeysDeclaredWithoutEffectHaveNone(t *testing.T) {
	t.Parallel()
	keys := documentedKeys(t)
	unused := slices.DeleteFunc(slices.Clone(keys), func(k key) bool { return !k.Unused })
	require.NotEmpty(t, unused)
	tr := newTrial(t, keys, variant{})
	assert.ElementsMatch(t, unused, tr.bySentinel(unused))
	for _, k := range unused {
		assert.EqualError(t, tr.alone(k), k.String()+" changes nothing")
	}
}
