// Package said asserts on the chart's warnings and errors.
package said

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// Mentions wants one message, or one line of an error, that has all the words.
func Mentions(t *testing.T, messages []string, words ...string) {
	t.Helper()
	for line := range strings.Lines(strings.Join(messages, "\n")) {
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(line, word) }) {
			return
		}
	}
	t.Errorf("no message has all of %q:\n%s", words, strings.Join(messages, "\n"))
}

// OncePerKey wants exactly one message for each key, which starts with that key and holds the given words.
func OncePerKey(t *testing.T, messages []string, wanted map[string]string) {
	t.Helper()
	for key, words := range wanted {
		var found []string
		for _, message := range messages {
			if rest, ok := strings.CutPrefix(message, key); ok && strings.ContainsAny(rest[:1], " :") {
				found = append(found, message)
			}
		}
		if assert.Len(t, found, 1, "messages about %s among:\n%s", key, strings.Join(messages, "\n")) {
			assert.Contains(t, found[0], words)
		}
	}
	assert.Len(t, messages, len(wanted), strings.Join(messages, "\n"))
}
