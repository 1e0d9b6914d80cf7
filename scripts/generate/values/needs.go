package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A need is one condition of a `needs` hint. While it does not hold, a key has no effect, and setting the key warns.
type need struct {
	AnyOf   []term `json:"anyOf"`
	ID      string `json:"id"`
	Problem string `json:"problem"`
	Remedy  string `json:"remedy"`
}

// A term holds if its key is on or not empty. With Negated it must be neither, and with Words it must be one of them.
type term struct {
	Key     string   `json:"key"`
	Negated bool     `json:"negated,omitempty"`
	Words   []string `json:"words,omitempty"`
	isFlag  bool
}

// needsNothing exempts a key from the hint of its section.
const needsNothing = "nothing"

// A scope is a section, with the sections around it.
type scope struct {
	section key
	prefix  string
	outer   *scope
}

// collectNeeds adds the needs of each key below a section, under the name that messages give the key. The needs of an
// open section stand under its own name too, for the entries that values.yaml does not list.
func (s scope) collectNeeds(inherited []need, into *object[[]need]) error {
	for _, child := range s.section.children {
		path, inner := s.prefix+child.name, s
		if child.rule.Kind == anyKind && s.section.rule.Open {
			path = fmt.Sprintf("%s%q", s.prefix, child.name)
		}
		if child.rule.Kind == sectionKind {
			inner = scope{child, path + ".", &s}
		}
		own, err := inner.parseNeeds(child.rule.Needs, path)
		if err != nil {
			return fmt.Errorf("%s: %s: %w", valuesFile, path, err)
		}
		needs := []need{}
		if child.rule.Needs != needsNothing {
			needs = append(needs, slices.Concat(inherited, own)...)
			needs = slices.DeleteFunc(needs, func(n need) bool { return n.AnyOf[0].Key == path })
		}
		if child.rule.Kind == sectionKind {
			if err := inner.collectNeeds(needs, into); err != nil {
				return err
			}
		}
		isExemptEntry := s.section.rule.Open && child.rule.Needs == needsNothing
		if isExemptEntry || (len(needs) > 0 && (child.rule.Kind != sectionKind || child.rule.Open)) {
			into.add(path, needs)
		}
	}
	return nil
}

// parseNeeds reads a hint such as "!skip as skipped, create|global.create".
func (s scope) parseNeeds(hint, path string) (needs []need, err error) {
	if hint == "" || hint == needsNothing {
		return nil, nil
	}
	for condition := range strings.SplitSeq(hint, ",") {
		alternatives, id, _ := strings.Cut(strings.TrimSpace(condition), " as ")
		var terms []term
		for text := range strings.SplitSeq(alternatives, "|") {
			parsed, err := s.parseTerm(text, path)
			if err != nil {
				return nil, err
			}
			terms = append(terms, parsed)
		}
		worded := terms[0].warning()
		worded.AnyOf, worded.ID = terms, cmp.Or(id, worded.ID)
		needs = append(needs, worded)
	}
	return needs, nil
}

// parseTerm looks for the term's key in the nearest section that has it, and passes over the key that has the hint.
func (s scope) parseTerm(text, path string) (term, error) {
	text, negated := strings.CutPrefix(text, "!")
	name, words, _ := strings.Cut(text, "=")
	for around := &s; around != nil; around = around.outer {
		if found, exists := around.section.find(name); exists && around.prefix+name != path {
			return term{
				Key: around.prefix + name, Negated: negated, isFlag: found.rule.Kind == booleanKind,
				Words: strings.FieldsFunc(words, func(r rune) bool { return r == '/' }),
			}, nil
		}
	}
	return term{}, fmt.Errorf("it needs %q, which no section around it has", name)
}

func (k key) find(path string) (key, bool) {
	for step := range strings.SplitSeq(path, ".") {
		at := slices.IndexFunc(k.children, func(child key) bool { return child.name == step })
		if at < 0 {
			return key{}, false
		}
		k = k.children[at]
	}
	return k, true
}

// warning is for a key whose first term does not hold.
func (t term) warning() need {
	worded := func(id, when, remedy string) need {
		return need{ID: id, Problem: "has no effect " + when, Remedy: remedy + ", or remove this key"}
	}
	switch words := strings.Join(t.Words, " or "); {
	case words != "":
		return worded("switched-off", "unless "+t.Key+" is "+words, "Change "+t.Key)
	case t.Negated && t.isFlag:
		return worded("overridden", "while "+t.Key+" is true", "Set "+t.Key+" to false")
	case t.Negated:
		return worded("overridden", "beside "+t.Key, "Remove "+t.Key)
	case t.isFlag:
		return worded("switched-off", "while "+t.Key+" is false", "Set "+t.Key+" to true")
	}
	return worded("incomplete", "without "+t.Key, "Set "+t.Key)
}
