// Package diff compares two versions of an object, field by field.
package diff

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// A Difference is one field that differs. Before or After is nil where the field is absent.
type Difference struct {
	Path          string
	Before, After any
}

// String gives the short form: "spec.replicas: 1 -> 3".
func (d Difference) String() string {
	return fmt.Sprintf("%s: %s -> %s", d.Path, show(d.Before), show(d.After))
}

// Between compares two decoded objects, and sorts the result by path.
func Between(before, after map[string]any) []Difference {
	found := differences("", before, after)
	slices.SortFunc(found, func(a, b Difference) int { return strings.Compare(a.Path, b.Path) })
	return found
}

func differences(path string, before, after any) []Difference {
	if reflect.DeepEqual(before, after) {
		return nil
	}
	earlier, later := Children(before), Children(after)
	var found []Difference
	if earlier != nil && later != nil {
		steps := maps.Clone(earlier)
		maps.Copy(steps, later)
		for step := range steps {
			found = append(found, differences(path+step, earlier[step], later[step])...)
		}
	}
	if len(found) == 0 { // a plain value, or a list whose order alone changed
		return []Difference{{strings.TrimPrefix(path, "."), before, after}}
	}
	return found
}

// Children returns a map's entries, or the items of a list in which each has a name of its own, by path step.
func Children(value any) map[string]any {
	steps := map[string]any{}
	switch value := value.(type) {
	case map[string]any:
		for key, child := range value {
			steps["."+key] = child
		}
	case []any:
		for _, item := range value {
			fields, _ := item.(map[string]any)
			if name, named := fields["name"].(string); named {
				steps["["+name+"]"] = item
			}
		}
		if len(steps) != len(value) {
			return nil
		}
	default:
		return nil
	}
	return steps
}

func show(value any) string {
	if value == nil {
		return "<none>"
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // decoded JSON always encodes
	return strings.TrimSuffix(text.String(), "\n")
}
