package migrate

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

var chartsName = regexp.MustCompile(`(?i)^argo[-_]?cd$`)

// chartsKey finds where this chart's values are in a file. A parent chart has them below the name of its dependency.
func chartsKey(values map[string]any, given string) ([]string, error) {
	if given != "" {
		if _, isFound := lookUp(values, given); !isFound && hasSections(values, 1) {
			return nil, fmt.Errorf("it has no key %s, and has this chart's keys at the top", given)
		}
		return pathOf(given), nil
	}
	var named, alike []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		below, _ := values[name].(map[string]any)
		switch {
		case ruleOf(keyOf(name)).Kind != "":
		case chartsName.MatchString(name) && (hasSections(below, 1) || below["global"] != nil):
			named = append(named, name)
		case hasSections(below, 2):
			alike = append(alike, name)
		}
	}
	if named == nil && !hasSections(values, 1) {
		named = alike
	}
	if len(named) > 1 {
		return nil, fmt.Errorf("%s each look like this chart's values. Name the key with --key", strings.Join(named, " and "))
	}
	return named, nil
}

func hasSections(values map[string]any, least int) bool {
	for name := range values {
		if name != "global" && ruleOf(keyOf(name)).Kind == "section" {
			least--
		}
	}
	return least <= 0
}
