package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

type kind string

const (
	sectionKind     kind = "section"
	mapKind         kind = "map"
	listKind        kind = "list"
	namedKind       kind = "named" // a list, or a map by name
	booleanKind     kind = "boolean"
	integerKind     kind = "integer"
	textKind        kind = "text"
	countOrTextKind kind = "countOrText"
	mapOrTextKind   kind = "mapOrText"
	anyKind         kind = "any"
)

var kinds = []kind{
	sectionKind, mapKind, listKind, namedKind, booleanKind, integerKind, textKind, countOrTextKind, mapOrTextKind, anyKind,
}

// A rule tells the engine's _1-values how to read one key. CONTRIBUTING.md explains each field.
type rule struct {
	Kind             kind     `json:"kind"`
	Section          string   `json:"section,omitempty"`
	Each             string   `json:"each,omitempty"`
	Typed            string   `json:"typed,omitempty"`
	Choices          []string `json:"choices,omitempty"`
	Min              *int     `json:"min,omitempty"`
	Max              *int     `json:"max,omitempty"`
	Items            string   `json:"items,omitempty"`
	ID               []string `json:"id,omitempty"`
	Scalar           string   `json:"scalar,omitempty"`
	Fields           []string `json:"fields,omitempty"`
	Advice           string   `json:"advice,omitempty"`
	Format           string   `json:"format,omitempty"`
	TemplatedKey     string   `json:"templatedKey,omitempty"`
	Templated        bool     `json:"templated,omitempty"`
	Optional         bool     `json:"optional,omitempty"`
	Unused           bool     `json:"unused,omitempty"`
	Open             bool     `json:"open,omitempty"`
	Foreign          bool     `json:"foreign,omitempty"`
	AnyCase          bool     `json:"anycase,omitempty"`
	Lenient          bool     `json:"lenient,omitempty"`
	Truthy           bool     `json:"truthy,omitempty"`
	OrList           bool     `json:"orList,omitempty"`
	OrMap            bool     `json:"orMap,omitempty"`
	Numbered         bool     `json:"numbered,omitempty"`
	Verbatim         bool     `json:"verbatim,omitempty"`
	PassedOn         bool     `json:"passedOn,omitempty"`
	Decides          bool     `json:"decides,omitempty"`
	SharedWithParent bool     `json:"sharedWithParent,omitempty"`
	Needs            string   `json:"-"` // The key table has these in a list of their own.
}

// ruleFor is what a default says about its key. A null default leaves the kind to a hint.
func ruleFor(value any) rule {
	switch value.(type) {
	case bool:
		return rule{Kind: booleanKind}
	case int:
		return rule{Kind: integerKind}
	case string:
		return rule{Kind: textKind}
	case []any:
		return rule{Kind: listKind}
	case map[string]any:
		return rule{Kind: mapKind}
	}
	return rule{Optional: true}
}

// applyHints reads a trailing comment such as "# @schema range:1..65535; optional".
func (r *rule) applyHints(comment string) error {
	if hints, found := strings.CutPrefix(comment, "# @schema "); found {
		for hint := range strings.SplitSeq(hints, ";") {
			name, argument, _ := strings.Cut(strings.TrimSpace(hint), ":")
			if err := r.applyHint(name, argument); err != nil {
				return err
			}
		}
	}
	if !slices.Contains(kinds, r.Kind) {
		return fmt.Errorf(`add "# @schema kind:..." with one of %v`, kinds)
	}
	return nil
}

func (r *rule) applyHint(name, argument string) error {
	flags := map[string]*bool{
		"optional": &r.Optional, "unused": &r.Unused, "open": &r.Open, "foreign": &r.Foreign, "anycase": &r.AnyCase,
		"lenient": &r.Lenient, "truthy": &r.Truthy, "orList": &r.OrList, "orMap": &r.OrMap,
		"templated": &r.Templated, "numbered": &r.Numbered, "verbatim": &r.Verbatim, "decides": &r.Decides,
		"passedOn": &r.PassedOn, "sharedWithParent": &r.SharedWithParent,
	}
	texts := map[string]*string{
		"kind": (*string)(&r.Kind), "items": &r.Items, "scalar": &r.Scalar, "advice": &r.Advice,
		"each": &r.Each, "typed": &r.Typed, "format": &r.Format, "templatedKey": &r.TemplatedKey, "needs": &r.Needs,
	}
	lists := map[string]*[]string{"choices": &r.Choices, "id": &r.ID, "fields": &r.Fields}
	switch {
	case flags[name] != nil:
		*flags[name] = true
	case texts[name] != nil:
		*texts[name] = argument
	case lists[name] != nil:
		*lists[name] = strings.Split(argument, ",")
	case name == "range":
		return r.applyRange(argument)
	default:
		return fmt.Errorf("unknown hint %q", name)
	}
	return nil
}

func (r *rule) applyRange(argument string) error {
	low, high, _ := strings.Cut(argument, "..")
	minimum, err := strconv.Atoi(low)
	r.Min = &minimum
	if err == nil && high != "" {
		r.Max = new(int)
		*r.Max, err = strconv.Atoi(high)
	}
	if err != nil {
		return fmt.Errorf("write a range as MIN..MAX or MIN..: %w", err)
	}
	return nil
}
