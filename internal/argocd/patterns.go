package argocd

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/dlclark/regexp2/v2"
	"github.com/gobwas/glob"
)

// A matcher compiles each pattern once, since a fleet asks the same few again and again.
type matcher struct {
	compile  func(pattern string) (matches func(string) bool, err error)
	compiled sync.Map
}

// matches is false for a pattern that does not compile.
func (m *matcher) matches(pattern, text string) bool {
	known, isKnown := m.compiled.Load(pattern)
	if !isKnown {
		matches, err := m.compile(pattern)
		if err != nil {
			matches = func(string) bool { return false }
		}
		known, _ = m.compiled.LoadOrStore(pattern, matches)
	}
	return known.(func(string) bool)(text)
}

func globsWith(separators ...rune) *matcher {
	return &matcher{compile: func(pattern string) (func(string) bool, error) {
		compiled, err := glob.Compile(pattern, separators...)
		return compiled.Match, err
	}}
}

// Each kind of pattern has the library that Argo CD uses for it.
var (
	globs     = globsWith()
	pathGlobs = globsWith('/')

	policyRegexes = &matcher{compile: func(pattern string) (func(string) bool, error) {
		compiled, err := regexp.Compile(pattern)
		return compiled.MatchString, err
	}}
	namespaceRegexes = &matcher{compile: func(pattern string) (func(string) bool, error) {
		compiled, err := regexp2.Compile(pattern)
		return func(text string) bool { matches, _ := compiled.MatchString(text); return matches }, err
	}}
)

// isNamespaceIn takes globs, and regular expressions between slashes.
func isNamespaceIn(patterns []string, namespace string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		isRegex := len(pattern) > 2 && strings.HasPrefix(pattern, "/") && strings.HasSuffix(pattern, "/")
		return isRegex && namespaceRegexes.matches(pattern[1:len(pattern)-1], namespace) || globs.matches(pattern, namespace)
	})
}

// fits matches a pattern of a project, which a leading ! turns round.
func (m *matcher) fits(pattern, text string) bool {
	if denied, denies := strings.CutPrefix(pattern, "!"); denies {
		return !m.matches(denied, text)
	}
	return pattern == "*" || m.matches(pattern, text)
}

func denies(pattern string) bool { return strings.HasPrefix(pattern, "!") }
